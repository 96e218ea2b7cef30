//! A game's settings and moves as words, which several stored types share.

use gomoku_rules::{Action, Game, Settings};
use serde::{Deserialize, Serialize};

use super::format::Damage;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPosition {
    size: u32,
    rule: String,
    opening: String,
    moves: String,
}

/// Replays moves through the rules, so that what comes back is a legal game.
pub(crate) fn read_moves(settings: Settings, moves: &str) -> Result<Game, Damage> {
    let mut game = Game::new(settings);
    for word in moves.split_whitespace() {
        play(&mut game, word.parse().map_err(|_| Damage::value(word))?)?;
    }
    Ok(game)
}

pub(crate) fn play(game: &mut Game, action: Action) -> Result<(), Damage> {
    let number = game.board().stone_count() + 1;
    game.play(action).map_err(|_| Damage::Move(number))
}

impl From<&Game> for StoredPosition {
    fn from(game: &Game) -> Self {
        let (size, rule, opening) = game.settings().names();
        Self { size, rule, opening, moves: game.move_text() }
    }
}

impl TryFrom<StoredPosition> for Game {
    type Error = Damage;

    fn try_from(stored: StoredPosition) -> Result<Self, Damage> {
        read_moves(Settings::from_names(stored.size, &stored.rule, &stored.opening)?, &stored.moves)
    }
}
