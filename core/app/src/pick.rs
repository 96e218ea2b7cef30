use gomoku_engine::Level;
use gomoku_rules::{Opening, Settings, Size, TimeControl, WinRule};

use crate::options::{Mode, Opponent, Options, Side};

const PRESETS: [TimeControl; 2] = [
    TimeControl { minutes: 5, increment_seconds: 3 },
    TimeControl { minutes: 10, increment_seconds: 10 },
];
const FIRST_CUSTOM: TimeControl = TimeControl { minutes: 15, increment_seconds: 5 };
const MINUTES: [u8; 17] = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 20, 30, 45, 60, 90, 120];
const INCREMENTS: [u8; 11] = [0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 60];

/// One value of one option, or a step of −1 or 1 through its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Level(Level),
    Size(Size),
    Rule(WinRule),
    Opening(Opening),
    Starter(Side),
    Clock(Option<TimeControl>),
    CustomClock,
    Minutes(i8),
    Increment(i8),
    /// The size of an imported game's board.
    Lines(i8),
}

impl Pick {
    pub(crate) fn id(self) -> String {
        let way = |step| if step < 0 { "less" } else { "more" };
        match self {
            Self::Level(level) => format!("level-{}", level.name()),
            Self::Size(size) => format!("size-{}", size.lines()),
            Self::Rule(rule) => format!("rule-{}", rule.name()),
            Self::Opening(opening) => format!("opening-{}", opening.name()),
            Self::Starter(side) => format!("starter-{}", side.number()),
            Self::Clock(None) => "clock-off".into(),
            Self::Clock(Some(control)) => {
                format!("clock-{}-{}", control.minutes, control.increment_seconds)
            }
            Self::CustomClock => "clock-custom".into(),
            Self::Minutes(step) => format!("minutes-{}", way(step)),
            Self::Increment(step) => format!("increment-{}", way(step)),
            Self::Lines(step) => format!("lines-{}", way(step)),
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let steps = [Self::Minutes, Self::Increment, Self::Lines].map(|pick| [-1, 1].map(pick));
        Self::groups(Mode::VsComputer)
            .into_iter()
            .flat_map(|(_, picks)| picks)
            .chain(steps.into_iter().flatten())
    }

    /// What the new-game screen offers in a mode, under the key of each group's heading.
    pub(crate) fn groups(mode: Mode) -> Vec<(&'static str, Vec<Self>)> {
        let levels = ("heading-level", Level::ALL.iter().copied().map(Self::Level).collect());
        let clocks = [None].into_iter().chain(PRESETS.map(Some)).map(Self::Clock);
        let shared = [
            ("heading-starter", Side::ALL.map(Self::Starter).to_vec()),
            ("heading-size", [Size::DEFAULT, Size::TOURNAMENT].map(Self::Size).to_vec()),
            ("heading-rule", WinRule::ALL.iter().copied().map(Self::Rule).collect()),
            ("heading-opening", Opening::ALL.iter().copied().map(Self::Opening).collect()),
            ("heading-clock", clocks.chain([Self::CustomClock]).collect()),
        ];
        (mode == Mode::VsComputer).then_some(levels).into_iter().chain(shared).collect()
    }

    /// The options with this value, if it goes with the rest of them.
    pub(crate) fn applied_to(self, options: Options) -> Option<Options> {
        let old = options.settings;
        let with = |size, rule, opening| {
            Some(Options { settings: Settings::new(size, rule, opening).ok()?, ..options })
        };
        let timed = |control| Some(Options { clock: Some(control), ..options });
        match self {
            Self::Level(level) => {
                options.level().map(|_| Options { opponent: Opponent::Computer(level), ..options })
            }
            Self::Size(size) => with(size, old.rule(), old.opening()),
            Self::Rule(rule) => with(old.size(), rule, old.opening()),
            Self::Opening(opening) => with(old.size(), old.rule(), opening),
            Self::Starter(starter) => Some(Options { starter, ..options }),
            Self::Clock(clock) => Some(Options { clock, ..options }),
            Self::CustomClock => {
                timed(options.clock.filter(|it| !PRESETS.contains(it)).unwrap_or(FIRST_CUSTOM))
            }
            Self::Minutes(step) => {
                let control = options.clock?;
                timed(TimeControl { minutes: beside(&MINUTES, control.minutes, step)?, ..control })
            }
            Self::Increment(step) => {
                let control = options.clock?;
                timed(TimeControl {
                    increment_seconds: beside(&INCREMENTS, control.increment_seconds, step)?,
                    ..control
                })
            }
            Self::Lines(_) => None,
        }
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
