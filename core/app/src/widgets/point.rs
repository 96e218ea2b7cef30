//! One crossing of a board, and what a screen reader says of it.

use gomoku_rules::{Colour, Foul, Game, Point};

use super::threats::{self, Row};
use crate::api::{BoardView, PointView, Span};
use crate::texts::{Text, foul_name, text};

impl PointView {
    /// `numbered` are the stones that have numbers, in order. `warned` is the colour to warn of a
    /// six, and `marked` are the lines that the status speaks of.
    pub(super) fn of(
        point: Point,
        game: &Game,
        board: &BoardView,
        numbered: &[Point],
        warned: Option<Colour>,
        marked: &[Row],
    ) -> Self {
        let stone = game.board().stone(point);
        let mut number = None;
        let mut foul = None;
        let mut makes_six = false;
        if stone.is_some() {
            number = numbered.iter().position(|&at| at == point).map(|index| index as u16 + 1);
        } else {
            foul = game.board().foul(point);
            makes_six = warned.is_some_and(|next| threats::makes_six(game.board(), point, next));
        }

        let label = match stone {
            Some(_) if board.last_move == Some(point) => text("point-last").colour(stone),
            Some(_) => text("point-stone").colour(stone),
            None if board.pending == Some(point) => text("point-pending"),
            None if foul.is_none() && !game.allows(point) => text("point-barred"),
            None => text("point-empty"),
        };
        let warning = match foul {
            Some(foul) if board.next_stone == Some(Colour::Black) && !game.allows(point) => {
                Some(text("ghost-forbidden").with("foul", foul_name(foul)))
            }
            _ if makes_six => Some(text("ghost-six")),
            _ => None,
        };
        let mut view = Self {
            point,
            name: point.to_string(),
            stone,
            number,
            warning: warning.map(|warning| warning.with("point", point).say()),
            label: label.with("point", point).say(),
        };
        view.tell_of_marks(board, marked);
        view.tell_of_dangers(foul, makes_six);
        view
    }

    /// Says in words all that is drawn on the point.
    fn tell_of_marks(&mut self, board: &BoardView, marked: &[Row]) {
        let point = self.point;
        if let Some(number) = self.number {
            self.add_note(&text("note-number").with("number", number));
        }
        for line in &board.threat_lines {
            if self.stone.is_some() && line.span.holds(point) {
                self.add_note(&text(if line.is_four { "note-four" } else { "note-three" }));
            }
        }
        for double in &board.double_threats {
            if double.point == point {
                self.add_note(&text("note-double").colour(Some(double.colour)));
            }
        }
        let is_in =
            |row: &Row| self.stone == Some(row.colour) && Span::from(row.stones).holds(point);
        if marked.iter().any(is_in) {
            self.add_note(&text("note-marked"));
        }
        if board.suggested == Some(point) {
            self.add_note(&text("note-suggested"));
        }
        if board.fault == Some(point) {
            self.add_note(&text("note-fault"));
        }
    }

    fn tell_of_dangers(&mut self, foul: Option<Foul>, makes_six: bool) {
        if let Some(foul) = foul {
            self.add_note(&text("note-forbidden").with("foul", foul_name(foul)));
        }
        if makes_six {
            self.add_note(&text("note-six"));
        }
    }

    pub(super) fn add_note(&mut self, note: &Text) {
        let label = std::mem::take(&mut self.label);
        self.label = text("point-with-note").with("label", label).with("note", note.say()).say();
    }
}
