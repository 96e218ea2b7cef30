//! Files that are read a part at a time, so that the screen stays alive.

use std::sync::Arc;

use gomoku_records::{Draft, Entry, Fault, MAX_GAMES, Note, Tree, Wishes};

use crate::analysis::read_board;
use crate::api::NamedFile;
use crate::backup;
use crate::game::{LibraryGame, Now};
use crate::library::read_games;
use crate::saves::Damage;
use crate::texts::{Text, excerpt, faults, text};

/// Each step takes some milliseconds.
const GAMES_A_STEP: usize = 250;
const BYTES_A_STEP: usize = 100_000;
const LISTED: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Batch {
    files: Arc<[NamedFile]>,
    /// How many of them have been opened.
    opened: usize,
    /// The last one's parts, and how many of those have been read.
    parts: Arc<[Part]>,
    read: usize,
    /// The records so far, of all files.
    records: usize,
    /// Its only record, if it has just one.
    pub(super) single: Option<Arc<Draft>>,
    pub(super) games: Vec<Arc<[LibraryGame]>>,
    pub(super) boards: Vec<Arc<Tree>>,
    /// The small files of a backup.
    pub(super) saves: Arc<[(&'static str, Vec<u8>)]>,
    /// The first of each kind, and how many games have that kind.
    pub(super) notes: Vec<(Note, usize)>,
    pub(super) refused: usize,
    /// The first few: where, and why.
    pub(super) refusals: Vec<(Text, Text)>,
}

#[derive(Clone, Debug)]
enum Part {
    Record(Entry),
    /// A file of a backup.
    Games(Vec<u8>),
    Board(Vec<u8>),
}

impl Batch {
    pub(super) fn new(files: &[NamedFile]) -> Self {
        Self { files: files.into(), ..Self::default() }
    }

    pub(super) fn is_small(&self) -> bool {
        self.files.iter().flat_map(|file| &file.bytes).map(Vec::len).sum::<usize>() <= BYTES_A_STEP
    }

    /// In percent, until all has been read.
    pub(super) fn progress(&self) -> Option<u8> {
        let of_last = (100 * self.read).checked_div(self.parts.len()).unwrap_or(100);
        let done = (100 * self.opened + of_last).saturating_sub(100);
        (done < 100 * self.files.len()).then(|| (done / self.files.len()) as u8)
    }

    pub(super) fn game_count(&self) -> usize {
        self.games.iter().map(|games| games.len()).sum()
    }

    /// Reads on for a moment. Fails if there is too much, or a lone file or record is refused.
    pub(super) fn step(&mut self, now: Now) -> Result<(), Text> {
        let (mut games, mut bytes) = (Vec::new(), 0);
        for _ in 0..GAMES_A_STEP {
            let (parts, files) = (self.parts.clone(), self.files.clone());
            let read = match (parts.get(self.read), files.get(self.opened)) {
                _ if bytes > BYTES_A_STEP => break,
                (Some(part), _) => {
                    self.read += 1;
                    bytes += if let Part::Games(file) | Part::Board(file) = part {
                        file.len()
                    } else {
                        0
                    };
                    self.take(part, &mut games, now)
                }
                (None, Some(file)) => {
                    (self.opened, self.parts, self.read) = (self.opened + 1, Arc::default(), 0);
                    bytes += file.bytes.as_ref().map_or(0, Vec::len);
                    self.open(file)
                }
                (None, None) => break,
            };
            match read {
                _ if self.records > MAX_GAMES => return Err(faults::fault(&Fault::TooManyGames)),
                Err(cause) if self.is_single() => return Err(cause),
                Err(cause) => self.refuse(self.place(), cause),
                Ok(()) => {}
            }
        }
        self.games.push(games.into());
        Ok(())
    }

    fn is_single(&self) -> bool {
        self.files.len() == 1 && self.parts.len() <= 1 && self.saves.is_empty()
    }

    fn open(&mut self, file: &NamedFile) -> Result<(), Text> {
        let bytes =
            file.bytes.as_ref().ok_or_else(|| text("record-unreachable").cause("system-fault"))?;
        self.parts = match backup::read(bytes).transpose().map_err(|damage| unusable(&damage))? {
            Some(backup) => {
                self.saves = self.saves.iter().cloned().chain(backup.small_files).collect();
                let games = backup.game_files.into_iter().map(Part::Games);
                games.chain(backup.boards.into_iter().map(Part::Board)).collect()
            }
            None => {
                let records =
                    gomoku_records::split(bytes).map_err(|fault| faults::fault(&fault))?;
                self.records += records.len();
                records.into_iter().map(Part::Record).collect()
            }
        };
        Ok(())
    }

    fn take(&mut self, part: &Part, games: &mut Vec<LibraryGame>, now: Now) -> Result<(), Text> {
        match part {
            Part::Games(bytes) => {
                games.extend(read_games(bytes).map_err(|damage| unusable(&damage))?);
            }
            Part::Board(bytes) => self
                .boards
                .extend(read_board(bytes).map_err(|damage| unusable(&damage))?.map(Arc::new)),
            Part::Record(entry) => {
                let read = entry.read().and_then(|draft| self.take_draft(draft, games, now));
                read.map_err(|fault| faults::fault(&fault))?;
            }
        }
        Ok(())
    }

    fn take_draft(
        &mut self,
        draft: Draft,
        games: &mut Vec<LibraryGame>,
        now: Now,
    ) -> Result<(), Fault> {
        let notes = match draft.tree().filter(|_| draft.is_study()) {
            Some(tree) => {
                self.boards.push(tree.clone());
                draft.tree_notes()
            }
            None if draft.is_empty() => return Err(Fault::NoMoves),
            None => {
                let (record, notes) = draft.settle(Wishes::default())?;
                games.push(LibraryGame::imported(record, now));
                notes
            }
        };
        for note in notes.into_iter().filter(|note| *note != Note::Variations) {
            let is_alike = |other: &Note| {
                *other == note || matches!((other, &note), (Note::Forfeit(_), Note::Forfeit(_)))
            };
            match self.notes.iter().position(|(other, _)| is_alike(other)) {
                Some(index) => self.notes[index].1 += 1,
                None => self.notes.extend((self.notes.len() < LISTED).then_some((note, 1))),
            }
        }
        self.single = self.is_single().then(|| draft.into());
        Ok(())
    }

    /// The file or the part that was read last.
    fn place(&self) -> Text {
        let name = &self.files[self.opened - 1].name;
        let (file, game) = (
            text("import-file").with("name", excerpt(name)),
            text("import-game").with("number", self.read),
        );
        match self.parts.len() {
            _ if name.is_empty() => game,
            0 | 1 => file,
            _ => text("two-facts").with("first", file).with("second", game),
        }
    }

    pub(super) fn refuse(&mut self, place: Text, cause: Text) {
        self.refused += 1;
        self.refusals.extend((self.refusals.len() < LISTED).then_some((place, cause)));
    }
}

pub(super) fn unusable(damage: &Damage) -> Text {
    text("backup-unusable").with("cause", damage.cause())
}
