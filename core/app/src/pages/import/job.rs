//! One import: the input being read, and a queue of games and boards waiting for the database.
//!
//! Reading pauses while the queue is full, so a file of any size takes little memory. Nothing is
//! written to the database until the user confirms the import.

use std::collections::VecDeque;
use std::sync::Arc;

use gomoku_online::Invitation;
use gomoku_records::{Draft, Fault, MAX_GAMES, Overrides, Tree};

use super::report::Report;
use super::source::{Item, Source, Step, unusable};
use crate::api::{Effect, Event};
use crate::database::Id;
use crate::game::LibraryGame;
use crate::messages::AnalysisMessage;
use crate::runtime::Context;
use crate::stores::Stores;
use crate::stores::backup::{self, BackedUpFile};
use crate::stores::boards::{Arrival, BoardWriter, Head, NewBoard, Written};
use crate::stores::library::{Incoming, Known, record_of};
use crate::texts::{Text, faults, text};

/// How many bytes are read in one update. This takes about ten milliseconds.
const WORK_A_STEP: usize = 256 * 1_024;
/// The cost of checking one game, as the number of bytes that take as long to read. A step that
/// finds no game costs at least `LEAST_WORK`.
const WORK_OF_AN_ITEM: usize = 1_500;
const LEAST_WORK: usize = 100;

const MAX_QUEUED_GAMES: usize = 10_000;
const MAX_QUEUED_BOARDS: usize = 500;
const MAX_QUEUED_BYTES: usize = 32 << 20;
const BYTES_A_MOVE: usize = 8;

const GAMES_A_TRANSACTION: usize = 400;
const BYTES_A_TRANSACTION: usize = 1 << 20;
/// A game with more SGF than this is kept as an analysis board, which is stored in parts.
const MAX_SGF_BYTES: usize = 1 << 20;

pub(super) struct ImportJob {
    source: Source,
    pub(super) report: Report,
    /// The first item, for as long as it is the only one. A single item is not shown as a bulk
    /// import.
    first: Option<Single>,
    small_files: Vec<BackedUpFile>,
    games: VecDeque<Incoming>,
    game_bytes: usize,
    boards: BoardWriter,
    known: Option<Known>,
    /// The id of the pending database transaction. `adding` is the number of games that it adds.
    awaited: Option<u64>,
    adding: usize,
    /// The id under which the library has the last game or board imported, whether new or a
    /// duplicate.
    pub(super) last_id: Option<Id>,
    pub(super) failure: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Single {
    Record(Arc<Draft>),
    Invitation(Invitation),
    /// An item that can't be imported, with the alert that says why.
    Refused(Text),
}

impl ImportJob {
    pub(super) fn new(source: Source) -> Self {
        Self {
            source,
            report: Report::default(),
            first: None,
            small_files: Vec::new(),
            games: VecDeque::new(),
            game_bytes: 0,
            boards: BoardWriter::default(),
            known: None,
            awaited: None,
            adding: 0,
            last_id: None,
            failure: None,
        }
    }

    pub(super) fn is_read(&self) -> bool {
        self.source.is_done()
    }

    pub(super) fn is_full(&self) -> bool {
        let moves: usize = self.boards.unwritten().map(|board| board.tree.moves()).sum();
        self.games.len() >= MAX_QUEUED_GAMES
            || self.boards.unwritten().count() >= MAX_QUEUED_BOARDS
            || self.game_bytes + BYTES_A_MOVE * moves >= MAX_QUEUED_BYTES
    }

    /// How much has been read, in percent.
    pub(super) fn progress(&self) -> u8 {
        self.source.progress()
    }

    /// Whether the input has been read to its end, and nothing is still waiting to be written.
    pub(super) fn is_added(&self) -> bool {
        self.is_read()
            && self.small_files.is_empty()
            && self.games.is_empty()
            && self.awaited.is_none()
            && self.boards.is_idle()
    }

