use std::sync::Arc;

use gomoku_rules::Game;

use crate::public::{Format, Wishes};
use crate::tree::Tree;
use crate::{move_text, psq, sgf};

/// A game, and what a file says of it. A text is empty if the file gives none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// By player.
    pub names: [String; 2],
    pub date: String,
    pub event: String,
    /// The whole of it as SGF, if that holds more than the other fields do.
    pub source: Option<Arc<str>>,
}

impl Record {
    pub fn new(game: Game, names: [String; 2]) -> Self {
        Self { game, names, date: String::new(), event: String::new(), source: None }
    }

    /// The text of a file in this format.
    pub fn write(&self, format: Format) -> String {
        match (format, &self.source) {
            (Format::Moves, _) => move_text::write(&self.game),
            (Format::Sgf, Some(source)) => source.to_string(),
            (Format::Sgf, None) => sgf::tree_of(self).to_sgf(),
            (Format::Psq, _) => psq::write(&self.game),
        }
    }

    pub(crate) fn keep_source(&mut self, tree: Option<&Tree>, wishes: Wishes) {
        if let Some(tree) = tree.filter(|tree| tree.holds_more_than(&sgf::tree_of(self))) {
            let mut tree = tree.clone();
            tree.rule = wishes.rule.or(tree.rule);
            if let Some(opening) = wishes.opening.filter(|_| tree.property("XO").is_none()) {
                tree.add_property(Tree::ROOT, "XO", opening.name());
            }
            self.source = Some(tree.to_sgf().into());
        }
    }
}
