//! Renju's forbidden points, as the board draws and explains them.

use gomoku_rules::{Board, Colour, Direction, Foul, Game, Illegal, Point, Run, Shape, WinRule};

use super::threats::Row;
use crate::runtime::Feedback;
use crate::texts::{Text, foul_name, text};

const BLACK: Colour = Colour::Black;

/// A point where Black seems to make two threes, and may play because one is false.
pub(crate) struct FalseFork {
    pub(crate) point: Point,
    three: Row,
    cause: Text,
}

/// The lines that make a point forbidden.
pub(crate) fn rows(board: &Board, point: Point) -> Vec<Row> {
    let least = match board.foul(point) {
        None => return Vec::new(),
        Some(Foul::Overline) => {
            let overlines = board.runs(point, BLACK).into_iter().filter(|run| run.stones() > 5);
            return overlines.map(|stones| Row { colour: BLACK, is_four: true, stones }).collect();
        }
        Some(Foul::DoubleFour) => Shape::Four,
        Some(_) => Shape::OpenThree,
    };
    let lines = Direction::ALL.into_iter().zip(board.shapes(point, BLACK));
    lines
        .filter(|it| it.1 >= least)
        .map(|(way, shape)| row(board, point, way, shape >= Shape::Four))
        .collect()
}

/// From the first to the last stone of every three or four that a black stone there is part of.
fn row(board: &Board, point: Point, direction: Direction, is_four: bool) -> Row {
    let stones = |start: i8| {
        let window: Vec<Point> = (start..start + 5)
            .map(|steps| board.size().walk(point, direction, steps))
            .collect::<Option<_>>()?;
        let is_open = window.iter().all(|&at| board.stone(at) != Some(Colour::White));
        let stones = Vec::from_iter(
            window.into_iter().filter(|&at| at == point || board.stone(at).is_some()),
        );
        (is_open && stones.len() == 3 + usize::from(is_four)).then_some(stones)
    };
    let all = || (-4..=0).filter_map(stones).flatten();
    let stones = Run { from: all().min().unwrap_or(point), to: all().max().unwrap_or(point) };
    Row { colour: BLACK, is_four, stones }
}

/// The forbidden point that the user has just tried.
pub(super) fn touched(board: &Board, feedback: &Feedback) -> Option<Point> {
    let refusal = feedback.refusal.as_ref()?;
    let is_refused = |&point: &Point| {
        board.foul(point).is_some_and(|foul| *refusal == Illegal::Forbidden(point, foul).into())
    };
    board.forbidden_points().find(is_refused)
}

/// What the rule means for the last moves: a four that can't be blocked, or a fork that was allowed.
pub(super) fn remark(game: &Game) -> Option<Text> {
    let board = game.board();
    game.turn().filter(|_| board.rule() == WinRule::Renju)?;
    if let [block] = Vec::from_iter(board.winning_points(Colour::White))[..]
        && let Some(foul) = board.foul(block).filter(|_| game.to_move() == BLACK)
    {
        return Some(text("block-forbidden").with("point", block).with("foul", foul_name(foul)));
    }
    // It outlasts the reply, which the computer makes before anyone can read it.
    let mut before = board.clone();
    let last = game.stones().rev().take(2).find(|&point| {
        before.remove(point);
        board.stone(point) == Some(BLACK)
    })?;
    Some(FalseFork::at(&before, last)?.words("fork-was-allowed"))
}

impl FalseFork {
    pub(crate) fn all(board: &Board) -> impl Iterator<Item = Self> {
        board.empty_points().filter_map(|point| Self::at(board, point))
    }

    pub(crate) fn at(board: &Board, point: Point) -> Option<Self> {
        if board.rule() != WinRule::Renju
            || !board.allows(point, BLACK)
            || board.wins_at(point, BLACK)
        {
            return None;
        }
        let lines = Direction::ALL.into_iter().zip(board.shapes(point, BLACK));
        let mut threes = lines.filter_map(|(way, shape)| {
            let three = matches!(shape, Shape::Three | Shape::OpenThree)
                .then(|| row(board, point, way, false))?;
            looks_open(board, three.stones, way).then_some((way, three, shape == Shape::Three))
        });
        let (way, three, _) = threes.clone().find(|it| it.2).filter(|_| threes.nth(1).is_some())?;
        let mut after = board.clone();
        after.place(point, BLACK).ok()?;
        let cause = match board.open_four_points(point, way).next() {
            None => text("three-lacks-room"),
            Some(next) => match after.foul(next) {
                Some(foul) => {
                    text("three-needs-foul").with("point", next).with("foul", foul_name(foul))
                }
                None => text("three-needs-five").with("point", next),
            },
        };
        Some(Self { point, three, cause })
    }

    pub(crate) fn row(&self) -> Row {
        self.three
    }

    pub(crate) fn words(&self, key: &'static str) -> Text {
        let Run { from, to } = self.three.stones;
        text(key)
            .with("point", self.point)
            .with("from", from)
            .with("to", to)
            .with("cause", self.cause.clone())
    }
}

/// Whether three stones have at most one gap, and an empty point at each end.
fn looks_open(board: &Board, stones: Run, direction: Direction) -> bool {
    let ends = [(stones.from, -1), (stones.to, 1)]
        .map(|(end, steps)| board.size().walk(end, direction, steps));
    stones.stones() <= 4
        && ends.into_iter().all(|end| end.is_some_and(|end| board.stone(end).is_none()))
}
