//! Writes games and analysis boards to a backup or an SGF file, a few at a time.

use std::sync::Arc;

use gomoku_records::{Format, NodeId, Tree};

use crate::api::{Effect, Event, Fact, StoreEntry};
use crate::database::{Id, number_of};
use crate::game::{LibraryGame, Now};
use crate::runtime::Context;
use crate::stores::backup;
use crate::stores::boards::{BoardReader, Boards, Head, Unopened};
use crate::stores::library::{Library, read_game, write_game};
use crate::stores::migration::{OldFile, board_id, read_board, read_games};

/// How many games one database read fetches. Checking and writing them takes a few milliseconds.
const GAMES_A_READ: usize = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FileKind {
    Backup,
    Sgf,
}

#[derive(Clone, Debug)]
pub(super) struct Export {
    pub(super) name: String,
    kind: FileKind,
    /// The database numbers of the games to export, ascending. The first `games_asked` have been
    /// requested.
    games: Arc<[u32]>,
    games_asked: usize,
    /// How many games the last database read requested.
    last_read: usize,
    /// After a failed read, games are read one at a time up to this index in `games`, so that one
    /// unreadable game does not cause its whole batch to be skipped.
    singly_until: usize,
    /// Files in the old storage format that have not been migrated to the database, as happens on a
    /// full disk. They are exported from last to first.
    pub(super) old_files: Vec<OldFile>,
    is_reading_old_file: bool,
    boards: Arc<[Id]>,
    boards_begun: usize,
    reader: Option<BoardReader>,
    tree: Option<OpenTree>,
    /// The bytes for the next write to the file.
    bytes: Vec<u8>,
    is_started: bool,
    is_ended: bool,
    read: Option<u64>,
    write: Option<u64>,
    failure: Option<String>,
    pub(super) counts: Counts,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Counts {
    pub(super) games: usize,
    pub(super) boards: usize,
    pub(super) unreadable: usize,
}

/// A board that is being written.
#[derive(Clone, Debug)]
struct OpenTree {
    tree: Arc<Tree>,
    /// The board's header. Its checksum and part count cover the parts written so far.
    head: Head,
    next: NodeId,
}

impl Export {
    pub(super) fn new(name: String, kind: FileKind, games: &[u32], boards: Vec<Id>) -> Self {
        let mut games = games.to_vec();
        games.sort_unstable();
        Self {
            name,
            kind,
            games: games.into(),
            games_asked: 0,
            last_read: 0,
            singly_until: 0,
            old_files: Vec::new(),
            is_reading_old_file: false,
            boards: boards.into(),
            boards_begun: 0,
            reader: None,
            tree: None,
            bytes: Vec::new(),
            is_started: false,
            is_ended: false,
            read: None,
            write: None,
            failure: None,
            counts: Counts::default(),
        }
    }

    pub(super) fn add_bytes(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
    }

    pub(super) fn add_game(&mut self, game: &LibraryGame) {
        self.counts.games += 1;
        match self.kind {
            FileKind::Backup => self.bytes.extend(write_game(game)),
            FileKind::Sgf => self.bytes.extend(game.record().write(Format::Sgf).bytes()),
        }
    }

    pub(super) fn begin_tree(&mut self, mut head: Head, tree: Arc<Tree>) {
        head.forget_parts();
        self.tree = Some(OpenTree { tree, head, next: Tree::ROOT });
    }

    pub(super) fn progress(&self) -> u8 {
        // Exporting one board takes about as long as exporting one batch of games.
        let done = self.games_asked + GAMES_A_READ * self.boards_begun.saturating_sub(1);
        let all = self.games.len() + GAMES_A_READ * self.boards.len();
        let of_tree = || self.tree.as_ref().map(|open| open.tree.percent_before(open.next));
        Fact::percent(done, all).or_else(of_tree).unwrap_or(0)
    }

    pub(super) fn observe(&mut self, event: &Event, library: &mut Library, now: Now) {
        if let Some(reader) = &mut self.reader {
            reader.observe(event);
        }
        match event.answer_to(&mut self.read) {
            Some(Ok(entries)) => self.add_stored_games(entries, library),
            Some(Err(_)) if self.last_read == 1 => self.counts.unreadable += 1,
            Some(Err(_)) => {
                self.singly_until = self.games_asked;
                self.games_asked -= self.last_read;
            }
            None => {}
        }
        match event {
            Event::Loaded { key, bytes } => self.add_old_file(key, bytes.as_deref(), now),
            Event::StorageFailed { key, .. } => self.add_old_file(key, None, now),
            _ => {}
        }
        if let Event::Exported { id, failure } = event
            && self.write.take_if(|write| write == id).is_some()
            && failure.is_some()
        {
            self.failure.clone_from(failure);
        }
    }

    fn add_stored_games(&mut self, entries: &[StoreEntry], library: &mut Library) {
        for StoreEntry { key, bytes } in entries {
            match (read_game(bytes), number_of(key)) {
                (Ok(game), _) => self.add_game(&game),
                (Err(damage), Some(number)) => {
                    self.counts.unreadable += 1;
                    library.note_damage(number, &damage);
                }
                (Err(_), None) => {}
            }
        }
    }

