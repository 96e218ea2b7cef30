//! The menu of puzzles and puzzle sets.

use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Sketch};
use crate::exercises::{Puzzle, Set};
use crate::messages::{PuzzleMessage, PuzzleSource};
use crate::runtime::Ui;
use crate::stores::progress::{Progress, Training};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};
use crate::widgets;

pub(super) fn list(
    progress: &Progress,
    training: &Training,
    settings: &UserSettings,
    ui: &Ui,
) -> MenuView {
    let rated = MenuEntry {
        about: Some(text("puzzle-rating").with("rating", training.rating.value).say()),
        sketch: Some(Sketch::of(training.next().puzzle.game().board())),
        ..MenuEntry::new(ui.labelled("rated-puzzle", text("next-puzzle"), PuzzleMessage::NextRated))
    };
    let row = |set| set_row(set, progress, ui);
    let yours = vec![rated, widgets::daily_puzzle_row(training, ui), row(Set::Own)];
    let mut sections = vec![MenuSection::new("heading-your-puzzles", yours)];
    let has_begun_renju = Puzzle::renju().iter().any(|puzzle| progress.has_solved(puzzle));
    if settings.plays_renju() || has_begun_renju {
        sections.push(MenuSection::new("rule-renju", Set::RENJU.map(row).into()));
    }
    sections.push(MenuSection::new("heading-shipped-puzzles", Set::shipped().map(row).collect()));
    MenuView::new(text("puzzles").say(), sections)
}

/// The menu row for a set. It opens the set's first unsolved puzzle.
fn set_row(set: Set, progress: &Progress, ui: &Ui) -> MenuEntry {
    let puzzles = progress.puzzles(set);
    let solved = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
    let next = progress.next_unsolved(set, 0).unwrap_or(0);
    let open = PuzzleMessage::Open(PuzzleSource::Set(set, next));
    let button = ui.labelled(&format!("puzzles-{}", set.name()), set_name(set), open);
    let button = button.enabled_if(!puzzles.is_empty());
    MenuEntry {
        sketch: puzzles.get(next).map(|puzzle| Sketch::of(puzzle.game().board())),
        percent: Fact::percent(solved, puzzles.len()),
        ..MenuEntry::counting(button, "puzzles-solved", solved, puzzles.len())
    }
}

pub(super) fn set_name(set: Set) -> Text {
    match set {
        Set::Own => text("set-own"),
        Set::WinIn(moves) => text("set-win-in").with("moves", moves),
        Set::Defence => text("set-defence"),
        Set::Renju(_) => text(format!("set-{}", set.name())),
    }
}
