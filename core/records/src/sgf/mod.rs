//! SGF. Three private properties keep what it has none for: `XO` the opening, `XC` a swap choice,
//! and `XE` an ending that is not on the board.

mod collection;
mod game;
mod other_games;
mod reader;
mod tokens;
mod writer;

pub(crate) use self::collection::{Unread, split};
pub(crate) use self::game::{draft_of, tree_of};
use self::tokens::{Tokens, escape, unescape};
use crate::fault::Fault;
use crate::tree::{NodeId, Tree};

impl Tree {
    /// Reads what [`to_sgf`](Self::to_sgf) wrote.
    pub fn from_sgf(text: &str) -> Result<Self, Fault> {
        reader::read_tree(&mut Tokens::new(text))
    }

    pub fn to_sgf(&self) -> String {
        writer::write_tree(self)
    }

    /// The text of one of the game's own properties, such as `PB` or `DT`.
    pub fn property(&self, name: &str) -> Option<String> {
        let notes = self.line(Self::ROOT).into_iter().filter_map(|node| self.notes(node));
        let (_, value) = notes.flat_map(|notes| &notes.properties).find(|(it, _)| it == name)?;
        Some(unescape(value).trim().into())
    }

    /// Whether it has a node, a comment or a property that the tree of its main line lacks.
    pub(crate) fn holds_more_than(&self, plain: &Self) -> bool {
        let has_more = |(node, other)| {
            let known = plain.notes(other).map_or(&[][..], |notes| &notes.properties);
            self.notes(node).is_some_and(|it| {
                !it.comment.is_empty() || it.properties.iter().any(|it| !known.contains(it))
            })
        };
        self.moves() != plain.moves()
            || self.line(Self::ROOT).into_iter().zip(plain.line(Self::ROOT)).any(has_more)
    }

    pub(crate) fn add_property(&mut self, node: NodeId, name: &str, text: &str) {
        if !text.is_empty() {
            self.notes_mut(node).properties.push((name.into(), escape(text)));
        }
    }
}
