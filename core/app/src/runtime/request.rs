use std::sync::Arc;

use gomoku_online::Invitation;
use gomoku_records::{Move, NodeId, Tree};
use gomoku_rules::Game;

use crate::game::LibraryGame;
use crate::store::Id;

/// Asks for another feature's page. `app.rs` says whose it is.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Settings,
    Library,
    Backup,
    /// Shares the library's games with these numbers as one SGF file.
    ExportGames(Arc<[u32]>),
    ExportBoard(Arc<Tree>),
    Review(LibraryGame),
    DeleteGame(Id),
    PlayComputer,
    /// Play on against the computer, from where this game stands.
    PlayFrom(LibraryGame),
    Invitation(Invitation),
    /// Opens the analysis board on a game's tree, at one node.
    Analyse(Box<Game>, Arc<Tree>, NodeId),
}

impl Request {
    /// Analyses a game where `shown` stands. That starts alike, and may leave it for a variation.
    /// `source` is the SGF that the game came as.
    pub(crate) fn analyse(game: &Game, source: Option<&str>, shown: &Game) -> Self {
        let source = source.and_then(|sgf| Tree::from_sgf(sgf).ok());
        let mut tree = source.unwrap_or_else(|| Tree::of(game));
        tree.rule = Some(game.board().rule());
        let node = shown.stones().enumerate().fold(Tree::ROOT, |node, (index, point)| {
            let played = Move { colour: shown.colour_after(index), point: Some(point) };
            tree.follow(node, played).unwrap_or(node)
        });
        Self::Analyse(game.clone().into(), tree.into(), node)
    }
}
