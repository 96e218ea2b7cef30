//! What a puzzle is about.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Board, Point, Threat, WinRule};

use super::proof::{PROOF_NODES, best_without, can_make, mover, outlook_of};

/// The most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Theme {
    /// If six won, the answer would lose, or a move that fails would win.
    Six,
    /// The answer to an open three is a four.
    CounterFour,
    /// The first move makes no threat that has a name.
    Quiet,
    StopFork,
    /// Three fours or more, and nothing else.
    Fours,
    DoubleFour,
    ThreeThree,
    FourThree,
}

impl Theme {
    pub(super) const ALL: [Self; 8] = [
        Self::Six,
        Self::CounterFour,
        Self::Quiet,
        Self::StopFork,
        Self::Fours,
        Self::DoubleFour,
        Self::ThreeThree,
        Self::FourThree,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Six => "six",
            Self::CounterFour => "counter-four",
            Self::Quiet => "quiet",
            Self::StopFork => "stop-fork",
            Self::Fours => "fours",
            Self::DoubleFour => "double-four",
            Self::ThreeThree => "three-three",
            Self::FourThree => "four-three",
        }
    }

    /// How many puzzles on each board have it as their first theme.
    pub(super) fn quota(self) -> usize {
        match self {
            Self::Six => 40,
            Self::DoubleFour => 60,
            Self::StopFork | Self::Fours => 130,
            Self::Quiet => 150,
            Self::CounterFour => 200,
            Self::ThreeThree => 400,
            Self::FourThree => 440,
        }
    }
}

pub(super) fn of_win(board: &Board, win: &Analysis) -> Vec<Theme> {
    let (attacker, mut after) = (mover(board), board.clone());
    let mut made = Vec::new();
    for point in win.line() {
        let colour = mover(&after);
        made.extend((colour == attacker).then(|| after.threat(point, colour)));
        after.place(point, colour).expect("a line is legal");
    }
    if !win.outlook.is_win() {
        return Vec::new();
    }
    let is_four = |threat: &Threat| *threat >= Threat::Four && *threat != Threat::ThreeThree;
    let applies = |&theme: &Theme| match theme {
        Theme::Six => turns_on_six(board, win.best),
        Theme::CounterFour => faces_three(board) && is_four(&made[0]),
        Theme::Quiet => made[0] == Threat::None && !faces_three(board),
        Theme::StopFork => false,
        Theme::Fours => made.len() > 3 && made.iter().all(is_four),
        Theme::DoubleFour => made.contains(&Threat::DoubleFour),
        Theme::ThreeThree => made.contains(&Threat::ThreeThree),
        Theme::FourThree => made.contains(&Threat::FourThree),
    };
    Theme::ALL.into_iter().filter(applies).collect()
}

/// Blocking a plain open three has no theme, and so is no puzzle.
pub(super) fn of_defence(board: &Board, answer: Point) -> Vec<Theme> {
    let makes_four = matches!(board.threat(answer, mover(board)), Threat::Four | Threat::FourThree);
    let forks = [Threat::ThreeThree, Threat::FourThree, Threat::DoubleFour];
    let faces_fork = forks.into_iter().any(|fork| can_make(board, mover(board).other(), fork));
    let theme = match (faces_three(board), makes_four) {
        (true, true) => Some(Theme::CounterFour),
        (false, false) if faces_fork => Some(Theme::StopFork),
        _ => None,
    };
    let six = turns_on_six(board, answer).then_some(Theme::Six);
    six.into_iter().chain(theme).collect()
}

fn faces_three(board: &Board) -> bool {
    can_make(board, mover(board).other(), Threat::OpenFour)
}

fn turns_on_six(board: &Board, answer: Point) -> bool {
    let mut freestyle = Board::new(board.size(), WinRule::Freestyle);
    board.stones().for_each(|(point, colour)| freestyle.place(point, colour).expect("it is empty"));
    // Only a line whose shape differs between the rules can turn on a six.
    let differs = |point| {
        [mover(board), mover(board).other()]
            .into_iter()
            .any(|side| board.threat(point, side) != freestyle.threat(point, side))
    };
    let is_trap = |(point, outlook): (Point, Outlook)| {
        outlook.is_win() && !outlook_of(board, point, 10 * PROOF_NODES).is_some_and(Outlook::is_win)
    };
    board.empty_points().any(differs)
        && (outlook_of(&freestyle, answer, PROOF_NODES).is_some_and(Outlook::is_loss)
            || best_without(&freestyle, &[]).is_some_and(is_trap))
}
