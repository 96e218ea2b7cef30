//! A tree of moves, and the user's place in it.

use std::sync::Arc;

use gomoku_records::{Fault, Move, NodeId, Tree};
use gomoku_rules::{Board, Colour, Game, Point};

#[derive(Clone, Debug)]
pub(crate) struct Study {
    pub(crate) tree: Arc<Tree>,
    /// The nodes of the current variation, from the root to a leaf. Stepping back and then forward
    /// again follows the same variation.
    pub(crate) line: Vec<NodeId>,
    /// The index in the line of the node that the board shows.
    pub(crate) depth: usize,
    pub(crate) game: Game,
}

impl Study {
    pub(crate) fn new(tree: Arc<Tree>, node: NodeId) -> Self {
        let line = tree.line(node);
        let depth = tree.path(node).len() - 1;
        Self { game: tree.position(node), tree, line, depth }
    }

    /// Opens `tree` at a saved [`place`](Self::place), or as far along that path as still exists.
    pub(crate) fn at_place(tree: Arc<Tree>, place: &[u16]) -> Self {
        let mut node = Tree::ROOT;
        for &index in place {
            match tree.children(node).nth(index.into()) {
                Some(child) => node = child,
                None => break,
            }
        }
        Self::new(tree, node)
    }

    /// The path to the current node: the index of the child to take at each step from the root.
    pub(crate) fn place(&self) -> Vec<u16> {
        let steps = self.line[..=self.depth].windows(2);
        let index =
            |step: &[NodeId]| self.tree.children(step[0]).position(|child| child == step[1]);
        steps.filter_map(index).map(|index| index as u16).collect()
    }

    pub(crate) fn node(&self) -> NodeId {
        self.line[self.depth]
    }

    pub(crate) fn is_on_main_line(&self) -> bool {
        self.place().iter().all(|&index| index == 0)
    }

    /// The alternative to the current move that is `by` places later (or earlier) among its
    /// siblings.
    pub(crate) fn sibling(&self, by: isize) -> Option<NodeId> {
        let mut siblings = self.tree.children(self.tree.parent(self.node())?);
        let index = siblings.clone().position(|sibling| sibling == self.node())?;
        siblings.nth(index.checked_add_signed(by)?)
    }

    pub(crate) fn go_to(&mut self, node: NodeId) {
        match self.line.iter().position(|&on_line| on_line == node) {
            Some(depth) => {
                self.depth = depth;
                self.game = self.tree.position(node);
            }
            None => *self = Self::new(self.tree.clone(), node),
        }
    }

    /// Changes the tree, and goes to the node that the change returns.
    fn edit(
        &mut self,
        change: impl FnOnce(&mut Tree, NodeId) -> Result<NodeId, Fault>,
    ) -> Result<(), Fault> {
        // Edit a copy in a new `Arc`: the page detects unsaved changes by comparing the pointers.
        let mut tree = Tree::clone(&self.tree);
        let node = change(&mut tree, self.node())?;
        *self = Self::new(tree.into(), node);
        Ok(())
    }

    /// Plays these stones from the current node, reusing the moves that the tree has and adding the
    /// rest.
    pub(crate) fn play(&mut self, points: &[Point]) -> Result<(), Fault> {
        for &point in points {
            let played = Move { colour: self.game.to_move(), point: Some(point) };
            match self.tree.child(self.node(), played) {
                Some(child) => self.go_to(child),
                None => self.edit(|tree, node| tree.add(node, Some(played)))?,
            }
        }
        Ok(())
    }

    /// Goes to the position of `node` in the tree `other`, adding any moves that this tree lacks.
    pub(crate) fn follow(&mut self, other: &Tree, node: NodeId) -> Result<(), Fault> {
        self.go_to(Tree::ROOT);
        let points = other.path(node).into_iter().filter_map(|node| other.played(node)?.point);
        self.play(&Vec::from_iter(points))
    }

    pub(crate) fn promote(&mut self) -> Result<(), Fault> {
        self.edit(|tree, node| {
            tree.promote(node);
            Ok(node)
        })
    }

    pub(crate) fn prune(&mut self) -> Result<(), Fault> {
        self.edit(|tree, node| {
            tree.prune(node);
            Ok(tree.parent(node).unwrap_or(node))
        })
    }

    pub(crate) fn comment(&mut self, words: String) -> Result<(), Fault> {
        self.edit(|tree, node| {
            tree.set_comment(node, &words);
            Ok(node)
        })
    }

    /// Adds a set-up position as a child of the current node, and goes to it. In an empty tree, it
    /// becomes the starting position instead.
    pub(crate) fn set_up(&mut self, board: &Board, to_move: Colour) -> Result<(), Fault> {
        if (board, to_move) == (self.game.board(), self.game.to_move()) {
            return Ok(());
        }
        let is_start = self.tree.moves() == 0 && self.game.start().is_none();
        let before = if is_start {
            Board::new(board.size(), board.rule())
        } else {
            self.game.board().clone()
        };
        let changed =
            board.size().points().filter(|&point| board.stone(point) != before.stone(point));
        let mut changes = Vec::from_iter(changed.map(|point| (point, board.stone(point))));
        changes.sort_by_key(|&(_, stone)| stone.map(|colour| colour as u8));
        self.edit(|tree, node| {
            let node = if is_start { node } else { tree.add(node, None)? };
            let notes = tree.notes_mut(node);
            notes.set_up = changes;
            notes.to_move = Some(to_move);
            Ok(node)
        })
    }
}
