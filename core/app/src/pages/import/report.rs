//! The counts, refusals and notes that an import reports to the user.

use gomoku_records::Note;

use crate::texts::Text;

const LISTED: usize = 20;

#[derive(Clone, Debug, Default)]
pub(super) struct Report {
    pub(super) is_backup: bool,
    pub(super) games: usize,
    pub(super) boards: usize,
    pub(super) refused: usize,
    /// The first few refused items, each as its place in the input and the reason for refusing it.
    pub(super) refusals: Vec<(Text, Text)>,
    /// The first note of each kind, with the number of games that have a note of that kind.
    pub(super) notes: Vec<(Note, usize)>,
    /// How many games and boards have been added. `known` counts those that the library already had.
    pub(super) new: usize,
    pub(super) known: usize,
}

impl Report {
    pub(super) fn refuse(&mut self, place: Text, cause: Text) {
        self.refused += 1;
        if self.refusals.len() < LISTED {
            self.refusals.push((place, cause));
        }
    }

    pub(super) fn note(&mut self, notes: Vec<Note>) {
        for note in notes.into_iter().filter(|note| *note != Note::Variations) {
            let is_alike = |other: &Note| {
                *other == note || matches!((other, &note), (Note::Forfeit(_), Note::Forfeit(_)))
            };
            match self.notes.iter().position(|(other, _)| is_alike(other)) {
                Some(index) => self.notes[index].1 += 1,
                None if self.notes.len() < LISTED => self.notes.push((note, 1)),
                None => {}
            }
        }
    }

    pub(super) fn items(&self) -> usize {
        self.games + self.boards + self.refused
    }
}
