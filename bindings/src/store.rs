//! The library's store on a phone: one redb file, beside the app's small files.
//!
//! redb syncs each commit, and on Apple's systems Rust does so with `F_FULLFSYNC`. It locks the file
//! on iOS. On Android it may get no lock and then goes without, so a process must have only one of these.

use std::fs;
use std::io::{self, ErrorKind};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use gomoku_app::{Event, KeyRange, StoreEntry, Transaction};
use redb::{Database, ReadableDatabase, ReadableTable, TableDefinition, TableError};

const FILE: &str = "library.redb";
const TABLE: TableDefinition<&str, &[u8]> = TableDefinition::new("entries");
/// redb's own default is a gigabyte.
const CACHE_BYTES: usize = 16 << 20;
/// Even a deletion needs some room. This file is given up for that when the disk is full.
const RESERVE: &str = "library.reserve";
const RESERVE_BYTES: usize = 1 << 20;

/// Carries out the core's transactions. It opens its file when the first one comes.
#[derive(uniffi::Object)]
pub struct LibraryStore {
    folder: PathBuf,
    database: Mutex<Option<Database>>,
}

enum Failure {
    Database(redb::Error),
    /// The file could not be opened at all, and has been set aside.
    Damaged,
}

#[uniffi::export]
impl LibraryStore {
    /// The folder is made when it is needed.
    #[uniffi::constructor]
    pub fn new(folder: String) -> Self {
        Self { folder: folder.into(), database: Mutex::new(None) }
    }

    /// Blocks until the transaction has reached the disk, and returns the event to send to the session.
    pub fn run(&self, transaction: Transaction) -> Event {
        let id = transaction.id;
        let mut outcome = self.attempt(&transaction);
        let only_deletes = transaction.puts.is_empty() && !transaction.deletes.is_empty();
        if matches!(outcome, Err("no-space"))
            && only_deletes
            && fs::remove_file(self.folder.join(RESERVE)).is_ok()
        {
            outcome = self.attempt(&transaction);
        }
        match outcome {
            Ok(entries) => Event::Transacted { id, entries },
            Err(cause) => Event::TransactionFailed { id, cause: cause.into() },
        }
    }
}

impl LibraryStore {
    /// After a failure the database is closed, since redb takes nothing more until it is opened again.
    fn attempt(&self, transaction: &Transaction) -> Result<Vec<StoreEntry>, &'static str> {
        let mut kept = self.database.lock().unwrap_or_else(PoisonError::into_inner);
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            let database = match kept.take() {
                Some(database) => database,
                None if transaction.puts.is_empty() && !self.has_file()? => return Ok(Vec::new()),
                None => self.open()?,
            };
            write(&database, transaction)?;
            let entries = read(&database, transaction)?;
            *kept = Some(database);
            Ok(entries)
        }));
        outcome.map_err(|_| "system-fault")?.map_err(|failure: Failure| failure.cause())
    }

    fn has_file(&self) -> io::Result<bool> {
        self.folder.join(FILE).try_exists()
    }

    fn open(&self) -> Result<Database, Failure> {
        let path = self.folder.join(FILE);
        if !self.has_file()? {
            // A file that a kill or a full disk had left half made would look damaged.
            let draft = self.folder.join(format!("{FILE}.draft"));
            fs::create_dir_all(&self.folder)?;
            fs::write(&draft, [])?;
            Database::create(&draft)?.close()?;
            fs::rename(draft, &path)?;
            fs::File::open(&self.folder)?.sync_all()?;
        }
        match Database::builder().set_cache_size(CACHE_BYTES).open(&path).map_err(redb::Error::from)
        {
            Ok(database) => {
                self.keep_reserve();
                Ok(database)
            }
            Err(error) if is_damage(&error) => {
                let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
                let aside = self.folder.join(format!("{FILE}.set-aside-{}", now.as_millis()));
                fs::rename(path, aside)?;
                Err(Failure::Damaged)
            }
            Err(error) => Err(error.into()),
        }
    }

    fn keep_reserve(&self) {
        let path = self.folder.join(RESERVE);
        // Twice its size must be free, or it would take back the room that it has just made.
        if !path.exists() {
            let made = fs::write(&path, vec![1; 2 * RESERVE_BYTES]);
            let file = made.and_then(|()| fs::File::options().write(true).open(&path));
            if file.and_then(|file| file.set_len(RESERVE_BYTES as u64)).is_err() {
                let _ = fs::remove_file(path);
            }
        }
    }
}

fn write(
    database: &Database,
    Transaction { deletes, puts, .. }: &Transaction,
) -> Result<(), Failure> {
    if deletes.is_empty() && puts.is_empty() {
        return Ok(());
    }
    let mut transaction = database.begin_write()?;
    // A phone ends an app without warning, and redb would then read the whole file at every launch.
    transaction.set_quick_repair(true);
    let mut table = transaction.open_table(TABLE)?;
    for KeyRange { first, last } in deletes {
        table.retain_in(first.as_str()..=last.as_str(), |_, _| false)?;
    }
    for StoreEntry { key, bytes } in puts {
        table.insert(key.as_str(), bytes.as_slice())?;
    }
    drop(table);
    Ok(transaction.commit()?)
}

