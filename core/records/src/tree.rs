//! Moves with their variations, comments and set-up stones.

use std::collections::BTreeMap;
use std::iter::successors;
use std::sync::Arc;

use gomoku_rules::{Action, Board, Colour, Game, Illegal, Point, Settings, Size, WinRule};

use crate::fault::{Fault, Flaw, MAX_NESTING};

/// The most moves in one tree.
pub const MAX_TREE_MOVES: usize = 500_000;

/// A tree of moves. A node's first child continues its main line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub size: Size,
    /// A file need not name one.
    pub rule: Option<WinRule>,
    /// Those that were pruned stay here, out of reach, so that every id keeps its meaning.
    nodes: Vec<Node>,
    /// Few nodes have any.
    notes: BTreeMap<NodeId, Arc<Notes>>,
    moves: usize,
}

/// A node of one tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NodeId(u32);

/// The root is nobody's child or sibling, so as a link it stands for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
    depth: u16,
    played: Option<Move>,
}

/// A stone, or with no point a pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub colour: Colour,
    pub point: Option<Point>,
}

/// What a node holds beside its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub comment: String,
    /// Stones that are put down or taken off, before the node's move.
    pub set_up: Vec<(Point, Option<Colour>)>,
    pub to_move: Option<Colour>,
    /// SGF's other properties: a name for each value, and that as the file has it.
    pub(crate) properties: Vec<(String, String)>,
}

impl Tree {
    pub const ROOT: NodeId = NodeId(0);

    pub fn new(size: Size, rule: Option<WinRule>) -> Self {
        let nodes = vec![Node::new(Self::ROOT, 0, None)];
        Self { size, rule, nodes, notes: BTreeMap::new(), moves: 0 }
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
        self.add(parent, played).expect("a game is far within the limits")
    }

    pub fn settings(&self) -> Settings {
        Settings::standard(self.size, self.rule.unwrap_or_default())
    }

    /// Every node but the root.
    pub fn moves(&self) -> usize {
        self.moves
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }

    pub fn played(&self, node: NodeId) -> Option<Move> {
        self.node(node).played
    }

    pub(crate) fn set_played(&mut self, node: NodeId, played: Move) {
        self.node_mut(node).played = Some(played);
    }

    pub fn notes(&self, node: NodeId) -> Option<&Notes> {
        self.notes.get(&node).map(Arc::as_ref)
    }

