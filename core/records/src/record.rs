use std::sync::Arc;

use gomoku_rules::Game;

/// A game, and what a file says of it. A text is empty if the file gives none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// By player.
    pub names: [String; 2],
    pub date: String,
    pub event: String,
    /// The whole of it as SGF, if that holds more than the other fields do.
    pub source: Option<Arc<str>>,
}

impl Record {
    pub fn new(game: Game, names: [String; 2]) -> Self {
        Self { game, names, date: String::new(), event: String::new(), source: None }
    }
}