    fn add_old_file(&mut self, key: &str, bytes: Option<&[u8]>, now: Now) {
        let is_awaited = |file: &mut OldFile| self.is_reading_old_file && file.key() == key;
        let Some(file) = self.old_files.pop_if(is_awaited) else { return };
        self.is_reading_old_file = false;
        match (file, bytes) {
            (OldFile::Games(number), Some(bytes)) => {
                for game in read_games(number, bytes) {
                    match game {
                        Ok(game) => self.add_game(&game),
                        Err(_) => self.counts.unreadable += 1,
                    }
                }
            }
            (OldFile::Board(number), Some(bytes)) => match read_board(bytes) {
                Ok(Some(tree)) => {
                    self.begin_tree(Head::new(board_id(number, bytes), &tree, now), tree);
                }
                Ok(None) => {}
                Err(_) => self.counts.unreadable += 1,
            },
            _ => self.counts.unreadable += 1,
        }
    }

    /// Takes the next step of the export. Returns whether the file is complete, or why writing
    /// failed.
    pub(super) fn write_on(
        &mut self,
        library: &Library,
        boards: &mut Boards,
        cx: &mut Context,
    ) -> Result<bool, String> {
        if let Some(cause) = self.failure.take() {
            return Err(cause);
        }
        if self.read.is_some() || self.write.is_some() || self.is_reading_old_file {
            return Ok(false);
        }
        if self.is_ended {
            return Ok(true);
        }
        self.gather(library, boards, cx);
        if !self.bytes.is_empty() || self.is_ended {
            let id = *self.write.insert(cx.next_id());
            cx.effects.push(Effect::WriteExport {
                id,
                name: self.name.clone(),
                bytes: std::mem::take(&mut self.bytes),
                is_start: !std::mem::replace(&mut self.is_started, true),
            });
        }
        Ok(false)
    }

    /// Advances until there are bytes to write, a read has been requested, or the export has ended.
    fn gather(&mut self, library: &Library, boards: &mut Boards, cx: &mut Context) {
        let count = if self.games_asked < self.singly_until { 1 } else { GAMES_A_READ };
        if let Some(numbers) = self.games[self.games_asked..].chunks(count).next() {
            let id = *self.read.insert(cx.next_id());
            cx.effects.push(library.games.read(id, numbers));
            self.last_read = numbers.len();
            self.games_asked += numbers.len();
            return;
        }
        while self.tree.is_none() {
            if self.reader.is_some() {
                if !self.read_board(boards, cx) {
                    return;
                }
            } else if let Some(file) = self.old_files.last() {
                self.is_reading_old_file = true;
                cx.effects.push(Effect::Read { key: file.key() });
                return;
            } else if let Some(&id) = self.boards.get(self.boards_begun) {
                self.begin_board(id, boards, cx);
            } else {
                if self.kind == FileKind::Backup {
                    self.bytes.extend(backup::LAST_LINE);
                }
                self.is_ended = true;
                return;
            }
        }
        self.add_part();
    }

    /// Starts exporting a board. If the board has changes that the database has not stored, the
    /// copy in memory is exported, because it is the newest.
    fn begin_board(&mut self, id: Id, boards: &Boards, cx: &Context) {
        self.boards_begun += 1;
        let Some(board) = boards.unwritten(id) else {
            self.reader = Some(BoardReader::new(id));
            return;
        };
        let mut head = board.head.clone();
        let stored = boards.collection.find(id).and_then(|row| Head::of(&row));
        // The exported copy gets its own session id. With this run's id, a later save could have
        // the same id and save count but different moves, and an import would treat the two as
        // identical.
        let session = Id::derive(&[&cx.seed.to_le_bytes(), &head.changed_ms.to_le_bytes()]);
        head.follow(stored.as_ref(), session);
        self.begin_tree(head, board.tree.clone());
    }

    /// Continues reading the current board. Returns whether reading has ended, in success or failure.
    fn read_board(&mut self, boards: &mut Boards, cx: &mut Context) -> bool {
        let Some(reader) = &mut self.reader else { return true };
        match reader.read_on(&mut boards.collection, cx) {
            None => return false,
            Some(Ok((head, tree))) => self.begin_tree(head, tree),
            Some(Err(Unopened::Missing)) => {}
            Some(Err(Unopened::Damaged(_) | Unopened::Unreachable(_))) => {
                self.counts.unreadable += 1;
            }
        }
        self.reader = None;
        true
    }

    fn add_part(&mut self) {
        let Some(OpenTree { tree, mut head, next }) = self.tree.take() else { return };
        let next = if self.kind == FileKind::Sgf {
            let part = tree.sgf_part(next);
            self.bytes.extend(part.content.as_bytes());
            part.next
        } else {
            let part = tree.stored_part(next);
            self.bytes.extend(backup::part_line(head.parts, &part.content));
            head.count_part(&part.content);
            if part.next.is_none() {
                self.bytes.extend(backup::board_line(&head));
            }
            part.next
        };
        match next {
            Some(next) => self.tree = Some(OpenTree { tree, head, next }),
            None => self.counts.boards += 1,
        }
    }
}
