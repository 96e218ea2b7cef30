//! The database. One set of statements serves SQLite and PostgreSQL.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gomoku_online::{GameId, Problem, Room, SeatKey, Wire, timeouts};
use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use crate::heartbeat::Heartbeat;
use crate::pool::Pool;

const POSTGRES_CONNECTIONS: usize = 16;
/// PostgreSQL must also let go of a silent connection's locks, or a retry would wait for them.
/// And it must count the games on one core, or moves would wait for the count.
const POSTGRES_SETUP: &str =
    "SET idle_in_transaction_session_timeout = '3s'; SET max_parallel_workers_per_gather = 0";
const SQLITE_SETUP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const POSTGRES_NOW_MS: &str = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
const SQLITE_NOW_MS: &str = "CAST(unixepoch('subsec') * 1000 AS BIGINT)";
/// For one statement or transaction of a request.
const WORK_TIMEOUT: Duration = Duration::from_secs(3);
const SWEEP_TIMEOUT: Duration = Duration::from_secs(50);
/// How long a place in the queue remembers its game, for a player who missed the answer.
const QUEUE_MEMORY_MS: u64 = 3_600_000;

type Statement = sqlx::query::Query<'static, sqlx::Any, sqlx::any::AnyArguments<'static>>;

#[derive(Clone)]
pub(crate) struct Store {
    pool: Pool,
    is_postgres: bool,
}

/// What has become of a place in the queue.
pub(crate) enum Fate {
    Waiting,
    Left,
    Paired(GameId),
}

pub(crate) fn is_postgres(database: &str) -> bool {
    database.starts_with("postgres://") || database.starts_with("postgresql://")
}

/// The cause goes to the log, and not to the client.
fn failed(error: impl std::fmt::Display) -> Problem {
    tracing::error!("the database failed: {error:#}");
    Problem::Unavailable("the database is not answering".into())
}

