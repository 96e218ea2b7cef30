//! A board's head: the record that holds its title, size, checksum and other metadata.

use gomoku_records::Tree;
use serde::{Deserialize, Serialize};

use crate::api::KeyRange;
use crate::database::{Id, IndexRow, Kind, NewRecord, Summary, key};
use crate::game::Now;
use crate::saves::{Damage, decode, encode};

pub(crate) static BOARDS: Kind =
    Kind { name: "board", index_name: "board-index", records_a_page: 64, summarise };

const VERSION: u64 = 2;
const MAX_TITLE_BYTES: usize = 72;
const TITLE_MOVES: usize = 5;
/// The most runs of the app that a head records. A copy of the board in a backup that is older than
/// all of them is restored as a separate board.
const MAX_SESSIONS: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Head {
    version: u64,
    pub(crate) id: Id,
    /// When the board was last changed. `day` is the day of that change in the user's time zone.
    pub(crate) changed_ms: u64,
    pub(crate) day: i64,
    pub(crate) size: u8,
    pub(crate) moves: usize,
    pub(crate) title: String,
    /// The CRC-32 of the tree's parts, concatenated.
    pub(crate) checksum: u32,
    pub(crate) parts: u32,
    /// Which of two key ranges, 0 or 1, holds the parts. A save writes to the other range, so the
    /// old version stays intact if the app is terminated during the save.
    pub(crate) place: u32,
    /// The runs of the app in which the board was changed, oldest first. They distinguish an older
    /// copy of the board from a copy that was changed on another device.
    sessions: Vec<Session>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Session {
    id: Id,
    /// How many times in total the board had been saved by the end of this run.
    saves: u32,
}

impl Head {
    /// Creates a head for `tree`. The checksum and part count start at zero, and are updated as the
    /// parts are written.
    pub(crate) fn new(id: Id, tree: &Tree, now: Now) -> Self {
        Self {
            version: VERSION,
            id,
            changed_ms: now.ms,
            day: now.day(),
            size: tree.size.lines(),
            moves: tree.moves(),
            title: title(tree),
            checksum: 0,
            parts: 0,
            place: 0,
            sessions: Vec::new(),
        }
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Damage> {
        decode(bytes, VERSION)
    }

    pub(crate) fn write(&self) -> Vec<u8> {
        encode(self)
    }

    /// Decodes the head in an index row. Returns `None` if the row's board is unreadable.
    pub(crate) fn of(row: &IndexRow) -> Option<Self> {
        Self::read(row.details.get(size_of::<u32>()..)?).ok()
    }

    /// Whether the row's board has the same tree, judging by its checksum and number of moves.
    pub(super) fn has_tree_of(&self, row: &IndexRow) -> bool {
        row.details.starts_with(&self.checksum.to_le_bytes())
            && Self::of(row).is_some_and(|other| other.moves == self.moves)
    }

    pub(super) fn record(&self) -> NewRecord {
        let bytes = self.write();
        let details = [&self.checksum.to_le_bytes(), &bytes[..]].concat();
        let summary =
            Summary { id: self.id, time_ms: self.changed_ms, details, ..Summary::default() };
        NewRecord { summary, bytes }
    }

    pub(crate) fn forget_parts(&mut self) {
        self.checksum = 0;
        self.parts = 0;
    }

    pub(crate) fn count_part(&mut self, part: &[u8]) {
        let mut checksum = crc32fast::Hasher::new_with_initial(self.checksum);
        checksum.update(part);
        self.checksum = checksum.finalize();
        self.parts += 1;
    }

    /// Copies the edit history of `before`, the previous version of this board, and adds one save
    /// in the run `session`.
    pub(crate) fn follow(&mut self, before: Option<&Self>, session: Id) {
        self.sessions = before.map(|head| head.sessions.clone()).unwrap_or_default();
        let saves = self.sessions.last().map_or(0, |last| last.saves).saturating_add(1);
        self.sessions.pop_if(|last| last.id == session);
        self.sessions.push(Session { id: session, saves });
        self.sessions.drain(..self.sessions.len().saturating_sub(MAX_SESSIONS));
    }

    /// Whether this board is a later version of `other`, meaning that its edit history extends
    /// `other`'s.
    pub(super) fn is_newer_than(&self, other: &Self) -> bool {
        let has_all_of = |last: &Session| {
            self.sessions.iter().any(|ours| ours.id == last.id && ours.saves >= last.saves)
        };
        self.sessions != other.sessions && other.sessions.last().is_none_or(has_all_of)
    }
}

fn summarise(bytes: &[u8]) -> Summary {
    Head::read(bytes).map_or_else(|_| Summary::of_unreadable(bytes), |head| head.record().summary)
}

fn place_name(board: u32, place: u32) -> String {
    format!("{}/{place}", key("board-part", board))
}

pub(super) fn part_key(board: u32, place: u32, part: u32) -> String {
    key(&place_name(board, place), part)
}

/// The keys of a board's parts in key range `place` (0 or 1), from number `part` onward.
pub(super) fn parts_from(board: u32, place: u32, part: u32) -> KeyRange {
    KeyRange::of(&place_name(board, place), part, u32::MAX)
}

/// A title for the board: its name, or else its players, its first comment or its first moves.
fn title(tree: &Tree) -> String {
    let players = tree.property("PB").zip(tree.property("PW"));
    let players = players.map(|(black, white)| format!("{black} – {white}"));
    let moves = tree.line(Tree::ROOT).into_iter().filter_map(|node| tree.played(node)?.point);
    let moves = Vec::from_iter(moves.take(TITLE_MOVES).map(|point| point.to_string())).join(" ");
    let comment = tree.comment(Tree::ROOT).lines().next().map(String::from);
    let mut candidates = [tree.property("GN"), players, comment].into_iter().flatten();
    let words = candidates.find(|words| !words.is_empty()).unwrap_or(moves);
    words[..words.floor_char_boundary(MAX_TITLE_BYTES)].replace(char::is_control, " ").trim().into()
}
