use crate::api::{MenuEntry, Sketch};
use crate::exercises::Rated;
use crate::messages::{PuzzleMessage, PuzzleSource};
use crate::runtime::Ui;
use crate::stores::progress::Training;
use crate::texts::text;

pub(crate) fn daily_puzzle_row(training: &Training, ui: &Ui) -> MenuEntry {
    let today = ui.now.day();
    let is_solved = training.has_solved_day(today);
    let about = text(if is_solved { "daily-solved" } else { "daily-waits" });
    MenuEntry {
        about: Some(about.with("days", training.streak_on(today)).say()),
        done: is_solved.then(|| text("done").say()),
        sketch: Some(Sketch::of(Rated::of_day(today).puzzle.game().board())),
        ..MenuEntry::new(ui.button("daily-puzzle", PuzzleMessage::Open(PuzzleSource::Daily(today))))
    }
}
