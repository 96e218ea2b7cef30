//! Holds many live games on one server, over loopback. `cargo xtask load` runs it on both stores.
//!
//! As in the apps, each player keeps a poll waiting on one connection and moves on another. Each
//! has an address of its own, so the server runs with its default limits.

#[path = "../tests/server/harness.rs"]
mod harness;

use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result, ensure};
use gomoku_online::{Act, Greeting, Room, RoomAction, Setup, Snapshot, Wire};
use gomoku_rules::{Action, Point};
use sqlx::Connection;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use crate::harness::{Database, Server, TestClient, token};

const GAMES: u32 = 2_000;
/// They are stored beforehand, each 20 moves in.
const SLOW_GAMES: u64 = 200_000;
const MOVES: u16 = 12;
const PACE: Duration = Duration::from_secs(5);

async fn ask(client: &mut TestClient, route: &str, body: &str) -> Result<Snapshot> {
    let (status, body) = client.try_send(route, body).await?;
    ensure!(status == 200, "{route}: {status} {body}");
    Ok(Snapshot::from_json(&body)?)
}

fn act(index: u16) -> Act {
    let point = Point::new(index as u8 % 7 * 2, index as u8 / 7 * 2);
    Act { round: 0, index, action: RoomAction::Move(Action::Place(point)) }
}

fn slow_game(number: u64, now: u64) -> Result<Room> {
    let seats = [0, 1].map(|seat| token(u64::MAX - 2 * number - seat).key());
    let greeting = Some(Greeting { name: Some("A friend".parse()?), days: Some(3) });
    let mut room = Room::open(seats[0], Setup { clock: None, ..Setup::quick() }, greeting, now)?;
    room.join(seats[1], greeting, now)?;
    (0..20).try_for_each(|index| room.act(seats[usize::from(index % 2)], act(index), now))?;
    Ok(room)
}

async fn store_slow_games(database: &Database, count: u64) -> Result<()> {
    drop(database.serve(""));
    let (mut link, now) = (database.connect().await, UNIX_EPOCH.elapsed()?.as_millis() as u64);
    let row = |number| {
        let room = slow_game(number, now)?;
        Ok(format!(
            "('{}', {}, {}, '{}')",
            room.id(),
            room.version(),
            room.expiry_ms(),
            room.to_json()
        ))
    };
    for first in (0..count).step_by(500) {
        let rows = (first..first + 500).map(row).collect::<Result<Vec<_>>>()?.join(", ");
        sqlx::raw_sql(&format!("INSERT INTO games (id, version, expires_ms, room) VALUES {rows}"))
            .execute(&mut link)
            .await?;
    }
    Ok(link.close().await?)
}

/// Polls to the last move, and returns when each came.
async fn listen(mut client: TestClient, path: String) -> Result<Vec<Instant>> {
    let (mut version, mut heard) = (0, Vec::new());
    while heard.len() < MOVES.into() {
        let seen = ask(&mut client, &format!("GET {path}?after={version}"), "").await?;
        heard.resize(seen.index().into(), Instant::now());
        version = seen.version;
    }
    Ok(heard)
}

/// For each move, the time from when it was due to be sent until the opponent had it.
async fn play(server: Arc<Server>, number: u32, start: Instant) -> Result<Vec<Duration>> {
    let seats = [2 * number, 2 * number + 1];
    let client = |seat: u32| {
        let mut client = server.client(u64::from(seat));
        client.forwarded_for = Ipv4Addr::from_bits(10 << 24 | seat).to_string();
        client
    };
    let path = format!("/v1/games/{}", token(seats[0].into()).key().game());
    let mut movers = seats.map(client);
    // The games open during the first two periods, and their moves are spread evenly.
    let offset = PACE * number / GAMES;
    sleep_until(start + offset + PACE * (number % 2)).await;
    ask(&mut movers[0], "POST /v1/games", &Setup::quick().to_json()).await?;
    ask(&mut movers[1], &format!("POST {path}/join"), "").await?;
    let [first, second] = seats.map(|seat| tokio::spawn(listen(client(seat), path.clone())));
    let due = |index: u16| start + offset + PACE * (2 + u32::from(index));
    for index in 0..MOVES {
        sleep_until(due(index)).await;
        ask(
            &mut movers[usize::from(index % 2)],
            &format!("POST {path}/actions"),
            &act(index).to_json(),
        )
        .await?;
    }
    let heard = [first.await??, second.await??];
    Ok((0..MOVES)
        .map(|index| heard[usize::from(1 - index % 2)][usize::from(index)] - due(index))
        .collect())
}

fn peak_memory(server: &Server) -> Option<String> {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(format!("{} MB", line.split_whitespace().nth(1)?.parse::<u64>().ok()? * 1_024 / 1_000_000))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let files = rlimit::increase_nofile_limit(u64::MAX)?;
    ensure!(files > u64::from(4 * GAMES + 100), "the limit on open files, {files}, is too low");
    // The empty store shows what the machine itself can do just now.
    measure(0).await?;
    measure(SLOW_GAMES).await
}

async fn measure(slow_games: u64) -> Result<()> {
    let database = Database::new().await;
    let store = if database.address.starts_with("postgres") { "PostgreSQL" } else { "SQLite" };
    println!("{store}, by way of {}", database.folder.path().display());
    store_slow_games(&database, slow_games).await?;
    let (server, start) = (Arc::new(database.serve("--behind-proxy")), Instant::now());
    let games: JoinSet<_> =
        (0..GAMES).map(|number| play(Arc::clone(&server), number, start)).collect();
    let all = tokio::time::timeout(PACE * 2 * MOVES.into(), games.join_all());
    let games: Result<Vec<_>> = all.await.context("the games did not end")?.into_iter().collect();
    let mut delays = games?.concat();
    delays.sort();
    let percentile = |share: usize| delays[(delays.len() - 1) * share / 100];
    println!(
        "  {slow_games} slow games, and {GAMES} live ones: {} moves, one every {PACE:?} in each game",
        delays.len()
    );
    println!(
        "  To the opponent: median {:.1?}, 99th percentile {:.1?}, longest {:.1?}",
        percentile(50),
        percentile(99),
        percentile(100)
    );
    println!(
        "  The server's peak memory: {}",
        peak_memory(&server).unwrap_or("not measured on this system".into())
    );
    Ok(())
}
