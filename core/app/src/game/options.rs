use gomoku_engine::{Level, Rung};
use gomoku_online::Name;
use gomoku_rules::{Game, Opening, Player, Settings, TimeControl};

use crate::texts::{Text, joined, text};

/// Everything that is chosen before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub settings: Settings,
    pub opponent: Opponent,
    /// Who places the first stone.
    pub starter: Side,
    pub clock: Option<TimeControl>,
    pub(crate) rung_choice: RungChoice,
    /// The names that the players gave, indexed by [`Side`].
    pub(crate) names: [Option<Name>; 2],
    /// The days allowed for each move, in a slow online game.
    pub(crate) days: Option<u8>,
    pub(crate) is_face_to_face: bool,
}

/// Who the user plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Rung),
    /// A second person, on the same screen.
    Friend,
    /// A second person, through a server. Only the app's own online pages can start such a game.
    Online,
}

/// How the user chose the computer's rung.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RungChoice {
    /// By a level's name, such as Easy.
    Level,
    Number,
    /// The rung is matched to the user's rating, and is picked again for each game.
    Matched,
}

/// One of the two participants in a series of games. Sides keep their names and scores while they
/// take turns to start. Against the computer and online, the user is side one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    One,
    Two,
}

/// A kind of game. Each keeps its own options, and names its sides in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    VsComputer,
    SameScreen,
    Online,
}

impl Options {
    /// The default options for a game against this opponent.
    pub fn new(opponent: Opponent) -> Self {
        Self {
            settings: Settings::default(),
            opponent,
            starter: Side::One,
            clock: None,
            rung_choice: RungChoice::Number,
            names: [None; 2],
            days: None,
            is_face_to_face: false,
        }
    }

    /// These options, but against the computer on a rung that is picked from the user's rating when
    /// the game begins.
    pub(crate) fn matched(self) -> Self {
        self.against(Level::Easy.into(), RungChoice::Matched)
    }

    pub(crate) fn is_matched(self) -> bool {
        self.rung_choice == RungChoice::Matched
    }

    /// These options, but against the computer on this rung.
    pub(crate) fn against(self, rung: Rung, rung_choice: RungChoice) -> Self {
        Self { opponent: Opponent::Computer(rung), rung_choice, ..self }
    }

    pub(crate) fn side(self, player: Player) -> Side {
        if player == Player::First { self.starter } else { self.starter.other() }
    }

    pub(crate) fn winning_side(self, game: &Game) -> Option<Side> {
        Some(self.side(game.outcome()?.winner()?))
    }

    pub(crate) fn player(self, side: Side) -> Player {
        if side == self.starter { Player::First } else { Player::Second }
    }

    pub(crate) fn mode(self) -> Mode {
        match self.opponent {
            Opponent::Computer(_) => Mode::VsComputer,
            Opponent::Friend => Mode::SameScreen,
            Opponent::Online => Mode::Online,
        }
    }

    pub(crate) fn rung(self) -> Option<Rung> {
        match self.opponent {
            Opponent::Computer(rung) => Some(rung),
            Opponent::Friend | Opponent::Online => None,
        }
    }

    /// The text `key`, with the variables set that it needs to refer to `side`, such as "you" or a
    /// name.
    pub(crate) fn about(self, key: &'static str, side: Side) -> Text {
        let name = self.names[side as usize];
        let who = match (self.mode(), side) {
            (Mode::VsComputer | Mode::Online, Side::One) => "you",
            _ if name.is_some() => "named",
            (Mode::SameScreen, _) => "player",
            (Mode::VsComputer, Side::Two) => "computer",
            (Mode::Online, Side::Two) => "opponent",
        };
        let named = name.map(|name| name.to_string()).unwrap_or_default();
        text(key).with("who", who).with("seat", side.number()).with("named", named)
    }

    pub(crate) fn unnamed(self) -> Self {
        Self { names: [None; 2], ..self }
    }

    pub(crate) fn name(self, side: Side) -> String {
        self.about("name", side).say()
    }

    /// Describes the time control or, in an online game with no clock, the time limit for each
    /// move.
    pub(crate) fn pace(self) -> Option<Text> {
        if let Some(TimeControl { minutes, increment_seconds }) = self.clock {
            let clock = text("time-control").with("minutes", minutes);
            return Some(clock.with("seconds", increment_seconds));
        }
        (self.mode() == Mode::Online).then(|| self.move_limit())
    }

    /// How long a move may take online, in a game with no clock.
    pub(crate) fn move_limit(self) -> Text {
        match self.days {
            Some(days) => text("days-a-move").with("days", days),
            None => text("hour-a-move"),
        }
    }

    /// Describes the board size, rule, opening and time control in one line.
    pub(crate) fn summary(self, is_assisted: bool) -> String {
        let (lines, rule, opening) = self.settings.names();
        let parts = [
            Some(text("board-size").with("lines", lines)),
            Some(text(format!("rule-{rule}"))),
            (self.settings.opening() != Opening::Standard)
                .then(|| text(format!("opening-{opening}"))),
            self.pace(),
            is_assisted.then(|| text("assisted")),
        ];
        joined("two-facts", parts.iter().flatten().map(Text::say)).unwrap_or_default()
    }
}

/// The name to show for a rung: its level's name, such as Easy, if it has one, or else its number.
pub(crate) fn rung_name(rung: Rung) -> Text {
    match rung.level() {
        Some(level) => text(format!("level-{}", level.name())),
        None => text("rung").with("number", rung.number()),
    }
}

impl Side {
    pub(crate) const ALL: [Self; 2] = [Self::One, Self::Two];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// The result for side one, as the word that texts and saved files use.
    pub(crate) fn result(winner: Option<Self>) -> &'static str {
        match winner {
            Some(Self::One) => "won",
            Some(Self::Two) => "lost",
            None => "drawn",
        }
    }

    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }
}

impl Mode {
    pub(crate) const ALL: [Self; 3] = [Self::VsComputer, Self::SameScreen, Self::Online];

    /// The name in button ids and saves. It never changes.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::VsComputer => "vs-computer",
            Self::SameScreen => "same-screen",
            Self::Online => "online",
        }
    }
}