impl Store {
    /// Connects, and brings the tables up to date.
    pub(crate) async fn open(database: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_postgres = is_postgres(database);
        let (pool, mut first) = if is_postgres {
            (Pool::open(database.into(), POSTGRES_SETUP, POSTGRES_CONNECTIONS).await)
                .context("can't reach PostgreSQL")?
        } else {
            ensure!(!database.contains("://"), "--database takes a file or a postgres:// address");
            let path = database.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
            // SQLite has one writer at a time, and one connection takes turns with no lock.
            (Pool::open(format!("sqlite:{path}?mode=rwc"), SQLITE_SETUP, 1).await)
                .with_context(|| format!("can't open {database} as an SQLite file"))?
        };
        (sqlx::migrate!().run(&mut first).await)
            .context("can't migrate the database. Is it another program's, or a newer server's?")?;
        first.close().await?;
        Ok(Self { pool, is_postgres })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    /// Commits a write, since a full disk or a read-only replica still answers reads. Its row is
    /// a place that has left the queue, under a name that no seat has.
    pub(crate) async fn check_health(&self, now_ms: u64) -> Result<(), Problem> {
        let upsert = "INSERT INTO queue VALUES ('health', 0, $1, 'left')
            ON CONFLICT (seat) DO UPDATE SET since_ms = queue.since_ms + 1, seen_ms = $1";
        self.execute(query(upsert).bind(now_ms.cast_signed())).await.map(drop)
    }

    /// Commits the next heartbeat. Also returns when that was made, by this server's steady clock.
    pub(crate) async fn beat(&self) -> Result<(Heartbeat, Instant), Problem> {
        let now_ms = if self.is_postgres { POSTGRES_NOW_MS } else { SQLITE_NOW_MS };
        let read_time = format!("SELECT {now_ms}");
        self.run(async |link| {
            let mut transaction = link.begin().await?;
            // This changes no game. It fails or waits where a move would, as on a locked table.
            query("UPDATE games SET version = 0 WHERE id = ''").execute(&mut *transaction).await?;
            // This locks the row, so that servers take turns.
            let lock = "UPDATE uptime SET id = id RETURNING beat_ms, game_ms, grace_ms";
            let last: Vec<(i64, i64, i64)> = query_as(lock).fetch_all(&mut *transaction).await?;
            let now_ms: i64 = query_scalar(&read_time).fetch_one(&mut *transaction).await?;
            let made = Instant::now();
            let next = match last.first() {
                Some(&(beat_ms, game_ms, grace_ms)) => Heartbeat {
                    beat_ms: beat_ms.cast_unsigned(),
                    game_ms: game_ms.cast_unsigned(),
                    grace_ms: grace_ms.cast_unsigned(),
                }
                .next(now_ms.cast_unsigned()),
                None => Heartbeat::first(now_ms.cast_unsigned()),
            };
            let upsert = "INSERT INTO uptime VALUES (0, $1, $2, $3)
                ON CONFLICT (id) DO UPDATE SET beat_ms = $1, game_ms = $2, grace_ms = $3";
            query(upsert)
                .bind(next.beat_ms.cast_signed())
                .bind(next.game_ms.cast_signed())
                .bind(next.grace_ms.cast_signed())
                .execute(&mut *transaction)
                .await?;
            transaction.commit().await?;
            Ok((next, made))
        })
        .await
    }

    /// Also as it is written, for [`replace`](Self::replace).
    pub(crate) async fn room(&self, id: GameId) -> Result<(Room, String), Problem> {
        let select = query_scalar("SELECT room FROM games WHERE id = $1").bind(id.to_string());
        let json: Option<String> =
            self.run(async |link| Ok(select.fetch_optional(link).await?)).await?;
        let json = json.ok_or(Problem::NoGame)?;
        Ok((read(id, &json)?, json))
    }

    /// Those of the games that exist. One that can't be read must not cost the news of the others.
    pub(crate) async fn rooms(
        &self,
        ids: &[GameId],
    ) -> Result<HashMap<GameId, Option<Room>>, Problem> {
        let places = Vec::from_iter((1..=ids.len()).map(|number| format!("${number}"))).join(", ");
        let sql = format!("SELECT id, room FROM games WHERE id IN ({places})");
        let select = ids.iter().fold(query_as(&sql), |select, id| select.bind(id.to_string()));
        let rows: Vec<(String, String)> =
            self.run(async |link| Ok(select.fetch_all(link).await?)).await?;
        let row = |(id, json): (String, String)| {
            let id = id.parse().map_err(failed)?;
            Ok((id, read(id, &json).ok()))
        };
        rows.into_iter().map(row).collect()
    }

    /// Does nothing if the game exists.
    pub(crate) async fn add(&self, room: &Room) -> Result<(), Problem> {
        self.execute(insert(room)).await.map(drop)
    }

    /// Returns false, and does nothing, if the stored game is no longer `old`. Its version would
    /// not tell, since presence changes without it.
    pub(crate) async fn replace(&self, old: String, room: &Room) -> Result<bool, Problem> {
        let sql = "UPDATE games SET version = $2, expires_ms = $3, room = $4, abandoned_ms = $5
            WHERE id = $1 AND room = $6";
        Ok(self.execute(with_room(sql, room).bind(old)).await? == 1)
    }

    pub(crate) async fn has_queued(&self, seat: SeatKey) -> Result<bool, Problem> {
        let select = query("SELECT 1 FROM queue WHERE seat = $1").bind(seat.to_string());
        self.run(async |link| Ok(select.fetch_optional(link).await?.is_some())).await
    }

    /// Takes or keeps a place, and pairs it with the oldest other, whose key it then also returns.
    pub(crate) async fn queue(
        &self,
        seat: SeatKey,
        now_ms: u64,
        pair: impl FnOnce(SeatKey) -> Room,
    ) -> Result<(Fate, Option<SeatKey>), Problem> {
        self.run(async |link| {
            let mut transaction = link.begin().await?;
            // This locks the place, so nobody else can pair with it until the transaction ends.
            let upsert = "INSERT INTO queue VALUES ($1, $2, $2, 'waiting')
                ON CONFLICT (seat) DO UPDATE SET seen_ms = $2 RETURNING fate";
            let upsert = query_scalar(upsert).bind(seat.to_string()).bind(now_ms.cast_signed());
            let mut found = (fate(upsert.fetch_one(&mut *transaction).await?)?, None);
            let oldest = format!(
                "SELECT seat FROM queue WHERE fate = 'waiting' AND seen_ms > $2 AND seat <> $1
                ORDER BY since_ms LIMIT 1 {}",
                if self.is_postgres { "FOR UPDATE SKIP LOCKED" } else { "" }
            );
            let oldest = (query_scalar::<_, String>(&oldest).bind(seat.to_string()))
                .bind(now_ms.saturating_sub(timeouts::QUEUE_LAPSE_MS).cast_signed());
            if matches!(found.0, Fate::Waiting)
                && let Some(other) = oldest.fetch_optional(&mut *transaction).await?
            {
                let room = pair(other.parse()?);
                insert(&room).execute(&mut *transaction).await?;
                (query("UPDATE queue SET fate = $1 WHERE seat IN ($2, $3)"))
                    .bind(room.id().to_string())
                    .bind(seat.to_string())
                    .bind(&other)
                    .execute(&mut *transaction)
                    .await?;
                found = (Fate::Paired(room.id()), Some(other.parse()?));
            }
            transaction.commit().await?;
            Ok(found)
        })
        .await
    }

    /// Has a place passed over until it is asked for again.
    pub(crate) async fn lapse(&self, seat: SeatKey) -> Result<(), Problem> {
        let update = query("UPDATE queue SET seen_ms = seen_ms - $2 WHERE seat = $1");
        let update = update.bind(seat.to_string()).bind(timeouts::QUEUE_LAPSE_MS.cast_signed());
        self.execute(update).await.map(drop)
    }

    /// Gives up a place for good, unless it has been paired. A late request for it then finds it left.
    pub(crate) async fn leave_queue(&self, seat: SeatKey, now_ms: u64) -> Result<Fate, Problem> {
        let upsert = "INSERT INTO queue VALUES ($1, $2, $2, 'left') ON CONFLICT (seat) DO UPDATE
            SET fate = CASE queue.fate WHEN 'waiting' THEN 'left' ELSE queue.fate END RETURNING fate";
        let upsert = query_scalar(upsert).bind(seat.to_string()).bind(now_ms.cast_signed());
        // Reading every row lets SQLite finish the statement, and so commit it.
        self.run(async |link| upsert.fetch_all(link).await?.pop().map_or(Ok(Fate::Left), fate))
            .await
    }

    /// Deletes what has expired, and returns how many games are left. At `max_games`, it also
    /// deletes the links that were cancelled or ran out.
    pub(crate) async fn sweep(
        &self,
        now_ms: u64,
        game_ms: u64,
        max_games: u64,
    ) -> Result<u64, Problem> {
        let sweep = async |link: &mut AnyConnection| {
            let expired = query("DELETE FROM games WHERE expires_ms < $1");
            expired.bind(game_ms.cast_signed()).execute(&mut *link).await?;
            let forgotten_ms = now_ms.saturating_sub(QUEUE_MEMORY_MS);
            let places = query("DELETE FROM queue WHERE seen_ms < $1");
            places.bind(forgotten_ms.cast_signed()).execute(&mut *link).await?;
            let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM games");
            let games = count.fetch_one(&mut *link).await?.cast_unsigned();
            if games < max_games {
                return Ok(games);
            }
            let abandoned = query("DELETE FROM games WHERE abandoned_ms <= $1");
            let deleted = abandoned.bind(game_ms.cast_signed()).execute(link).await?;
            Ok(games.saturating_sub(deleted.rows_affected()))
        };
        self.pool.run(SWEEP_TIMEOUT, sweep).await.map_err(failed)
    }

    /// PostgreSQL only.
    pub(crate) async fn notify(&self, channel: &str, payload: &str) -> Result<(), Problem> {
        let notify = query("SELECT 1 FROM pg_notify($1, $2)");
        self.execute(notify.bind(channel.to_owned()).bind(payload.to_owned())).await.map(drop)
    }

    /// Returns how many rows it changed.
    async fn execute(&self, statement: Statement) -> Result<u64, Problem> {
        self.run(async |link| Ok(statement.execute(link).await?.rows_affected())).await
    }

    async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T, Problem> {
        self.pool.run(WORK_TIMEOUT, work).await.map_err(failed)
    }
}

fn read(id: GameId, json: &str) -> Result<Room, Problem> {
    Room::from_json(json).map_err(|error| failed(format!("game {id} can't be read: {error}")))
}

fn fate(word: String) -> Result<Fate> {
    Ok(match word.as_str() {
        "waiting" => Fate::Waiting,
        "left" => Fate::Left,
        game => Fate::Paired(game.parse()?),
    })
}

fn insert(room: &Room) -> Statement {
    with_room("INSERT INTO games VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING", room)
}

fn with_room(sql: &'static str, room: &Room) -> Statement {
    (query(sql).bind(room.id().to_string()).bind(i64::from(room.version())))
        .bind(room.expiry_ms().cast_signed())
        .bind(room.to_json())
        .bind(room.abandoned_ms().map(u64::cast_signed))
}
