use gomoku_rules::{Board, Colour, Direction, Foul, Game, Point, Shape, Threat};

use crate::fouls;
use crate::position::with_stone;
use crate::threats::{self, Row};

/// The plainest true thing to say of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Makes(Threat),
    BlocksFour,
    BlocksOpenThree,
    /// It blocks an open three, and makes one or a four.
    BlocksAndThreatens,
    /// It takes the point where the opponent would make a double threat.
    TakesCrossing,
    /// It leaves the opponent no double threat on this other point.
    StopsFork(Point),
    /// Under Renju, a four whose only block is forbidden.
    Traps,
    /// Under Renju, a move that leaves White no such four.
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
    /// Why `colour` might play on an empty point. The most urgent reason that applies is given.
    pub fn of(board: &Board, point: Point, colour: Colour) -> Self {
        if colour == Colour::Black
            && let Some(foul) = board.foul(point)
        {
            return Self::Fouls(foul);
        }
        let made = board.threat(point, colour);
        let prevented = board.threat(point, colour.other());

        // 1. A five, or the block of one.
        if made == Threat::Five {
            return Self::Makes(made);
        }
        if prevented == Threat::Five {
            return Self::BlocksFour;
        }

        // 2. A four that wins.
        if colour == Colour::White && threats::traps(board, point) {
            return Self::Traps;
        }
        if matches!(made, Threat::OpenFour | Threat::DoubleFour | Threat::FourThree) {
            return Self::Makes(made);
        }

        // 3. A defence against such a four.
        if blocks_open_three(board, point, colour) {
            return if made == Threat::None {
                Self::BlocksOpenThree
            } else {
                Self::BlocksAndThreatens
            };
        }
        if colour == Colour::Black && escapes_trap(board, point) {
            return Self::EscapesTrap;
        }

        // 4. A double threat, made or prevented, and then a single one.
        if made == Threat::ThreeThree {
            return Self::Makes(made);
        }
        if threats::is_double(prevented) {
            return Self::TakesCrossing;
        }
        if matches!(made, Threat::Four | Threat::OpenThree) {
            return Self::Makes(made);
        }

        // 5. A move that threatens nothing.
        Self::of_quiet_move(board, point, colour)
    }

    fn of_quiet_move(board: &Board, point: Point, colour: Colour) -> Self {
        if board.stone_count() == 0 && point == board.size().centre() {
            return Self::Centre;
        }
        if let Some(fork) = stopped_fork(board, point, colour) {
            return Self::StopsFork(fork);
        }
        let built = open_lines(board, point, colour);
        let spoilt = open_lines(board, point, colour.other());
        match (built, spoilt) {
            (2.., _) => Self::BuildsTwoLines,
            (1, 1..) => Self::BuildsAndSpoils,
            (1, 0) => Self::Builds,
            (0, 1..) => Self::Spoils,
            (0, 0) => Self::Quiet,
        }
    }

    /// The reason for a game's next stone.
    pub fn for_move(game: &Game, point: Point) -> Self {
        Self::of(game.board(), point, game.to_move())
    }

    /// Whether it answers a threat that can be seen on the board.
    pub fn is_block(self) -> bool {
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
    pub fn lines(game: &Game, point: Point) -> Vec<Row> {
        let reason = Self::for_move(game, point);
        let end = if let Self::StopsFork(fork) = reason { fork } else { point };
        let rows = reason.rows(game.board(), point, game.to_move());
        rows.into_iter().map(|row| row.reaching(end)).collect()
    }

    /// Its lines without the point, so that they don't give the point away.
    pub fn clues(self, board: &Board, point: Point, colour: Colour) -> Vec<Row> {
        let mut rows = self.rows(board, point, colour);
        rows.retain(|row| row.stones.from != row.stones.to);
        rows
    }

    fn rows(self, board: &Board, point: Point, colour: Colour) -> Vec<Row> {
        let made = |least| rows_through(board, point, colour, least);
        let prevented = |least| rows_through(board, point, colour.other(), least);
        match self {
            Self::Makes(Threat::Five) => made(Shape::Five),
            Self::Makes(Threat::OpenFour) => made(Shape::OpenFour),
            Self::Makes(Threat::DoubleFour | Threat::Four) | Self::Traps => made(Shape::Four),
            Self::Makes(_) => made(Shape::OpenThree),
            Self::BlocksFour => prevented(Shape::Five),
            Self::BlocksOpenThree => prevented(Shape::Four),
            Self::BlocksAndThreatens => [made(Shape::OpenThree), prevented(Shape::Four)].concat(),
            Self::TakesCrossing => prevented(Shape::OpenThree),
            Self::StopsFork(fork) => Self::TakesCrossing.rows(board, fork, colour),
            Self::BuildsTwoLines | Self::Builds => made(Shape::OpenTwo),
            Self::BuildsAndSpoils => [made(Shape::OpenTwo), prevented(Shape::OpenTwo)].concat(),
            Self::Spoils => prevented(Shape::OpenTwo),
            Self::Fouls(_) => fouls::rows(board, point),
            Self::Centre | Self::Quiet | Self::EscapesTrap => Vec::new(),
        }
    }
}

/// The rows in which a stone of `colour` on the point would make at least this shape.
fn rows_through(board: &Board, point: Point, colour: Colour, least: Shape) -> Vec<Row> {
    let mut rows = Vec::new();
    for (direction, shape) in Direction::ALL.into_iter().zip(board.shapes(point, colour)) {
        if shape >= least {
            rows.extend(threats::row_through(board, point, colour, direction));
        }
    }
    rows
}

/// On how many lines a stone of `colour` on the point would make an open two or better.
fn open_lines(board: &Board, point: Point, colour: Colour) -> usize {
    board.shapes(point, colour).iter().filter(|&&shape| shape >= Shape::OpenTwo).count()
}

/// Whether White has a trap to make, and has none after a black stone on the point.
fn escapes_trap(board: &Board, point: Point) -> bool {
    let white_has_four = board.winning_points(Colour::White).next().is_some();
    if white_has_four || !threats::has_trap(board) {
        return false;
    }
    with_stone(board, point, Colour::Black).is_some_and(|after| !threats::has_trap(&after))
}

/// A point where the opponent could make a double threat before this move, and can't after it.
fn stopped_fork(board: &Board, point: Point, colour: Colour) -> Option<Point> {
    let after = with_stone(board, point, colour)?;
    let remaining: Vec<Point> = threats::doubles(&after, colour.other()).collect();
    threats::doubles(board, colour.other()).find(|fork| !remaining.contains(fork))
}

/// Whether some line through the point had a point for the opponent's open four, and has none now.
fn blocks_open_three(board: &Board, point: Point, colour: Colour) -> bool {
    let Some(after) = with_stone(board, point, colour) else { return false };
    Direction::ALL.into_iter().any(|direction| {
        can_make_open_four(board, point, colour.other(), direction)
            && !can_make_open_four(&after, point, colour.other(), direction)
    })
}

/// Whether `colour` can make an open four along one line, within five points of `near`.
fn can_make_open_four(board: &Board, near: Point, colour: Colour, direction: Direction) -> bool {
    let mut line = (-5..=5).filter_map(|steps| board.size().walk(near, direction, steps));
    line.any(|point| {
        board.stone(point).is_none()
            && threats::shape_along(board, point, colour, direction) == Shape::OpenFour
            && board.allows(point, colour)
    })
}
