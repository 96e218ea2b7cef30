//! One suite for both stores. `cargo xtask test server` runs it on each.

mod downtime;
#[cfg(target_os = "linux")]
mod full_disk;
mod games;
mod harness;
mod hosting;
mod interface;
mod limits;
#[cfg(unix)]
mod outages;
mod polls;
mod queue;

use std::time::{Duration, UNIX_EPOCH};

use gomoku_online::{Room, Setup, Snapshot, Wire, timeouts};
use gomoku_rules::{Colour, Player};

use crate::harness::{Database, Server, TestClient, token};

const FIVE: [&str; 9] = ["g7", "a1", "h7", "a2", "i7", "a3", "j7", "a4", "k7"];

/// Every other point of every other row, where no five can form.
fn scattered(index: usize) -> String {
    format!("{}{}", char::from(b'a' + 2 * (index % 7) as u8), 1 + index / 7 * 2)
}

fn now_ms() -> u64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as u64
}

/// The path of the game that seat 0 opens.
fn game() -> String {
    format!("/v1/games/{}", token(0).key().game())
}

fn act(index: usize, action: &str) -> String {
    format!(r#"{{"round":0,"index":{index},"action":"{action}"}}"#)
}

impl TestClient {
    async fn send(&mut self, route: &str, body: &str) -> (u16, String) {
        self.try_send(route, body).await.unwrap()
    }

    async fn sees(&mut self, route: &str, body: &str) -> Snapshot {
        let (status, body) = self.send(route, body).await;
        assert_eq!(status, 200, "{route}: {body}");
        Snapshot::from_json(&body).unwrap()
    }

    async fn opens(&mut self) -> Snapshot {
        self.sees("POST /v1/games", &Setup::quick().to_json()).await
    }

    async fn looks(&mut self) -> Snapshot {
        self.sees(&format!("GET {}", game()), "").await
    }

    async fn awaits(&mut self, after: u32) -> Snapshot {
        self.sees(&format!("GET {}?after={after}", game()), "").await
    }

    async fn plays(&mut self, index: usize, action: &str) -> Snapshot {
        self.sees(&format!("POST {}/actions", game()), &act(index, action)).await
    }
}

/// Seat 0 on one server opens a game, and seat 1 on the other joins it.
async fn seated([one, other]: [&Server; 2]) -> [TestClient; 2] {
    let mut clients = [one.client(0), other.client(1)];
    clients[0].opens().await;
    clients[1].sees(&format!("POST {}/join", game()), "").await;
    clients
}

/// Fails if the answer came only because the server's wait was over.
async fn woken<T>(poll: impl Future<Output = T>) -> T {
    let hold = Duration::from_millis(timeouts::HOLD_MS - 500);
    tokio::time::timeout(hold, poll).await.expect("the poll was not woken")
}

async fn play_with_polls_waiting(mut clients: [TestClient; 2]) {
    let mut version = clients[0].looks().await.version;
    for (index, action) in FIVE.into_iter().enumerate() {
        let [mover, waiter] = &mut clients;
        let play = async {
            tokio::time::sleep(Duration::from_millis(30)).await;
            mover.plays(index, action).await
        };
        let (heard, played) = tokio::join!(woken(waiter.awaits(version)), play);
        assert_eq!((heard.game, heard.you), (played.game, played.you.map(Player::other)));
        version = played.version;
        clients.reverse();
    }
    assert_eq!(clients[0].looks().await.game.winning_colour(), Some(Colour::Black));
}

impl Database {
    async fn run(&self, sql: &str) {
        sqlx::raw_sql(sql).execute(&mut self.connect().await).await.unwrap();
    }

    async fn replace(&self, room: &Room) {
        let (version, expiry, json) = (room.version(), room.expiry_ms(), room.to_json());
        self.run(&format!(
            "UPDATE games SET version = {version}, expires_ms = {expiry}, room = '{json}'"
        ))
        .await;
    }
}
