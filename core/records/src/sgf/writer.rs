//! From a tree to SGF.

use gomoku_rules::{Colour, Point};

use super::tokens::escape;
use crate::tree::{Move, NodeId, Notes, Tree};

struct Writer<'a> {
    tree: &'a Tree,
    text: String,
}

pub(super) fn write_tree(tree: &Tree) -> String {
    let text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{}]", tree.size.lines());
    let mut writer = Writer { tree, text };
    // A rule that we don't play is still the file's.
    if let Some(rule) = tree.rule.filter(|_| tree.property("RU").is_none()) {
        writer.text += &format!("RU[{}]", rule.name());
    }
    let mut last = Tree::ROOT;
    for node in tree.branch(Tree::ROOT) {
        if let Some(parent) = tree.parent(node) {
            writer.close_variations(last, parent);
            writer.text += if writer.is_variation(node) { "\n(;" } else { "\n;" };
        }
        let notes = tree.notes(node);
        notes.into_iter().for_each(|notes| writer.set_up(notes));
        if let Some(Move { colour, point }) = tree.played(node) {
            writer.text += letter(colour);
            writer.point(point);
        }
        notes.into_iter().for_each(|notes| writer.words(notes));
        last = node;
    }
    writer.close_variations(last, Tree::ROOT);
    writer.text + ")\n"
}

pub(super) fn letter(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}

impl Writer<'_> {
    fn is_variation(&self, node: NodeId) -> bool {
        self.tree.parent(node).is_some_and(|parent| self.tree.children(parent).nth(1).is_some())
    }

    fn close_variations(&mut self, mut node: NodeId, ancestor: NodeId) {
        while let Some(parent) = self.tree.parent(node).filter(|_| node != ancestor) {
            self.text.extend(self.is_variation(node).then_some(')'));
            node = parent;
        }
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

    fn words(&mut self, notes: &Notes) {
        for group in notes.properties.chunk_by(|one, other| one.0 == other.0) {
            self.text += &group[0].0;
            self.text.extend(group.iter().flat_map(|(_, value)| ["[", value, "]"]));
        }
        if !notes.comment.is_empty() {
            self.text.extend(["C[", &escape(&notes.comment), "]"]);
        }
    }
}
