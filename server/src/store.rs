//! The database. One set of statements serves SQLite and PostgreSQL.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gomoku_online::{GameId, Problem, Room, SeatKey, Wire, timeouts};
use sqlx::{AnyConnection, Connection, query, query_as, query_scalar};

use crate::heartbeat::Heartbeat;
use crate::pool::Pool;

const POSTGRES_CONNECTIONS: usize = 16;
/// The first setting releases the locks of a connection that has gone silent, which a retry would
/// otherwise wait for. The second keeps the sweep's count to one core, so that it holds up no move.
const POSTGRES_SETUP: &str =
    "SET idle_in_transaction_session_timeout = '3s'; SET max_parallel_workers_per_gather = 0";
const SQLITE_SETUP: &str = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL";
const POSTGRES_NOW_MS: &str = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
const SQLITE_NOW_MS: &str = "CAST(unixepoch('subsec') * 1000 AS BIGINT)";
/// How long one statement or transaction of a request may take.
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

/// A room, with the text that it was read from, which [`Store::replace`] needs.
pub(crate) struct LoadedRoom {
    pub(crate) room: Room,
    pub(crate) json: String,
}

/// What has become of a place in the queue. The table has it in its column `fate`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PlaceStatus {
    Waiting,
    Left,
    Paired(GameId),
}

/// What came of asking for a place in the queue.
pub(crate) struct Queued {
    pub(crate) status: PlaceStatus,
    /// The other player, if it was this request that paired the two.
    pub(crate) new_partner: Option<SeatKey>,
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
        let pool = if is_postgres {
            Pool::new(database.into(), POSTGRES_SETUP, POSTGRES_CONNECTIONS)?
        } else {
            ensure!(!database.contains("://"), "--database takes a file or a postgres:// address");
            // SQLite has one writer at a time. With one connection, no request finds it locked.
            Pool::new(sqlite_url(database), SQLITE_SETUP, 1)?
        };
        let mut connection = pool.take_connection().await.with_context(|| {
            if is_postgres {
                "can't reach PostgreSQL".to_owned()
            } else {
                format!("can't open {database} as an SQLite file")
            }
        })?;
        sqlx::migrate!()
            .run(&mut connection)
            .await
            .context("can't migrate the database. Is it another program's, or a newer server's?")?;
        connection.close().await?;
        Ok(Self { pool, is_postgres })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    /// Commits a write, since a full disk or a read-only replica still answers reads. It writes to
    /// a row of the queue that no seat can have, and that is marked as left so nobody is paired with it.
    pub(crate) async fn check_health(&self, now_ms: u64) -> Result<(), Problem> {
        let upsert = "INSERT INTO queue VALUES ('health', 0, $1, 'left')
            ON CONFLICT (seat) DO UPDATE SET since_ms = queue.since_ms + 1, seen_ms = $1";
        self.execute(query(upsert).bind(now_ms.cast_signed())).await?;
        Ok(())
    }

    /// Commits the next heartbeat. Also returns when that was made, by this server's monotonic clock.
    pub(crate) async fn beat(&self) -> Result<(Heartbeat, Instant), Problem> {
        let now_sql = if self.is_postgres { POSTGRES_NOW_MS } else { SQLITE_NOW_MS };
        let read_time = format!("SELECT {now_sql}");
        self.run(async |connection| {
            let mut transaction = connection.begin().await?;
            // This changes no game, but it fails or waits wherever a move would, as on a locked
            // table. So there is no heartbeat while no move can be made.
            query("UPDATE games SET version = 0 WHERE id = ''").execute(&mut *transaction).await?;
            let last = lock_heartbeat(&mut transaction).await?;
            let now_ms: i64 = query_scalar(&read_time).fetch_one(&mut *transaction).await?;
            let made = Instant::now();
            let next = match last {
                Some(last) => last.next(now_ms.cast_unsigned()),
                None => Heartbeat::first(now_ms.cast_unsigned()),
            };
            write_heartbeat(&mut transaction, next).await?;
            transaction.commit().await?;
            Ok((next, made))
        })
        .await
    }

