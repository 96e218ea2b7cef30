use gomoku_coach::threats::{self, Row};
use gomoku_rules::{Board, Colour, Game, Point, Restriction, Run, Turn};

use super::point::Highlights;
use super::{fouls, input};
use crate::api::{BoardDrawing, BoardMark, BoardView, PointView, Span};
use crate::runtime::Ui;
use crate::texts::{Text, text};

/// What a board shows beyond its game.
#[derive(Default)]
pub(crate) struct Overlay {
    /// A stone that has been sent to the server, and is drawn as a ghost until it is confirmed.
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
    /// The rows of stones that the status mentions, to be highlighted.
    pub(crate) lines: Vec<Row>,
    pub(crate) labels: Vec<Label>,
}

/// A mark on one point, with what a screen reader says of it.
pub(crate) struct Label {
    pub(crate) point: Point,
    pub(crate) mark: BoardMark,
    pub(crate) note: Text,
}

impl BoardView {
    pub(crate) fn of(game: &Game, overlay: Overlay, ui: &Ui) -> Self {
        let size = game.board().size();
        let highlights = highlights(game, &overlay, ui);
        let mut points: Vec<PointView> =
            size.points().map(|point| PointView::of(point, game, &highlights)).collect();
        let mut marks = marks(game, &highlights, &overlay);
        for Label { point, mark, note } in overlay.labels {
            if let Some(crossing) = points.iter_mut().find(|crossing| crossing.point == point) {
                crossing.add_note(&note);
            }
            // On a forbidden point a label is only spoken, since it would hide the sign.
            if !marks.contains(&BoardMark::Forbidden { point }) {
                marks.push(mark);
            }
        }
        let can_type = (!overlay.is_read_only).then_some(highlights.next_stone.is_some());
        Self {
            size: size.lines(),
            label: text("board").with("lines", size.lines()).say(),
            drawing: BoardDrawing::of(game.board(), &marks),
            points,
            last_move: highlights.last_move,
            pending: highlights.pending,
            next_stone: highlights.next_stone,
            actions: input::actions(size, can_type, ui),
            marks,
        }
    }
}

fn highlights(game: &Game, overlay: &Overlay, ui: &Ui) -> Highlights {
    let board = game.board();
    let next_stone = match game.turn() {
        Some(Turn::Place { colour, .. }) if overlay.takes_stone => Some(colour),
        _ => overlay.sets_up,
    };
    let played_foul = game.foul().map(|(point, _)| point);
    let spoken_of = match played_foul.or_else(|| fouls::touched(board, &ui.feedback)) {
        Some(foul) => gomoku_coach::fouls::rows(board, foul),
        None => overlay.lines.clone(),
    };
    Highlights {
        last_move: game.stones().next_back(),
        pending: ui.feedback.pending.or(overlay.pending),
        next_stone,
        warned: if overlay.is_uncoached { None } else { next_stone },
        numbered: game.stones().skip(overlay.numbered_after.unwrap_or(usize::MAX)).collect(),
        threats: if overlay.shows_threats { threats::rows(board) } else { Vec::new() },
        forks: if overlay.shows_threats { forks(board) } else { Vec::new() },
        spoken_of,
        suggested: overlay.suggested,
        fault: played_foul.or(overlay.fault),
    }
}

/// The points where a stone would make two threats at once. Under Renju, White also gets the points
/// where Black's only block would be a foul.
fn forks(board: &Board) -> Vec<(Point, Colour)> {
    let mut forks = Vec::new();
    for colour in Colour::ALL {
        for point in board.empty_points() {
            if threats::is_double(board.threat(point, colour))
                || (colour == Colour::White && threats::traps(board, point))
            {
                forks.push((point, colour));
            }
        }
    }
    forks
}

/// The board's marks, in the order in which they are drawn.
fn marks(game: &Game, highlights: &Highlights, overlay: &Overlay) -> Vec<BoardMark> {
    let board = game.board();
    let mut marks = Vec::new();
    match game.restriction() {
        Some(Restriction::Outside(square)) => {
            marks.push(BoardMark::Barred { span: Span { start: square.from, end: square.to } });
        }
        Some(Restriction::On(point)) => marks.push(BoardMark::Required { point }),
        None => {}
    }
    for run in fresh_overlines(game) {
        marks.push(BoardMark::Overline { span: run.into() });
    }

    let numbers = move_numbers(board, highlights, overlay);
    let wins = winning_runs(game).into_iter().map(Span::from);
    if numbers.is_empty() {
        marks.extend(wins.map(|span| BoardMark::WinningLine { span }));
        marks.extend(highlights.last_move.map(|point| BoardMark::LastMove { point }));
    } else {
        // A line or a dot would hide the numbers, so the five gets a ring around each stone.
        marks.extend(wins.map(|span| BoardMark::WinningStones { span }));
    }

    for &Row { colour, is_four, stones } in highlights.threats.iter().chain(&highlights.spoken_of) {
        marks.push(BoardMark::Threat { span: stones.into(), colour, is_four });
    }
    for &(point, colour) in &highlights.forks {
        marks.push(BoardMark::Fork { point, colour });
    }
    marks.extend(numbers);
    marks.extend(highlights.suggested.map(|point| BoardMark::Suggested { point }));
    if let Some(point) = highlights.fault {
        marks.push(BoardMark::Fault { point, has_stone: board.stone(point).is_some() });
    }
    if game.outcome().is_none() {
        marks.extend(board.forbidden_points().map(|point| BoardMark::Forbidden { point }));
    }
    marks
}

/// When the whole game is numbered, a number that a line would run through is left out. The last
/// move keeps its number, and so do the stones of a variation, which can't be read without them.
fn move_numbers(board: &Board, highlights: &Highlights, overlay: &Overlay) -> Vec<BoardMark> {
    let is_whole_game = overlay.numbered_after == Some(0);
    let mut numbers = Vec::new();
    for (point, colour) in board.stones() {
        let Some(number) = highlights.number(point) else { continue };
        let is_last = highlights.last_move == Some(point);
        let is_crossed = highlights.spoken_of.iter().any(|row| Span::from(row.stones).holds(point));
        if is_last || !is_whole_game || !is_crossed {
            numbers.push(BoardMark::MoveNumber { point, number, colour, is_last });
        }
    }
    numbers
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

/// The rows of six or more through the last two stones. The reply counts too, because the computer
/// replies before anyone can read why the row did not win.
pub(super) fn fresh_overlines(game: &Game) -> Vec<Run> {
    let is_overline = |run: &Run| run.stones() > 5 && game.outcome().is_none();
    recent_runs(game, 2).filter(is_overline).collect()
}
