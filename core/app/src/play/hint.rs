use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Game, Point, Turn};

use crate::board::Reason;
use crate::ladder::Depth;
use crate::runtime::AnalysisRequest;
use crate::texts::{sentences, text};

/// About a tenth of a second on a laptop.
const NODES: u64 = 300_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Hint {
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
    pub(super) fn is_possible(game: &Game) -> bool {
        match game.turn() {
            Some(Turn::Place { player, .. }) => game.colour_of(player).is_some(),
            Some(Turn::Choose { .. }) => true,
            None => false,
        }
    }

    pub(super) fn request(self, game: &Game) -> Option<AnalysisRequest> {
        (self == Self::Asked).then(|| AnalysisRequest::new(game, NODES))
    }

    pub(super) fn from_analysis(game: &Game, &Analysis { best, outlook, .. }: &Analysis) -> Self {
        let colour = game.to_move();
        match game.turn() {
            Some(Turn::Choose { .. }) => {
                Self::Take(if outlook.lead() >= 0 { colour } else { colour.other() })
            }
            _ => {
                Self::Play { point: best, reason: Reason::of(game.board(), best, colour), outlook }
            }
        }
    }

    pub(super) fn words(self, depth: Depth) -> Option<String> {
        match self {
            Self::Unasked => None,
            Self::Asked => Some(text("hint-coming").say()),
            Self::Take(colour) => Some(text("hint-take").colour(Some(colour)).say()),
            Self::Play { point, reason, outlook } => sentences([
                Some(text("hint-play").with("point", point).say()),
                Some(reason.text().say()),
                match outlook {
                    Outlook::Wins { moves } if !depth.sees(moves) => {
                        Some(text("hint-attacks").say())
                    }
                    Outlook::Wins { moves: moves @ 3.. } => {
                        Some(text("hint-wins").with("moves", moves).say())
                    }
                    Outlook::Loses { .. } => Some(text("hint-loses").say()),
                    _ => None,
                },
            ]),
        }
    }
}
