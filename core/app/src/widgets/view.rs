use gomoku_rules::{Board, Colour, Game, Point, Restriction, Run, Size, Turn};

use super::threats::{self, Row};
use super::{fouls, input};
use crate::api::{BoardMark, BoardView, DoubleThreat, PointView, Span, ThreatLine};
use crate::runtime::Ui;
use crate::texts::{Text, text};

/// What a board shows beyond its game.
#[derive(Default)]
pub(crate) struct Overlay {
    /// A stone that is on its way.
    pub(crate) pending: Option<Point>,
    /// A person may place the next stone.
    pub(crate) takes_stone: bool,
    /// A tap puts down a stone of this colour, whoever is to move.
    pub(crate) sets_up: Option<Colour>,
    /// Nobody here can ever place a stone, so no way to type one is offered.
    pub(crate) is_read_only: bool,
    /// There is no help at all, not even the warning that six in a row would not win.
    pub(crate) is_uncoached: bool,
    pub(crate) shows_threats: bool,
    /// The stones that follow this many are numbered from 1.
    pub(crate) numbered_after: Option<usize>,
    pub(crate) suggested: Option<Point>,
    pub(crate) fault: Option<Point>,
    /// The lines that the status speaks of.
    pub(crate) lines: Vec<Row>,
    pub(crate) labels: Vec<Label>,
}

/// A mark on one point, with what a screen reader says of it.
pub(crate) struct Label {
    pub(crate) point: Point,
    pub(crate) mark: BoardMark,
    pub(crate) note: Text,
}

fn threat_line(Row { colour, is_four, stones }: Row) -> ThreatLine {
    ThreatLine { span: stones.into(), colour, is_four }
}

impl BoardView {
    pub(crate) fn of(game: &Game, mut overlay: Overlay, ui: &Ui) -> Self {
        let board = game.board();
        let size = board.size();
        let restriction = game.restriction();
        if let Some((point, _)) = game.foul() {
            overlay.lines = fouls::rows(board, point);
            overlay.fault = Some(point);
        } else if let Some(point) = fouls::touched(board, &ui.feedback) {
            overlay.lines = fouls::rows(board, point);
        }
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
            pending: ui.feedback.pending.or(overlay.pending),
            suggested: overlay.suggested,
            fault: overlay.fault,
            threat_lines: Vec::new(),
            double_threats: Vec::new(),
            next_stone: match game.turn() {
                Some(Turn::Place { colour, .. }) if overlay.takes_stone => Some(colour),
                _ => overlay.sets_up,
            },
            actions: Vec::new(),
            marks: Vec::new(),
        };
        let can_type = (!overlay.is_read_only).then_some(view.next_stone.is_some());
        view.actions = input::actions(size, can_type, ui);
        if overlay.shows_threats {
            view.threat_lines = threats::rows(board).into_iter().map(threat_line).collect();
            view.double_threats = double_threats(board);
        }
        let numbered: Vec<Point> =
            game.stones().skip(overlay.numbered_after.unwrap_or(usize::MAX)).collect();
        let warned = if overlay.is_uncoached { None } else { view.next_stone };
        view.points = size
            .points()
            .map(|point| PointView::of(point, game, &view, &numbered, warned, &overlay.lines))
            .collect();
        view.marks = marks(&view, &overlay);
        if game.outcome().is_none() {
            view.marks.extend(board.forbidden_points().map(|point| BoardMark::Forbidden { point }));
        }
        for label in overlay.labels {
            view.add_label(label);
        }
        view
    }

    /// On a forbidden point a label is only spoken, since it would hide the cross.
    fn add_label(&mut self, Label { point, mark, note }: Label) {
        if let Some(crossing) = self.points.iter_mut().find(|crossing| crossing.point == point) {
            crossing.add_note(&note);
        }
        if !self.marks.contains(&BoardMark::Forbidden { point }) {
            self.marks.push(mark);
        }
    }
}

/// Under Renju, White also has one wherever Black's only block would be a foul.
fn double_threats(board: &Board) -> Vec<DoubleThreat> {
    let mut doubles = Vec::new();
    for colour in Colour::ALL {
        for point in board.empty_points() {
            if threats::is_double(board.threat(point, colour))
                || (colour == Colour::White && threats::traps(board, point))
            {
                doubles.push(DoubleThreat { point, colour });
            }
        }
    }
    doubles
}

/// From the bottom up.
fn marks(view: &BoardView, overlay: &Overlay) -> Vec<BoardMark> {
    let mut marks = Vec::new();
    marks.extend(view.barred.map(|span| BoardMark::Barred { span }));
    marks.extend(view.required.map(|point| BoardMark::Required { point }));
    marks.extend(view.overlines.iter().map(|&span| BoardMark::Overline { span }));

    let numbers = move_numbers(view, overlay);
    if numbers.is_empty() {
        marks.extend(view.winning_lines.iter().map(|&span| BoardMark::WinningLine { span }));
        marks.extend(view.last_move.map(|point| BoardMark::LastMove { point }));
    } else {
        // A line or a dot would hide the numbers, so the five gets a ring around each stone.
        for &PointView { point, .. } in &view.points {
            if view.winning_lines.iter().any(|span| span.holds(point)) {
                marks.push(BoardMark::WinningStone { point });
            }
        }
    }

    let spoken_of = overlay.lines.iter().copied().map(threat_line);
    for ThreatLine { span, colour, is_four } in view.threat_lines.iter().copied().chain(spoken_of) {
        marks.push(BoardMark::Threat { span, colour, is_four });
    }
    for &DoubleThreat { point, colour } in &view.double_threats {
        marks.push(BoardMark::Fork { point, colour });
    }
    marks.extend(numbers);
    marks.extend(view.suggested.map(|point| BoardMark::Suggested { point }));
    if let Some(fault) = view.points.iter().find(|crossing| Some(crossing.point) == view.fault) {
        marks.push(BoardMark::Fault { point: fault.point, has_stone: fault.stone.is_some() });
    }
    marks
}

/// When the whole game is numbered, a number that a line would run through is left out. The last
/// move keeps its number, and so do the stones of a variation, which can't be read without them.
fn move_numbers(view: &BoardView, overlay: &Overlay) -> Vec<BoardMark> {
    let is_whole_game = overlay.numbered_after == Some(0);
    let mut numbers = Vec::new();
    for &PointView { point, stone, number, .. } in &view.points {
        let (Some(colour), Some(number)) = (stone, number) else { continue };
        let is_last = view.last_move == Some(point);
        let is_crossed = overlay.lines.iter().any(|row| Span::from(row.stones).holds(point));
        if is_last || !is_whole_game || !is_crossed {
            numbers.push(BoardMark::MoveNumber { point, number, colour, is_last });
        }
    }
    numbers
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
    let rule = game.board().rule().for_colour(game.to_move().other());
    recent_runs(game, 1).filter(|run| rule.wins(run.stones())).collect()
}

/// An overline outlasts the reply to it, which the computer makes before anyone can read why.
pub(super) fn fresh_overlines(game: &Game) -> Vec<Run> {
    let is_overline = |run: &Run| run.stones() > 5 && game.outcome().is_none();
    recent_runs(game, 2).filter(is_overline).collect()
}
