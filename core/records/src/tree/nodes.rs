//! Where a tree keeps its nodes. An opening library has millions, so each takes eight bytes, and
//! copies of a tree share every chunk of them that neither has changed.

use std::sync::Arc;

use gomoku_rules::{Colour, Point};

const CHUNK_NODES: usize = 4_096;
const ID_BITS: u32 = 25;
pub(super) const MAX_NODES: usize = 1 << ID_BITS;
pub(super) const MOVE_BITS: u32 = 12;
/// The point that encodes a pass. No board has this column.
const PASS: Point = Point::new(31, 0);

/// Identifies a node within one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(pub(super) u32);

/// A stone, or with no point a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    pub point: Option<Point>,
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub(crate) played: Option<Move>,
    pub(crate) first_child: Option<NodeId>,
    pub(crate) next: Next,
}

/// A node's link to its next sibling or, if it is the last child, to its parent. Sharing one field
/// saves a link in every node.
#[derive(Clone, Copy)]
pub(crate) enum Next {
    Sibling(NodeId),
    Parent(NodeId),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Nodes {
    full: Vec<Arc<Chunk>>,
    last: Chunk,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Chunk {
    nodes: Vec<u64>,
    /// The chunk's comments, concatenated to save memory, since some libraries comment on every
    /// move.
    text: String,
    comments: Vec<Comment>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Comment {
    slot: u16,
    /// The offset in the chunk's `text` where the comment ends. It starts where the previous one
    /// ends.
    end: u32,
}

impl NodeId {
    fn chunk(self) -> usize {
        self.0 as usize / CHUNK_NODES
    }

    fn slot(self) -> usize {
        self.0 as usize % CHUNK_NODES
    }
}

impl Nodes {
    pub(super) fn len(&self) -> usize {
        self.full.len() * CHUNK_NODES + self.last.nodes.len()
    }

    fn chunk(&self, id: NodeId) -> &Chunk {
        self.full.get(id.chunk()).map_or(&self.last, Arc::as_ref)
    }

    fn chunk_mut(&mut self, id: NodeId) -> &mut Chunk {
        self.full.get_mut(id.chunk()).map_or(&mut self.last, Arc::make_mut)
    }

    pub(super) fn get(&self, id: NodeId) -> Node {
        Node::from_bits(self.chunk(id).nodes[id.slot()])
    }

    pub(super) fn change(&mut self, id: NodeId, change: impl FnOnce(&mut Node)) {
        let bits = &mut self.chunk_mut(id).nodes[id.slot()];
        let mut node = Node::from_bits(*bits);
        change(&mut node);
        *bits = node.to_bits();
    }

    pub(super) fn push(&mut self, node: Node) -> NodeId {
        let id = NodeId(self.len() as u32);
        self.last.nodes.push(node.to_bits());
        if self.last.nodes.len() == CHUNK_NODES {
            let empty = Chunk { nodes: Vec::with_capacity(CHUNK_NODES), ..Chunk::default() };
            self.full.push(std::mem::replace(&mut self.last, empty).into());
        }
        id
    }

    pub(super) fn comment(&self, id: NodeId) -> &str {
        let chunk = self.chunk(id);
        match chunk.find_comment(id) {
            Ok(index) => &chunk.text[chunk.start_of(index)..chunk.start_of(index + 1)],
            Err(_) => "",
        }
    }

    pub(super) fn set_comment(&mut self, id: NodeId, words: &str) {
        let chunk = self.chunk_mut(id);
        let index = chunk.find_comment(id).unwrap_or_else(|index| {
            let empty = Comment { slot: id.slot() as u16, end: chunk.start_of(index) as u32 };
            chunk.comments.insert(index, empty);
            index
        });
        let old = chunk.start_of(index)..chunk.start_of(index + 1);
        for comment in &mut chunk.comments[index..] {
            comment.end = comment.end - old.len() as u32 + words.len() as u32;
        }
        chunk.text.replace_range(old, words);
    }
}

impl Chunk {
    fn find_comment(&self, id: NodeId) -> Result<usize, usize> {
        self.comments.binary_search_by_key(&(id.slot() as u16), |comment| comment.slot)
    }

    fn start_of(&self, index: usize) -> usize {
        index.checked_sub(1).map_or(0, |before| self.comments[before].end as usize)
    }
}

impl Node {
    /// Packs the node into 64 bits. A first child of 0 means none, since the root is never a child.
    fn to_bits(self) -> u64 {
        let first_child = self.first_child.map_or(0, |child| child.0);
        let (next, is_last) = match self.next {
            Next::Sibling(sibling) => (sibling.0, false),
            Next::Parent(parent) => (parent.0, true),
        };
        u64::from(move_to_bits(self.played))
            | u64::from(first_child) << MOVE_BITS
            | u64::from(next) << (MOVE_BITS + ID_BITS)
            | u64::from(is_last) << 63
    }

    fn from_bits(bits: u64) -> Self {
        let id_at = |shift: u32| NodeId((bits >> shift) as u32 % MAX_NODES as u32);
        let first_child = id_at(MOVE_BITS);
        let next = id_at(MOVE_BITS + ID_BITS);
        Self {
            played: move_from_bits(bits as u16),
            first_child: (first_child.0 != 0).then_some(first_child),
            next: if bits >> 63 == 0 { Next::Sibling(next) } else { Next::Parent(next) },
        }
    }
}

/// Packs a move into five bits each for the column and the row, and two for the colour. The stored
/// format of trees uses this encoding too.
pub(super) fn move_to_bits(played: Option<Move>) -> u16 {
    let Some(Move { colour, point }) = played else { return 0 };
    let Point { column, row } = point.unwrap_or(PASS);
    let colour = match colour {
        Colour::Black => 1,
        Colour::White => 2,
    };
    u16::from(column) | u16::from(row) << 5 | colour << 10
}

pub(super) fn move_from_bits(bits: u16) -> Option<Move> {
    let colour = match bits >> 10 & 3 {
        0 => return None,
        1 => Colour::Black,
        _ => Colour::White,
    };
    let point = Point::new((bits & 31) as u8, (bits >> 5 & 31) as u8);
    Some(Move { colour, point: (point != PASS).then_some(point) })
}
