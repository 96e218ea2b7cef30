//! Moving the library from its old numbered files into the database.
//!
//! A file is removed only once all of its contents are in the database, and a game's id is derived
//! from its file. So if the app is terminated or the disk fills up, the next launch continues with
//! the remaining files.

mod old_files;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::old_files::BoardIndexFile;
pub(crate) use self::old_files::{board_id, read_board, read_games};
use crate::api::{Effect, Event, Fact};
use crate::database::{Id, NewRecord, Summary};
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::boards::{
    Arrival, BoardWriter, Boards, Head, LastBoard, NewBoard, StoredBookmark,
};
use crate::stores::library::{Library, record_of};

/// How many game files to move in one batch. Most files hold one game, but some hold two hundred.
const GAME_FILES_AT_ONCE: usize = 10;
const DAY_MS: u64 = 24 * 60 * 60 * 1_000;

/// A file of the old library format. The variants are in the order in which the files are moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum OldFile {
    Catalogue,
    Games(u32),
    BoardIndex,
    Board(u32),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Migration {
    stage: MigrationStage,
    files: Arc<[OldFile]>,
    /// How many of `files` have been processed.
    done: usize,
    /// The files that could not be read. They are tried again at the next launch.
    unread: Vec<OldFile>,
    failure: Option<String>,
    batch: Batch,
    /// The ids of the games that were already in the database when this migration started.
    moved_ids: Option<Arc<BTreeSet<Id>>>,
    board_index: Option<Arc<BoardIndexFile>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum MigrationStage {
    #[default]
    Unlisted,
    Listing,
    Moving,
    /// Storage failed. The migration restarts when the user presses a button in the library.
    Stalled,
    Done,
}

/// The files that are being moved together.
#[derive(Clone, Debug, Default)]
struct Batch {
    files: usize,
    reading: Vec<OldFile>,
    read: Vec<OldFile>,
    games: Vec<Arc<[NewRecord]>>,
    awaited: Option<u64>,
    boards: BoardWriter,
    bookmark: Option<StoredBookmark>,
}

impl OldFile {
    fn of(key: &str) -> Option<Self> {
        let number = key.split(['-', '.']).nth(1).and_then(|digits| digits.parse().ok());
        let numbered =
            number.into_iter().flat_map(|number| [Self::Games(number), Self::Board(number)]);
        numbered.chain([Self::BoardIndex, Self::Catalogue]).find(|file| file.key() == key)
    }

    pub(crate) fn key(self) -> String {
        match self {
            Self::BoardIndex => "analyses.json".into(),
            Self::Catalogue => "catalogue.json".into(),
            Self::Games(number) => format!("game-{number}.json"),
            Self::Board(number) => format!("analysis-{number}.json"),
        }
    }
}

impl Migration {
    /// Whether the database may be about to get more of the user's games or boards.
    pub(crate) fn is_running(&self) -> bool {
        matches!(
            self.stage,
            MigrationStage::Unlisted | MigrationStage::Listing | MigrationStage::Moving
        )
    }

    /// The files of games or boards that the database still lacks, or why they could not be listed.
    pub(crate) fn files_left(&self) -> Result<Vec<OldFile>, String> {
        if let Some(cause) = &self.failure
            && self.files.is_empty()
            && self.stage == MigrationStage::Stalled
        {
            return Err(cause.clone());
        }
        let mut files = [&self.files[self.done..], &self.unread].concat();
        files.retain(|file| matches!(file, OldFile::Games(_) | OldFile::Board(_)));
        Ok(files)
    }

    fn take_file(
        &mut self,
        key: &str,
        bytes: Result<Option<&[u8]>, &str>,
        boards: &mut Boards,
        cx: &mut Context,
    ) {
        let Some(index) = self.batch.reading.iter().position(|file| file.key() == key) else {
            return;
        };
        let file = self.batch.reading.remove(index);
        match (file, bytes) {
            (OldFile::BoardIndex, Err(cause)) => return self.stall(cause),
            (OldFile::Games(_) | OldFile::Board(_), Err(cause)) => {
                self.failure = Some(cause.into());
                return;
            }
            (OldFile::BoardIndex, Ok(Some(bytes))) => {
                self.board_index = old_files::read_board_index(bytes).map(Arc::new);
            }
            (OldFile::Catalogue, Ok(Some(bytes))) => {
                let is_missing =
                    |number| self.files.binary_search(&OldFile::Games(number)).is_err();
                let games = old_files::read_catalogue(bytes, is_missing);
                self.batch.games.push(games.iter().map(record_of).collect());
            }
            (OldFile::Games(number), Ok(Some(bytes))) => {
                let records = read_games(number, bytes).into_iter().map(|game| match game {
                    Ok(game) => record_of(&game),
                    Err(remains) => unreadable(remains.bytes),
                });
                self.batch.games.push(records.collect());
            }
            (OldFile::Board(number), Ok(Some(bytes))) => self.take_board(number, bytes, boards, cx),
            (OldFile::Catalogue, Err(_)) | (_, Ok(None)) => {}
        }
        self.batch.read.push(file);
    }

    fn take_board(&mut self, number: u32, bytes: &[u8], boards: &mut Boards, cx: &mut Context) {
        let tree = match read_board(bytes) {
            Ok(Some(tree)) => tree,
            Ok(None) => return,
            Err(_) => {
                let record = unreadable(bytes.into());
                if boards.collection.find(record.summary.id).is_none() {
                    let id = cx.next_id();
                    self.batch.awaited = Some(id);
                    boards.collection.add(id, vec![record]);
                }
                return;
            }
        };
        let mut head = Head::new(board_id(number, bytes), &tree, cx.now);
        if let Some(BoardIndexFile { lines, index }) = self.board_index.as_deref() {
            if let Some(place) = index.boards.iter().position(|board| board.0 == number) {
                head.day = index.boards[place].1;
                // The old index stored only each board's day and order. Use the start of the
                // previous day, which is not in the future in any time zone, plus `place` to keep
                // the order.
                let day_before = u64::try_from(head.day - 1).unwrap_or_default();
                head.changed_ms = day_before.saturating_mul(DAY_MS).saturating_add(place as u64);
            }
            if let Some((_, place)) = index.last.clone().filter(|last| last.0 == number) {
                let last = Some(LastBoard { id: head.id, place });
                let is_in_view = index.is_in_view;
                self.batch.bookmark = Some(StoredBookmark { lines: *lines, last, is_in_view });
            }
        }
        self.batch.boards.push(NewBoard { head, tree, arrival: Arrival::Migrated });
    }

    fn stall(&mut self, cause: &str) {
        self.stage = MigrationStage::Stalled;
        self.failure = Some(cause.into());
        self.batch = Batch::default();
    }

    fn move_on(
        &mut self,
        library: &mut Library,
        boards: &mut Boards,
        cx: &mut Context,
    ) -> Result<(), String> {
        let has_games = library.games.load()?;
        let has_boards = boards.collection.load()?;
        if !has_games || !has_boards || !self.batch.reading.is_empty() {
            return Ok(());
        }
        self.write_batch(library, boards, cx);
        if self.batch.awaited.is_none() && self.batch.boards.is_idle() {
            self.finish_batch(boards, cx);
            self.start_batch(cx);
        }
        Ok(())
    }

    fn write_batch(&mut self, library: &mut Library, boards: &mut Boards, cx: &mut Context) {
        let id = cx.next_id();
        let games = &mut library.games;
        let moved = self.moved_ids.get_or_insert_with(|| {
            let mut ids = BTreeSet::new();
            ids.extend(games.rows().map(|row| row.id));
            ids.into()
        });
        let read = std::mem::take(&mut self.batch.games);
        let records = read.iter().flat_map(|file| file.iter());
        let new =
            Vec::from_iter(records.filter(|record| !moved.contains(&record.summary.id)).cloned());
        if !new.is_empty() {
            games.add(*self.batch.awaited.insert(id), new);
        }
        self.batch.boards.write_on(&mut boards.collection, cx.ids());
    }

    fn finish_batch(&mut self, boards: &mut Boards, cx: &mut Context) {
        let Batch { files, read, bookmark, .. } = std::mem::take(&mut self.batch);
        let batch = &self.files[self.done..][..files];
        self.unread.extend(batch.iter().filter(|file| !read.contains(file)));
        self.done += files;
        if let Some(bookmark) = bookmark {
            boards.bookmark.restore(bookmark);
        }
        // The board index holds the boards' dates, so it is removed only after every board has
        // moved.
        let moved = read.into_iter().filter(|&file| file != OldFile::BoardIndex);
        cx.effects.extend(moved.map(|file| Effect::Remove { key: file.key() }));
    }

    fn start_batch(&mut self, cx: &mut Context) {
        let rest = &self.files[self.done..];
        if rest.is_empty() {
            if self.unread.is_empty() && self.files.contains(&OldFile::BoardIndex) {
                cx.effects.push(Effect::Remove { key: OldFile::BoardIndex.key() });
            }
            let unread = std::mem::take(&mut self.unread);
            let failure = self.failure.take();
            *self = Self { stage: MigrationStage::Done, unread, failure, ..Self::default() };
            return;
        }
        let game_files = rest.iter().take_while(|file| matches!(file, OldFile::Games(_)));
        self.batch.files = game_files.take(GAME_FILES_AT_ONCE).count().max(1);
        self.batch.reading = rest[..self.batch.files].into();
        cx.effects.extend(self.batch.reading.iter().map(|file| Effect::Read { key: file.key() }));
    }
}

/// A record for bytes that can't be parsed. They are stored unchanged, and listed as unreadable
/// until the user deletes them.
fn unreadable(bytes: Vec<u8>) -> NewRecord {
    NewRecord { summary: Summary::of_unreadable(&bytes), bytes }
}

impl Migration {
    /// The percentage of files moved so far, or `None` unless files are being moved.
    pub(crate) fn progress(&self) -> Option<u8> {
        if self.stage != MigrationStage::Moving {
            return None;
        }
        Fact::percent(self.done, self.files.len())
    }

    /// Why some files have not been moved, if there was a failure.
    pub(crate) fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub(crate) fn observe(&mut self, event: &Event, boards: &mut Boards, cx: &mut Context) {
        match event {
            Event::Listed { keys } if self.stage == MigrationStage::Listing => {
                let mut files = BTreeSet::new();
                files.extend(keys.iter().filter_map(|key| OldFile::of(key)));
                self.stage =
                    if files.is_empty() { MigrationStage::Done } else { MigrationStage::Moving };
                self.files = files.into_iter().collect();
            }
            Event::StorageFailed { key, cause } if key.is_empty() => self.stall(cause),
            Event::Loaded { key, bytes } => self.take_file(key, Ok(bytes.as_deref()), boards, cx),
            Event::StorageFailed { key, cause } => self.take_file(key, Err(cause), boards, cx),
            Event::Press { .. }
                if self.stage == MigrationStage::Stalled && cx.is_open(Page::Library) =>
            {
                *self = Self::default();
            }
            _ => {}
        }
        let games = event.answer_to(&mut self.batch.awaited).and_then(Result::err);
        if let Some(cause) = games.or(self.batch.boards.observe(event).and_then(Result::err)) {
            self.stall(cause);
        }
    }

    pub(crate) fn reconcile(
        &mut self,
        library: &mut Library,
        boards: &mut Boards,
        cx: &mut Context,
    ) {
        if self.stage == MigrationStage::Unlisted && cx.files.is_in_use() {
            self.stage = MigrationStage::Listing;
            cx.effects.push(Effect::List);
        }
        if self.stage == MigrationStage::Moving
            && let Err(cause) = self.move_on(library, boards, cx)
        {
            self.stall(&cause);
        }
    }
}
