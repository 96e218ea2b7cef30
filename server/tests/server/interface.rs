//! The flags and the routes that programs rely on. A snapshot may gain lines. One that loses a line
//! breaks a promise, and needs an upgrade step in CHANGELOG.md. `core/online` guards the JSON.

use gomoku_online::{Setup, Wire};

use crate::harness::{Database, token};
use crate::{act, game};

#[tokio::test]
async fn flags() {
    let help = Database::new().await.command("--help").output().unwrap().stdout;
    insta::assert_snapshot!(String::from_utf8(help).unwrap().replace(".exe", ""));
}

#[tokio::test]
async fn routes() {
    let database = Database::new().await;
    let web = database.folder.path();
    std::fs::write(web.join("index.html"), "the app").unwrap();
    let server = database.serve(&format!("--metrics --web {}", web.display()));
    let id = token(0).key().game();
    let poll = format!(r#"{{"games":[{{"id":"{id}","token":"{}"}}]}}"#, token(0));
    let mut statuses = String::new();
    for (seat, route, body) in [
        (0, "POST /v1/games", Setup::quick().to_json()),
        (1, "GET /v1/games/ID", String::new()),
        (1, "POST /v1/games/ID/join", String::new()),
        (0, "GET /v1/games/ID?after=1&away=true", String::new()),
        (0, "POST /v1/games/ID/actions", act(0, "g7")),
        (0, "POST /v1/poll", poll),
        (2, "POST /v1/queue", String::new()),
        (3, "POST /v1/queue?wait=true", String::new()),
        (4, "DELETE /v1/queue", String::new()),
        (0, "GET /health", String::new()),
        (0, "GET /metrics", String::new()),
        (0, "GET /", String::new()),
        (0, "GET /index.html", String::new()),
        (0, "GET /g/0123456789abcdef", String::new()),
    ] {
        let filled_in = route.replace("/v1/games/ID", &game());
        let (status, _) = server.client(seat).send(&filled_in, &body).await;
        statuses += &format!("{status} {route}\n");
    }
    insta::assert_snapshot!(statuses);
}
