use gomoku_rules::{Colour, Game, Point, Restriction, Run, Size, Turn};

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
    /// Or a stone of this colour, whoever is to move.
    pub(crate) sets_up: Option<Colour>,
    /// Nobody ever may.
    pub(crate) is_read_only: bool,
    /// Not even a six is warned of.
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
        let (board, size, restriction) = (game.board(), game.board().size(), game.restriction());
        if let Some((point, _)) = game.foul() {
            (overlay.lines, overlay.fault) = (fouls::rows(board, point), Some(point));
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
            let doubles = |colour| {
                let is_fork = move |&point: &Point| {
                    threats::is_double(board.threat(point, colour))
                        || colour == Colour::White && threats::traps(board, point)
                };
                board
                    .empty_points()
                    .filter(is_fork)
                    .map(move |point| DoubleThreat { point, colour })
            };
            view.threat_lines = threats::rows(board).into_iter().map(threat_line).collect();
            view.double_threats = Colour::ALL.into_iter().flat_map(doubles).collect();
        }
        let numbered: Vec<Point> =
            game.stones().skip(overlay.numbered_after.unwrap_or(usize::MAX)).collect();
        let warned = view.next_stone.filter(|_| !overlay.is_uncoached);
        view.points = size
            .points()
            .map(|point| PointView::of(point, game, &view, &numbered, warned, &overlay.lines))
            .collect();
        view.marks = marks(&view, &overlay);
        let forbidden = board.forbidden_points().filter(|_| game.outcome().is_none());
        view.marks.extend(forbidden.map(|point| BoardMark::Forbidden { point }));
        for Label { point, mark, note } in overlay.labels {
            view.points.iter_mut().filter(|it| it.point == point).for_each(|it| it.add_note(&note));
            if !view.marks.contains(&BoardMark::Forbidden { point }) {
                view.marks.push(mark);
            }
        }
        view
    }
}

fn marks(view: &BoardView, Overlay { lines, numbered_after, .. }: &Overlay) -> Vec<BoardMark> {
    let numbers = view.points.iter().filter_map(|&PointView { point, stone, number, .. }| {
        let is_last = view.last_move == Some(point);
        // A line would run through it. A variation needs its numbers all the same.
        let is_crossed = !is_last
            && *numbered_after == Some(0)
            && lines.iter().any(|row| Span::from(row.stones).holds(point));
        let number = number.filter(|_| !is_crossed);
        Some(BoardMark::MoveNumber { point, number: number?, colour: stone?, is_last })
    });
    let mut marks = Vec::from_iter(view.barred.map(|span| BoardMark::Barred { span }));
    marks.extend(view.required.map(|point| BoardMark::Required { point }));
    marks.extend(view.overlines.iter().map(|&span| BoardMark::Overline { span }));
    if numbers.clone().next().is_some() {
        let has_won = |&point: &Point| view.winning_lines.iter().any(|span| span.holds(point));
        let stones = view.points.iter().map(|it| it.point).filter(has_won);
        marks.extend(stones.map(|point| BoardMark::WinningStone { point }));
    } else {
        marks.extend(view.winning_lines.iter().map(|&span| BoardMark::WinningLine { span }));
        marks.extend(view.last_move.map(|point| BoardMark::LastMove { point }));
    }
    let threat = |ThreatLine { span, colour, is_four }| BoardMark::Threat { span, colour, is_four };
    marks.extend(
        view.threat_lines.iter().copied().chain(lines.iter().copied().map(threat_line)).map(threat),
    );
    marks.extend(
        view.double_threats.iter().map(|it| BoardMark::Fork { point: it.point, colour: it.colour }),
    );
    marks.extend(numbers);
    marks.extend(view.suggested.map(|point| BoardMark::Suggested { point }));
    let fault = view.points.iter().find(|it| Some(it.point) == view.fault);
    marks.extend(
        fault.map(|it| BoardMark::Fault { point: it.point, has_stone: it.stone.is_some() }),
    );
    marks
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
