use std::process::Command;

use rlimit::{INFINITY, Resource, prlimit};

use crate::harness::{Database, Server};
use crate::{act, game, scattered, seated};

fn set_disk_full(server: &Server, is_full: bool) {
    let limit = Some((if is_full { 0 } else { INFINITY }, INFINITY));
    prlimit(server.process.id().cast_signed(), Resource::FSIZE, limit, None).unwrap();
}

#[tokio::test]
async fn nothing_confirmed_is_lost_after_sqlite_meets_a_full_disk() {
    let mut database = Database::new().await;
    database.address = database.folder.path().join("full.sqlite").display().to_string();
    // With the signal ignored a write past the limit fails, as one to a full disk does.
    let (plain, mut command) = (database.command(""), Command::new("sh"));
    command.args(["-c", r#"trap '' XFSZ; exec "$0" "$@" 2>/dev/null"#]);
    command.arg(plain.get_program()).args(plain.get_args());
    let server = Server::start(command);
    let mut clients = seated([&server; 2]).await;
    for index in 0..4 {
        clients[index % 2].plays(index, &scattered(index)).await;
    }

    set_disk_full(&server, true);
    for seat in [2, 3] {
        assert_eq!(server.client(seat).send("POST /v1/queue", "").await.0, 503);
    }
    set_disk_full(&server, false);
    for index in 4..24 {
        clients[index % 2].plays(index, &scattered(index)).await;
    }

    assert_eq!(server.client(None).send("GET /health", "").await.0, 200);
    set_disk_full(&server, true);
    assert_eq!(server.client(None).send("GET /health", "").await.0, 503);
    assert_eq!(clients[0].send(&format!("POST {}/actions", game()), &act(24, "b2")).await.0, 503);
    drop(server);
    assert_eq!(database.serve("").client(0).looks().await.index(), 24);
}