    /// The import's only item. Returns `None` until reading has ended, or if there are several items.
    pub(super) fn single(&self) -> Option<&Single> {
        if self.is_read() { self.first.as_ref() } else { None }
    }

    /// Stops reading and empties the queue. A transaction that has already been sent still completes.
    pub(super) fn stop(&mut self) {
        self.source.stop();
        self.first = None;
        self.small_files.clear();
        self.games.clear();
        self.boards.cancel(|_| true);
    }

    pub(super) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.source.observe(event);
        match event.answer_to(&mut self.awaited) {
            Some(Ok(_)) => self.report.new += self.adding,
            Some(Err(cause)) => self.fail(cause),
            None => {}
        }
        match self.boards.observe(event) {
            Some(Ok(boards)) => {
                for board in boards {
                    self.count_board(board, cx);
                }
            }
            Some(Err(cause)) => self.fail(cause),
            None => {}
        }
    }

    fn count_board(&mut self, Written { id, is_new }: Written, cx: &mut Context) {
        self.last_id = Some(id);
        if is_new {
            self.report.new += 1;
            cx.send(AnalysisMessage::Forget(id));
        } else {
            self.report.known += 1;
        }
    }

    fn fail(&mut self, cause: &str) {
        self.failure.get_or_insert(cause.into());
        self.stop();
    }

    /// Fails the import without waiting for its pending transactions, which may never be sent.
    pub(super) fn abandon(&mut self, cause: &str) {
        self.fail(cause);
        self.awaited = None;
        self.boards = BoardWriter::default();
    }

    /// Reads one update's share of the input. Returns whether more can be read without waiting.
    pub(super) fn read_on(&mut self, cx: &mut Context) -> bool {
        let mut work = 0;
        while work < WORK_A_STEP {
            if self.is_full() {
                return false;
            }
            match self.source.step() {
                Step::Found { item, place } => {
                    work += WORK_OF_AN_ITEM;
                    if let Err(cause) = self.take(item, cx) {
                        self.report.refuse(place.text(), cause);
                    }
                }
                Step::Consumed(bytes) => work += bytes + LEAST_WORK,
                Step::NeedsBytes(file) => {
                    cx.effects.push(Effect::ReadFile { file });
                    return false;
                }
                Step::Idle => return false,
            }
        }
        !self.is_read()
    }

    fn take(&mut self, item: Item, cx: &mut Context) -> Result<(), Text> {
        let is_first = self.report.items() == 0 && !self.report.is_backup;
        if self.report.items() >= MAX_GAMES && !self.report.is_backup {
            self.source.stop();
            return Err(faults::fault(&Fault::TooManyGames));
        }
        let taken = match item {
            Item::Record(draft) => {
                let taken = self.take_record(&draft, Overrides::default(), cx);
                taken.map(|()| is_first.then(|| Single::Record(Arc::from(draft))))
            }
            Item::Backup(item) => {
                self.take_from_backup(item, cx);
                Ok(None)
            }
            Item::Invitation(invitation) => Ok(Some(Single::Invitation(invitation))),
            Item::BadInvitation(cause) => {
                Ok(Some(Single::Refused(text("alert-invitation").with("cause", cause))))
            }
            Item::Refused(cause) => Err(cause),
        };
        self.first = match &taken {
            _ if !is_first => None,
            Ok(single) => single.clone(),
            Err(cause) => Some(Single::Refused(text("alert-record").with("cause", cause.clone()))),
        };
        taken.map(drop)
    }

    /// Queues a single imported game again, with the board size and the rule that the user has
    /// chosen.
    pub(super) fn settle(&mut self, overrides: Overrides, cx: &mut Context) -> Result<(), Text> {
        if let Some(Single::Record(draft)) = self.single().cloned()
            && self.games.pop_front().is_some()
        {
            self.report.games = 0;
            self.report.notes.clear();
            self.take_record(&draft, overrides, cx)?;
        }
        Ok(())
    }

