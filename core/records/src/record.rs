use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_rules::Game;

use crate::format::Format;
use crate::overrides::Overrides;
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

    /// Whether a file in this format reads back with the same winner, or as the same draw.
    pub fn keeps_result(&self, format: Format) -> bool {
        if format != Format::Psq {
            return true;
        }
        let result = |game: &Game| game.outcome().map(|_| game.winning_colour());
        let copy = crate::read(self.write(format).as_bytes());
        let copy = copy.and_then(|draft| draft.settle(Overrides::default()));
        copy.is_ok_and(|(copy, _)| result(&copy.game) == result(&self.game))
    }

    /// The comments of its main line, by the number of stones that are then on the board.
    pub fn comments(&self) -> BTreeMap<usize, String> {
        let mut comments = BTreeMap::<usize, String>::new();
        let Some(tree) = self.source.as_deref().and_then(|sgf| Tree::from_sgf(sgf).ok()) else {
            return comments;
        };
        let mut stones = 0;
        for node in tree.line(Tree::ROOT) {
            if tree.played(node).is_some_and(|played| played.point.is_some()) {
                stones += 1;
            }
            let comment = tree.comment(node).trim();
            if !comment.is_empty() {
                let all = comments.entry(stones).or_default();
                if !all.is_empty() {
                    all.push('\n');
                }
                all.push_str(comment);
            }
        }
        comments
    }

    pub(crate) fn keep_source(&mut self, tree: Option<&Tree>, overrides: Overrides) {
        if let Some(tree) = tree.filter(|tree| tree.holds_more_than(&sgf::tree_of(self))) {
            let mut tree = tree.clone();
            tree.rule = overrides.rule.or(tree.rule);
            if let Some(opening) = overrides.opening.filter(|_| tree.property("XO").is_none()) {
                tree.add_property(Tree::ROOT, "XO", opening.name());
            }
            self.source = Some(tree.to_sgf().into());
        }
    }
}
