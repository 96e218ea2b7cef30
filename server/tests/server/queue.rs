use std::collections::BTreeMap;
use std::time::Duration;

use gomoku_online::{Setup, Snapshot, Stage, Wire, timeouts};
use gomoku_rules::Player;
use tokio::task::JoinSet;

use crate::harness::Database;

const QUEUE: &str = "POST /v1/queue";

#[tokio::test]
async fn a_crowd_on_two_servers_is_paired_off_with_nobody_in_two_games() {
    let database = Database::new().await;
    let servers = [database.serve(""), database.serve("")];
    let mut crowd = JoinSet::new();
    for number in 0..20 {
        let mut client = servers[number % 2].client(number as u64);
        crowd.spawn(async move {
            let found = client.sees("POST /v1/queue?wait=true", "").await;
            assert_eq!(client.sees(QUEUE, "").await.id, found.id);
            found
        });
    }
    let mut games: BTreeMap<String, Vec<Player>> = BTreeMap::new();
    for found in crowd.join_all().await {
        assert_eq!(
            (found.setup, found.stage, found.is_quick),
            (Setup::quick(), Stage::Starting, true)
        );
        games.entry(found.id.to_string()).or_default().push(found.you.unwrap());
    }
    assert_eq!(games.len(), 10);
    assert!(games.values().all(|seats| seats.len() == 2 && seats[0] != seats[1]));
}

#[tokio::test]
async fn colours_are_drawn_by_lot() {
    let database = Database::new().await;
    let server = database.serve("");
    let mut seats = Vec::new();
    for pair in 0..30 {
        assert_eq!(server.client(2 * pair).send(QUEUE, "").await.0, 204);
        seats.extend(server.client(2 * pair + 1).sees(QUEUE, "").await.you);
    }
    assert!(Player::ALL.iter().all(|player| seats.contains(player)));
}

#[tokio::test]
async fn a_place_lapses_when_its_polling_stops_and_ends_when_it_is_given_up() {
    let database = Database::new().await;
    let server = database.serve("");
    assert_eq!(server.client(0).send(QUEUE, "").await.0, 204);
    database
        .run(&format!("UPDATE queue SET seen_ms = seen_ms - {}", timeouts::QUEUE_LAPSE_MS))
        .await;
    assert_eq!(server.client(1).send(QUEUE, "").await.0, 204);
    assert_eq!(server.client(1).send("DELETE /v1/queue", "").await.0, 204);
    assert_eq!(server.client(1).send(QUEUE, "").await.0, 409);
    // Giving a place up may overtake asking for it.
    assert_eq!(server.client(3).send("DELETE /v1/queue", "").await.0, 204);
    assert_eq!(server.client(3).send(QUEUE, "").await.0, 409);
    assert_eq!(server.client(2).send(QUEUE, "").await.0, 204);

    // The lapsed place is taken up again. Its partner then leaves, not knowing of the game.
    server.client(0).sees(QUEUE, "").await;
    assert_eq!(server.client(2).send("DELETE /v1/queue", "").await.0, 204);
    let (_, body) = server.client(0).send(QUEUE, "").await;
    assert_eq!(Snapshot::from_json(&body).unwrap().stage, Stage::CalledOff);
}

#[tokio::test]
async fn nobody_is_paired_with_a_player_who_has_hung_up() {
    let database = Database::new().await;
    let server = database.serve("");
    let mut client = server.client(0);
    assert_eq!(client.send(QUEUE, "").await.0, 204);
    let wait = client.send("POST /v1/queue?wait=true", "");
    tokio::time::timeout(Duration::from_millis(500), wait).await.unwrap_err();
    drop(client);
    tokio::time::sleep(Duration::from_millis(500)).await;
    assert_eq!(server.client(1).send(QUEUE, "").await.0, 204);
}
