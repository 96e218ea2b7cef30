use gomoku_rules::{Colour, Turn};

use super::board::Marks;
use super::{BoardView, ButtonView, Selectable, Status, options};
use crate::coach::Hint;
use crate::command::Command;
use crate::moment::Moment;
use crate::options::{Mode, Side};
use crate::pick::Pick;
use crate::table::{Help, Table};
use crate::texts::{colour_name, side_name, text};

/// A game, or its result, which keeps the board in sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct GameView {
    pub title: String,
    pub subtitle: String,
    pub phase: Phase,
    /// The two sides, always in the same order.
    pub seats: Vec<Seat>,
    pub score: ScoreView,
    pub status: Status,
    pub board: BoardView,
    /// What the moment calls for: a colour, a confirmation, or the next game.
    pub choices: Vec<ButtonView>,
    /// An online game has none of these three.
    pub undo: Option<ButtonView>,
    pub hint: Option<ButtonView>,
    pub threats: Option<Selectable>,
    /// The computer takes no draw.
    pub draw: Option<ButtonView>,
    /// A watcher has nothing to resign.
    pub resign: Option<ButtonView>,
    pub settings: ButtonView,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub enum Phase {
    Acting,
    /// Someone who is not at this screen is to act.
    Thinking,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Seat {
    pub name: String,
    pub colour: Option<Colour>,
    pub colour_name: String,
    /// This side is to act, or has won.
    pub highlighted: bool,
    pub clock: Option<ClockView>,
    pub spoken: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ClockView {
    /// Such as "4:07".
    pub face: String,
    pub is_low: bool,
}

/// A clock below this deserves attention.
pub(super) const LOW_SECONDS: u64 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ScoreView {
    /// The wins of each seat, such as "2 – 1".
    pub wins: String,
    pub draws: Option<String>,
    pub spoken: String,
}

impl GameView {
    /// Whether a person here is to act, on a low clock.
    pub(super) fn is_short_of_time(&self) -> bool {
        let is_low = |seat: &Seat| seat.highlighted && seat.clock.iter().any(|it| it.is_low);
        self.phase == Phase::Acting && self.seats.iter().any(is_low)
    }

    pub(crate) fn of(table: &Table, moment: Moment, show_threats: bool) -> Self {
        let pending = moment.pending;
        let mode = table.mode();
        let phase = match table.to_act() {
            None => Phase::Over,
            Some(side) if table.is_opponent(side) => Phase::Thinking,
            Some(_) => Phase::Acting,
        };
        let choices: Vec<ButtonView> = match (phase, table.game().turn(), pending) {
            (Phase::Over, ..) => vec![
                ButtonView::of(Command::NewGame),
                ButtonView::of(Command::OpenReview),
                ButtonView::of(Command::Rematch).leading(),
            ],
            (Phase::Acting, Some(Turn::Choose { choices, .. }), _) => choices
                .iter()
                .map(|&choice| ButtonView::of(Command::Choose(choice)).leading())
                .collect(),
            (.., Some(point)) => {
                let label = text("place").point("point", point).say();
                vec![ButtonView::labelled(Command::PlacePending, label).leading()]
            }
            _ => Vec::new(),
        };
        let marks = Marks {
            pending,
            takes_stone: phase == Phase::Acting,
            is_uncoached: mode == Mode::Online,
            shows_threats: show_threats && phase != Phase::Over,
            suggested: if let Hint::Play { point, .. } = moment.hint { Some(point) } else { None },
            ..Marks::default()
        };
        Self {
            title: match table.options().level() {
                Some(level) => text("title-vs-computer")
                    .with("level", options::label(Pick::Level(level), mode)),
                None => text(mode.name()),
            }
            .say(),
            subtitle: options::setup(table.options(), table.help != Help::default()),
            phase,
            seats: Side::ALL.map(|side| Seat::of(table, side)).to_vec(),
            score: ScoreView::of(table),
            status: Status::of(table, moment),
            board: BoardView::of(table.game(), marks),
            choices,
            undo: Some(
                ButtonView::of(Command::Undo)
                    .enabled_if(pending.is_some() || table.undo_keeps().is_ok()),
            ),
            hint: Some(
                ButtonView::of(Command::Hint)
                    .enabled_if(phase == Phase::Acting && Hint::is_possible(table.game())),
            ),
            threats: Some(Selectable::new(
                ButtonView::of(Command::ShowThreats).enabled_if(phase != Phase::Over),
                show_threats,
            )),
            draw: (mode == Mode::SameScreen)
                .then(|| ButtonView::of(Command::OfferDraw).enabled_if(phase != Phase::Over)),
            resign: Some(ButtonView::of(Command::Resign).enabled_if(table.resigner().is_ok())),
            settings: ButtonView::of(Command::OpenSettings),
        }
    }
}

impl Seat {
    fn of(table: &Table, side: Side) -> Self {
        let (game, player) = (table.game(), table.player(side));
        let colour = game.colour_of(player);
        let has_won = game.outcome().is_some_and(|outcome| outcome.winner() == Some(player));
        let seconds = table.clock.map(|clock| clock.left_ms(player).div_ceil(1_000));
        let spoken = match seconds {
            Some(seconds) => {
                text("seat-with-clock").with("minutes", seconds / 60).with("seconds", seconds % 60)
            }
            None => text("seat"),
        };
        Self {
            name: side_name(table.mode(), side),
            colour,
            colour_name: colour_name(colour),
            highlighted: has_won || table.to_act() == Some(side),
            clock: seconds.map(|seconds| ClockView {
                face: format!("{}:{:02}", seconds / 60, seconds % 60),
                is_low: seconds < LOW_SECONDS,
            }),
            spoken: spoken.side(table.mode(), side).colour(colour).say(),
        }
    }
}

impl ScoreView {
    fn of(table: &Table) -> Self {
        let score = table.score();
        let say = |key| {
            (text(key).with("one", score.wins[0]).with("two", score.wins[1]))
                .with("name-one", side_name(table.mode(), Side::One))
                .with("name-two", side_name(table.mode(), Side::Two))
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
