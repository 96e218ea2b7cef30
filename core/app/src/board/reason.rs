use gomoku_rules::{Board, Colour, Direction, Point, Shape, Threat};

use crate::texts::{Text, text};

/// The plainest true thing to say of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Makes(Threat),
    BlocksFour,
    BlocksOpenThree,
    /// It blocks an open three, and makes one or a four.
    BlocksAndThreatens,
    TakesCrossing,
    Centre,
    BuildsTwoLines,
    BuildsAndSpoils,
    Builds,
    Spoils,
    Quiet,
}

impl Reason {
    /// Why `colour` might play on an empty point.
    pub(crate) fn of(board: &Board, point: Point, colour: Colour) -> Self {
        let (made, taken) = (board.threat(point, colour), board.threat(point, colour.other()));
        let lines = |side| {
            board.shapes(point, side).iter().filter(|&&shape| shape >= Shape::OpenTwo).count()
        };
        match (made, taken) {
            (Threat::Five, _) => Self::Makes(made),
            (_, Threat::Five) => Self::BlocksFour,
            (Threat::OpenFour | Threat::DoubleFour | Threat::FourThree, _) => Self::Makes(made),
            (Threat::None, _) if blocks_open_three(board, point, colour) => Self::BlocksOpenThree,
            _ if blocks_open_three(board, point, colour) => Self::BlocksAndThreatens,
            (Threat::ThreeThree, _) => Self::Makes(made),
            (_, Threat::DoubleFour | Threat::FourThree | Threat::ThreeThree) => Self::TakesCrossing,
            (Threat::Four | Threat::OpenThree, _) => Self::Makes(made),
            _ if board.stone_count() == 0 && point == board.size().centre() => Self::Centre,
            _ => match (lines(colour), lines(colour.other())) {
                (2.., _) => Self::BuildsTwoLines,
                (1, 1..) => Self::BuildsAndSpoils,
                (1, 0) => Self::Builds,
                (0, 1..) => Self::Spoils,
                (0, 0) => Self::Quiet,
            },
        }
    }

    pub(crate) fn text(self) -> Text {
        text(match self {
            Self::Makes(Threat::Five) => "why-five",
            Self::Makes(Threat::OpenFour) => "why-open-four",
            Self::Makes(Threat::DoubleFour) => "why-double-four",
            Self::Makes(Threat::FourThree) => "why-four-three",
            Self::Makes(Threat::ThreeThree) => "why-three-three",
            Self::Makes(Threat::Four) => "why-four",
            Self::Makes(Threat::OpenThree) => "why-open-three",
            Self::BlocksFour => "why-blocks-four",
            Self::BlocksOpenThree => "why-blocks-three",
            Self::BlocksAndThreatens => "why-blocks-and-threatens",
            Self::TakesCrossing => "why-crossing",
            Self::Centre => "why-centre",
            Self::BuildsTwoLines => "why-two-lines",
            Self::BuildsAndSpoils => "why-builds-and-spoils",
            Self::Builds => "why-builds",
            Self::Spoils => "why-spoils",
            Self::Makes(Threat::None) | Self::Quiet => "why-quiet",
        })
    }
}

/// Whether some line through the point had a point for the opponent's open four, and has none now.
fn blocks_open_three(board: &Board, point: Point, colour: Colour) -> bool {
    let mut after = board.clone();
    after.place(point, colour).is_ok()
        && Direction::ALL.into_iter().any(|direction| {
            let is_open = |board: &Board| {
                let line = (-5..=5).filter_map(|steps| board.size().walk(point, direction, steps));
                (line.filter(|&at| board.stone(at).is_none())).any(|at| {
                    board.shapes(at, colour.other())[direction as usize] == Shape::OpenFour
                })
            };
            is_open(board) && !is_open(&after)
        })
}
