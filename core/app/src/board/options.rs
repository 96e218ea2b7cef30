//! The page of choices before a new game.

use gomoku_engine::{Level, Rung};
use gomoku_online::Greeting;
use gomoku_rules::{Opening, Settings, Size, TimeControl, WinRule};

use crate::api::{ButtonView, OptionGroup, OptionsView, Selectable, StepperView};
use crate::game::{Mode, Opponent, Options, Side, rung_name, write_rung};
use crate::runtime::{Command, Ui};
use crate::texts::{Text, text};

const PRESETS: [TimeControl; 2] = [
    TimeControl { minutes: 5, increment_seconds: 3 },
    TimeControl { minutes: 10, increment_seconds: 10 },
];
const FIRST_CUSTOM: TimeControl = TimeControl { minutes: 15, increment_seconds: 5 };
const MINUTES: [u8; 17] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u8; 11] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 60];

/// `rung` is the one that the computer would play on, and `redraft` the command that takes changed options.
pub(crate) fn options_page<C: Command>(
    draft: Options,
    rung: Option<Rung>,
    redraft: fn(Options) -> C,
    start: ButtonView,
    ui: &Ui,
) -> OptionsView {
    let button = |id: String, label: Option<Text>, result: Option<Options>| {
        let label = label.unwrap_or_else(|| text(id.clone()));
        ui.labelled(&id, label, redraft(result.unwrap_or(draft))).enabled_if(result.is_some())
    };
    let value =
        |id, label, result| Selectable::new(button(id, label, result), result == Some(draft));
    let with = |size, rule, opening| {
        Some(Options { settings: Settings::new(size, rule, opening).ok()?, ..draft })
    };
    let timed = |clock| Some(Options { clock, days: None, ..draft });
    let (size, rule, opening) =
        (draft.settings.size(), draft.settings.rule(), draft.settings.opening());

    let by_rung = !draft.is_matched && matches!(draft.opponent, Opponent::Rung(_));
    let on_rung = |rung| Some(draft.against(Opponent::Rung(rung)));
    let levels = rung.into_iter().flat_map(|rung| {
        let level = |&level: &Level| {
            value(
                format!("level-{}", level.name()),
                None,
                Some(draft.against(Opponent::Computer(level))),
            )
        };
        [value("level-matched".into(), None, Some(draft.matched()))]
            .into_iter()
            .chain(Level::ALL.iter().map(level))
            .chain([value("level-rung".into(), None, on_rung(rung))])
    });
    let rungs = rung
        .filter(|_| by_rung)
        .map(|rung| rung_values(rung, |id, label, rung| button(id, Some(label), on_rung(rung))));
    let starters = Side::ALL.map(|starter| {
        let name = Some(draft.about("name", starter));
        value(format!("starter-{}", starter.number()), name, Some(Options { starter, ..draft }))
    });
    let [sizes, rules] = size_and_rule(draft.settings, |id, label, size, rule| {
        button(id, Some(label), with(size, rule, opening))
    });
    let openings = Opening::ALL
        .iter()
        .map(|&it| value(format!("opening-{}", it.name()), None, with(size, rule, it)));
    let custom = draft.clock.filter(|it| !PRESETS.contains(it)).unwrap_or(FIRST_CUSTOM);
    let presets = PRESETS.map(|it| (format!("{}-{}", it.minutes, it.increment_seconds), Some(it)));
    let clocks =
        [("off".into(), None)].into_iter().chain(presets).chain([("custom".into(), Some(custom))]);
    let mut clocks = Vec::from_iter(
        clocks.map(|(name, clock)| value(format!("clock-{name}"), None, timed(clock))),
    );
    if draft.mode() == Mode::Online {
        let hour = text("clock-off-online");
        (clocks[0].button.label, clocks[0].about) = (hour.say(), hour.attribute("about"));
        clocks.extend(Greeting::DAYS.map(|days| {
            let (label, slow) = (
                text("slow-clock").with("days", days),
                Options { clock: None, days: Some(days), ..draft },
            );
            Selectable {
                about: label.attribute("about"),
                ..value(format!("clock-days-{days}"), Some(label), Some(slow))
            }
        }));
    }
    let seatings = [("side-by-side", false), ("face-to-face", true)]
        .into_iter()
        .filter(|_| draft.mode() == Mode::SameScreen);
    let seatings = seatings.map(|(id, is_face_to_face)| {
        value(id.into(), None, Some(Options { is_face_to_face, ..draft }))
    });
    let groups = [
        ("heading-level", Vec::from_iter(levels)),
        ("heading-rung", rungs.unwrap_or_default()),
        ("heading-seating", seatings.collect()),
        ("heading-starter", starters.into()),
        ("heading-size", sizes),
        ("heading-rule", rules),
        ("heading-opening", openings.collect()),
        ("heading-clock", clocks),
    ];

    let steppers = |control @ TimeControl { minutes, increment_seconds }| {
        let time = stepper("time-each", text("in-minutes").with("number", minutes), |way, step| {
            let next =
                beside(&MINUTES, minutes, step).map(|minutes| TimeControl { minutes, ..control });
            button(format!("minutes-{way}"), None, next.and(timed(next)))
        });
        let value = text("in-seconds").with("number", increment_seconds);
        let increment = stepper("time-a-turn", value, |way, step| {
            let next = beside(&INCREMENTS, increment_seconds, step);
            let next = next.map(|increment_seconds| TimeControl { increment_seconds, ..control });
            button(format!("increment-{way}"), None, next.and(timed(next)))
        });
        [time, increment]
    };
    OptionsView {
        title: text(draft.mode().name()).say(),
        picture: None,
        intro: None,
        entries: Vec::new(),
        groups: groups
            .into_iter()
            .filter_map(|(heading, values)| OptionGroup::of(heading, values))
            .collect(),
        steppers: draft.clock.into_iter().flat_map(steppers).collect(),
        start,
    }
}

/// Every rung. `button` makes each one's from its id and its label.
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

/// The usual sizes, and the win rules.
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

/// `button` makes the one for `less` and −1, and the one for `more` and 1.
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

/// The next value below or above this one.
fn beside(values: &[u8], value: u8, step: i8) -> Option<u8> {
    let mut values = values.iter().copied();
    if step < 0 {
        values.rfind(|&other| other < value)
    } else {
        values.find(|&other| other > value)
    }
}
