//! Making a tree from a file, which lists each node before its children.

use gomoku_rules::{Board, Colour, Point, Size, WinRule};

use super::Tree;
use super::nodes::{Move, NodeId};
use crate::fault::{Fault, Flaw, MAX_NESTING};

/// Builds a tree node by node. It plays the current line on a board, to reject a move on an
/// occupied point.
#[derive(Clone, Debug)]
pub(crate) struct Builder {
    pub(crate) tree: Tree,
    /// The nodes from the root to the current node.
    path: Vec<PathNode>,
    board: Board,
    /// What the path has done to the board, so that it can be undone.
    changes: Vec<Change>,
}

#[derive(Clone, Debug)]
struct PathNode {
    node: NodeId,
    last_child: Option<NodeId>,
    children: usize,
    changes_before: usize,
}

#[derive(Clone, Debug)]
struct Change {
    point: Point,
    before: Option<Colour>,
}

impl Builder {
    pub(crate) fn new(size: Size, rule: Option<WinRule>) -> Self {
        let root = PathNode { node: Tree::ROOT, last_child: None, children: 0, changes_before: 0 };
        Self {
            tree: Tree::new(size, rule),
            path: vec![root],
            board: Board::new(size, WinRule::Freestyle),
            changes: Vec::new(),
        }
    }

    pub(crate) fn node(&self) -> NodeId {
        self.path[self.depth()].node
    }

    pub(crate) fn depth(&self) -> usize {
        self.path.len() - 1
    }

    /// Adds an empty child to the present node, and goes on to it.
    pub(crate) fn add(&mut self) -> Result<(), Fault> {
        let depth = self.depth();
        let parent = &mut self.path[depth];
        if depth == MAX_NESTING || parent.children == MAX_NESTING {
            return Err(Fault::LineTooLong);
        }
        let node = self.tree.append(parent.node, parent.last_child, None)?;
        parent.last_child = Some(node);
        parent.children += 1;
        let changes_before = self.changes.len();
        self.path.push(PathNode { node, last_child: None, children: 0, changes_before });
        Ok(())
    }

    /// Gives the present node its move.
    pub(crate) fn play(&mut self, played: Move) -> Result<(), Fault> {
        let id = self.node();
        self.tree.nodes.change(id, |node| node.played = Some(played));
        let Some(point) = played.point else { return Ok(()) };
        if let Err(illegal) = self.board.place(point, played.colour) {
            let number = self.tree.number(id);
            return Err(Fault::Move(number, point.to_string(), Flaw::Illegal(illegal)));
        }
        self.changes.push(Change { point, before: None });
        Ok(())
    }

    /// Puts a stone down at the present node, or takes one off. Returns false if the point is off
    /// the board, or the node has more such changes than any board has points.
    #[must_use]
    pub(crate) fn set_up(&mut self, point: Point, stone: Option<Colour>) -> bool {
        let node = self.node();
        let set_up = &mut self.tree.notes_mut(node).set_up;
        if set_up.len() == Size::MAX.area() || !self.board.size().contains(point) {
            return false;
        }
        set_up.push((point, stone));
        self.changes.push(Change { point, before: self.board.stone(point) });
        super::put(&mut self.board, point, stone);
        true
    }

    /// Goes back along the line, to add a variation there.
    pub(crate) fn go_back_to(&mut self, depth: usize) {
        let Some(first_left) = self.path.get(depth + 1) else { return };
        for change in self.changes.drain(first_left.changes_before..).rev() {
            super::put(&mut self.board, change.point, change.before);
        }
        self.path.truncate(depth + 1);
    }
}
