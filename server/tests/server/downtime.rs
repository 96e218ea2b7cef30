//! Time in which no server could take a move is charged to nobody.

use std::time::Duration;

use gomoku_online::{Act, Room, Setup, Snapshot, Stage, Wire};
use gomoku_rules::{Outcome, Player};
use sqlx::Executor;
use tokio::time::sleep;

use crate::harness::{Database, Server, token};
use crate::{act, game, now_ms};

const LEFT_MS: u64 = 4_000;
/// Longer than the time that is left.
const OUTAGE: Duration = Duration::from_secs(6);
const DAY_MS: u64 = 86_400_000;

/// Stores a game in which seat 0 is to move, and had `LEFT_MS` at `at_ms`.
async fn store_a_game_that_is_short_of_time(database: &Database, server: &Server, at_ms: u64) {
    server.client(0).opens().await;
    let began_ms = at_ms + LEFT_MS - 300_000;
    let mut room = Room::open(token(0).key(), Setup::quick(), None, began_ms).unwrap();
    room.join(token(1).key(), None, began_ms).unwrap();
    for (seat, point) in ["g7", "h8"].into_iter().enumerate() {
        let act = Act::from_json(&act(seat, point)).unwrap();
        room.act(token(seat as u64).key(), act, began_ms).unwrap();
    }
    database.replace(&room).await;
}

/// Sends a move until it is answered, as an app does.
async fn keep_sending(server: &Server) -> Snapshot {
    let route = format!("POST {}/actions", game());
    loop {
        let (status, body) = server.client(0).send(&route, &act(2, "a1")).await;
        if status != 503 {
            assert_eq!(status, 200, "{body}");
            return Snapshot::from_json(&body).unwrap();
        }
        sleep(Duration::from_millis(250)).await;
    }
}

#[tokio::test]
async fn a_stop_of_every_server_costs_no_time_and_the_clock_then_runs_again() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    store_a_game_that_is_short_of_time(&database, &servers[0], now_ms()).await;
    drop(servers);
    sleep(OUTAGE).await;

    let servers = [database.serve(""), database.serve("")];
    let mut seen = servers[1].client(1).looks().await;
    assert_eq!(seen.stage, Stage::Playing);
    for _ in 0..3 {
        if seen.stage == Stage::Playing {
            seen = servers[0].client(1).awaits(seen.version).await;
        }
    }
    assert_eq!(seen.game.outcome(), Some(Outcome::OutOfTime { winner: Player::Second }));
}

#[tokio::test]
async fn a_stop_of_one_server_of_two_stops_no_clock() {
    let database = Database::new().await;
    let (stopped, _other) = (database.serve(""), database.serve(""));
    store_a_game_that_is_short_of_time(&database, &stopped, now_ms()).await;
    drop(stopped);
    sleep(OUTAGE).await;
    assert_eq!(database.serve("").client(0).looks().await.stage, Stage::Over);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_database_that_takes_no_move_costs_no_time() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    store_a_game_that_is_short_of_time(&database, &servers[0], now_ms()).await;
    let is_postgres = database.address.starts_with("postgres");
    let lock = if is_postgres { "BEGIN; LOCK games IN SHARE MODE" } else { "BEGIN IMMEDIATE" };
    let mut operator = database.connect().await;
    operator.execute(lock).await.unwrap();
    let outage = async {
        sleep(OUTAGE).await;
        operator.execute("COMMIT").await.unwrap();
    };
    let (played, ()) = tokio::join!(keep_sending(&servers[1]), outage);
    assert_eq!((played.stage, played.index()), (Stage::Playing, 3));
    // The opponent's time starts now, and not when the move was first sent.
    let seen = servers[0].client(1).looks().await;
    assert!(seen.clock.unwrap().left_ms(Player::Second) > 298_000, "{seen:?}");
}

#[tokio::test]
async fn an_outage_of_weeks_loses_no_game_and_lets_none_expire() {
    let database = Database::new().await;
    let stopped_ms = now_ms() - 40 * DAY_MS;
    store_a_game_that_is_short_of_time(&database, &database.serve(""), stopped_ms).await;
    database
        .run(&format!("UPDATE uptime SET beat_ms = {stopped_ms}, game_ms = {stopped_ms}"))
        .await;
    let played = keep_sending(&database.serve("")).await;
    assert_eq!(played.clock.unwrap().left_ms(Player::First), LEFT_MS + 3_000);
}
