use gomoku_online::Deed;
use gomoku_rules::{Choice, Colour};

use crate::coach::Set;
use crate::coach::guide::{self, Lesson};
use crate::moment::Query;
use crate::options::Mode;
use crate::pick::Pick;
use crate::preferences::Theme;
use crate::records::Format;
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
    OfferDraw,
    OpenLibrary,
    Paste,
    PickFile,
    OpenShare,
    Delete,
    QuickMatch,
    JoinByLink,
    EditServer,
    ShareLink,
    Join,
    Cancel,
    PlayComputer,
    CallOff,
    AcceptDraw,
    DeclineDraw,
    TypeMove,
    Say(Query),
    OpenAbout,
    OpenNotice(usize),
    /// In a format, or else as a picture.
    Share(Option<Format>),
    OpenKept(u32),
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
    (Command::OfferDraw, "draw"),
    (Command::OpenLibrary, "library"),
    (Command::Paste, "paste"),
    (Command::PickFile, "pick-file"),
    (Command::OpenShare, "share"),
    (Command::Delete, "delete"),
    (Command::QuickMatch, "quick-match"),
    (Command::JoinByLink, "join-by-link"),
    (Command::EditServer, "server"),
    (Command::ShareLink, "share-link"),
    (Command::Join, "join"),
    (Command::Cancel, "cancel"),
    (Command::PlayComputer, "play-computer"),
    (Command::CallOff, "call-off"),
    (Command::AcceptDraw, "accept-draw"),
    (Command::DeclineDraw, "decline-draw"),
    (Command::TypeMove, "type-move"),
    (Command::Say(Query::LastMove), "say-last-move"),
    (Command::Say(Query::Threats), "say-threats"),
    (Command::Say(Query::Stones), "say-stones"),
    (Command::OpenAbout, "about"),
];

impl Command {
    pub(crate) fn id(self) -> String {
        match self {
            Self::Play(mode) => mode.name().into(),
            Self::Continue(mode) => format!("continue-{}", mode.name()),
            Self::OpenOptions(mode) => format!("{}-options", mode.name()),
            Self::Pick(pick) => pick.id(),
            Self::Think(time) => format!("think-{}", time.millis()),
            Self::Theme(theme) => format!("theme-{}", theme.name()),
            Self::Choose(choice) => choice.name().into(),
            Self::OpenSet(set) => format!("puzzles-{}", set.name()),
            Self::OpenLesson(lesson) => format!("lesson-{}", lesson.name),
            Self::Share(format) => format!("share-{}", format.map_or("picture", Format::name)),
            Self::OpenKept(number) => format!("game-{number}"),
            Self::OpenNotice(index) => format!("notice-{index}"),
            _ => PLAIN.iter().find(|&&(plain, _)| plain == self).map_or("", |&(_, id)| id).into(),
        }
    }

    pub(crate) fn from_id(id: &str) -> Option<Self> {
        let plain = PLAIN.iter().map(|&(command, _)| command);
        let by_mode = [Self::Play, Self::Continue, Self::OpenOptions].map(|of| Mode::ALL.map(of));
        (plain.chain(by_mode.into_iter().flatten()))
            .chain(Pick::all().map(Self::Pick))
            .chain(ThinkingTime::ALL.map(Self::Think))
            .chain(Theme::ALL.map(Self::Theme))
            .chain(Colour::ALL.map(|colour| Self::Choose(Choice::Take(colour))))
            .chain([Self::Choose(Choice::AddTwo)])
            .chain(Set::shipped().chain([Set::Own]).map(Self::OpenSet))
            .chain(guide::lessons().map(Self::OpenLesson))
            .chain(Format::ALL.iter().copied().map(Some).chain([None]).map(Self::Share))
            .chain(id.strip_prefix("game-").and_then(|it| it.parse().ok()).map(Self::OpenKept))
            .chain(id.strip_prefix("notice-").and_then(|it| it.parse().ok()).map(Self::OpenNotice))
            .find(|command| command.id() == id)
    }

    /// What it tells the server in an online game, unless it is a move.
    pub(crate) fn deed(self) -> Option<Deed> {
        Some(match self {
            Self::CallOff => Deed::CallOff,
            Self::Resign => Deed::Resign,
            Self::OfferDraw => Deed::OfferDraw,
            Self::AcceptDraw => Deed::AcceptDraw,
            Self::DeclineDraw => Deed::DeclineDraw,
            Self::Rematch => Deed::Rematch,
            _ => return None,
        })
    }
}
