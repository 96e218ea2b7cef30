use gomoku_rules::{Opening, TimeControl};

use super::status::sentences;
use super::{ButtonView, Fact, OptionGroup, Selectable, library};
use crate::command::Command;
use crate::import::Import;
use crate::library::{Kept, Now};
use crate::options::{Mode, Options};
use crate::pick::Pick;
use crate::texts::{Text, side_name, text};

/// The choices before a new game, or before a record is imported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct OptionsView {
    pub title: String,
    /// What to say before the choices.
    pub intro: Option<Fact>,
    pub groups: Vec<OptionGroup>,
    /// They follow the groups.
    pub steppers: Vec<StepperView>,
    pub start: ButtonView,
}

/// A number, with a button each way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct StepperView {
    pub label: String,
    pub value: String,
    pub less: ButtonView,
    pub more: ButtonView,
}

impl StepperView {
    fn new(
        key: &str,
        value: Text,
        pick: fn(i8) -> Pick,
        is_possible: impl Fn(Pick) -> bool,
    ) -> Self {
        let [less, more] = [-1, 1]
            .map(pick)
            .map(|step| ButtonView::of(Command::Pick(step)).enabled_if(is_possible(step)));
        Self { label: text(key).say(), value: value.say(), less, more }
    }
}

impl OptionsView {
    pub(crate) fn of(draft: Options) -> Self {
        let value = |pick: Pick| {
            let result = pick.applied_to(draft);
            let button = ButtonView::labelled(Command::Pick(pick), label(pick, draft.mode()));
            Selectable::new(button.enabled_if(result.is_some()), result == Some(draft))
        };
        let group = |(heading, picks): (&str, Vec<Pick>)| OptionGroup {
            heading: text(heading).say(),
            values: picks.into_iter().map(value).collect(),
        };
        let is_possible = |pick: Pick| pick.applied_to(draft).is_some();
        let steppers = |TimeControl { minutes, increment_seconds }| {
            [
                StepperView::new(
                    "time-each",
                    text("in-minutes").with("number", minutes),
                    Pick::Minutes,
                    is_possible,
                ),
                StepperView::new(
                    "time-a-turn",
                    text("in-seconds").with("number", increment_seconds),
                    Pick::Increment,
                    is_possible,
                ),
            ]
        };
        Self {
            title: text(draft.mode().name()).say(),
            intro: None,
            groups: Pick::groups(draft.mode()).into_iter().map(group).collect(),
            steppers: draft.clock.into_iter().flat_map(steppers).collect(),
            start: match draft.mode() {
                Mode::Online => ButtonView::labelled(Command::Start, text("create-link").say()),
                Mode::VsComputer | Mode::SameScreen => ButtonView::of(Command::Start),
            },
        }
    }

    pub(crate) fn of_import(import: &Import) -> Self {
        let kept = Kept::imported(import.record.clone(), Now::default());
        let (settings, is_possible) = (kept.options.settings, |pick| import.with(pick).is_some());
        let rule = |&rule| {
            let button = ButtonView::of(Command::Pick(Pick::Rule(rule)));
            Selectable::new(
                button.enabled_if(is_possible(Pick::Rule(rule))),
                rule == settings.rule(),
            )
        };
        let values: Vec<Selectable> = import.rules().iter().map(rule).collect();
        let summary = text("import-summary")
            .with("setup", setup(kept.options, false))
            .with("stones", kept.game.board().stone_count());
        let notes = import.notes.iter().map(|note| Some(note.sentence()));
        let about = sentences([Some(summary.say())].into_iter().chain(notes));
        let size = || {
            StepperView::new(
                "heading-size",
                text("board-size").with("lines", settings.size().lines()),
                Pick::Lines,
                is_possible,
            )
        };
        Self {
            title: text("import").say(),
            intro: Some(Fact::new(library::result(&kept), about.unwrap_or_default())),
            groups: Vec::from_iter(
                (!values.is_empty())
                    .then(|| OptionGroup { heading: text("heading-rule").say(), values }),
            ),
            steppers: Vec::from_iter(import.lacks_size().then(size)),
            start: ButtonView::labelled(Command::Start, text("import-open").say()),
        }
    }
}

pub(super) fn label(pick: Pick, mode: Mode) -> String {
    match pick {
        Pick::Size(size) => text("board-size").with("lines", size.lines()).say(),
        Pick::Starter(side) => side_name(mode, side),
        _ => text(&pick.id()).say(),
    }
}

/// A game's settings in one line.
pub(super) fn setup(options: Options, is_assisted: bool) -> String {
    let (settings, label) = (options.settings, |pick| label(pick, options.mode()));
    let clock = |control: TimeControl| {
        text("time-control")
            .with("minutes", control.minutes)
            .with("seconds", control.increment_seconds)
            .say()
    };
    let parts = [
        Some(label(Pick::Size(settings.size()))),
        Some(label(Pick::Rule(settings.rule()))),
        (settings.opening() != Opening::Standard).then(|| label(Pick::Opening(settings.opening()))),
        options.clock.map(clock),
        is_assisted.then(|| text("assisted").say()),
    ];
    let join = |first, second| text("two-facts").with("first", first).with("second", second).say();
    parts.into_iter().flatten().reduce(join).unwrap_or_default()
}
