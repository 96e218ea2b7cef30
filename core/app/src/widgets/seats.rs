//! The two sides of a game: their names, their clocks and their score.

use super::status;
use crate::api::{ButtonView, ClockView, Phase, SavedGame, ScoreView, Seat, Sketch};
use crate::game::{Score, Series, Side};
use crate::texts::{Text, colour_name, text};

/// A clock with fewer seconds than this is shown as running low.
pub(super) const LOW_SECONDS: u64 = 20;

pub(crate) fn phase(series: &Series) -> Phase {
    match series.to_act() {
        None => Phase::Over,
        Some(side) if series.is_opponent(side) => Phase::Thinking,
        Some(_) => Phase::Acting,
    }
}

pub(crate) fn seats(series: &Series) -> Vec<Seat> {
    Side::ALL.map(|side| Seat::of(series, side)).to_vec()
}

pub(crate) fn clock_face(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub(crate) fn saved_game(series: &Series, resume: ButtonView) -> SavedGame {
    let board = series.game.board();
    let turn = status::headline(series);
    let progress = text("progress").with("turn", turn).with("stones", board.stone_count()).say();
    SavedGame { resume, progress, sketch: Sketch::of(board) }
}

/// A note that gives the series' score, for a dialog whose confirmation would discard that score.
/// Returns `None` if there is no score yet.
pub(crate) fn score_at_stake(series: &Series) -> Option<Text> {
    let score @ Score { wins: [one, two], .. } = series.score();
    (score != Score::default()).then(|| text("score-at-stake").with("one", one).with("two", two))
}

impl Seat {
    fn of(series: &Series, side: Side) -> Self {
        let game = &series.game;
        let player = series.options.player(side);
        let colour = game.colour_of(player);
        let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(player));
        let seconds = series.clock.map(|clock| clock.left_ms(player).div_ceil(1_000));
        let spoken = match seconds {
            Some(seconds) => series
                .options
                .about("seat-with-clock", side)
                .with("minutes", seconds / 60)
                .with("seconds", seconds % 60),
            None => series.options.about("seat", side),
        };
        Self {
            name: series.options.name(side),
            colour,
            colour_name: colour_name(colour),
            highlighted: has_won || series.to_act() == Some(side),
            clock: seconds.map(|seconds| ClockView {
                face: clock_face(seconds),
                is_low: seconds < LOW_SECONDS,
            }),
            spoken: spoken.colour(colour).say(),
        }
    }
}

impl ScoreView {
    pub(crate) fn of(series: &Series) -> Self {
        let score = series.score();
        let say = |key| {
            text(key)
                .with("one", score.wins[0])
                .with("two", score.wins[1])
                .with("name-one", series.options.name(Side::One))
                .with("name-two", series.options.name(Side::Two))
                .with("draws", score.draws)
                .say()
        };
        Self {
            wins: say("score"),
            draws: (score.draws > 0).then(|| say("score-draws")),
            spoken: say("score-spoken"),
        }
    }
}
