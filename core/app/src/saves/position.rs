//! A game's settings and moves as words, which several stored types share.

use gomoku_rules::{Action, Game, Opening, Point, Settings, Size, WinRule};
use serde::{Deserialize, Serialize};

use super::format::{Damage, value};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPosition {
    size: u32,
    rule: String,
    opening: String,
    moves: String,
}

/// An action as a move file writes it. An ending off the board has no word.
pub(crate) fn word(action: Action) -> Option<String> {
    matches!(action, Action::Place(_) | Action::Choose(_)).then(|| action.to_string())
}

pub(crate) fn write_moves(game: &Game) -> String {
    game.history().iter().filter_map(|&(_, action)| word(action)).collect::<Vec<_>>().join(" ")
}

pub(super) fn write_points(points: &[Point]) -> String {
    points.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}

/// Replays moves through the rules, so that what comes back is a legal game.
pub(super) fn read_moves(settings: Settings, moves: &str) -> Result<Game, Damage> {
    let mut game = Game::new(settings);
    for word in moves.split_whitespace() {
        play(&mut game, word.parse().map_err(|_| value(word))?)?;
    }
    Ok(game)
}

pub(super) fn play(game: &mut Game, action: Action) -> Result<(), Damage> {
    let number = game.board().stone_count() + 1;
    game.play(action).map_err(|_| Damage::Move(number))
}

pub(super) fn read_game_settings(size: u32, rule: &str, opening: &str) -> Result<Settings, Damage> {
    Settings::new(
        Size::new(size).map_err(|_| value(size))?,
        WinRule::from_name(rule).ok_or(value(rule))?,
        Opening::from_name(opening).ok_or(value(opening))?,
    )
    .map_err(|_| value(opening))
}

impl StoredPosition {
    pub(super) fn new(settings: Settings, moves: String) -> Self {
        Self {
            size: settings.size().lines().into(),
            rule: settings.rule().name().to_owned(),
            opening: settings.opening().name().to_owned(),
            moves,
        }
    }
}

impl From<&Game> for StoredPosition {
    fn from(game: &Game) -> Self {
        Self::new(game.settings(), write_moves(game))
    }
}

impl TryFrom<StoredPosition> for Game {
    type Error = Damage;

    fn try_from(stored: StoredPosition) -> Result<Self, Damage> {
        read_moves(read_game_settings(stored.size, &stored.rule, &stored.opening)?, &stored.moves)
    }
}
