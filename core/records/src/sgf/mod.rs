//! Reads and writes SGF. Three private properties hold what standard SGF can't: `XO` the opening,
//! `XC` a Swap choice, and `XE` an ending that is not on the board, such as a resignation.

mod collection;
mod game;
mod other_games;
mod reader;
mod tokens;
mod writer;

pub(crate) use self::collection::{Unread, is_sgf, split};
pub(crate) use self::game::{draft_of, tree_of};
use self::tokens::{Tokens, escape, unescape};
use crate::fault::Fault;
use crate::tree::stored::Part;
use crate::tree::{NodeId, Tree};

impl Tree {
    /// Reads what [`to_sgf`](Self::to_sgf) wrote.
    pub fn from_sgf(text: &str) -> Result<Self, Fault> {
        reader::read_tree(&mut Tokens::new(text))
    }

    pub fn to_sgf(&self) -> String {
        let mut text = String::new();
        let mut next = Some(Self::ROOT);
        while let Some(start) = next {
            let part = self.sgf_part(start);
            text += &part.content;
            next = part.next;
        }
        text
    }

    /// Writes one part of the tree's SGF, beginning at `start`. Pass the root for the first part.
    pub fn sgf_part(&self, start: NodeId) -> Part<String> {
        writer::write_part(self, start)
    }

    /// The text of one of the game's own properties, such as `PB` or `DT`.
    pub fn property(&self, name: &str) -> Option<String> {
        let main_line = std::iter::successors(Some(Self::ROOT), |&node| self.children(node).next());
        let notes = main_line.filter_map(|node| self.notes(node));
        let (_, value) = notes.flat_map(|notes| &notes.properties).find(|(it, _)| it == name)?;
        Some(unescape(value).trim().into())
    }

    /// Whether this tree has a node, a comment or a property that `plain`, a tree of only the main
    /// line, lacks.
    pub(crate) fn holds_more_than(&self, plain: &Self) -> bool {
        let has_more = |(node, other)| {
            let known = plain.notes(other).map_or(&[][..], |notes| &notes.properties);
            let mut properties = self.notes(node).into_iter().flat_map(|notes| &notes.properties);
            !self.comment(node).is_empty() || properties.any(|property| !known.contains(property))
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
