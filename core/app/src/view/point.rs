use gomoku_rules::{Colour, Game, Point, Run};

use super::{BoardView, Span};
use crate::coach::threats;
use crate::texts::text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct PointView {
    pub point: Point,
    /// Its coordinate, such as `g7`.
    pub name: String,
    pub stone: Option<Colour>,
    /// The move number to write on its stone.
    pub number: Option<u16>,
    /// What the ghost stone says here, in place of the name, if a stone would be a mistake.
    pub warning: Option<String>,
    /// What a screen reader says.
    pub label: String,
}

impl PointView {
    /// `warned` is the colour to warn of a six.
    pub(super) fn of(
        point: Point,
        game: &Game,
        board: &BoardView,
        numbered: &[Point],
        warned: Option<Colour>,
    ) -> Self {
        let (stone, here) = (game.board().stone(point), Some(point));
        let number = stone
            .and_then(|_| numbered.iter().position(|&at| at == point))
            .map(|index| index as u16 + 1);
        let makes_six = stone.is_none()
            && warned.is_some_and(|next| threats::makes_six(game.board(), point, next));
        let label = match stone {
            Some(_) if board.last_move == here => text("point-last").colour(stone),
            Some(_) => text("point-stone").colour(stone),
            None if board.pending == here => text("point-pending"),
            None if game.restriction().is_some_and(|only| !only.allows(point)) => {
                text("point-barred")
            }
            None => text("point-empty"),
        };
        let passes = |Span { start, end }| threats::lies_on(Run { from: start, to: end }, point);
        let lines = board.threat_lines.iter().filter(|line| stone.is_some() && passes(line.span));
        let doubles = board.double_threats.iter().filter(|double| double.point == point);
        let notes = (number.map(|number| text("note-number").with("number", number)).into_iter())
            .chain(lines.map(|line| text(if line.is_four { "note-four" } else { "note-three" })))
            .chain(doubles.map(|double| text("note-double").colour(Some(double.colour))))
            .chain((board.suggested == here).then(|| text("note-suggested")))
            .chain((board.fault == here).then(|| text("note-fault")))
            .chain(makes_six.then(|| text("note-six")));
        Self {
            point,
            name: point.to_string(),
            stone,
            number,
            warning: makes_six.then(|| text("ghost-six").point("point", point).say()),
            label: notes.fold(label.point("point", point).say(), |label, note| {
                text("point-with-note").with("label", label).with("note", note.say()).say()
            }),
        }
    }
}
