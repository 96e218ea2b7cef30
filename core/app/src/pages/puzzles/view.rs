use gomoku_coach::Stage;

use super::list::{list, set_name};
use super::state::{OpenPuzzle, PuzzlesPage};
use super::status::{explain, status};
use crate::api::{BoardView, ButtonView, Screen, StudyView};
use crate::game::date;
use crate::messages::{AnalysisMessage, PuzzleMessage, PuzzleSource};
use crate::runtime::Ui;
use crate::stores::progress::{Progress, Training};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, signed, text};
use crate::widgets::Overlay;

impl PuzzlesPage {
    pub(crate) fn view(
        &self,
        progress: &Progress,
        training: &Training,
        settings: &UserSettings,
        ui: &Ui,
    ) -> Screen {
        match &self.open {
            Some(open) => Screen::Study { study: board(open, progress, training, ui) },
            None => Screen::Menu { menu: list(progress, training, settings, ui) },
        }
    }
}

fn board(open: &OpenPuzzle, progress: &Progress, training: &Training, ui: &Ui) -> StudyView {
    let exercise = &open.exercise;
    let title = match open.source {
        PuzzleSource::Set(set, _) => set_name(set),
        PuzzleSource::Rated(_) => text("rated-puzzle"),
        PuzzleSource::Daily(_) => text("daily-puzzle"),
    };
    let subtitle = subtitle(open, progress, training, ui).say();

    let explanation = explain(open);
    let mut status = status(open, explanation.as_ref());
    if exercise.stage == Stage::Trying && !exercise.has_moved() {
        status.introduce(&subtitle);
    }
    let overlay = Overlay {
        takes_stone: exercise.takes_move(),
        numbered_after: Some(open.puzzle.stones.len()),
        fault: exercise.rejected_move(),
        lines: explanation.map(|explanation| explanation.lines).unwrap_or_default(),
        ..Overlay::default()
    };
    let shown = exercise.shown();
    let board = BoardView::of(&shown, overlay, ui);

    let mut view =
        StudyView::new([title.say(), subtitle], status, board, steps(open, progress, ui));
    view.choices = choices(open, progress, ui);
    if exercise.is_over() {
        let analyse = AnalysisMessage::open_game(&shown, None, exercise.start());
        view.analyse = Some(ui.button("analyse", analyse));
    }
    view
}

fn subtitle(open: &OpenPuzzle, progress: &Progress, training: &Training, ui: &Ui) -> Text {
    let puzzle = &open.puzzle;
    let rating = training.rating.value;
    match open.source {
        PuzzleSource::Set(set, index) => text("puzzle-place")
            .with("number", index + 1)
            .with("all", progress.puzzles(set).len())
            .with("grade", puzzle.grade.unwrap_or(0))
            .with("solved", u8::from(progress.has_solved(puzzle))),
        PuzzleSource::Rated(rated) => match open.rating_change {
            Some(change) => {
                text("puzzle-rating-changed").with("rating", rating).with("change", signed(change))
            }
            None if training.seen.contains(&rated.id) => text("puzzle-again"),
            None => text("puzzle-rating").with("rating", rating),
        },
        PuzzleSource::Daily(day) => text("daily-place")
            .with("date", date(day))
            .with("days", training.streak_on(ui.now.day())),
    }
}

/// The arrows to the previous puzzle and the next. A rated puzzle can't be skipped.
fn steps(open: &OpenPuzzle, progress: &Progress, ui: &Ui) -> [ButtonView; 2] {
    let mut previous = None;
    let mut next = None;
    match open.source {
        PuzzleSource::Set(set, index) => {
            if index > 0 {
                previous = Some(PuzzleMessage::Open(PuzzleSource::Set(set, index - 1)));
            }
            if index + 1 < progress.puzzles(set).len() {
                next = Some(PuzzleMessage::Open(PuzzleSource::Set(set, index + 1)));
            }
        }
        PuzzleSource::Rated(_) if open.has_result => next = Some(PuzzleMessage::NextRated),
        PuzzleSource::Rated(_) | PuzzleSource::Daily(_) => {}
    }
    let arrow = |id, key, message: Option<PuzzleMessage>| {
        let button = ui.labelled(id, text(key), message.unwrap_or(PuzzleMessage::List));
        button.enabled_if(message.is_some())
    };
    [arrow("previous", "previous-puzzle", previous), arrow("next", "next-puzzle", next)]
}

fn choices(open: &OpenPuzzle, progress: &Progress, ui: &Ui) -> Vec<ButtonView> {
    let exercise = &open.exercise;
    let reveal = ui.button("reveal", PuzzleMessage::AskToReveal);
    let retry = ui.button("retry", PuzzleMessage::Retry);
    match exercise.stage {
        Stage::Refuted { .. } => vec![reveal, retry.leading()],
        Stage::Revealed { .. } | Stage::Solved => {
            vec![retry, onward(open.source, progress, ui).leading()]
        }
        _ => vec![
            ui.button("hint", PuzzleMessage::Hint).enabled_if(exercise.stage == Stage::Trying),
            reveal.enabled_if(exercise.takes_move()),
        ],
    }
}

/// Leads to another puzzle or, once a set has no other that is unsolved, to the list.
fn onward(source: PuzzleSource, progress: &Progress, ui: &Ui) -> ButtonView {
    let PuzzleSource::Set(set, index) = source else {
        return ui.labelled("onward", text("next-puzzle"), PuzzleMessage::NextRated);
    };
    let message = match progress.next_unsolved(set, index + 1) {
        Some(next) if next != index => PuzzleMessage::Open(PuzzleSource::Set(set, next)),
        _ => PuzzleMessage::List,
    };
    ui.labelled("onward", text("onward-puzzle"), message)
}