    pub(crate) async fn room(&self, id: GameId) -> Result<LoadedRoom, Problem> {
        let select = query_scalar("SELECT room FROM games WHERE id = $1").bind(id.to_string());
        let json: Option<String> =
            self.run(async |connection| Ok(select.fetch_optional(connection).await?)).await?;
        let json = json.ok_or(Problem::NoGame)?;
        Ok(LoadedRoom { room: read_room(id, &json)?, json })
    }

    /// Those of the games that exist. One that can't be read is `None`, and does not spoil the rest.
    pub(crate) async fn rooms(
        &self,
        ids: &[GameId],
    ) -> Result<HashMap<GameId, Option<Room>>, Problem> {
        let placeholders: Vec<String> =
            (1..=ids.len()).map(|number| format!("${number}")).collect();
        let sql = format!("SELECT id, room FROM games WHERE id IN ({})", placeholders.join(", "));
        let mut select = query_as(&sql);
        for id in ids {
            select = select.bind(id.to_string());
        }
        let rows: Vec<(String, String)> =
            self.run(async |connection| Ok(select.fetch_all(connection).await?)).await?;
        let mut rooms = HashMap::new();
        for (id, json) in rows {
            let id = id.parse().map_err(failed)?;
            rooms.insert(id, read_room(id, &json).ok());
        }
        Ok(rooms)
    }

    /// Does nothing if the game exists.
    pub(crate) async fn add(&self, room: &Room) -> Result<(), Problem> {
        self.execute(insert(room)).await?;
        Ok(())
    }

    /// Returns false, and does nothing, if the stored text is no longer `old_json`. Comparing versions
    /// would not do, because a player's presence changes a room without raising its version.
    pub(crate) async fn replace(&self, old_json: String, room: &Room) -> Result<bool, Problem> {
        let sql = "UPDATE games SET version = $2, expires_ms = $3, room = $4, abandoned_ms = $5
            WHERE id = $1 AND room = $6";
        let rows_changed = self.execute(with_room(sql, room).bind(old_json)).await?;
        Ok(rows_changed == 1)
    }

    pub(crate) async fn has_queued(&self, seat: SeatKey) -> Result<bool, Problem> {
        let select = query("SELECT 1 FROM queue WHERE seat = $1").bind(seat.to_string());
        self.run(async |connection| Ok(select.fetch_optional(connection).await?.is_some())).await
    }

    /// Takes or keeps a place, and pairs it with the player who has waited longest, if there is one.
    pub(crate) async fn queue(
        &self,
        seat: SeatKey,
        now_ms: u64,
        open_room: impl FnOnce(SeatKey) -> Room,
    ) -> Result<Queued, Problem> {
        self.run(async |connection| {
            let mut transaction = connection.begin().await?;
            let status = renew_place(&mut transaction, seat, now_ms).await?;
            let mut queued = Queued { status, new_partner: None };
            if status == PlaceStatus::Waiting
                && let Some(partner) = self.longest_waiting(&mut transaction, seat, now_ms).await?
            {
                let room = open_room(partner);
                insert(&room).execute(&mut *transaction).await?;
                query("UPDATE queue SET fate = $1 WHERE seat IN ($2, $3)")
                    .bind(room.id().to_string())
                    .bind(seat.to_string())
                    .bind(partner.to_string())
                    .execute(&mut *transaction)
                    .await?;
                queued.status = PlaceStatus::Paired(room.id());
                queued.new_partner = Some(partner);
            }
            transaction.commit().await?;
            Ok(queued)
        })
        .await
    }

