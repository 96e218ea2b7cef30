use gomoku_engine::Level;
use gomoku_rules::{Choice, Colour, Opening, Settings, Size, WinRule};

use crate::coach::Set;
use crate::coach::guide::{self, Lesson};
use crate::options::{Mode, Opponent, Options, Side};
use crate::preferences::Theme;
use crate::thinking_time::ThinkingTime;

/// What a button does. A shell knows only the button's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Back,
    Yes,
    No,
    Play(Mode),
    Continue(Mode),
    OpenOptions(Mode),
    OpenSettings,
    Pick(Pick),
    Start,
    ConfirmMoves,
    Sound,
    Haptics,
    Think(ThinkingTime),
    Theme(Theme),
    Choose(Choice),
    PlacePending,
    Undo,
    Resign,
    Rematch,
    NewGame,
    Hint,
    ShowThreats,
    OpenReview,
    OpenPuzzles,
    OpenGuide,
    Previous,
    Next,
    NextFault,
    ShowBetter,
    LeaveLine,
    PlayFromHere,
    Stop,
    Resume,
    Reveal,
    Retry,
    Onward,
    OpenSet(Set),
    OpenLesson(&'static Lesson),
}

/// The commands whose ids have no variable part.
const PLAIN: &[(Command, &str)] = &[
    (Command::Back, "back"),
    (Command::Yes, "yes"),
    (Command::No, "no"),
    (Command::OpenSettings, "settings"),
    (Command::Start, "start"),
    (Command::ConfirmMoves, "confirm-moves"),
    (Command::Sound, "sound"),
    (Command::Haptics, "haptics"),
    (Command::PlacePending, "place"),
    (Command::Undo, "undo"),
    (Command::Resign, "resign"),
    (Command::Rematch, "rematch"),
    (Command::NewGame, "new-game"),
    (Command::Hint, "hint"),
    (Command::ShowThreats, "threats"),
    (Command::OpenReview, "review"),
    (Command::OpenPuzzles, "puzzles"),
    (Command::OpenGuide, "learn"),
    (Command::Previous, "previous"),
    (Command::Next, "next"),
    (Command::NextFault, "next-fault"),
    (Command::ShowBetter, "show-better"),
    (Command::LeaveLine, "leave-line"),
    (Command::PlayFromHere, "play-from-here"),
    (Command::Stop, "stop"),
    (Command::Resume, "resume"),
    (Command::Reveal, "reveal"),
    (Command::Retry, "retry"),
    (Command::Onward, "onward"),
];

/// One value of one new-game option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Level(Level),
    Size(Size),
    Rule(WinRule),
    Opening(Opening),
    Starter(Side),
}

impl Command {
    pub(crate) fn id(self) -> String {
        match self {
            Self::Play(mode) => mode.name().into(),
            Self::Continue(mode) => format!("continue-{}", mode.name()),
            Self::OpenOptions(mode) => format!("{}-options", mode.name()),
            Self::Pick(Pick::Level(level)) => format!("level-{}", level.name()),
            Self::Pick(Pick::Size(size)) => format!("size-{}", size.lines()),
            Self::Pick(Pick::Rule(rule)) => format!("rule-{}", rule.name()),
            Self::Pick(Pick::Opening(opening)) => format!("opening-{}", opening.name()),
            Self::Pick(Pick::Starter(side)) => format!("starter-{}", side.number()),
            Self::Think(time) => format!("think-{}", time.millis()),
            Self::Theme(theme) => format!("theme-{}", theme.name()),
            Self::Choose(choice) => choice.name().into(),
            Self::OpenSet(set) => format!("puzzles-{}", set.name()),
            Self::OpenLesson(lesson) => format!("lesson-{}", lesson.name),
            _ => PLAIN.iter().find(|&&(plain, _)| plain == self).map_or("", |&(_, id)| id).into(),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let plain = PLAIN.iter().map(|&(command, _)| command);
        let by_mode = [Self::Play, Self::Continue, Self::OpenOptions].map(|of| Mode::ALL.map(of));
        let picks = Pick::groups(Mode::VsComputer).into_iter().flat_map(|(_, picks)| picks);
        (plain.chain(by_mode.into_iter().flatten()))
            .chain(picks.map(Self::Pick))
            .chain(ThinkingTime::ALL.map(Self::Think))
            .chain(Theme::ALL.map(Self::Theme))
            .chain(Colour::ALL.map(|colour| Self::Choose(Choice::Take(colour))))
            .chain([Self::Choose(Choice::AddTwo)])
            .chain(Set::shipped().chain([Set::Own]).map(Self::OpenSet))
            .chain(guide::lessons().map(Self::OpenLesson))
            .find(|command| command.id() == id)
    }
}

impl Pick {
    /// What the new-game screen offers in a mode, under the key of each group's heading.
    pub(crate) fn groups(mode: Mode) -> Vec<(&'static str, Vec<Self>)> {
        let levels = ("heading-level", Level::ALL.iter().copied().map(Self::Level).collect());
        let shared = [
            ("heading-starter", Side::ALL.map(Self::Starter).to_vec()),
            ("heading-size", [Size::DEFAULT, Size::TOURNAMENT].map(Self::Size).to_vec()),
            ("heading-rule", WinRule::ALL.map(Self::Rule).to_vec()),
            ("heading-opening", Opening::ALL.map(Self::Opening).to_vec()),
        ];
        (mode == Mode::VsComputer).then_some(levels).into_iter().chain(shared).collect()
    }

    /// The options with this value, if it goes with the rest of them.
    pub(crate) fn applied_to(self, options: Options) -> Option<Options> {
        let old = options.settings;
        let with = |size, rule, opening| {
            Some(Options { settings: Settings::new(size, rule, opening).ok()?, ..options })
        };
        match self {
            Self::Level(level) => {
                options.level().map(|_| Options { opponent: Opponent::Computer(level), ..options })
            }
            Self::Size(size) => with(size, old.rule(), old.opening()),
            Self::Rule(rule) => with(old.size(), rule, old.opening()),
            Self::Opening(opening) => with(old.size(), old.rule(), opening),
            Self::Starter(starter) => Some(Options { starter, ..options }),
        }
    }
}
