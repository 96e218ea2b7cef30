use gomoku_rules::{Colour, Game, Point};

use super::threats::{self, Row};
use crate::api::{BoardView, PointView, Span};
use crate::texts::{Text, foul_name, text};

impl PointView {
    /// `warned` is the colour to warn of a six.
    pub(super) fn of(
        point: Point,
        game: &Game,
        board: &BoardView,
        numbered: &[Point],
        warned: Option<Colour>,
        marked: &[Row],
    ) -> Self {
        let (stone, here) = (game.board().stone(point), Some(point));
        let number = stone
            .and_then(|_| numbered.iter().position(|&at| at == point))
            .map(|index| index as u16 + 1);
        let makes_six = stone.is_none()
            && warned.is_some_and(|next| threats::makes_six(game.board(), point, next));
        let foul = game.board().foul(point).filter(|_| stone.is_none());
        let ghost_foul =
            foul.filter(|_| board.next_stone == Some(Colour::Black) && !game.allows(point));
        let label = match stone {
            Some(_) if board.last_move == here => text("point-last").colour(stone),
            Some(_) => text("point-stone").colour(stone),
            None if board.pending == here => text("point-pending"),
            None if foul.is_none() && !game.allows(point) => text("point-barred"),
            None => text("point-empty"),
        };
        let lines =
            board.threat_lines.iter().filter(|line| stone.is_some() && line.span.holds(point));
        let doubles = board.double_threats.iter().filter(|double| double.point == point);
        let is_marked = marked
            .iter()
            .any(|row| stone == Some(row.colour) && Span::from(row.stones).holds(point));
        let notes = (number.map(|number| text("note-number").with("number", number)).into_iter())
            .chain(lines.map(|line| text(if line.is_four { "note-four" } else { "note-three" })))
            .chain(doubles.map(|double| text("note-double").colour(Some(double.colour))))
            .chain(is_marked.then(|| text("note-marked")))
            .chain((board.suggested == here).then(|| text("note-suggested")))
            .chain((board.fault == here).then(|| text("note-fault")))
            .chain(foul.map(|foul| text("note-forbidden").with("foul", foul_name(foul))))
            .chain(makes_six.then(|| text("note-six")));
        let mut view = Self {
            point,
            name: point.to_string(),
            stone,
            number,
            warning: (ghost_foul.map(|foul| text("ghost-forbidden").with("foul", foul_name(foul))))
                .or(makes_six.then(|| text("ghost-six")))
                .map(|it| it.with("point", point).say()),
            label: label.with("point", point).say(),
        };
        notes.for_each(|note| view.add_note(&note));
        view
    }

    pub(super) fn add_note(&mut self, note: &Text) {
        let label = std::mem::take(&mut self.label);
        self.label = text("point-with-note").with("label", label).with("note", note.say()).say();
    }
}
