//! One crossing of a board, and what a screen reader says of it.

use gomoku_coach::threats::{self, Row};
use gomoku_rules::{Colour, Foul, Game, Point};

use crate::api::{PointView, Span};
use crate::texts::{Text, foul_name, text};

/// What a board points out. Its marks and its words are both made from this, so that they agree.
pub(super) struct Highlights {
    pub(super) last_move: Option<Point>,
    pub(super) pending: Option<Point>,
    pub(super) next_stone: Option<Colour>,
    /// The colour to move, if that player should be warned that six in a row would not win.
    pub(super) warned: Option<Colour>,
    /// The stones that have numbers, in order.
    pub(super) numbered: Vec<Point>,
    /// Every four and open three, if threats are shown.
    pub(super) threats: Vec<Row>,
    /// The points where a colour can make two threats, if threats are shown.
    pub(super) forks: Vec<(Point, Colour)>,
    /// The rows of stones that the status mentions.
    pub(super) spoken_of: Vec<Row>,
    pub(super) suggested: Option<Point>,
    pub(super) fault: Option<Point>,
}

impl Highlights {
    pub(super) fn number(&self, point: Point) -> Option<u16> {
        let index = self.numbered.iter().position(|&numbered| numbered == point)?;
        Some(index as u16 + 1)
    }
}

impl PointView {
    pub(super) fn of(point: Point, game: &Game, highlights: &Highlights) -> Self {
        let stone = game.board().stone(point);
        let mut foul = None;
        let mut makes_six = false;
        if stone.is_none() {
            foul = game.board().foul(point);
            if let Some(next) = highlights.warned {
                makes_six = threats::makes_six(game.board(), point, next);
            }
        }

        let label = match stone {
            Some(_) if highlights.last_move == Some(point) => text("point-last").colour(stone),
            Some(_) => text("point-stone").colour(stone),
            None if highlights.pending == Some(point) => text("point-pending"),
            None if foul.is_none() && !game.allows(point) => text("point-barred"),
            None => text("point-empty"),
        };
        let warning = match foul {
            Some(foul) if highlights.next_stone == Some(Colour::Black) && !game.allows(point) => {
                Some(text("ghost-forbidden").with("foul", foul_name(foul)))
            }
            _ if makes_six => Some(text("ghost-six")),
            _ => None,
        };
        let mut view = Self {
            point,
            name: point.to_string(),
            stone,
            warning: warning.map(|warning| warning.with("point", point).say()),
            label: label.with("point", point).say(),
        };
        view.tell_of_marks(highlights);
        view.tell_of_dangers(foul, makes_six);
        view
    }

    /// Says in words all that is drawn on the point.
    fn tell_of_marks(&mut self, highlights: &Highlights) {
        let point = self.point;
        if let Some(number) = highlights.number(point) {
            self.add_note(&text("note-number").with("number", number));
        }
        for row in &highlights.threats {
            if self.stone.is_some() && Span::from(row.stones).holds(point) {
                self.add_note(&text(if row.is_four { "note-four" } else { "note-three" }));
            }
        }
        for &(fork, colour) in &highlights.forks {
            if fork == point {
                self.add_note(&text("note-double").colour(Some(colour)));
            }
        }
        let is_in =
            |row: &Row| self.stone == Some(row.colour) && Span::from(row.stones).holds(point);
        if highlights.spoken_of.iter().any(is_in) {
            self.add_note(&text("note-marked"));
        }
        if highlights.suggested == Some(point) {
            self.add_note(&text("note-suggested"));
        }
        if highlights.fault == Some(point) {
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
