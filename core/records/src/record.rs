use std::sync::Arc;

use gomoku_rules::Game;

/// A game, and a file's details about it. A string is empty if the file does not give it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// The first player's name, and then the second player's.
    pub names: [String; 2],
    pub date: String,
    pub event: String,
    /// The full record as SGF, if it has variations, comments or properties that the other fields
    /// lack.
    pub source: Option<Arc<str>>,
}

impl Record {
    pub fn new(game: Game, names: [String; 2]) -> Self {
        Self { game, names, date: String::new(), event: String::new(), source: None }
    }
}
