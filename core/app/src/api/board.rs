use gomoku_rules::{Colour, Point, Run};

use super::controls::ButtonView;
use super::drawing::{BoardDrawing, Drawing};

/// A board with its stones and marks.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct BoardView {
    /// The number of lines each way.
    pub size: u8,
    /// The board's name, for a screen reader.
    pub label: String,
    pub drawing: BoardDrawing,
    /// Every point, row by row from the bottom left.
    pub points: Vec<PointView>,
    /// The stone whose arrival a shell animates.
    pub last_move: Option<Point>,
    /// A point that awaits its second tap, and shows the ghost (a translucent stone) until then.
    pub pending: Option<Point>,
    /// The stone that a tap would place. There is none unless a person is to place one.
    pub next_stone: Option<Colour>,
    /// Actions that a screen reader offers, such as typing a move, so that its user need not swipe
    /// through every point.
    pub actions: Vec<ButtonView>,
    /// What the drawing's marks mean, from the bottom up. The terminal and the tests read them.
    #[cfg_attr(feature = "web", serde(skip))]
    pub marks: Vec<BoardMark>,
}

/// One thing to draw on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
pub enum BoardMark {
    /// The square where the next stone may not go. No other mark is drawn under the stones.
    Barred { span: Span },
    /// The only point where the next stone may go.
    Required { point: Point },
    /// A row of six or more that won nothing.
    Overline { span: Span },
    /// A row that won.
    WinningLine { span: Span },
    /// A row that won, drawn as rings because a line would hide the numbers on its stones.
    WinningStones { span: Span },
    /// The last stone. It is marked only when the stones have no numbers.
    LastMove { point: Point },
    /// A four, an open three, or a lesser line that the status mentions.
    Threat { span: Span, colour: Colour, is_four: bool },
    /// A point where a colour can make two threats.
    Fork { point: Point, colour: Colour },
    /// The number on a stone of this colour.
    MoveNumber { point: Point, number: u16, colour: Colour, is_last: bool },
    /// The move that a hint or a review suggests.
    Suggested { point: Point },
    /// A move that was wrong.
    Fault { point: Point, has_stone: bool },
    /// A move that follows in the tree. It is a ring, which leaves room for any other mark.
    Variation { point: Point, colour: Colour, is_main: bool },
    /// A move with the engine's opinion of it: a chance in percent.
    Candidate { point: Point, chance: u8, is_best: bool },
    /// A move that is proved to win, in this many moves.
    Wins { point: Point, moves: u8 },
    /// A move that is proved to lose.
    Loses { point: Point },
    /// A move of which nothing is proved.
    Unproved { point: Point },
    /// A move that this many of the library's games played.
    Played { point: Point, games: u16 },
    /// A point where Black may not play under Renju.
    Forbidden { point: Point },
}

/// The two ends of a line, or the bottom left and top right corners of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Span {
    pub start: Point,
    pub end: Point,
}

impl Span {
    /// Whether a point lies on the line between its ends.
    pub(crate) fn holds(self, point: Point) -> bool {
        let Self { start: from, end: to } = self;
        let offset = |at: Point| {
            (i32::from(at.column) - i32::from(from.column), i32::from(at.row) - i32::from(from.row))
        };
        let ((x, y), (end_x, end_y)) = (offset(point), offset(to));
        x * end_y == y * end_x && from.distance(point) + point.distance(to) == from.distance(to)
    }

    /// The points of a line, from its start to its end.
    pub(crate) fn points(self) -> impl Iterator<Item = Point> {
        let Self { start, end } = self;
        let towards =
            |from: u8, to: u8, steps: u8| to.clamp(from.saturating_sub(steps), from + steps);
        (0..=start.distance(end)).map(move |steps| {
            Point::new(towards(start.column, end.column, steps), towards(start.row, end.row, steps))
        })
    }
}

impl From<Run> for Span {
    fn from(run: Run) -> Self {
        Self { start: run.from, end: run.to }
    }
}

/// One crossing of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct PointView {
    pub point: Point,
    /// Its coordinate, such as `g7`.
    pub name: String,
    pub stone: Option<Colour>,
    /// The warning shown with the ghost stone on this point, in place of the point's name, if a stone
    /// here would be forbidden or make six in a row.
    pub warning: Option<String>,
    /// What a screen reader says.
    pub label: String,
}

/// A piece of a board, as decoration.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Sketch {
    pub drawing: Drawing,
}

/// How the game stands, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Status {
    /// Whose turn it is and which colour they have, or the result.
    pub headline: String,
    /// The stone to show beside the headline: the next to be placed, or the winner's.
    pub stone: Option<Colour>,
    /// What to do next, or why the game ended.
    pub detail: Option<String>,
    /// Why an action was refused, or why six did not win. A shell shows it prominently.
    pub notice: Option<String>,
    /// The last action, such as "Computer played h8, White."
    pub happened: Option<String>,
    /// The whole status in one text, for a screen reader to say whenever it changes.
    pub spoken: String,
    /// Someone at this screen has just won, or solved a puzzle.
    pub celebrates: bool,
}