    /// Finds and locks the oldest place, other than `seat`, that is waiting and has not lapsed.
    async fn longest_waiting(
        &self,
        connection: &mut AnyConnection,
        seat: SeatKey,
        now_ms: u64,
    ) -> Result<Option<SeatKey>> {
        // SQLite has no locks on rows, and needs none, since it has one writer at a time.
        let lock = if self.is_postgres { "FOR UPDATE SKIP LOCKED" } else { "" };
        let sql = format!(
            "SELECT seat FROM queue WHERE fate = 'waiting' AND seen_ms > $2 AND seat <> $1
            ORDER BY since_ms LIMIT 1 {lock}"
        );
        let lapsed_ms = now_ms.saturating_sub(timeouts::QUEUE_LAPSE_MS);
        let found: Option<String> = query_scalar(&sql)
            .bind(seat.to_string())
            .bind(lapsed_ms.cast_signed())
            .fetch_optional(connection)
            .await?;
        match found {
            Some(key) => Ok(Some(key.parse()?)),
            None => Ok(None),
        }
    }

    /// Makes a place look stale, so that nobody is paired with it until its player asks again.
    pub(crate) async fn lapse(&self, seat: SeatKey) -> Result<(), Problem> {
        let update = query("UPDATE queue SET seen_ms = seen_ms - $2 WHERE seat = $1");
        let update = update.bind(seat.to_string()).bind(timeouts::QUEUE_LAPSE_MS.cast_signed());
        self.execute(update).await?;
        Ok(())
    }

    /// Gives up a place for good, unless it has been paired. The row is kept, or even made, so that a
    /// delayed request for the place can't put the player back in the queue.
    pub(crate) async fn leave_queue(
        &self,
        seat: SeatKey,
        now_ms: u64,
    ) -> Result<PlaceStatus, Problem> {
        let upsert = "INSERT INTO queue VALUES ($1, $2, $2, 'left') ON CONFLICT (seat) DO UPDATE
            SET fate = CASE queue.fate WHEN 'waiting' THEN 'left' ELSE queue.fate END RETURNING fate";
        let upsert = query_scalar(upsert).bind(seat.to_string()).bind(now_ms.cast_signed());
        self.run(async |connection| {
            // There is one row. Fetching all rows lets SQLite finish the statement, and so commit it.
            let fates: Vec<String> = upsert.fetch_all(connection).await?;
            match fates.last() {
                Some(fate) => read_status(fate),
                None => Ok(PlaceStatus::Left),
            }
        })
        .await
    }

    /// Deletes what has expired, and returns how many games are left. At `max_games`, it also
    /// deletes the links that were cancelled or ran out.
    ///
    /// Games expire by game time, `game_ms`, and places in the queue by the Unix time, `now_ms`.
    pub(crate) async fn sweep(
        &self,
        now_ms: u64,
        game_ms: u64,
        max_games: u64,
    ) -> Result<u64, Problem> {
        let sweep = async |connection: &mut AnyConnection| {
            let expired = query("DELETE FROM games WHERE expires_ms < $1");
            expired.bind(game_ms.cast_signed()).execute(&mut *connection).await?;
            let forgotten_ms = now_ms.saturating_sub(QUEUE_MEMORY_MS);
            let places = query("DELETE FROM queue WHERE seen_ms < $1");
            places.bind(forgotten_ms.cast_signed()).execute(&mut *connection).await?;
            let count = query_scalar::<_, i64>("SELECT COUNT(*) FROM games");
            let games = count.fetch_one(&mut *connection).await?.cast_unsigned();
            if games < max_games {
                return Ok(games);
            }
            let abandoned = query("DELETE FROM games WHERE abandoned_ms <= $1");
            let deleted = abandoned.bind(game_ms.cast_signed()).execute(connection).await?;
            Ok(games.saturating_sub(deleted.rows_affected()))
        };
        self.pool.run(SWEEP_TIMEOUT, sweep).await.map_err(failed)
    }

