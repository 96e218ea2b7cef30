//! The format in which the library stores a tree: two bytes a move, split into parts that are each
//! quick to read or write. docs/storage.md gives the layout.

use gomoku_rules::{Colour, Point, Size, WinRule};
use serde::{Deserialize, Serialize};

use super::Tree;
use super::builder::Builder;
use super::nodes::{MOVE_BITS, NodeId, move_from_bits, move_to_bits};

const PART_BYTES: usize = 256 * 1_024;

const HAS_CHILD: u16 = 1 << MOVE_BITS;
const HAS_SIBLING: u16 = HAS_CHILD << 1;
const HAS_COMMENT: u16 = HAS_CHILD << 2;
const HAS_NOTES: u16 = HAS_CHILD << 3;

#[derive(Serialize, Deserialize)]
struct Header<'a> {
    lines: u8,
    rule: Option<&'a str>,
}

#[derive(Serialize, Deserialize)]
struct StoredNotes {
    set_up: Vec<SetUp>,
    is_black_to_move: Option<bool>,
    properties: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
struct SetUp {
    column: u8,
    row: u8,
    /// The stone's colour, or `None` if the stone is removed.
    is_black: Option<bool>,
}

/// One part of a serialised tree.
pub struct Part<T> {
    pub content: T,
    /// The node that the next part starts at, unless this is the last.
    pub next: Option<NodeId>,
}

/// Makes a tree from its [stored parts](Tree::stored_part).
#[derive(Clone, Debug, Default)]
pub struct TreeDecoder {
    builder: Option<Builder>,
    /// The depths at which a variation is still to come.
    forks: Vec<usize>,
    is_whole: bool,
}

impl Tree {
    /// Serialises one part of the tree, beginning at `start`. Pass the root for the first part.
    pub fn stored_part(&self, start: NodeId) -> Part<Vec<u8>> {
        let mut bytes = Vec::new();
        if start == Self::ROOT {
            let rule = self.rule.map(WinRule::name);
            put(&Header { lines: self.size.lines(), rule }, &mut bytes);
        }
        let mut next = Some(start);
        while let Some(id) = next.filter(|_| bytes.len() < PART_BYTES) {
            self.store_node(id, &mut bytes);
            next = self.after(id, Self::ROOT);
        }
        Part { content: bytes, next }
    }

    fn store_node(&self, id: NodeId, bytes: &mut Vec<u8>) {
        let node = self.node(id);
        let comment = self.comment(id);
        let notes = self.notes(id);
        let flag = |flag: u16, is_set: bool| if is_set { flag } else { 0 };
        let bits = move_to_bits(node.played)
            | flag(HAS_CHILD, node.first_child.is_some())
            | flag(HAS_SIBLING, self.next_sibling(id).is_some())
            | flag(HAS_COMMENT, !comment.is_empty())
            | flag(HAS_NOTES, notes.is_some());
        bytes.extend(bits.to_le_bytes());
        if !comment.is_empty() {
            put(comment, bytes);
        }
        if let Some(notes) = notes {
            let is_black = |colour| colour == Colour::Black;
            let set_up = notes.set_up.iter().map(|&(point, stone)| SetUp {
                column: point.column,
                row: point.row,
                is_black: stone.map(is_black),
            });
            let stored = StoredNotes {
                set_up: set_up.collect(),
                is_black_to_move: notes.to_move.map(is_black),
                properties: notes.properties.clone(),
            };
            put(&stored, bytes);
        }
    }
}

impl TreeDecoder {
    /// Decodes the next part. Returns `None` if the part is damaged.
    #[must_use]
    pub fn push(&mut self, mut bytes: &[u8]) -> Option<()> {
        let mut is_root = self.builder.is_none();
        if is_root {
            let header: Header = take(&mut bytes)?;
            let size = Size::new(header.lines.into()).ok()?;
            let rule = match header.rule {
                Some(name) => {
                    Some(WinRule::from_name(name).filter(|&rule| Tree::suits(size, rule))?)
                }
                None => None,
            };
            self.builder = Some(Builder::new(size, rule));
        }
        let builder = self.builder.as_mut()?;
        while !bytes.is_empty() && !self.is_whole {
            let (bits, rest) = bytes.split_first_chunk()?;
            let bits = u16::from_le_bytes(*bits);
            bytes = rest;
            if !std::mem::take(&mut is_root) {
                if bits & HAS_SIBLING != 0 {
                    self.forks.push(builder.depth());
                }
                builder.add().ok()?;
            }
            if bits & HAS_COMMENT != 0 {
                builder.tree.set_comment(builder.node(), take(&mut bytes)?);
            }
            if bits & HAS_NOTES != 0 {
                restore_notes(take(&mut bytes)?, builder)?;
            }
            if let Some(played) = move_from_bits(bits) {
                builder.play(played).ok()?;
            }
            if bits & HAS_CHILD == 0 {
                match self.forks.pop() {
                    Some(depth) => builder.go_back_to(depth),
                    None => self.is_whole = true,
                }
            }
        }
        bytes.is_empty().then_some(())
    }

    /// The tree, unless a part is missing.
    pub fn finish(self) -> Option<Tree> {
        self.builder.filter(|_| self.is_whole).map(|builder| builder.tree)
    }
}

fn restore_notes(notes: StoredNotes, builder: &mut Builder) -> Option<()> {
    let colour = |is_black| if is_black { Colour::Black } else { Colour::White };
    for SetUp { column, row, is_black } in notes.set_up {
        builder.set_up(Point::new(column, row), is_black.map(colour)).then_some(())?;
    }
    let restored = builder.tree.notes_mut(builder.node());
    restored.to_move = notes.is_black_to_move.map(colour);
    restored.properties = notes.properties;
    Some(())
}

fn put(value: &(impl Serialize + ?Sized), bytes: &mut Vec<u8>) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("a vector takes any value");
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Option<T> {
    let (value, rest) = postcard::take_from_bytes(bytes).ok()?;
    *bytes = rest;
    Some(value)
}
