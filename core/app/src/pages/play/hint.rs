use gomoku_coach::{AnalysisRequest, Depth, Reason};
use gomoku_engine::{Analysis, Level, Outlook};
use gomoku_rules::{Colour, Game, Point, Turn};

use crate::runtime::{Search, Task};
use crate::texts::{sentences, text};
use crate::widgets::reason_text;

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
    /// A stone of a Swap layout, and whether a choice follows it.
    LayOut {
        point: Point,
        is_last: bool,
    },
}

impl Hint {
    pub(super) fn search(self, game: &Game) -> Option<Search> {
        if self != Self::Asked {
            return None;
        }
        let is_layout = match game.turn() {
            Some(Turn::Place { player, .. }) => game.colour_of(player).is_none(),
            _ => false,
        };
        if !is_layout {
            return Some(AnalysisRequest::new(game, NODES).into());
        }
        // Expert counts its nodes, and lays out as evenly as Master does.
        let task = Task::Move { game: game.clone(), rung: Level::Expert.into(), seed: 0 };
        Some(task.into())
    }

    pub(super) fn point(self) -> Option<Point> {
        match self {
            Self::Play { point, .. } | Self::LayOut { point, .. } => Some(point),
            Self::Unasked | Self::Asked | Self::Take(_) => None,
        }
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
            Self::LayOut { point, is_last } => sentences([
                Some(text("hint-play").with("point", point).say()),
                Some(text(if is_last { "hint-evens" } else { "hint-lays-out" }).say()),
            ]),
            Self::Take(colour) => Some(text("hint-take").colour(Some(colour)).say()),
            Self::Play { point, reason, outlook } => sentences([
                Some(text("hint-play").with("point", point).say()),
                Some(reason_text(reason).say()),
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
