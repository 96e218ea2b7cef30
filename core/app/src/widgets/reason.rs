use gomoku_rules::{Board, Colour, Direction, Foul, Game, Point, Shape, Threat};

use super::fouls;
use super::threats::{self, Row};
use crate::texts::{Text, foul_name, text};

/// The plainest true thing to say of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Makes(Threat),
    BlocksFour,
    BlocksOpenThree,
    /// It blocks an open three, and makes one or a four.
    BlocksAndThreatens,
    TakesCrossing,
    /// It leaves the opponent no double threat on this other point.
    StopsFork(Point),
    /// Under Renju: a four whose only block is forbidden, and a move that leaves White no such four.
    Traps,
    EscapesTrap,
    Fouls(Foul),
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
        if let Some(foul) = board.foul(point).filter(|_| colour == Colour::Black) {
            return Self::Fouls(foul);
        }
        match (made, taken) {
            (Threat::Five, _) => Self::Makes(made),
            (_, Threat::Five) => Self::BlocksFour,
            _ if colour == Colour::White && threats::traps(board, point) => Self::Traps,
            (Threat::OpenFour | Threat::DoubleFour | Threat::FourThree, _) => Self::Makes(made),
            (Threat::None, _) if blocks_open_three(board, point, colour) => Self::BlocksOpenThree,
            _ if blocks_open_three(board, point, colour) => Self::BlocksAndThreatens,
            _ if colour == Colour::Black && escapes_trap(board, point) => Self::EscapesTrap,
            (Threat::ThreeThree, _) => Self::Makes(made),
            (_, Threat::DoubleFour | Threat::FourThree | Threat::ThreeThree) => Self::TakesCrossing,
            (Threat::Four | Threat::OpenThree, _) => Self::Makes(made),
            _ if board.stone_count() == 0 && point == board.size().centre() => Self::Centre,
            _ => stopped_fork(board, point, colour).map_or_else(
                || match (lines(colour), lines(colour.other())) {
                    (2.., _) => Self::BuildsTwoLines,
                    (1, 1..) => Self::BuildsAndSpoils,
                    (1, 0) => Self::Builds,
                    (0, 1..) => Self::Spoils,
                    (0, 0) => Self::Quiet,
                },
                Self::StopsFork,
            ),
        }
    }

    /// Whether it answers a threat that can be seen on the board.
    pub(crate) fn is_block(self) -> bool {
        matches!(
            self,
            Self::BlocksFour
                | Self::BlocksOpenThree
                | Self::BlocksAndThreatens
                | Self::TakesCrossing
                | Self::StopsFork(_)
                | Self::EscapesTrap
        )
    }

    /// The lines that the reason for a game's next stone is about, each drawn as far as the point.
    pub(crate) fn lines(game: &Game, point: Point) -> Vec<Row> {
        let (board, colour) = (game.board(), game.to_move());
        let reason = Self::of(board, point, colour);
        let end = if let Self::StopsFork(fork) = reason { fork } else { point };
        reason.rows(board, point, colour).into_iter().map(|row| row.reaching(end)).collect()
    }

    /// Its lines without the point, so that they don't give it away.
    pub(crate) fn clues(self, board: &Board, point: Point, colour: Colour) -> Vec<Row> {
        self.rows(board, point, colour)
            .into_iter()
            .filter(|row| row.stones.from != row.stones.to)
            .collect()
    }

    fn rows(self, board: &Board, point: Point, colour: Colour) -> Vec<Row> {
        // The least shape that counts, of those that the point makes and of those that it stops.
        let (made, stopped) = match self {
            Self::Makes(Threat::Five) => (Some(Shape::Five), None),
            Self::Makes(Threat::OpenFour) => (Some(Shape::OpenFour), None),
            Self::Makes(Threat::DoubleFour | Threat::Four) | Self::Traps => {
                (Some(Shape::Four), None)
            }
            Self::Makes(_) => (Some(Shape::OpenThree), None),
            Self::BlocksFour => (None, Some(Shape::Five)),
            Self::BlocksOpenThree => (None, Some(Shape::Four)),
            Self::BlocksAndThreatens => (Some(Shape::OpenThree), Some(Shape::Four)),
            Self::StopsFork(fork) => return Self::TakesCrossing.rows(board, fork, colour),
            Self::TakesCrossing => (None, Some(Shape::OpenThree)),
            Self::BuildsTwoLines | Self::Builds => (Some(Shape::OpenTwo), None),
            Self::BuildsAndSpoils => (Some(Shape::OpenTwo), Some(Shape::OpenTwo)),
            Self::Spoils => (None, Some(Shape::OpenTwo)),
            Self::Fouls(_) => return fouls::rows(board, point),
            Self::Centre | Self::Quiet | Self::EscapesTrap => (None, None),
        };
        let of_side = |(side, least): (Colour, Option<Shape>)| {
            let lines = Direction::ALL.into_iter().zip(board.shapes(point, side));
            let lines = lines.filter(move |&(_, shape)| least.is_some_and(|least| shape >= least));
            lines.filter_map(move |(direction, _)| {
                threats::row_through(board, point, side, direction)
            })
        };
        [(colour, made), (colour.other(), stopped)].into_iter().flat_map(of_side).collect()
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
            Self::StopsFork(_) => "why-stops-fork",
            Self::Traps => "why-traps",
            Self::EscapesTrap => "why-escapes",
            Self::Fouls(foul) => return text("why-foul").with("foul", foul_name(foul)),
            Self::Centre => "why-centre",
            Self::BuildsTwoLines => "why-two-lines",
            Self::BuildsAndSpoils => "why-builds-and-spoils",
            Self::Builds => "why-builds",
            Self::Spoils => "why-spoils",
            Self::Makes(Threat::None) | Self::Quiet => "why-quiet",
        })
    }
}

fn escapes_trap(board: &Board, point: Point) -> bool {
    let has_trap = |board: &Board| board.empty_points().any(|at| threats::traps(board, at));
    let mut after = board.clone();
    board.winning_points(Colour::White).next().is_none()
        && has_trap(board)
        && after.place(point, Colour::Black).is_ok()
        && !has_trap(&after)
}

fn stopped_fork(board: &Board, point: Point, colour: Colour) -> Option<Point> {
    let mut after = board.clone();
    after.place(point, colour).ok()?;
    let left = Vec::from_iter(threats::doubles(&after, colour.other()));
    threats::doubles(board, colour.other()).find(|fork| !left.contains(fork))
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
                        && board.allows(at, colour.other())
                })
            };
            is_open(board) && !is_open(&after)
        })
}
