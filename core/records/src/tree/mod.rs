//! Moves with their variations, comments and set-up stones.

pub(crate) mod builder;
mod nodes;
pub(crate) mod stored;

use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::Arc;

use gomoku_rules::{Action, Board, Colour, Game, Opening, Point, Settings, Size, WinRule};

pub(crate) use self::nodes::Next;
use self::nodes::{MAX_NODES, Node, Nodes};
pub use self::nodes::{Move, NodeId};
use crate::fault::{Fault, MAX_NESTING};

/// The most moves in one tree.
pub const MAX_TREE_MOVES: usize = 20_000_000;

/// A tree of moves. A node's first child continues its main line. A copy takes little time or memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub size: Size,
    /// The win rule, or `None` if the file names none.
    pub rule: Option<WinRule>,
    /// All the nodes. Pruned nodes stay here, unreachable, so that node ids never change.
    nodes: Nodes,
    /// The notes of the few nodes that have any.
    notes: Arc<BTreeMap<NodeId, Notes>>,
    moves: usize,
}

/// What a node holds beside its move and its comment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Stones that are put down or taken off, before the node's move.
    pub set_up: Vec<(Point, Option<Colour>)>,
    pub to_move: Option<Colour>,
    /// The other SGF properties, as pairs of a name and one value. Values keep their SGF escapes.
    pub(crate) properties: Vec<(String, String)>,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(size: Size, rule: Option<WinRule>) -> Self {
        let mut nodes = Nodes::default();
        nodes.push(Node { played: None, first_child: None, next: Next::Parent(Self::ROOT) });
        Self { size, rule, nodes, notes: Arc::default(), moves: 0 }
    }

    /// Whether a rule can be played on a board of this size.
    pub(crate) fn suits(size: Size, rule: WinRule) -> bool {
        Settings::new(size, rule, Opening::Standard).is_ok()
    }

    /// A game's stones, as the one line of a tree.
    pub fn of(game: &Game) -> Self {
        let mut tree = Self::starting_as(game);
        game.stones().fold(Self::ROOT, |node, point| tree.add_stone_of(game, node, point));
        tree
    }

    pub(crate) fn starting_as(game: &Game) -> Self {
        let mut tree = Self::new(game.board().size(), Some(game.board().rule()));
        if let Some((board, to_move)) = game.start() {
            let notes = tree.notes_mut(Self::ROOT);
            notes.set_up = board.stones().map(|(point, stone)| (point, Some(stone))).collect();
            notes.to_move = Some(to_move);
        }
        tree
    }

    pub(crate) fn add_stone_of(&mut self, game: &Game, parent: NodeId, point: Point) -> NodeId {
        let played = game.board().stone(point).map(|colour| Move { colour, point: Some(point) });
        self.append(parent, None, played).expect("a game is far within the limits")
    }

    pub fn settings(&self) -> Settings {
        Settings::standard(self.size, self.rule.unwrap_or_default())
    }

    /// The number of nodes, not counting the root.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// Roughly what percentage of the tree comes before a node. It uses the node's id, since most
    /// nodes were added in a file's order.
    pub fn percent_before(&self, node: NodeId) -> u8 {
        (100 * u64::from(node.0) / self.nodes.len() as u64) as u8
    }

    pub(crate) fn node(&self, id: NodeId) -> Node {
        self.nodes.get(id)
    }

    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.node(node).played
    }

    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.notes.get(&node)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        Arc::make_mut(&mut self.notes).entry(node).or_default()
    }

    pub fn comment(&self, node: NodeId) -> &str {
        self.nodes.comment(node)
    }

    pub fn set_comment(&mut self, node: NodeId, words: &str) {
        self.nodes.set_comment(node, words);
    }

    /// Adds a line to a node's comment.
    pub(crate) fn add_comment(&mut self, node: NodeId, words: &str) {
        match self.comment(node) {
            "" => self.set_comment(node, words),
            earlier => self.set_comment(node, &format!("{earlier}\n{words}")),
        }
    }

    pub fn parent(&self, mut node: NodeId) -> Option<NodeId> {
        if node == Self::ROOT {
            return None;
        }
        loop {
            match self.node(node).next {
                Next::Sibling(sibling) => node = sibling,
                Next::Parent(parent) => return Some(parent),
            }
        }
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        match self.node(node).next {
            Next::Sibling(sibling) => Some(sibling),
            Next::Parent(_) => None,
        }
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.node(node).first_child, |&child| self.next_sibling(child))
    }

    /// The nodes from the root to `node`, inclusive.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    /// The nodes from the root to `node`, and then on through first children to a leaf.
    pub fn line(&self, node: NodeId) -> Vec<NodeId> {
        let onward = successors(Some(node), |&node| self.children(node).next());
        self.path(node).into_iter().chain(onward.skip(1)).collect()
    }

    /// A node and all that follows it, each before its children.
    pub fn branch(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&node| self.after(node, top))
    }

    /// The next node of the [branch](Self::branch) from `top`.
    fn after(&self, mut node: NodeId, top: NodeId) -> Option<NodeId> {
        if let Some(child) = self.node(node).first_child {
            return Some(child);
        }
        while node != top {
            match self.node(node).next {
                Next::Sibling(sibling) => return Some(sibling),
                Next::Parent(parent) => node = parent,
            }
        }
        None
    }

    /// Adds a node as its parent's last child.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> Result<NodeId, Fault> {
        if self.path(parent).len() > MAX_NESTING || self.children(parent).count() == MAX_NESTING {
            return Err(Fault::LineTooLong);
        }
        self.append(parent, self.children(parent).last(), played)
    }

    /// Like [`add`](Self::add), but the caller supplies the parent's last child, and must enforce
    /// `MAX_NESTING`.
    pub(crate) fn append(
        &mut self,
        parent: NodeId,
        last_child: Option<NodeId>,
        played: Option<Move>,
    ) -> Result<NodeId, Fault> {
        if self.moves == MAX_TREE_MOVES || self.nodes.len() == MAX_NODES {
            return Err(Fault::TooManyMoves);
        }
        let id = self.nodes.push(Node { played, first_child: None, next: Next::Parent(parent) });
        match last_child {
            Some(elder) => self.nodes.change(elder, |node| node.next = Next::Sibling(id)),
            None => self.nodes.change(parent, |node| node.first_child = Some(id)),
        }
        self.moves += 1;
        Ok(id)
    }

    /// The child with this move, which is added if there is none.
    pub fn follow(&mut self, parent: NodeId, played: Move) -> Result<NodeId, Fault> {
        self.child(parent, played).map_or_else(|| self.add(parent, Some(played)), Ok)
    }

    /// The child of `parent` with this move. It also looks past nodes that don't change the board,
    /// such as a Swap choice.
    pub fn child(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        let is_idle = |&node: &NodeId| {
            self.played(node).is_none() && !self.notes(node).is_some_and(Notes::sets_up)
        };
        let parents = successors(Some(parent), |&node| self.children(node).next().filter(is_idle));
        parents
            .flat_map(|node| self.children(node))
            .find(|&child| self.played(child) == Some(played))
    }

    /// Reorders children so that the path to `node` becomes the main line.
    pub fn promote(&mut self, node: NodeId) {
        for step in self.path(node).windows(2) {
            let (parent, child) = (step[0], step[1]);
            self.unlink(parent, child);
            let next = self.node(parent).first_child.map_or(Next::Parent(parent), Next::Sibling);
            self.nodes.change(child, |node| node.next = next);
            self.nodes.change(parent, |node| node.first_child = Some(child));
        }
    }

    /// Takes away a node other than the root, and all that follows it.
    pub fn prune(&mut self, node: NodeId) {
        if let Some(parent) = self.parent(node) {
            self.moves -= self.branch(node).count();
            self.unlink(parent, node);
        }
    }

    fn unlink(&mut self, parent: NodeId, child: NodeId) {
        let next = self.node(child).next;
        let younger = self.next_sibling(child);
        match self.children(parent).take_while(|&other| other != child).last() {
            Some(elder) => self.nodes.change(elder, |node| node.next = next),
            None => self.nodes.change(parent, |node| node.first_child = younger),
        }
    }

    /// The position at a node. Its history goes back to the last set-up, pass or move out of turn.
    pub fn position(&self, node: NodeId) -> Game {
        let mut game = Game::new(self.settings());
        for node in self.path(node) {
            if let Some(notes) = self.notes(node).filter(|notes| notes.sets_up()) {
                let mut board = game.board().clone();
                notes.set_up.iter().for_each(|&(point, stone)| put(&mut board, point, stone));
                let next = self.children(node).find_map(|child| self.played(child));
                let by_count = Colour::after(board.stone_count());
                let to_move = notes.to_move.or(next.map(|it| it.colour)).unwrap_or(by_count);
                game = Game::set_up(board, to_move);
            }
            let Some(Move { colour, point }) = self.played(node) else { continue };
            let in_turn = point.filter(|_| colour == game.to_move());
            if in_turn.is_none_or(|point| game.play_recorded(Action::Place(point)).is_err()) {
                let mut board = game.board().clone();
                point.into_iter().for_each(|point| put(&mut board, point, Some(colour)));
                game = Game::set_up(board, colour.other());
            }
        }
        game
    }

    /// The number of moves from the root to `node`, including the node's own.
    pub fn number(&self, node: NodeId) -> usize {
        self.path(node).into_iter().filter_map(|node| self.played(node)).count()
    }
}

impl Notes {
    pub fn sets_up(&self) -> bool {
        !self.set_up.is_empty() || self.to_move.is_some()
    }
}

fn put(board: &mut Board, point: Point, stone: Option<Colour>) {
    board.remove(point);
    if let Some(colour) = stone {
        board.place(point, colour).expect("a tree's points are on its board");
    }
}
