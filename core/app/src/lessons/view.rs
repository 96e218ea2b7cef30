use gomoku_rules::{Action, Turn};

use super::chapters::{CHAPTERS, Chapter, Lesson};
use super::commands::{Lessons, Open};
use super::lesson::{Reading, Try, lessons};
use crate::api::{BoardView, MenuEntry, MenuSection, MenuView, Sketch, Status, StudyView};
use crate::board::{self, Overlay};
use crate::runtime::Ui;
use crate::texts::text;

pub(super) fn list(guide: &Lessons, ui: &Ui) -> MenuView {
    let entry = |lesson: &Lesson| {
        let id = format!("lesson-{}", lesson.name);
        let button = ui.button(&id, Open(lessons().position(|each| each == lesson)));
        MenuEntry {
            about: text(id).attribute("task"),
            done: guide.done.contains(lesson.name).then(|| text("done").say()),
            sketch: Some(Sketch::of(lesson.game().board())),
            ..MenuEntry::new(button)
        }
    };
    let section = |chapter: &Chapter| MenuSection {
        heading: text(format!("chapter-{}", chapter.name)).say(),
        facts: Vec::new(),
        entries: chapter.lessons.iter().map(entry).collect(),
    };
    let is_shown = |chapter: &&Chapter| guide.shown(ui).any(|it| chapter.lessons.contains(it));
    MenuView::new(text("learn").say(), CHAPTERS.iter().filter(is_shown).map(section).collect())
}

pub(super) fn board(reading: &Reading, count: usize, ui: &Ui) -> StudyView {
    let Reading { index, lesson, game, outcome, .. } = reading;
    let is_done = *outcome == Some(Try::Right);
    let words = text(format!("lesson-{}", lesson.name));
    let (next, left) =
        (Open(Some(index + 1).filter(|&next| next < count)), count.saturating_sub(index + 1));
    let onward = ui.labelled("onward", text("onward-lesson").with("left", left), next.clone());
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
    let overlay = Overlay {
        takes_stone: !is_done,
        numbered_after: Some(reading.stones_at_first),
        fault,
        ..Overlay::default()
    };
    let place = text("lesson-place").with("number", index + 1).with("all", count);
    let steps = [
        ui.labelled("previous", text("previous-lesson"), Open(index.checked_sub(1)))
            .enabled_if(*index > 0),
        ui.labelled("next", text("next-lesson"), next).enabled_if(index + 1 < count),
    ];
    StudyView {
        choices: match is_done {
            true => vec![ui.button("retry", Open(Some(*index))), onward.leading()],
            false => board::choice_buttons(ui),
        },
        ..StudyView::new(
            [words.say(), place.say()],
            status,
            BoardView::of(game, overlay, ui),
            steps,
        )
    }
}
