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

/// It allows any `connect-src`, because the app may play on another server than this one. It allows
/// `blob:` images, because the app draws shared pictures through them.
const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; connect-src *; \
    img-src 'self' blob:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

pub(crate) fn routes(folder: &Path) -> Result<Router> {
    let file = folder.join("index.html");
    ensure!(file.is_file(), "{} is missing. Build it with `cargo xtask web`", file.display());
    // Read each time, so that a new build needs no restart.
    let page = get(async move || match tokio::fs::read_to_string(&file).await {
        Ok(built) => Ok(Html(adapt_page(&built))),
        Err(_) => Err(StatusCode::NOT_FOUND),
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

/// The page is built to suit any static host, and needs two changes here.
fn adapt_page(built: &str) -> String {
    // It is also served at each invitation's link, so its addresses must start at the root.
    let page = built.replace(r#"="./"#, r#"="/"#);
    // This tells the app that the host that it came from is a server for online play.
    page.replace(r#"content="auto""#, r#"content="/""#)
}

async fn add_headers(request: Request, next: Next) -> Response {
    let is_asset = request.uri().path().starts_with("/assets/");
    let mut response = next.run(request).await;
    // An asset's name holds the hash of its bytes, so what is served under that name never changes.
    let is_immutable = is_asset && response.status().is_success();
    let cache_control = if is_immutable { "max-age=31536000, immutable" } else { "no-cache" };
    for (name, value) in [
        (header::CACHE_CONTROL, cache_control),
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::VARY, "accept-encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
