use std::process::Command;

use gomoku_online::{Act, Room, Setup, Snapshot, Wire};
use gomoku_rules::Player;
use tokio::task::JoinSet;

use crate::harness::{Database, token};
use crate::{act, game, now_ms, seated};

fn complaint(mut command: Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// A database as a release left it: with so many migrations, and these rows.
async fn released_database(migrations: usize, rows: &str) -> Database {
    let database = Database::new().await;
    std::fs::File::create(database.folder.path().join("games.sqlite")).unwrap();
    let mut migrator = sqlx::migrate!();
    migrator.migrations.to_mut().truncate(migrations);
    migrator.run(&mut database.connect().await).await.unwrap();
    database.run(rows).await;
    database
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_answers_the_waiting_polls() {
    let database = Database::new().await;
    let mut server = database.serve("--max-polls 1");
    seated([&server; 2]).await;
    let mut polls = JoinSet::new();
    for seat in 0..2 {
        let mut client = server.client(seat);
        polls.spawn(async move { client.send(&format!("GET {}?after=2", game()), "").await });
    }
    // One is refused, so the other is waiting.
    assert_eq!(polls.join_next().await.unwrap().unwrap().0, 503);
    assert!(Command::new("kill").arg(server.process.id().to_string()).status().unwrap().success());
    let (_, body) = polls.join_next().await.unwrap().unwrap();
    assert_eq!(Snapshot::from_json(&body).unwrap().version, 2);
    assert!(server.process.wait().unwrap().success());
}

#[tokio::test]
async fn the_app_is_served_at_the_root_and_at_every_link() {
    let database = Database::new().await;
    let web = database.folder.path().join("web");
    let flags = format!("--web {}", web.display());
    assert!(complaint(database.command(&flags)).contains("index.html is missing"));
    std::fs::create_dir(&web).unwrap();
    std::fs::write(web.join("index.html"), "the app").unwrap();
    std::fs::write(database.folder.path().join("beside"), "private").unwrap();
    let server = database.serve(&flags);
    for (path, status, body) in [
        ("/", 200, "the app"),
        ("/g/0123456789abcdef", 200, "the app"),
        ("/g/0123456789abcdef/", 200, "the app"),
        ("/g/0123", 200, "the app"),
        ("/g/", 200, "the app"),
        ("/g", 307, ""),
        ("/health", 200, "ok\n"),
        ("/../beside", 404, ""),
    ] {
        assert_eq!(
            server.client(None).send(&format!("GET {path}"), "").await,
            (status, body.into())
        );
    }
    std::fs::write(web.join("index.html"), r#"src="./a.js" content="auto""#).unwrap();
    let (_, page) = server.client(None).send("GET /g/0123456789abcdef", "").await;
    assert_eq!(page, r#"src="/a.js" content="/""#);
}

#[tokio::test]
async fn a_stored_game_of_version_1_opens_and_a_newer_one_is_left_alone() {
    let database = released_database(1, include_str!("../../../tests/saves/v1/server.sql")).await;
    let server = database.serve("");
    let seen = server.client(1).looks().await;
    assert_eq!((seen.you, seen.round, seen.earlier_wins), (Some(Player::First), 1, [0, 1]));
    assert_eq!(seen.game.stones().map(|point| point.to_string()).collect::<Vec<_>>(), ["g7", "h8"]);
    assert_eq!(server.client(0).sees("POST /v1/queue", "").await.id, seen.id);

    let played = server
        .client(1)
        .sees(&format!("POST {}/actions", game()), r#"{"round":1,"index":2,"action":"a1"}"#)
        .await;
    assert!(played.is_running() && played.index() == 3);

    database.run(r#"UPDATE games SET room = REPLACE(room, '"format":3', '"format":4')"#).await;
    assert_eq!(server.client(1).send(&format!("GET {}", game()), "").await.0, 503);
    database.run("UPDATE _sqlx_migrations SET version = version + 99").await;
    assert!(complaint(database.command("")).contains("a newer server's"));
}

#[tokio::test]
async fn a_stored_game_of_version_2_opens() {
    let database = released_database(1, include_str!("../../../tests/saves/v2/server.sql")).await;
    let seen = database.serve("").client(1).looks().await;
    assert_eq!(
        (seen.days_a_move, seen.names),
        (Some(3), ["Bob", "Ann"].map(|name| name.parse().ok()))
    );
    assert_eq!((seen.index(), seen.takeback_offer), (4, Some(Player::Second)));
}

#[tokio::test]
async fn a_stored_game_of_version_3_opens_with_its_increments() {
    let database = released_database(2, include_str!("../../../tests/saves/v3/server.sql")).await;
    let server = database.serve("");
    assert!(server.client(0).looks().await.closed_offer.is_some_and(|closed| closed.was_declined));
    server.client(1).plays(3, "ask-takeback").await;
    let clock = server.client(0).plays(3, "grant-takeback").await.clock.unwrap();
    assert_eq!(Player::ALL.map(|player| clock.left_ms(player)), [600_000; 2]);
}

#[tokio::test]
async fn of_the_rooms_from_before_migration_2_only_a_cancelled_link_makes_way() {
    let mut rows = include_str!("../../../tests/saves/v2/server.sql").to_owned();
    let mut rooms =
        [2, 3].map(|seat| Room::open(token(seat).key(), Setup::quick(), None, now_ms()).unwrap());
    rooms[0].act(token(2).key(), Act::from_json(&act(0, "leave")).unwrap(), now_ms()).unwrap();
    for room in &rooms {
        let (id, expiry, json) = (room.id(), room.expiry_ms(), room.to_json());
        rows += &format!("INSERT INTO games VALUES ('{id}', 1, {expiry}, '{json}');");
    }
    let database = released_database(1, &rows).await;
    let server = database.serve("--max-games 1");
    for (seat, status) in [(0, 200), (2, 404), (3, 200)] {
        let look = format!("GET /v1/games/{}", token(seat).key().game());
        assert_eq!(server.client(None).send(&look, "").await.0, status);
    }
}

#[tokio::test]
async fn the_operator_who_asks_is_told_of_games_polls_and_errors() {
    let database = Database::new().await;
    let quiet = database.serve("");
    seated([&quiet; 2]).await;
    assert_eq!(quiet.client(None).send("GET /metrics", "").await.0, 404);

    let server = database.serve("--metrics --max-polls 1");
    server.client(2).opens().await;
    let mut polls = JoinSet::new();
    for seat in 0..2 {
        let mut client = server.client(seat);
        polls.spawn(async move { client.send(&format!("GET {}?after=2", game()), "").await });
    }
    assert_eq!(polls.join_next().await.unwrap().unwrap().0, 503);
    let (_, report) = server.client(None).send("GET /metrics", "").await;
    assert_eq!(
        Vec::from_iter(report.lines().filter(|line| !line.starts_with('#'))),
        [
            r#"gomoku_errors_total{status="503"} 1"#,
            "gomoku_games 1",
            "gomoku_games_opened_total 1",
            "gomoku_polls 1",
            "gomoku_requests_total 2",
        ]
    );
}