fn read(database: &Database, transaction: &Transaction) -> Result<Vec<StoreEntry>, Failure> {
    let table = match database.begin_read()?.open_table(TABLE) {
        Err(TableError::TableDoesNotExist(_)) => return Ok(Vec::new()),
        table => table?,
    };
    let mut entries = Vec::new();
    for KeyRange { first, last } in &transaction.reads {
        for entry in table.range(first.as_str()..=last.as_str())?.take(transaction.limit as usize) {
            let (key, bytes) = entry?;
            entries.push(StoreEntry { key: key.value().into(), bytes: bytes.value().into() });
        }
    }
    Ok(entries)
}

fn is_damage(error: &redb::Error) -> bool {
    match error {
        redb::Error::Corrupted(_) => true,
        redb::Error::Io(error) => {
            matches!(error.kind(), ErrorKind::InvalidData | ErrorKind::UnexpectedEof)
        }
        _ => false,
    }
}

impl Failure {
    /// A word that the core can say in the user's language.
    fn cause(&self) -> &'static str {
        match self {
            Self::Damaged => "damaged",
            Self::Database(redb::Error::Io(error)) => match error.kind() {
                ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "no-space",
                ErrorKind::PermissionDenied => "not-allowed",
                _ => "system-fault",
            },
            Self::Database(_) => "system-fault",
        }
    }
}

impl<E: Into<redb::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Database(error.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn store(folder: &tempfile::TempDir) -> LibraryStore {
        LibraryStore::new(folder.path().join("app").display().to_string())
    }

    fn range(first: &str, last: &str) -> Vec<KeyRange> {
        vec![KeyRange { first: first.into(), last: last.into() }]
    }

    fn put(store: &LibraryStore, keys: &str) -> Event {
        let entry =
            |key: &str| StoreEntry { key: key.into(), bytes: format!("value {key}").into() };
        store.run(Transaction { puts: keys.split(' ').map(entry).collect(), ..Default::default() })
    }

    fn values(store: &LibraryStore, reads: Vec<KeyRange>, limit: u32) -> Vec<String> {
        match store.run(Transaction { reads, limit, ..Default::default() }) {
            Event::Transacted { entries, .. } => {
                entries.iter().map(|it| String::from_utf8_lossy(&it.bytes).into()).collect()
            }
            failure => panic!("{failure:?}"),
        }
    }

    #[test]
    fn ranges_include_both_ends_and_outlive_a_kill() {
        let folder = tempfile::tempdir().unwrap();
        let first = store(&folder);
        assert!(values(&first, range("a", "z"), 9).is_empty() && !first.has_file().unwrap());
        put(&first, "e d c b a");
        first.run(Transaction { deletes: range("b", "c"), ..Default::default() });
        let copy = tempfile::tempdir().unwrap();
        fs::create_dir(copy.path().join("app")).unwrap();
        fs::copy(first.folder.join(FILE), copy.path().join("app").join(FILE)).unwrap();
        let second = store(&copy);
        assert_eq!(values(&second, range("a", "e"), 9), ["value a", "value d", "value e"]);
        assert_eq!(values(&second, range("b", "e"), 1), ["value d"]);
    }

    #[test]
    fn damage_to_one_value_costs_no_other() {
        let folder = tempfile::tempdir().unwrap();
        put(&store(&folder), "a b c");
        let path = store(&folder).folder.join(FILE);
        let mut bytes = fs::read(&path).unwrap();
        let at = bytes.windows(7).position(|window| window == b"value b").unwrap();
        bytes[at] = b'?';
        fs::write(path, bytes).unwrap();
        assert_eq!(values(&store(&folder), range("a", "c"), 9), ["value a", "?alue b", "value c"]);
    }

    #[test]
    fn a_file_that_is_no_database_is_set_aside() {
        let folder = tempfile::tempdir().unwrap();
        let store = store(&folder);
        fs::create_dir(&store.folder).unwrap();
        fs::write(store.folder.join(FILE), "not a database").unwrap();
        assert_eq!(put(&store, "a"), Event::TransactionFailed { id: 0, cause: "damaged".into() });
        put(&store, "b");
        assert_eq!(values(&store, range("a", "z"), 9), ["value b"]);
        let mut files = fs::read_dir(&store.folder).unwrap().map(|file| file.unwrap().path());
        assert!(files.any(|path| fs::read(path).unwrap() == b"not a database"));
    }

    #[test]
    fn the_released_sample_opens() {
        let folder = tempfile::tempdir().unwrap();
        let store = store(&folder);
        fs::create_dir(&store.folder).unwrap();
        let packed = &include_bytes!("../../tests/saves/v1/library.redb.gz")[..];
        let mut file = fs::File::create(store.folder.join(FILE)).unwrap();
        io::copy(&mut flate2::read::GzDecoder::new(packed), &mut file).unwrap();
        let game = include_str!("../../tests/saves/v4/game.json");
        assert_eq!(values(&store, range("game/", "game/:"), 9), [game]);
    }
}
