//! From a tree to SGF.

use gomoku_rules::{Colour, Point};

use super::tokens::escape;
use crate::tree::stored::Part;
use crate::tree::{Move, Next, NodeId, Notes, Tree};

const PART_BYTES: usize = 1 << 20;

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
}

pub(super) fn write_part(tree: &Tree, start: NodeId) -> Part<String> {
    let mut writer = Writer { tree, text: String::new() };
    if start == Tree::ROOT {
        writer.header();
    }
    let mut next = Some(start);
    while let Some(node) = next.filter(|_| writer.text.len() < PART_BYTES) {
        writer.node(node);
        next = writer.go_on_from(node);
    }
    Part { content: writer.text, next }
}

pub(super) fn letter(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}

impl Writer<'_> {
    fn header(&mut self) {
        self.text += &format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", self.tree.size.lines());
        // If the tree kept the file's own `RU` property, for an unsupported rule, don't write
        // another.
        if let Some(rule) = self.tree.rule.filter(|_| self.tree.property("RU").is_none()) {
            self.text += &format!("RU[{}]", rule.name());
        }
    }

    fn node(&mut self, node: NodeId) {
        let notes = self.tree.notes(node);
        if let Some(notes) = notes {
            self.set_up(notes);
        }
        if let Some(Move { colour, point }) = self.tree.played(node) {
            self.text += letter(colour);
            self.point(point);
        }
        if let Some(notes) = notes {
            self.properties(notes);
        }
        let comment = self.tree.comment(node);
        if !comment.is_empty() {
            self.text.extend(["C[", &escape(comment), "]"]);
        }
    }

    /// Writes the punctuation between `node` and the next node in pre-order, and returns that next
    /// node.
    fn go_on_from(&mut self, mut node: NodeId) -> Option<NodeId> {
        if let Some(child) = self.tree.node(node).first_child {
            self.text += if self.tree.next_sibling(child).is_some() { "\n(;" } else { "\n;" };
            return Some(child);
        }
        while node != Tree::ROOT {
            match self.tree.node(node).next {
                Next::Sibling(sibling) => {
                    self.text += ")\n(;";
                    return Some(sibling);
                }
                Next::Parent(parent) => {
                    if self.tree.node(parent).first_child != Some(node) {
                        self.text.push(')');
                    }
                    node = parent;
                }
            }
        }
        self.text += ")\n";
        None
    }

    fn point(&mut self, point: Option<Point>) {
        self.text.push('[');
        if let Some(Point { column, row }) = point {
            let from_top = self.tree.size.lines() - 1 - row;
            self.text.extend([column, from_top].map(|line| char::from(b'a' + line)));
        }
        self.text.push(']');
    }

    fn set_up(&mut self, notes: &Notes) {
        for group in notes.set_up.chunk_by(|one, other| one.1 == other.1) {
            self.text.extend(["A", group[0].1.map_or("E", letter)]);
            group.iter().for_each(|&(point, _)| self.point(Some(point)));
        }
        if let Some(colour) = notes.to_move {
            self.text.extend(["PL[", letter(colour), "]"]);
        }
    }

    fn properties(&mut self, notes: &Notes) {
        for group in notes.properties.chunk_by(|one, other| one.0 == other.0) {
            self.text += &group[0].0;
            self.text.extend(group.iter().flat_map(|(_, value)| ["[", value, "]"]));
        }
    }
}