    fn take_record(
        &mut self,
        draft: &Draft,
        overrides: Overrides,
        cx: &mut Context,
    ) -> Result<(), Text> {
        if let Some(tree) = draft.tree()
            && draft.is_study()
        {
            self.report.note(draft.tree_notes());
            self.queue_board(tree.clone(), None, cx);
            return Ok(());
        }
        let settled = if draft.is_empty() { Err(Fault::NoMoves) } else { draft.settle(overrides) };
        let (record, notes) = settled.map_err(|fault| faults::fault(&fault))?;
        self.report.note(notes);
        if let Some(tree) = draft.tree()
            && record.source.as_ref().is_some_and(|sgf| sgf.len() > MAX_SGF_BYTES)
        {
            self.queue_board(tree.clone(), None, cx);
            return Ok(());
        }
        let record = record_of(&LibraryGame::imported(cx.new_record_id(), record, cx.now));
        let states_rule = draft.stated().1.or(overrides.rule).is_some();
        self.queue_game(Incoming { record, has_lasting_id: false, states_rule });
        Ok(())
    }

    fn take_from_backup(&mut self, item: backup::Item, cx: &mut Context) {
        self.report.is_backup = true;
        match item {
            backup::Item::SmallFiles(files) => self.small_files.extend(files),
            backup::Item::Game { game, has_lasting_id } => {
                let record = record_of(&game);
                self.queue_game(Incoming { record, has_lasting_id, states_rule: true });
            }
            backup::Item::Board { tree, head } => {
                self.queue_board(tree, head.map(|head| *head), cx);
            }
        }
    }

    fn queue_game(&mut self, game: Incoming) {
        self.report.games += 1;
        self.game_bytes += game.record.bytes.len();
        self.games.push_back(game);
    }

    fn queue_board(&mut self, tree: Arc<Tree>, head: Option<Head>, cx: &mut Context) {
        self.report.boards += 1;
        let head = head.unwrap_or_else(|| Head::new(cx.new_record_id(), &tree, cx.now));
        self.boards.push(NewBoard { head, tree, arrival: Arrival::Imported });
    }

    /// Writes the next batch of the queue to the database. Returns whether more can be written
    /// without waiting.
    pub(super) fn add_on(&mut self, stores: &mut Stores, cx: &mut Context) -> Result<bool, String> {
        if !stores.load_collections()? {
            return Ok(false);
        }
        for BackedUpFile { file, bytes } in std::mem::take(&mut self.small_files) {
            let unwritten_before = stores.library.unwritten().len();
            cx.should_save = true;
            if let Err(damage) = stores.merge(file, &bytes, cx.now) {
                self.report
                    .refuse(text("import-file").with("name", file.name()), unusable(&damage));
            }
            // If the backup and this device both have a game in progress, the backup's goes to the
            // library.
            let shelved = stores.library.unwritten().len() - unwritten_before;
            self.report.games += shelved;
            self.report.new += shelved;
        }
        self.boards.write_on(&mut stores.boards.collection, cx.ids());
        let library = &mut stores.library;
        if self.games.is_empty() || self.awaited.is_some() {
            return Ok(false);
        }
        let known = self.known.get_or_insert_with(Known::new);
        if !known.read_on(&library.games) {
            return Ok(true);
        }
        let mut records = Vec::new();
        let mut bytes = 0;
        for _ in 0..GAMES_A_TRANSACTION {
            let Some(game) = self.games.pop_front() else { break };
            bytes += game.record.bytes.len();
            let id = game.record.summary.id;
            let copy = if library.has_recent(id) { Some(id) } else { known.copy_of(&game) };
            self.last_id = Some(copy.unwrap_or(id));
            match copy {
                Some(_) => self.report.known += 1,
                None => records.push(game.record),
            }
            if bytes >= BYTES_A_TRANSACTION {
                break;
            }
        }
        self.game_bytes -= bytes;
        if records.is_empty() {
            return Ok(true);
        }
        self.adding = records.len();
        let id = *self.awaited.insert(cx.next_id());
        library.games.add(id, records);
        Ok(false)
    }
}
