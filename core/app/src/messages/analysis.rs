use std::sync::Arc;

use gomoku_engine::Rung;
use gomoku_records::{Move, NodeId, Tree};
use gomoku_rules::{Colour, Game, Point, Settings};

use crate::database::Id;
use crate::study::SetUp;

#[derive(Clone, Debug)]
pub(crate) enum AnalysisMessage {
    /// Opens a board, and asks first if that would mark an unfinished game as assisted.
    Open(BoardSource),
    OpenWithoutAsking(BoardSource),
    List,
    Show(AnalysisScreen),
    GoTo(NodeId),
    ToggleEngine,
    ToggleMap,
    SetLines(u8),
    /// Adds the engine's line to the tree, as far as it is shown.
    KeepLine,
    SetUp(Box<SetUp>),
    ToggleBook,
    PlayPoint(Point),
    Promote,
    AskToPrune,
    Prune,
    AskToComment,
    Comment(String),
    /// Plays the position against the computer.
    Play,
    Share,
    AskToDelete(Id),
    Delete(Id),
    /// Closes a board that a newer copy has replaced, so that the old one is not saved over it.
    Forget(Id),
}

/// Where a board comes from. A new one is not kept until it is changed.
#[derive(Clone, Debug)]
pub(crate) enum BoardSource {
    /// The one that was open last, or else an empty one.
    Last,
    Game {
        game: Box<Game>,
        tree: Arc<Tree>,
        /// Where the board opens.
        node: NodeId,
    },
    Empty(Settings),
    Kept(Id),
    /// A kept board whose tree need not be read again.
    Imported(Id, Arc<Tree>),
}

/// What the analysis page shows.
#[derive(Clone, Debug, Default)]
pub(crate) enum AnalysisScreen {
    #[default]
    Board,
    /// One of the engine's lines, and how many of its stones are on the board.
    Line {
        rank: usize,
        moves: Vec<Point>,
        shown: usize,
    },
    SetUp(Box<SetUp>),
    Menu,
    /// The library's games that reached the position, after this many newer ones.
    Games(usize),
    NewBoard(Settings),
    /// The choices before a game against the computer.
    Play(Rung, Colour),
    /// The boards that are kept, after this many newer ones.
    List(usize),
    /// How far a large board has been read.
    Opening,
}

impl AnalysisMessage {
    /// Opens a game on the analysis board, at `position`. That is one of the game's positions, or
    /// a variation of it. `sgf` is the record that the game came as, with its comments.
    pub(crate) fn open_game(game: &Game, sgf: Option<&str>, position: &Game) -> Self {
        let recorded = sgf.and_then(|sgf| Tree::from_sgf(sgf).ok());
        let mut tree = recorded.unwrap_or_else(|| Tree::of(game));
        tree.rule = Some(game.board().rule());
        let mut node = Tree::ROOT;
        for (index, point) in position.stones().enumerate() {
            let played = Move { colour: position.colour_after(index), point: Some(point) };
            node = tree.follow(node, played).unwrap_or(node);
        }
        Self::Open(BoardSource::Game { game: game.clone().into(), tree: tree.into(), node })
    }
}
