//! The page of choices before a new game.

use gomoku_engine::{Level, Rung};
use gomoku_online::Greeting;
use gomoku_rules::{Opening, Settings, Size, TimeControl, WinRule};

use crate::api::{ButtonView, OptionGroup, OptionsView, Selectable, StepperView};
use crate::game::{Mode, Options, RungChoice, Side, rung_name, write_rung};
use crate::messages::Message;
use crate::runtime::Ui;
use crate::texts::{Text, text};

const PRESETS: [TimeControl; 2] = [
    TimeControl { minutes: 5, increment_seconds: 3 },
    TimeControl { minutes: 10, increment_seconds: 10 },
];
const FIRST_CUSTOM: TimeControl = TimeControl { minutes: 15, increment_seconds: 5 };
const MINUTES: [u8; 17] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u8; 11] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 60];

/// Builds the page of options for a new game. `rung` is the strength that the computer would play
/// at. `redraft` makes the message that is sent when the user changes an option.
pub(crate) fn options_page(
    draft: Options,
    rung: Option<Rung>,
    redraft: fn(Options) -> Message,
    start: ButtonView,
    ui: &Ui,
) -> OptionsView {
    let page = OptionsPage { draft, redraft, ui };
    let [sizes, rules] = size_and_rule(draft.settings, |id, label, size, rule| {
        let changed = page.with_settings(size, rule, draft.settings.opening());
        page.button(&id, label, changed)
    });
    let groups = [
        OptionGroup::of("heading-level", page.levels(rung)),
        OptionGroup::of("heading-rung", page.rungs(rung)),
        OptionGroup::of("heading-seating", page.seatings()),
        OptionGroup::of("heading-starter", page.starters()),
        OptionGroup::of("heading-size", sizes),
        OptionGroup::of("heading-rule", rules),
        OptionGroup::of("heading-opening", page.openings()),
        OptionGroup::of("heading-clock", page.clocks()),
    ];
    OptionsView {
        title: text(draft.mode().name()).say(),
        picture: None,
        intro: None,
        entries: Vec::new(),
        groups: groups.into_iter().flatten().collect(),
        steppers: page.clock_steppers(),
        start,
    }
}

struct OptionsPage<'a> {
    draft: Options,
    redraft: fn(Options) -> Message,
    ui: &'a Ui<'a>,
}

impl OptionsPage<'_> {
    /// A button that changes the options to `changed`. It is disabled if `changed` is `None`.
    fn button(&self, id: &str, label: Text, changed: Option<Options>) -> ButtonView {
        let message = (self.redraft)(changed.unwrap_or(self.draft));
        self.ui.labelled(id, label, message).enabled_if(changed.is_some())
    }

    /// One value of a group. It is selected if choosing it would change nothing.
    fn labelled_value(&self, id: &str, label: Text, changed: Option<Options>) -> Selectable {
        Selectable::new(self.button(id, label, changed), changed == Some(self.draft))
    }

    /// Like `labelled_value`, but `id` is also the key of the label's text.
    fn value(&self, id: &str, changed: Option<Options>) -> Selectable {
        self.labelled_value(id, text(id.to_owned()), changed)
    }

    /// The draft options with this size, rule and opening, or `None` if that combination is
    /// invalid.
    fn with_settings(&self, size: Size, rule: WinRule, opening: Opening) -> Option<Options> {
        Some(Options { settings: Settings::new(size, rule, opening).ok()?, ..self.draft })
    }

    fn with_clock(&self, clock: Option<TimeControl>) -> Options {
        Options { clock, days: None, ..self.draft }
    }

    fn levels(&self, rung: Option<Rung>) -> Vec<Selectable> {
        let Some(rung) = rung else { return Vec::new() };
        let mut values = vec![self.value("level-matched", Some(self.draft.matched()))];
        for &level in Level::ALL.iter() {
            let changed = self.draft.against(level.into(), RungChoice::Level);
            values.push(self.value(&format!("level-{}", level.name()), Some(changed)));
        }
        values.push(self.value("level-rung", Some(self.draft.against(rung, RungChoice::Number))));
        values
    }

    /// The list of rungs to choose from. It is empty unless the user chooses the rung by number.
    fn rungs(&self, chosen: Option<Rung>) -> Vec<Selectable> {
        match chosen {
            Some(chosen) if self.draft.rung_choice == RungChoice::Number => {
                rung_values(chosen, |id, label, rung| {
                    self.button(&id, label, Some(self.draft.against(rung, RungChoice::Number)))
                })
            }
            _ => Vec::new(),
        }
    }

    fn seatings(&self) -> Vec<Selectable> {
        if self.draft.mode() != Mode::SameScreen {
            return Vec::new();
        }
        vec![
            self.value("side-by-side", Some(Options { is_face_to_face: false, ..self.draft })),
            self.value("face-to-face", Some(Options { is_face_to_face: true, ..self.draft })),
        ]
    }

    fn starters(&self) -> Vec<Selectable> {
        let mut values = Vec::new();
        for starter in Side::ALL {
            let id = format!("starter-{}", starter.number());
            let name = self.draft.about("name", starter);
            values.push(self.labelled_value(&id, name, Some(Options { starter, ..self.draft })));
        }
        values
    }

    fn openings(&self) -> Vec<Selectable> {
        let settings = self.draft.settings;
        let mut values = Vec::new();
        for &opening in Opening::ALL.iter() {
            let changed = self.with_settings(settings.size(), settings.rule(), opening);
            values.push(self.value(&format!("opening-{}", opening.name()), changed));
        }
        values
    }

    fn clocks(&self) -> Vec<Selectable> {
        let is_online = self.draft.mode() == Mode::Online;
        let off = text(if is_online { "clock-off-online" } else { "clock-off" });
        let mut values = vec![self.explained_value("clock-off", off, self.with_clock(None))];
        for preset in PRESETS {
            let id = format!("clock-{}-{}", preset.minutes, preset.increment_seconds);
            values.push(self.value(&id, Some(self.with_clock(Some(preset)))));
        }
        let custom = match self.draft.clock {
            Some(clock) if !PRESETS.contains(&clock) => clock,
            _ => FIRST_CUSTOM,
        };
        values.push(self.value("clock-custom", Some(self.with_clock(Some(custom)))));
        if is_online {
            for days in Greeting::DAYS {
                let label = text("slow-clock").with("days", days);
                let slow = Options { clock: None, days: Some(days), ..self.draft };
                values.push(self.explained_value(&format!("clock-days-{days}"), label, slow));
            }
        }
        values
    }

    /// Like `labelled_value`, but the explanation is the `.about` attribute of the label's text.
    fn explained_value(&self, id: &str, label: Text, changed: Options) -> Selectable {
        let about = label.attribute("about");
        Selectable { about, ..self.labelled_value(id, label, Some(changed)) }
    }

    fn clock_steppers(&self) -> Vec<StepperView> {
        let Some(control) = self.draft.clock else { return Vec::new() };
        let step_button = |id: String, changed: Option<TimeControl>| {
            let changed = changed.map(|control| self.with_clock(Some(control)));
            self.button(&id, text(id.clone()), changed)
        };
        let value = text("in-minutes").with("number", control.minutes);
        let time = stepper("time-each", value, |way, step| {
            let minutes = beside(&MINUTES, control.minutes, step);
            step_button(
                format!("minutes-{way}"),
                minutes.map(|minutes| TimeControl { minutes, ..control }),
            )
        });
        let value = text("in-seconds").with("number", control.increment_seconds);
        let increment = stepper("time-a-turn", value, |way, step| {
            let seconds = beside(&INCREMENTS, control.increment_seconds, step);
            let changed =
                seconds.map(|seconds| TimeControl { increment_seconds: seconds, ..control });
            step_button(format!("increment-{way}"), changed)
        });
        vec![time, increment]
    }
}

