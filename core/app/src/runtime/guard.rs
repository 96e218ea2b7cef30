//! Filters out input that the user did not mean. There are two rules:
//!
//! 1. Two quick taps at one place count as one, except on a control that is meant to be repeated.
//! 2. A control that appears or moves by itself ignores input until the user has had time to see it.

use std::collections::{BTreeMap, BTreeSet};

use gomoku_rules::Point;

use super::arrangement::{Arrangement, BOARD};
use crate::api::{AppView, Event, Place, Screen, Touch};

/// Taps less than this far apart in time are a double tap. Deliberate repeated taps are slower.
const DOUBLE_TAP_MS: u64 = 280;
/// The greatest distance between the two taps of a double tap, in density-independent pixels.
const FINGER_SLIP: f32 = 32.0;
/// The greatest distance for a double tap on the board. It is smaller than `FINGER_SLIP`, so that
/// taps on neighbouring points count separately.
const BOARD_SLIP: f32 = 16.0;
/// How long a control ignores input after it appears or moves without the user's doing.
const NOTICING_MS: u64 = 600;

#[derive(Clone, Debug, Default)]
pub(crate) struct Guard {
    arrangement: Arrangement,
    repeatable: Vec<Control>,
    /// The ids of controls that have appeared or moved by themselves in a view that is not yet shown.
    arrived: BTreeSet<String>,
    unseen_until_ms: BTreeMap<String, u64>,
    last_input: Option<Input>,
}

#[derive(Clone, Debug, PartialEq)]
enum Control {
    Button(String),
    Point(Point),
    Chart,
}

#[derive(Clone, Debug)]
struct Input {
    control: Control,
    touch: Touch,
    /// Whether another page or dialog has appeared since this input.
    has_changed_page: bool,
}

/// What brought an update about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    User,
    /// A timer, a search or the server caused the update, so the user could not have expected it.
    Unprompted,
}

impl Cause {
    pub(crate) fn of(event: &Event) -> Self {
        match event {
            Event::Press { .. }
            | Event::Tap { .. }
            | Event::Entered { .. }
            | Event::Scrub { .. } => Self::User,
            // A page's data is read straight after the press that opens it, so the user expects the
            // change.
            Event::Loaded { .. } | Event::Transacted { .. } => Self::User,
            _ => Self::Unprompted,
        }
    }
}

impl Guard {
    /// Takes note of a new view: which of its controls have moved, and which may be pressed
    /// repeatedly.
    pub(crate) fn follow(&mut self, view: &AppView, cause: Cause) {
        let arrangement = Arrangement::of(view);
        if cause == Cause::Unprompted {
            self.arrived.extend(arrangement.moved_since(&self.arrangement));
        }
        if let Some(last) = &mut self.last_input {
            last.has_changed_page |= !arrangement.is_same_page(&self.arrangement);
        }
        self.arrangement = arrangement;
        self.repeatable = repeatable_controls(view);
    }

    /// Records when the last view was shown, which starts the delay for its newly moved controls.
    pub(crate) fn shown_at(&mut self, steady_ms: u64) {
        self.unseen_until_ms.retain(|id, _| self.arrangement.has(id));
        for id in std::mem::take(&mut self.arrived) {
            self.unseen_until_ms.insert(id, steady_ms + NOTICING_MS);
        }
    }

    pub(crate) fn admits(&mut self, event: &Event, touch: Touch) -> bool {
        let Some(control) = Control::of(event) else { return true };
        let input = Input { control, touch, has_changed_page: false };
        // Whoever has typed something has seen the dialog, and means to accept it.
        let has_typed = matches!(event, Event::Entered { text } if !text.is_empty());
        if !has_typed && (self.is_unseen(&input) || self.is_second_half(&input)) {
            return false;
        }
        self.last_input = Some(input);
        true
    }

    fn is_unseen(&self, input: &Input) -> bool {
        let until_ms = self.unseen_until_ms.get(input.control.id());
        until_ms.is_some_and(|&until_ms| input.touch.steady_ms < until_ms)
    }

    /// Whether `input` is the second tap of a double tap.
    fn is_second_half(&self, input: &Input) -> bool {
        let Some(last) = &self.last_input else { return false };
        let is_quick = input.touch.steady_ms < last.touch.steady_ms + DOUBLE_TAP_MS;
        let is_repeat = input.control == last.control && self.repeatable.contains(&input.control);
        is_quick && is_same_place(last, input) && !is_repeat
    }
}

impl Control {
    fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Press { id } => Some(Self::Button(id.clone())),
            Event::Tap { point } => Some(Self::Point(*point)),
            Event::Scrub { .. } => Some(Self::Chart),
            Event::Entered { .. } => Some(Self::Button("yes".into())),
            _ => None,
        }
    }

    fn id(&self) -> &str {
        match self {
            Self::Button(id) => id,
            Self::Point(_) | Self::Chart => BOARD,
        }
    }
}

fn is_same_place(first: &Input, second: &Input) -> bool {
    if first.control == second.control {
        return true;
    }
    let (Some(one), Some(other)) = (first.touch.place, second.touch.place) else {
        // Keyboard and screen-reader input has no position. It reaches a different control by
        // accident only if a new page has moved the focus.
        return first.has_changed_page;
    };
    let is_on_board = |input: &Input| matches!(input.control, Control::Point(_));
    let slip = if is_on_board(first) && is_on_board(second) { BOARD_SLIP } else { FINGER_SLIP };
    is_within(slip, one, other)
}

fn is_within(distance: f32, one: Place, other: Place) -> bool {
    (one.x - other.x).powi(2) + (one.y - other.y).powi(2) <= distance.powi(2)
}

/// The controls on which a quick second tap is deliberate: buttons that step through values or
/// moves, the chart, and a stone that is waiting for its confirming tap.
fn repeatable_controls(view: &AppView) -> Vec<Control> {
    let mut buttons = Vec::new();
    let mut controls = Vec::new();
    match &view.screen {
        Screen::Options { options } => {
            for stepper in &options.steppers {
                buttons.extend([&stepper.less, &stepper.more]);
            }
        }
        Screen::Game { game } => controls.extend(game.board.pending.map(Control::Point)),
        Screen::Study { study } => {
            // A lesson or a puzzle has no chart and no tools. There the arrows lead to another
            // exercise, so a double tap must not repeat them.
            if study.chart.is_some() || !study.tools.is_empty() {
                buttons.extend([&study.previous, &study.next]);
                buttons.extend(&study.board.actions);
            }
            controls.push(Control::Chart);
            controls.extend(study.board.pending.map(Control::Point));
        }
        _ => {}
    }
    controls.extend(buttons.into_iter().map(|button| Control::Button(button.id.clone())));
    controls
}
