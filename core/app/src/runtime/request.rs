use gomoku_online::Invitation;
use gomoku_records::{Move, NodeId, Tree};
use gomoku_rules::Game;

use crate::game::LibraryGame;

/// Asks for another feature's page. `app.rs` says whose it is.
#[derive(Clone, Debug)]
pub(crate) enum Request {
    Settings,
    /// With its number, if it was opened from the library.
    Review(LibraryGame, Option<u32>),
    DeleteGame(u32),
    PlayComputer,
    /// Play on against the computer, from where this game stands.
    PlayFrom(LibraryGame),
    Invitation(Invitation),
    /// Opens the analysis board at one node of a tree.
    Analyse(Box<Tree>, NodeId),
}

impl Request {
    /// Analyses a game where `shown` stands. That starts alike, and may leave it for a variation.
    pub(crate) fn analyse(game: &Game, shown: &Game) -> Self {
        let mut tree = Tree::of(game);
        let node = shown.stones().enumerate().fold(Tree::ROOT, |node, (index, point)| {
            let played = Move { colour: shown.colour_after(index), point: Some(point) };
            tree.follow(node, played).expect("two games are far within the limits")
        });
        Self::Analyse(Box::new(tree), node)
    }
}
