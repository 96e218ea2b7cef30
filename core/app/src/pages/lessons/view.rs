use gomoku_rules::{Action, Turn};

use super::reading::{Reading, Try};
use super::state::LessonsPage;
use crate::api::{BoardView, MenuEntry, MenuSection, MenuView, Screen, Sketch, Status, StudyView};
use crate::exercises::{CHAPTERS, Lesson, lessons};
use crate::messages::LessonMessage;
use crate::runtime::Ui;
use crate::stores::progress::Progress;
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};
use crate::widgets::{self, Overlay};

impl LessonsPage {
    pub(crate) fn view(&self, progress: &Progress, settings: &UserSettings, ui: &Ui) -> Screen {
        let on_offer = progress.lessons_on_offer(settings.plays_renju());
        match &self.reading {
            Some(reading) => Screen::Study { study: self.board(reading, on_offer.len(), ui) },
            None => Screen::Menu { menu: list(&on_offer, progress, ui) },
        }
    }

    /// Builds the screen of the open lesson. `count` is the number of lessons available to the user.
    fn board(&self, reading: &Reading, count: usize, ui: &Ui) -> StudyView {
        let index = reading.index;
        let is_done = reading.outcome == Some(Try::Right);
        let words = text(format!("lesson-{}", reading.lesson.name));
        let place = text("lesson-place").with("number", index + 1).with("all", count);

        let wrong_point = match reading.outcome {
            Some(Try::Wrong(Action::Place(point))) => Some(point),
            _ => None,
        };
        let mut status = status(reading, &words);
        if let Some(point) = wrong_point {
            status.introduce(&point.to_string());
        }
        let overlay = Overlay {
            takes_stone: !is_done,
            numbered_after: Some(reading.stones_at_first),
            fault: wrong_point,
            ..Overlay::default()
        };
        let board = BoardView::of(&reading.game, overlay, ui);

        let left = count.saturating_sub(index + 1);
        let previous = LessonMessage::Open(index.saturating_sub(1));
        let next = if left > 0 { LessonMessage::Open(index + 1) } else { LessonMessage::List };
        let steps = [
            ui.labelled("previous", text("previous-lesson"), previous).enabled_if(index > 0),
            ui.labelled("next", text("next-lesson"), next).enabled_if(left > 0),
        ];
        let choices = if is_done {
            vec![
                ui.button("retry", LessonMessage::Open(index)),
                ui.labelled("onward", text("onward-lesson").with("left", left), next).leading(),
            ]
        } else {
            widgets::choice_buttons(&self.playable_game(), ui)
        };
        StudyView { choices, ..StudyView::new([words.say(), place.say()], status, board, steps) }
    }
}

fn status(reading: &Reading, words: &Text) -> Status {
    if reading.outcome == Some(Try::Right) {
        return Status::saying(text("lesson-right").say(), None, words.attribute("done"), None);
    }
    let task = words.attribute("task").unwrap_or_default();
    let stone = match reading.game.turn() {
        Some(Turn::Place { colour, .. }) => Some(colour),
        _ => None,
    };
    let nudge = if reading.outcome.is_some() { words.attribute("wrong") } else { None };
    Status::saying(task, stone, words.attribute("idea"), nudge)
}

fn list(on_offer: &[&Lesson], progress: &Progress, ui: &Ui) -> MenuView {
    let mut sections = Vec::new();
    for chapter in CHAPTERS {
        if chapter.lessons.iter().any(|lesson| on_offer.contains(&lesson)) {
            sections.push(MenuSection {
                heading: text(format!("chapter-{}", chapter.name)).say(),
                facts: Vec::new(),
                entries: chapter.lessons.iter().map(|lesson| row(lesson, progress, ui)).collect(),
            });
        }
    }
    MenuView::new(text("learn").say(), sections)
}

fn row(lesson: &Lesson, progress: &Progress, ui: &Ui) -> MenuEntry {
    let id = format!("lesson-{}", lesson.name);
    let index = lessons().take_while(|&other| other != lesson).count();
    let button = ui.button(&id, LessonMessage::Open(index));
    MenuEntry {
        about: text(id).attribute("task"),
        done: progress.has_done(lesson).then(|| text("done").say()),
        sketch: Some(Sketch::of(lesson.game().board())),
        ..MenuEntry::new(button)
    }
}
