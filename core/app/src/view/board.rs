use gomoku_rules::{Colour, Game, Point, Restriction, Run, Size, Turn};

use super::{ButtonView, PointView};
use crate::coach::threats::{self, Row};
use crate::command::Command;
use crate::moment::Query;
use crate::texts::text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct BoardView {
    /// The number of lines each way.
    pub size: u8,
    /// The board's name, for a screen reader.
    pub label: String,
    /// The columns' letters, from the left.
    pub columns: Vec<String>,
    /// The rows' numbers, from the bottom.
    pub rows: Vec<String>,
    pub star_points: Vec<Point>,
    /// Every point, row by row from the bottom left.
    pub points: Vec<PointView>,
    pub last_move: Option<Point>,
    pub winning_lines: Vec<Span>,
    /// Rows of six or more that were just made, and won nothing.
    pub overlines: Vec<Span>,
    /// The square where the next stone may not go.
    pub barred: Option<Span>,
    /// The only point where the next stone may go.
    pub required: Option<Point>,
    /// A point that awaits its second tap.
    pub pending: Option<Point>,
    /// The coach's move.
    pub suggested: Option<Point>,
    /// A move that was wrong. Its stone need not be on the board.
    pub fault: Option<Point>,
    pub threat_lines: Vec<ThreatLine>,
    pub double_threats: Vec<DoubleThreat>,
    /// The stone that a tap would place. There is none unless a person is to place one.
    pub next_stone: Option<Colour>,
    /// For a screen reader to offer, so that nobody need swipe through the points.
    pub actions: Vec<ButtonView>,
}

/// The two ends of a line, or the bottom left and top right corners of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Span {
    pub start: Point,
    pub end: Point,
}

impl From<Run> for Span {
    fn from(run: Run) -> Self {
        Self { start: run.from, end: run.to }
    }
}

/// A four or an open three, from its first stone to its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ThreatLine {
    pub span: Span,
    pub colour: Colour,
    pub is_four: bool,
}

/// A point where one stone of a colour would make two threats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct DoubleThreat {
    pub point: Point,
    pub colour: Colour,
}

/// What a board shows beyond its game.
#[derive(Clone, Copy, Default)]
pub(super) struct Marks {
    pub(super) pending: Option<Point>,
    /// A person may place the next stone.
    pub(super) takes_stone: bool,
    /// Not even a six is warned of.
    pub(super) is_uncoached: bool,
    pub(super) shows_threats: bool,
    /// The stones that follow this many are numbered from 1.
    pub(super) numbered_after: Option<usize>,
    pub(super) suggested: Option<Point>,
    pub(super) fault: Option<Point>,
}

impl BoardView {
    pub(crate) fn picture(game: &Game) -> Self {
        Self::of(game, Marks { numbered_after: Some(0), ..Marks::default() })
    }

    pub(super) fn only_to_look_at(&mut self) {
        self.next_stone = None;
        self.actions.retain(|action| action.id != Command::TypeMove.id());
    }

    pub(super) fn of(game: &Game, marks: Marks) -> Self {
        let (board, size, restriction) = (game.board(), game.board().size(), game.restriction());
        let diagonal = || (0..size.lines()).map(|line| Point::new(line, line));
        let mut view = Self {
            size: size.lines(),
            label: text("board").with("lines", size.lines()).say(),
            columns: diagonal().map(|point| point.column_letter().to_string()).collect(),
            rows: diagonal().map(|point| point.row_number().to_string()).collect(),
            star_points: star_points(size),
            points: Vec::new(),
            last_move: game.stones().next_back(),
            winning_lines: winning_runs(game).into_iter().map(Span::from).collect(),
            overlines: fresh_overlines(game).into_iter().map(Span::from).collect(),
            barred: match restriction {
                Some(Restriction::Outside(square)) => {
                    Some(Span { start: square.from, end: square.to })
                }
                _ => None,
            },
            required: match restriction {
                Some(Restriction::On(point)) => Some(point),
                _ => None,
            },
            pending: marks.pending,
            suggested: marks.suggested,
            fault: marks.fault,
            threat_lines: Vec::new(),
            double_threats: Vec::new(),
            next_stone: match game.turn() {
                Some(Turn::Place { colour, .. }) if marks.takes_stone => Some(colour),
                _ => None,
            },
            actions: Vec::new(),
        };
        let queries = [Query::LastMove, Query::Threats, Query::Stones].map(Command::Say);
        // It stays while the opponent moves, and so keeps the focus.
        let typing = ButtonView::of(Command::TypeMove).enabled_if(view.next_stone.is_some());
        view.actions = [typing].into_iter().chain(queries.map(ButtonView::of)).collect();
        if marks.shows_threats {
            let line = |Row { colour, is_four, stones }| ThreatLine {
                span: stones.into(),
                colour,
                is_four,
            };
            let doubles = |colour| {
                threats::doubles(board, colour).map(move |point| DoubleThreat { point, colour })
            };
            view.threat_lines = threats::rows(board).into_iter().map(line).collect();
            view.double_threats = Colour::ALL.into_iter().flat_map(doubles).collect();
        }
        let numbered: Vec<Point> =
            game.stones().skip(marks.numbered_after.unwrap_or(usize::MAX)).collect();
        let warned = view.next_stone.filter(|_| !marks.is_uncoached);
        view.points = size
            .points()
            .map(|point| PointView::of(point, game, &view, &numbered, warned))
            .collect();
        view
    }
}

fn star_points(size: Size) -> Vec<Point> {
    let near = if size.lines() < 13 { 2 } else { 3 };
    let far = size.lines() - 1 - near;
    let corners = [(near, near), (far, near), (near, far), (far, far)];
    let centre = size.has_centre().then(|| size.centre());
    corners.into_iter().map(|(column, row)| Point::new(column, row)).chain(centre).collect()
}

/// The rows through the last `stones` stones, the newest first.
fn recent_runs(game: &Game, stones: usize) -> impl Iterator<Item = Run> {
    let board = game.board();
    let recent = game.stones().rev().take(stones);
    recent.filter_map(|point| Some(board.runs(point, board.stone(point)?))).flatten()
}

pub(super) fn winning_runs(game: &Game) -> Vec<Run> {
    recent_runs(game, 1).filter(|run| game.board().rule().wins(run.stones())).collect()
}

/// An overline outlasts the reply to it, which the computer makes before anyone can read why.
pub(super) fn fresh_overlines(game: &Game) -> Vec<Run> {
    let is_overline = |run: &Run| run.stones() > 5 && game.outcome().is_none();
    recent_runs(game, 2).filter(is_overline).collect()
}
