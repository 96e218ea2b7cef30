//! A game's settings and moves in the text form that several saved files use.

use gomoku_rules::{Action, Board, Choice, Colour, Game, Settings};
use serde::{Deserialize, Serialize};

use super::format::Damage;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredPosition {
    size: u32,
    rule: String,
    opening: String,
    moves: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    set_up: Option<StoredSetUp>,
}

/// The starting position of a game that did not begin on an empty board.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredSetUp {
    black: String,
    white: String,
    to_move: String,
}

impl StoredSetUp {
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (board, to_move) = game.start()?;
        let [black, white] = Colour::ALL.map(|colour| {
            let stones = board.stones().filter(|&(_, stone)| stone == colour);
            Vec::from_iter(stones.map(|(point, _)| point.to_string())).join(" ")
        });
        Some(Self { black, white, to_move: Choice::Take(to_move).name().into() })
    }

    fn game(self, settings: Settings) -> Result<Game, Damage> {
        let mut board = Board::new(settings.size(), settings.rule());
        for (colour, words) in Colour::ALL.into_iter().zip([&self.black, &self.white]) {
            for word in words.split_whitespace() {
                let placed = word.parse().ok().and_then(|point| board.place(point, colour).ok());
                placed.ok_or_else(|| Damage::value(word))?;
            }
        }
        match self.to_move.parse() {
            Ok(Action::Choose(Choice::Take(colour))) => Ok(Game::set_up(board, colour)),
            _ => Err(Damage::value(self.to_move)),
        }
    }
}

/// Replays moves through the rules, so that what comes back is a legal game.
pub(crate) fn read_moves(
    settings: Settings,
    set_up: Option<StoredSetUp>,
    moves: &str,
) -> Result<Game, Damage> {
    let mut game = set_up.map_or(Ok(Game::new(settings)), |set_up| set_up.game(settings))?;
    for word in moves.split_whitespace() {
        play(&mut game, word.parse().map_err(|_| Damage::value(word))?)?;
    }
    Ok(game)
}

pub(crate) fn play(game: &mut Game, action: Action) -> Result<(), Damage> {
    let number = game.stones().count() + 1;
    game.play_recorded(action).map_err(|_| Damage::Move(number))
}

impl From<&Game> for StoredPosition {
    fn from(game: &Game) -> Self {
        let (size, rule, opening) = game.settings().names();
        Self { size, rule, opening, moves: game.move_text(), set_up: StoredSetUp::of(game) }
    }
}

impl TryFrom<StoredPosition> for Game {
    type Error = Damage;

    fn try_from(stored: StoredPosition) -> Result<Self, Damage> {
        read_moves(
            Settings::from_names(stored.size, &stored.rule, &stored.opening)?,
            stored.set_up,
            &stored.moves,
        )
    }
}