    /// Sends a message to every server that listens on this channel. PostgreSQL only.
    pub(crate) async fn notify(&self, channel: &str, payload: &str) -> Result<(), Problem> {
        let notify = query("SELECT 1 FROM pg_notify($1, $2)");
        self.execute(notify.bind(channel.to_owned()).bind(payload.to_owned())).await?;
        Ok(())
    }

    /// Returns how many rows it changed.
    async fn execute(&self, statement: Statement) -> Result<u64, Problem> {
        self.run(async |connection| Ok(statement.execute(connection).await?.rows_affected())).await
    }

    async fn run<T>(
        &self,
        work: impl AsyncFnOnce(&mut AnyConnection) -> Result<T>,
    ) -> Result<T, Problem> {
        self.pool.run(WORK_TIMEOUT, work).await.map_err(failed)
    }
}

fn sqlite_url(file: &str) -> String {
    let escaped = file.replace('%', "%25").replace('?', "%3F").replace('#', "%23");
    format!("sqlite:{escaped}?mode=rwc")
}

/// Reads the last heartbeat. Its row stays locked until the transaction ends, so servers take turns.
async fn lock_heartbeat(connection: &mut AnyConnection) -> Result<Option<Heartbeat>> {
    let sql = "UPDATE uptime SET id = id RETURNING beat_ms, game_ms, grace_ms";
    let rows: Vec<(i64, i64, i64)> = query_as(sql).fetch_all(connection).await?;
    let Some(&(beat_ms, game_ms, grace_ms)) = rows.first() else { return Ok(None) };
    Ok(Some(Heartbeat {
        beat_ms: beat_ms.cast_unsigned(),
        game_ms: game_ms.cast_unsigned(),
        grace_ms: grace_ms.cast_unsigned(),
    }))
}

async fn write_heartbeat(connection: &mut AnyConnection, heartbeat: Heartbeat) -> Result<()> {
    let upsert = "INSERT INTO uptime VALUES (0, $1, $2, $3)
        ON CONFLICT (id) DO UPDATE SET beat_ms = $1, game_ms = $2, grace_ms = $3";
    query(upsert)
        .bind(heartbeat.beat_ms.cast_signed())
        .bind(heartbeat.game_ms.cast_signed())
        .bind(heartbeat.grace_ms.cast_signed())
        .execute(connection)
        .await?;
    Ok(())
}

/// Takes a place, or notes that its player is still there. Its row stays locked until the
/// transaction ends, so nobody else can pair with it meanwhile.
async fn renew_place(
    connection: &mut AnyConnection,
    seat: SeatKey,
    now_ms: u64,
) -> Result<PlaceStatus> {
    let upsert = "INSERT INTO queue VALUES ($1, $2, $2, 'waiting')
        ON CONFLICT (seat) DO UPDATE SET seen_ms = $2 RETURNING fate";
    let fate: String = query_scalar(upsert)
        .bind(seat.to_string())
        .bind(now_ms.cast_signed())
        .fetch_one(connection)
        .await?;
    read_status(&fate)
}

fn read_room(id: GameId, json: &str) -> Result<Room, Problem> {
    Room::from_json(json).map_err(|error| failed(format!("game {id} can't be read: {error}")))
}

fn read_status(fate: &str) -> Result<PlaceStatus> {
    match fate {
        "waiting" => Ok(PlaceStatus::Waiting),
        "left" => Ok(PlaceStatus::Left),
        game => Ok(PlaceStatus::Paired(game.parse()?)),
    }
}

fn insert(room: &Room) -> Statement {
    with_room("INSERT INTO games VALUES ($1, $2, $3, $4, $5) ON CONFLICT (id) DO NOTHING", room)
}

/// Binds `$1` to `$5` to a room's columns, in the order that the table has them.
fn with_room(sql: &'static str, room: &Room) -> Statement {
    query(sql)
        .bind(room.id().to_string())
        .bind(i64::from(room.version()))
        .bind(room.expiry_ms().cast_signed())
        .bind(room.to_json())
        .bind(room.abandoned_ms().map(u64::cast_signed))
}