    pub fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        Arc::make_mut(self.notes.entry(node).or_default())
    }

    pub fn comment(&self, node: NodeId) -> &str {
        self.notes(node).map_or("", |notes| &notes.comment)
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        (node != Self::ROOT).then(|| self.node(node).parent)
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling.link()
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> + Clone {
        successors(self.node(node).first_child.link(), |&child| self.next_sibling(child))
    }

    /// From the root to a node.
    pub fn path(&self, node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::from_iter(successors(Some(node), |&node| self.parent(node)));
        path.reverse();
        path
    }

    /// From the root through a node, and on along its main line.
    pub fn line(&self, node: NodeId) -> Vec<NodeId> {
        let onward = successors(Some(node), |&node| self.children(node).next());
        self.path(node).into_iter().chain(onward.skip(1)).collect()
    }

    /// A node and all that follows it, each before its children.
    pub fn branch(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&node| {
            let ancestors = successors(Some(node), |&node| self.parent(node));
            let mut below_top = ancestors.take_while(|&node| node != top);
            self.children(node).next().or_else(|| below_top.find_map(|it| self.next_sibling(it)))
        })
    }

    /// Adds a node as its parent's last child.
    pub fn add(&mut self, parent: NodeId, played: Option<Move>) -> Result<NodeId, Fault> {
        let (last, depth) = (self.children(parent).enumerate().last(), self.node(parent).depth + 1);
        let siblings = last.map_or(0, |(index, _)| index + 1);
        if self.moves == MAX_TREE_MOVES {
            return Err(Fault::TooManyMoves);
        } else if usize::from(depth) > MAX_NESTING || siblings == MAX_NESTING {
            return Err(Fault::LineTooLong);
        }
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(Node::new(parent, depth, played));
        match last {
            Some((_, last)) => self.node_mut(last).next_sibling = id,
            None => self.node_mut(parent).first_child = id,
        }
        self.moves += 1;
        Ok(id)
    }

    /// The child with this move, which is added if there is none.
    pub fn follow(&mut self, parent: NodeId, played: Move) -> Result<NodeId, Fault> {
        self.child(parent, played).map_or_else(|| self.add(parent, Some(played)), Ok)
    }

    /// The move may come after nodes that change nothing, such as a swap choice.
    pub fn child(&self, parent: NodeId, played: Move) -> Option<NodeId> {
        let is_idle = |&node: &NodeId| {
            self.played(node).is_none() && !self.notes(node).is_some_and(Notes::sets_up)
        };
        let parents = successors(Some(parent), |&node| self.children(node).next().filter(is_idle));
        parents
            .flat_map(|node| self.children(node))
            .find(|&child| self.played(child) == Some(played))
    }

    /// Makes the way to a node the main line.
    pub fn promote(&mut self, node: NodeId) {
        for node in self.path(node).into_iter().skip(1) {
            self.unlink(node);
            let parent = self.node_mut(self.node(node).parent);
            self.node_mut(node).next_sibling = std::mem::replace(&mut parent.first_child, node);
        }
    }

    /// Takes away a node other than the root, and all that follows it.
    pub fn prune(&mut self, node: NodeId) {
        if node != Self::ROOT {
            self.moves -= self.branch(node).count();
            self.unlink(node);
        }
    }

    fn unlink(&mut self, node: NodeId) {
        let Node { parent, next_sibling, .. } = *self.node(node);
        let elder = self.children(parent).take_while(|&child| child != node).last();
        match elder {
            Some(elder) => self.node_mut(elder).next_sibling = next_sibling,
            None => self.node_mut(parent).first_child = next_sibling,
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

    /// Fails if any line puts a stone on another.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let mut board = Board::new(self.size, self.settings().rule());
        // What each change replaced, and the depth of the node that made it.
        let mut changes: Vec<(u16, Point, Option<Colour>)> = Vec::new();
        for node in self.branch(Self::ROOT) {
            let Node { depth, played, .. } = *self.node(node);
            while let Some((_, point, stone)) = changes.pop_if(|change| change.0 >= depth) {
                put(&mut board, point, stone);
            }
            for &(point, stone) in self.notes(node).iter().flat_map(|notes| &notes.set_up) {
                changes.push((depth, point, board.stone(point)));
                put(&mut board, point, stone);
            }
            if let Some(Move { colour, point: Some(point) }) = played {
                let fault = |illegal: Illegal| {
                    Fault::Move(self.number(node), point.to_string(), Flaw::Illegal(illegal))
                };
                board.place(point, colour).map_err(fault)?;
                changes.push((depth, point, None));
            }
        }
        Ok(())
    }

    /// How many moves lead to a node, with its own.
    pub fn number(&self, node: NodeId) -> usize {
        self.path(node).into_iter().filter_map(|node| self.played(node)).count()
    }
}

impl Notes {
    pub fn sets_up(&self) -> bool {
        !self.set_up.is_empty() || self.to_move.is_some()
    }
}

impl NodeId {
    fn link(self) -> Option<Self> {
        (self != Tree::ROOT).then_some(self)
    }
}

impl Node {
    fn new(parent: NodeId, depth: u16, played: Option<Move>) -> Self {
        Self { parent, first_child: Tree::ROOT, next_sibling: Tree::ROOT, depth, played }
    }
}

fn put(board: &mut Board, point: Point, stone: Option<Colour>) {
    board.remove(point);
    if let Some(colour) = stone {
        board.place(point, colour).expect("a tree's points are on its board");
    }
}
