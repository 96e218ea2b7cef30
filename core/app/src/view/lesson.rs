use gomoku_rules::{Action, Point, Turn};

use super::board::Marks;
use super::{BoardView, ButtonView, Status, StudyView};
use crate::coach::guide::{self, Reading, Try};
use crate::command::Command;
use crate::texts::text;

pub(super) fn view(reading: &Reading, pending: Option<Point>) -> StudyView {
    let Reading { index, lesson, game, outcome, .. } = reading;
    let (count, is_done) = (guide::lessons().count(), *outcome == Some(Try::Right));
    let key = Command::OpenLesson(lesson).id();
    let words = text(&key);
    let onward = ButtonView::labelled(
        Command::Onward,
        text("onward-lesson").with("left", count - index - 1).say(),
    );
    let (headline, detail) = match is_done {
        true => (text("lesson-right").say(), words.attribute("done")),
        false => (words.attribute("task").unwrap_or_default(), words.attribute("idea")),
    };
    let nudge = words.attribute("wrong").filter(|_| matches!(outcome, Some(Try::Wrong(_))));
    let stone = match game.turn() {
        Some(Turn::Place { colour, .. }) if !is_done => Some(colour),
        _ => None,
    };
    let fault =
        if let Some(Try::Wrong(Action::Place(point))) = *outcome { Some(point) } else { None };
    let mut status = Status::saying(headline, stone, detail, nudge);
    fault.iter().for_each(|point| status.introduce(&point.to_string()));
    let marks = Marks {
        pending,
        takes_stone: !is_done,
        numbered_after: Some(reading.stones_at_first),
        fault,
        ..Marks::default()
    };
    StudyView {
        title: words.say(),
        subtitle: text("lesson-place").with("number", index + 1).with("all", count).say(),
        status,
        board: BoardView::of(game, marks),
        previous: ButtonView::labelled(Command::Previous, text("previous-lesson").say())
            .enabled_if(*index > 0),
        next: ButtonView::labelled(Command::Next, text("next-lesson").say())
            .enabled_if(index + 1 < count),
        pause: None,
        more: None,
        chart: None,
        choices: match game.turn() {
            _ if is_done => vec![ButtonView::of(Command::Retry), onward.leading()],
            Some(Turn::Choose { choices, .. }) => {
                choices.iter().map(|&choice| ButtonView::of(Command::Choose(choice))).collect()
            }
            _ => Vec::new(),
        },
    }
}
