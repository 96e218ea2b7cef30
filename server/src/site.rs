//! The browser app's files.

use std::path::Path;

use anyhow::{Result, ensure};
use axum::Router;
use axum::extract::Request;
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, Redirect, Response};
use axum::routing::get;
use tower_http::services::ServeDir;

/// The app may play on another server than its own, and draws shared pictures through blobs.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src *; \
    img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// As built, the page suits any static host. Here it is also served at each invitation's link, so
/// its addresses must start at the root, and it has a server for online play.
const HOSTED: [(&str, &str); 2] = [(r#"="./"#, r#"="/"#), (r#"content="auto""#, r#"content="/""#)];

pub(crate) fn routes(folder: &Path) -> Result<Router> {
    let file = folder.join("index.html");
    ensure!(file.is_file(), "{} is missing. Build it with `cargo xtask web`", file.display());
    // Read each time, so that a new build needs no restart.
    let page = get(async move || {
        let built = tokio::fs::read_to_string(&file).await.map_err(|_| StatusCode::NOT_FOUND);
        built
            .map(|built| Html(HOSTED.iter().fold(built, |page, (from, to)| page.replace(from, to))))
    });
    Ok(Router::new()
        .route_service("/", page.clone())
        .route_service("/index.html", page.clone())
        .route_service("/g/{id}", page.clone())
        // The app says what is wrong with a link that was cut short, or added to.
        .route_service("/g/", page.clone())
        .route_service("/g/{id}/", page.clone())
        .route_service("/g/{id}/{*rest}", page)
        .route("/g", get(async || Redirect::temporary("/g/")))
        .fallback_service(ServeDir::new(folder).precompressed_gzip())
        .layer(middleware::from_fn(add_headers)))
}

async fn add_headers(request: Request, next: Next) -> Response {
    // An asset's name holds the hash of its bytes.
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    let is_lasting = is_asset && response.status().is_success();
    for (name, value) in [
        (
            header::CACHE_CONTROL,
            if is_lasting { "max-age=31536000, immutable" } else { "no-cache" },
        ),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