/// One selectable value for each rung. `button` makes a rung's button from an id and a label.
pub(crate) fn rung_values(
    chosen: Rung,
    button: impl Fn(String, Text, Rung) -> ButtonView,
) -> Vec<Selectable> {
    let value = |rung: Rung| {
        let number = text("number").with("number", rung.number());
        let named =
            |_| text("two-facts").with("first", number.clone()).with("second", rung_name(rung));
        let label = rung.level().map(named).unwrap_or(number);
        let about = text("rung-about").with("name", rung_name(rung)).with("rating", rung.rating());
        let button = button(write_rung(rung), label, rung);
        Selectable { about: Some(about.say()), ..Selectable::new(button, rung == chosen) }
    };
    Rung::all().map(value).collect()
}

/// The selectable values for the usual board sizes, and those for the win rules.
pub(crate) fn size_and_rule(
    chosen: Settings,
    button: impl Fn(String, Text, Size, WinRule) -> ButtonView,
) -> [Vec<Selectable>; 2] {
    let sizes = [Size::DEFAULT, Size::TOURNAMENT].map(|size| {
        let label = text("board-size").with("lines", size.lines());
        let button = button(format!("size-{}", size.lines()), label, size, chosen.rule());
        let suits = Settings::new(size, chosen.rule(), Opening::Standard).is_ok();
        Selectable::new(button.enabled_if(suits), size == chosen.size())
    });
    let rules = WinRule::ALL.iter().map(|&rule| {
        let id = format!("rule-{}", rule.name());
        let size = if rule == WinRule::Renju { Size::TOURNAMENT } else { chosen.size() };
        Selectable::new(button(id.clone(), text(id), size, rule), rule == chosen.rule())
    });
    [sizes.into(), rules.collect()]
}

/// A number with buttons to decrease and increase it. `button` makes them, and is called with
/// `("less", -1)` and `("more", 1)`.
pub(crate) fn stepper(
    key: &'static str,
    value: Text,
    button: impl Fn(&str, i8) -> ButtonView,
) -> StepperView {
    StepperView {
        label: text(key).say(),
        value: value.say(),
        less: button("less", -1),
        more: button("more", 1),
    }
}

/// The nearest of the sorted `values` below `value` if `step` is negative, or else above it.
fn beside(values: &[u8], value: u8, step: i8) -> Option<u8> {
    let mut values = values.iter().copied();
    if step < 0 {
        values.rfind(|&other| other < value)
    } else {
        values.find(|&other| other > value)
    }
}
