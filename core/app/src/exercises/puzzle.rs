use std::sync::LazyLock;

use gomoku_rules::{Game, Opening, Point, Settings, Size, WinRule};

use crate::game::followed_by;

/// A position, and what the side to move must do in it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// Its opening is Standard, whatever the game's was.
    pub(crate) settings: Settings,
    pub(crate) stones: Vec<Point>,
    pub(crate) goal: Goal,
    /// From 1 to 3, for a puzzle in one of the sets that come with the app.
    pub(crate) grade: Option<u8>,
    /// The name of its set, if that is one of Renju's.
    pub(crate) renju_set: Option<&'static str>,
    /// Every defence but those of its goal has been proved to lose.
    pub(crate) lists_every_defence: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    WinIn(u8),
    /// Find a move that does not lose, such as these.
    Defend(Vec<Point>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Set {
    /// Wins that the user missed, and threats that they overlooked.
    Own,
    WinIn(u8),
    Defence,
    /// By its name.
    Renju(&'static str),
}

impl Set {
    pub(crate) const LONGEST_WIN: u8 = 8;
    pub(crate) const RENJU: [Self; 3] =
        [Self::Renju("attack"), Self::Renju("trap"), Self::Renju("escape")];

    pub(crate) fn shipped() -> impl Iterator<Item = Self> {
        (2..=Self::LONGEST_WIN).map(Self::WinIn).chain([Self::Defence])
    }

    pub(crate) fn name(self) -> String {
        match self {
            Self::Own => "own".into(),
            Self::WinIn(moves) => format!("win-in-{moves}"),
            Self::Defence => "defence".into(),
            Self::Renju(name) => format!("renju-{name}"),
        }
    }
}

impl Puzzle {
    /// The sets that come with the app, the easiest of each set first.
    pub(crate) fn shipped() -> &'static [Self] {
        static SHIPPED: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines =
                include_str!("../../puzzles.txt").lines().filter(|line| !line.starts_with('#'));
            lines.map(|line| Puzzle::read(line).expect("puzzles.txt is well formed")).collect()
        });
        &SHIPPED
    }

    /// Renju's sets, likewise.
    pub(crate) fn renju() -> &'static [Self] {
        static RENJU: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |line: &'static str| {
                let (set, rest) = line.split_once(';')?;
                let settings = Settings::standard(Size::TOURNAMENT, WinRule::Renju);
                Some(Puzzle { settings, renju_set: Some(set), ..Puzzle::read(rest)? })
            };
            let lines = include_str!("../../renju-puzzles.txt")
                .lines()
                .filter(|line| !line.starts_with('#'));
            lines.map(|line| read(line).expect("renju-puzzles.txt is well formed")).collect()
        });
        &RENJU
    }

    fn read(line: &str) -> Option<Self> {
        let [goal, grade, stones] = line.split(';').collect::<Vec<_>>()[..] else { return None };
        Some(Self {
            grade: Some(grade.parse().ok()?),
            ..Self::from_words(Size::DEFAULT, goal, stones)?
        })
    }

    pub(crate) fn from_words(size: Size, goal: &str, stones: &str) -> Option<Self> {
        let points =
            |words: &str| words.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>();
        let goal = match goal.split_once(' ')? {
            ("win", moves) => Goal::WinIn(moves.parse().ok()?),
            ("defend", answers) => Goal::Defend(points(answers)?),
            _ => return None,
        };
        let settings = Settings::new(size, WinRule::ExactFive, Opening::Standard).ok()?;
        Some(Self {
            settings,
            stones: points(stones)?,
            goal,
            grade: None,
            renju_set: None,
            lists_every_defence: true,
        })
    }

    pub(crate) fn from_game(game: &Game, goal: Goal) -> Option<Self> {
        let (size, rule) = (game.settings().size(), game.settings().rule());
        let settings = Settings::new(size, rule, Opening::Standard).ok()?;
        Some(Self {
            settings,
            stones: game.stones().collect(),
            goal,
            grade: None,
            renju_set: None,
            lists_every_defence: false,
        })
    }

    pub(crate) fn game(&self) -> Game {
        followed_by(&Game::new(self.settings), &self.stones)
    }

    pub(crate) fn is_in(&self, set: Set) -> bool {
        match (self.renju_set, &self.goal) {
            (Some(name), _) => set == Set::Renju(name),
            (None, &Goal::WinIn(moves)) => set == Set::WinIn(moves),
            (None, Goal::Defend(_)) => set == Set::Defence,
        }
    }

    /// Its name in saves: the FNV-1a hash of its stones, so that it outlives a change to the list.
    pub(crate) fn id(&self) -> u32 {
        let bytes = self.stones.iter().flat_map(|point| [point.column, point.row]);
        bytes.fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}
