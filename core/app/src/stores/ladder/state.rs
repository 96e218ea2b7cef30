use gomoku_coach::Depth;
use gomoku_engine::Rung;
use gomoku_rules::Opening;
use skillratings::Outcomes;

use super::rating::Rating;
use crate::game::{Now, Opponent, Options, Series, Side};
use crate::texts::{Text, text};

/// Low, so that most people's first game is a win.
const FIRST_RATING: i32 = 800;
const FEW_GAMES: u32 = 5;
const MAX_HISTORY: usize = 100;

/// The user's rating against the computer, and the games that made it.
#[derive(Clone, Debug)]
pub(crate) struct Ladder {
    pub(crate) rating: Rating,
    /// The oldest first.
    pub(crate) history: Vec<RatedGame>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RatedGame {
    pub(crate) day: i64,
    pub(crate) rung: Rung,
    pub(crate) winner: Option<Side>,
    /// The rating that it left, and what it added.
    pub(crate) rating: i32,
    pub(crate) change: i32,
}

impl Default for Ladder {
    fn default() -> Self {
        Self { rating: Rating::new(FIRST_RATING), history: Vec::new() }
    }
}

impl Ladder {
    /// The options, with their rung picked if they leave that to the rating.
    pub(crate) fn seat(&self, options: Options) -> Options {
        if !options.is_matched() {
            return options;
        }
        Options { opponent: Opponent::Computer(self.rung_for(options)), ..options }
    }

    /// Two ratings can't be added up, so the one that rests on more games stays.
    pub(crate) fn merge(&mut self, other: Self) {
        if other.rating.results > self.rating.results {
            *self = other;
        }
    }

    pub(crate) fn has_rating(&self) -> bool {
        self.rating.results > 0
    }

    /// The rating, and how many games it rests on.
    pub(crate) fn standing(&self) -> Text {
        text("rating-standing").with("rating", self.rating.value).with("games", self.rating.results)
    }

    /// The rung that makes this game even.
    pub(super) fn rung_for(&self, options: Options) -> Rung {
        let miss = |&rung: &Rung| strength(rung, options).abs_diff(self.rating.wanted());
        Rung::all().min_by_key(miss).expect("the ladder has rungs")
    }

    /// Anyone can see a fork, which wins in three. Each 400 points from 1,300 add a move. While the
    /// rating rests on few games, the rung that the user picked for this one says as much.
    pub(crate) fn depth(&self, options: Options) -> Depth {
        let mut rating = self.rating.value;
        if let Some(picked) = options.rung()
            && !options.is_matched()
            && self.rating.results < FEW_GAMES
        {
            rating = rating.max(picked.rating());
        }
        Depth::new(3 + ((rating - 1_300) / 400).clamp(0, 9) as u8)
    }

    /// Takes a game as it ends.
    pub(crate) fn rate(&mut self, series: &Series, now: Now) {
        let Some(rung) = series.options.rung() else { return };
        if !series.is_rated() {
            return;
        }
        let winner = series.winning_side();
        let before = self.rating;
        let outcome = match winner {
            Some(Side::One) => Outcomes::WIN,
            Some(Side::Two) => Outcomes::LOSS,
            None => Outcomes::DRAW,
        };
        self.rating =
            before.after(strength(rung, series.options), outcome, series.options.is_matched());
        let rating = self.rating.value;
        self.history.push(RatedGame {
            day: now.day(),
            rung,
            winner,
            rating,
            change: rating - before.value,
        });
        self.history.drain(..self.history.len().saturating_sub(MAX_HISTORY));
    }
}

/// A rung's rating in one game. The openings other than Standard take the first move's edge away.
pub(super) fn strength(rung: Rung, options: Options) -> i32 {
    rung.rating()
        + match (options.settings.opening(), options.starter) {
            (Opening::Standard, Side::One) => -rung.first_move_edge(),
            (Opening::Standard, Side::Two) => rung.first_move_edge(),
            _ => 0,
        }
}
