//! The analysis boards: a file for each, and a small index.
//!
//! As in the library, no board is written before its number is seen to be free, and a deleted one
//! leaves a marker. So an index that is lost is made again by reading on until there is no file.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use gomoku_records::Tree;

use super::stored::{self, Index, MAX_TREE_BYTES, Summary};
use crate::api::Effect;
use crate::texts::{Text, text};

/// With titles of this length, so many fit in the index.
pub(super) const MAX_BOARDS: usize = 500;
const MAX_TITLE_BYTES: usize = 72;
const TITLE_MOVES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardId {
    Stored(u32),
    /// It gets a number when it is first written.
    New(u64),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Files {
    pub(super) index: Index,
    is_next_free: bool,
    numbers: BTreeMap<u64, u32>,
    /// The newest of each board that is still to be written. With no tree, it is to be deleted.
    changes: VecDeque<(BoardId, Option<Arc<Tree>>)>,
    /// The board that the user has asked for.
    pub(super) wanted: Option<u32>,
    /// The files that have been read for a backup or an import, with nothing for one that can't be.
    gathered: Option<BTreeMap<u32, Option<Arc<[u8]>>>>,
    /// The one read or write that is out, and its board's number.
    out: Option<(Access, u32)>,
    /// A write or a read failed. It is tried again after the user's next action.
    is_stalled: bool,
    has_warned: bool,
}

#[derive(Clone, Debug)]
enum Access {
    Probe,
    Open,
    Gather,
    Write(Option<Arc<Tree>>),
}

/// Every board's number and bytes.
#[derive(Default)]
pub(crate) struct Gathered {
    pub(crate) files: Vec<(u32, Arc<[u8]>)>,
    pub(crate) unreadable: usize,
}

/// What an answer from the disk leads to.
pub(super) enum News {
    Opened(u32, Arc<Tree>),
    /// With the cause, and whether the file may yet be whole.
    Unreadable(u32, Text, bool),
    Unsaved(String),
}

fn key(number: u32) -> String {
    format!("analysis-{number}.json")
}

impl Files {
    pub(super) fn number(&self, id: BoardId) -> Option<u32> {
        match id {
            BoardId::Stored(number) => Some(number),
            BoardId::New(ticket) => self.numbers.get(&ticket).copied(),
        }
    }

    /// A board's id from the time that it has a number.
    pub(super) fn resolve(&self, id: BoardId) -> BoardId {
        self.number(id).map_or(id, BoardId::Stored)
    }

    pub(super) fn changes_left(&self) -> usize {
        self.changes.len()
    }

    fn next_to_gather(&self) -> Option<u32> {
        let gathered = self.gathered.as_ref()?;
        self.index.boards.iter().map(|board| board.0).find(|number| !gathered.contains_key(number))
    }

    pub(super) fn gather(&mut self) -> Option<Gathered> {
        self.gathered.get_or_insert_default();
        let is_settled = self.is_next_free && self.changes.is_empty() || self.is_stalled;
        let is_whole = is_settled && self.next_to_gather().is_none();
        let mut files = self.gathered.take_if(|_| is_whole)?;
        // What the disk has refused is the newest, and most in need of a backup.
        for (index, (id, tree)) in self.changes.iter().enumerate() {
            let number = self.number(*id).unwrap_or(u32::MAX - index as u32);
            files.extend(
                tree.as_deref().map(|tree| (number, Some(stored::write_board(Some(tree)).into()))),
            );
        }
        let all = files.len();
        let files =
            Vec::from_iter(files.into_iter().filter_map(|(number, bytes)| Some((number, bytes?))));
        Some(Gathered { unreadable: all - files.len(), files })
    }

    pub(super) fn is_full(&self) -> bool {
        let unnumbered = self.changes.iter().filter(|change| self.number(change.0).is_none());
        self.index.boards.len() + unnumbered.count() >= MAX_BOARDS
    }

    pub(super) fn is_kept(&self, id: BoardId) -> bool {
        self.number(id).is_some() || self.changes.iter().any(|change| change.0 == id)
    }

    /// Has a board written or, with no tree, deleted.
    pub(super) fn save(&mut self, id: BoardId, tree: Option<Arc<Tree>>) {
        let (number, id) = (self.number(id), self.resolve(id));
        self.gathered.iter_mut().for_each(BTreeMap::clear);
        self.changes.retain(|change| change.0 != id);
        if tree.is_none() {
            self.index.boards.retain(|board| Some(board.0) != number);
            self.index.last.take_if(|last| Some(last.0) == number);
        }
        self.changes.extend((tree.is_some() || number.is_some()).then_some((id, tree)));
    }

    /// A board that is newer than its file.
    pub(super) fn unwritten(&self, id: BoardId) -> Option<Arc<Tree>> {
        self.changes.iter().find(|change| change.0 == self.resolve(id))?.1.clone()
    }

    pub(super) fn try_again(&mut self) {
        (self.is_stalled, self.wanted) = (false, None);
    }

    /// The next read or write, if one is due and none is out.
    pub(super) fn next_effect(&mut self, day: i64) -> Result<Option<Effect>, News> {
        let to_gather =
            self.next_to_gather().filter(|_| self.changes.is_empty() || self.is_stalled);
        let (access, number) = match (self.wanted.or(to_gather), self.changes.front().cloned()) {
            _ if self.out.is_some() => return Ok(None),
            (Some(number), _) if self.wanted.is_some() => (Access::Open, number),
            (Some(number), _) => (Access::Gather, number),
            _ if self.is_stalled => return Ok(None),
            (_, Some((BoardId::Stored(number), tree))) => (Access::Write(tree), number),
            _ if !self.is_next_free => (Access::Probe, self.index.next),
            (_, Some((BoardId::New(ticket), tree))) => {
                let number = self.take_number();
                self.numbers.insert(ticket, number);
                self.changes[0].0 = BoardId::Stored(number);
                (Access::Write(tree), number)
            }
            (None, None) => return Ok(None),
        };
        let effect = match &access {
            Access::Write(tree) => {
                let bytes = stored::write_board(tree.as_deref());
                if bytes.len() > MAX_TREE_BYTES {
                    self.changes.pop_front();
                    return Err(News::Unsaved("too-large".into()));
                }
                tree.iter().for_each(|tree| self.list(summary(number, Some(tree), day)));
                Effect::Write { key: key(number), bytes }
            }
            Access::Probe | Access::Open | Access::Gather => Effect::Read { key: key(number) },
        };
        self.out = Some((access, number));
        Ok(Some(effect))
    }

    pub(super) fn awaits(&self, answered: &str) -> bool {
        self.out.as_ref().is_some_and(|&(_, number)| key(number) == answered)
    }

    /// Takes the answer that it [`awaits`](Self::awaits).
    pub(super) fn answered(
        &mut self,
        answer: Result<Option<&[u8]>, &str>,
        day: i64,
    ) -> Option<News> {
        let (access, number) = self.out.take()?;
        match (access, answer) {
            (Access::Open, answer) => {
                self.wanted.take_if(|wanted| *wanted == number)?;
                return Some(opened(number, answer));
            }
            (Access::Gather, answer) => {
                let is_whole = |bytes: &&[u8]| bytes.starts_with(b"{") && bytes.ends_with(b"}\n");
                self.gathered
                    .as_mut()?
                    .insert(number, answer.ok().flatten().filter(is_whole).map(Arc::from));
            }
            (Access::Probe, Ok(None)) => self.is_next_free = true,
            (Access::Probe, Ok(Some(bytes))) => {
                self.take_number();
                if let Some(tree) = stored::read_board(bytes).transpose() {
                    self.list(summary(number, tree.ok().as_ref(), day));
                }
            }
            (Access::Write(written), Ok(_)) => {
                let address = |tree: &Option<Arc<Tree>>| tree.as_ref().map(Arc::as_ptr);
                self.changes.retain(|(id, tree)| {
                    *id != BoardId::Stored(number) || address(tree) != address(&written)
                });
                self.has_warned = false;
            }
            (_, Err(cause)) => {
                self.is_stalled = true;
                let is_news =
                    !self.changes.is_empty() && !std::mem::replace(&mut self.has_warned, true);
                return is_news.then(|| News::Unsaved(cause.into()));
            }
        }
        None
    }

    fn take_number(&mut self) -> u32 {
        let number = self.index.next;
        (self.index.next, self.is_next_free) = (number.saturating_add(1), false);
        number
    }

    fn list(&mut self, summary: Summary) {
        self.index.boards.retain(|board| board.0 != summary.0);
        self.index.boards.push(summary);
    }
}

fn opened(number: u32, answer: Result<Option<&[u8]>, &str>) -> News {
    let because = text("kept-cause");
    match answer.map(|bytes| bytes.map(stored::read_board)) {
        Ok(Some(Ok(Some(tree)))) => News::Opened(number, tree.into()),
        Ok(None | Some(Ok(None))) => News::Unreadable(number, because.cause("not-found"), false),
        Ok(Some(Err(damage))) => {
            let is_newer = damage == crate::saves::Damage::Newer;
            News::Unreadable(number, because.with("cause", damage.cause()), is_newer)
        }
        Err(cause) => News::Unreadable(number, because.cause(cause), true),
    }
}

fn summary(number: u32, tree: Option<&Tree>, day: i64) -> Summary {
    match tree {
        Some(tree) => (number, day, tree.size.lines(), tree.moves(), title(tree)),
        None => (number, day, 0, 0, String::new()),
    }
}

/// Its name, its players, its first comment, or else its first moves.
fn title(tree: &Tree) -> String {
    let players = tree
        .property("PB")
        .zip(tree.property("PW"))
        .map(|(black, white)| format!("{black} – {white}"));
    let moves = tree.line(Tree::ROOT).into_iter().filter_map(|node| tree.played(node)?.point);
    let moves = Vec::from_iter(moves.take(TITLE_MOVES).map(|point| point.to_string())).join(" ");
    let comment = tree.comment(Tree::ROOT).lines().next().map(String::from);
    let words =
        [tree.property("GN"), players, comment].into_iter().flatten().find(|it| !it.is_empty());
    // JSON would double the others.
    let words = words
        .unwrap_or(moves)
        .replace(|c: char| c.is_control() || c == '\\', " ")
        .replace('"', "'");
    words[..words.floor_char_boundary(MAX_TITLE_BYTES)].trim().into()
}
