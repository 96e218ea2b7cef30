use std::sync::LazyLock;

use gomoku_coach::{Exercise, Goal, KnownMoves, Scope, followed_by};
use gomoku_rules::{Game, Opening, Point, Settings, Size, WinRule};

/// A position in which the side to move must win, or defend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// Its opening is Standard, whatever the game's was.
    pub(crate) settings: Settings,
    pub(crate) stones: Vec<Point>,
    pub(crate) solution: Solution,
    /// From 1 to 3, for a puzzle in one of the sets that come with the app.
    pub(crate) grade: Option<u8>,
    /// The name of its set, if that is one of Renju's.
    pub(crate) renju_set: Option<&'static str>,
    /// Every defence but those of its solution has been proved to lose.
    pub(crate) lists_every_defence: bool,
}

/// What is known of a puzzle's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Solution {
    /// There is a forced win in this many moves.
    WinIn(u8),
    /// These moves do not lose.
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
            data_lines(include_str!("../../puzzles.txt"))
                .map(|line| Puzzle::read(line).expect("puzzles.txt is well formed"))
                .collect()
        });
        &SHIPPED
    }

    /// Renju's sets, in the same order.
    pub(crate) fn renju() -> &'static [Self] {
        static RENJU: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            data_lines(include_str!("../../renju-puzzles.txt"))
                .map(|line| Puzzle::read_renju(line).expect("renju-puzzles.txt is well formed"))
                .collect()
        });
        &RENJU
    }

    /// Reads `solution;grade;stones`.
    fn read(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split(';').collect();
        let [solution, grade, stones] = fields[..] else { return None };
        let puzzle = Self::from_words(Size::DEFAULT, solution, stones)?;
        Some(Self { grade: Some(grade.parse().ok()?), ..puzzle })
    }

    /// Reads `set;solution;grade;stones`.
    fn read_renju(line: &'static str) -> Option<Self> {
        let (set, rest) = line.split_once(';')?;
        let settings = Settings::standard(Size::TOURNAMENT, WinRule::Renju);
        Some(Self { settings, renju_set: Some(set), ..Self::read(rest)? })
    }

    /// `solution` is such as `win 3` or `defend g7 h8`.
    pub(super) fn from_words(size: Size, solution: &str, stones: &str) -> Option<Self> {
        let solution = match solution.split_once(' ')? {
            ("win", moves) => Solution::WinIn(moves.parse().ok()?),
            ("defend", defences) => Solution::Defend(read_points(defences)?),
            _ => return None,
        };
        let settings = Settings::new(size, WinRule::ExactFive, Opening::Standard).ok()?;
        Some(Self {
            settings,
            stones: read_points(stones)?,
            solution,
            grade: None,
            renju_set: None,
            lists_every_defence: true,
        })
    }

    pub(crate) fn from_game(game: &Game, solution: Solution) -> Option<Self> {
        let played = game.settings();
        let settings = Settings::new(played.size(), played.rule(), Opening::Standard).ok()?;
        Some(Self {
            settings,
            stones: game.stones().collect(),
            solution,
            grade: None,
            renju_set: None,
            lists_every_defence: false,
        })
    }

    pub(crate) fn game(&self) -> Game {
        followed_by(&Game::new(self.settings), &self.stones)
    }

    /// A new attempt at it. A win of any length is accepted, and any defence that holds.
    pub(crate) fn exercise(&self) -> Exercise {
        match &self.solution {
            Solution::WinIn(_) => {
                Exercise::new(self.game(), Goal::WIN, Scope::WholeLine, KnownMoves::default())
            }
            Solution::Defend(defences) => {
                let known = KnownMoves {
                    right: defences.clone(),
                    wrong: None,
                    others_lose: self.lists_every_defence,
                };
                Exercise::new(self.game(), Goal::DEFEND, Scope::WholeLine, known)
            }
        }
    }

    pub(crate) fn is_in(&self, set: Set) -> bool {
        match (self.renju_set, &self.solution) {
            (Some(name), _) => set == Set::Renju(name),
            (None, &Solution::WinIn(moves)) => set == Set::WinIn(moves),
            (None, Solution::Defend(_)) => set == Set::Defence,
        }
    }

    /// Its name in saves: the FNV-1a hash of its stones, so that it outlives a change to the list.
    pub(crate) fn id(&self) -> u32 {
        const OFFSET_BASIS: u32 = 0x811C_9DC5;
        const PRIME: u32 = 0x0100_0193;
        let mut hash = OFFSET_BASIS;
        for point in &self.stones {
            for byte in [point.column, point.row] {
                hash = (hash ^ u32::from(byte)).wrapping_mul(PRIME);
            }
        }
        hash
    }
}

/// The lines of a file of puzzles that are not comments.
pub(super) fn data_lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

fn read_points(words: &str) -> Option<Vec<Point>> {
    words.split(' ').map(|word| word.parse().ok()).collect()
}
