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
    /// Starts a game against the computer from the position on the board.
    Play,
    Share,
    AskToDelete(Id),
    Delete(Id),
    /// Closes a board that an import has replaced, so that the old copy is not saved over the new
    /// one.
    Forget(Id),
}

/// Which analysis board to open. A new board is not saved until the user changes it.
#[derive(Clone, Debug)]
pub(crate) enum BoardSource {
    /// The board that was open last, or an empty board if there was none.
    Last,
    Game {
        game: Box<Game>,
        tree: Arc<Tree>,
        /// The node of `tree` to show first.
        node: NodeId,
    },
    Empty(Settings),
    Kept(Id),
    /// A board that an import has just saved. Its tree is still in memory, so it is not read again.
    Imported(Id, Arc<Tree>),
}

/// What the analysis page shows.
#[derive(Clone, Debug, Default)]
pub(crate) enum AnalysisScreen {
    #[default]
    Board,
    /// A preview of the engine's line with this `rank`. Its first `shown` moves are on the board.
    Line {
        rank: usize,
        moves: Vec<Point>,
        shown: usize,
    },
    SetUp(Box<SetUp>),
    Menu,
    /// A page of the library's games that reached the position. The number is how many newer games
    /// are skipped.
    Games(usize),
    NewBoard(Settings),
    /// The form for choosing the computer's strength and the user's colour before playing from here.
    Play(Rung, Colour),
    /// A page of the saved boards. The number is how many newer boards are skipped.
    List(usize),
    /// A progress bar, shown while a large board is being read.
    Opening,
}

impl AnalysisMessage {
    /// The message that opens a game on the analysis board, at `position`, which is in the game or
    /// in a variation of it. `sgf` is the game's imported SGF text, if any, which has its comments.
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
