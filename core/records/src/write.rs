//! Writing a record as a file.

use gomoku_rules::Game;

use crate::format::Format;
use crate::overrides::Overrides;
use crate::read::read;
use crate::record::Record;
use crate::{move_text, psq, sgf};

impl Record {
    /// The text of a file in this format.
    pub fn write(&self, format: Format) -> String {
        match (format, &self.source) {
            (Format::Moves, _) => move_text::write(&self.game),
            (Format::Sgf, Some(source)) => source.to_string(),
            (Format::Sgf, None) => sgf::tree_of(self).to_sgf(),
            (Format::Psq, _) => psq::write(&self.game),
        }
    }

    /// Whether a file in this format reads back with the same winner, or as the same draw.
    pub fn keeps_result(&self, format: Format) -> bool {
        if format != Format::Psq {
            return true;
        }
        let result = |game: &Game| game.outcome().map(|_| game.winning_colour());
        let copy = read(self.write(format).as_bytes());
        let copy = copy.and_then(|draft| draft.settle(Overrides::default()));
        copy.is_ok_and(|(copy, _)| result(&copy.game) == result(&self.game))
    }
}
