use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Game, Point, Turn};

use super::{Question, Reason, to_move};

/// About a tenth of a second on a laptop.
const NODES: u64 = 300_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Hint {
    #[default]
    Unasked,
    Asked,
    Play {
        point: Point,
        reason: Reason,
        outlook: Outlook,
    },
    Take(Colour),
}

impl Hint {
    /// While a Swap opening is laid out, no stone is better than another.
    pub(crate) fn is_possible(game: &Game) -> bool {
        match game.turn() {
            Some(Turn::Place { player, .. }) => game.colour_of(player).is_some(),
            Some(Turn::Choose { .. }) => true,
            None => false,
        }
    }

    pub(crate) fn question(self, game: &Game) -> Option<Question> {
        (self == Self::Asked).then(|| Question::new(game, NODES))
    }

    pub(crate) fn from_analysis(game: &Game, &Analysis { best, outlook, .. }: &Analysis) -> Self {
        let colour = to_move(game);
        match game.turn() {
            Some(Turn::Choose { .. }) => {
                Self::Take(if outlook.lead() >= 0 { colour } else { colour.other() })
            }
            _ => {
                Self::Play { point: best, reason: Reason::of(game.board(), best, colour), outlook }
            }
        }
    }
}
