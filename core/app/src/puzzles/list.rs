//! The rows that lead to puzzles.

use super::commands::{PuzzleCommand as Command, Puzzles, Source};
use super::puzzle::{Puzzle, Set};
use super::rated::Rated;
use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Sketch};
use crate::runtime::Ui;
use crate::settings::Preferences;
use crate::texts::{Text, text};

impl Puzzles {
    pub(crate) fn daily_entry(&self, ui: &Ui) -> MenuEntry {
        let today = ui.now.day();
        let is_solved = self.training.has_solved_day(today);
        let about = text(if is_solved { "daily-solved" } else { "daily-waits" });
        MenuEntry {
            about: Some(about.with("days", self.training.streak_on(today)).say()),
            done: is_solved.then(|| text("done").say()),
            sketch: Some(Sketch::of(Rated::of_day(today).puzzle.game().board())),
            ..MenuEntry::new(ui.button("daily-puzzle", Command::Open(Source::Daily(today))))
        }
    }

    pub(super) fn list(&self, ui: &Ui) -> MenuView {
        let rated = MenuEntry {
            about: Some(text("puzzle-rating").with("rating", self.training.rating.value).say()),
            sketch: Some(Sketch::of(self.training.next().puzzle.game().board())),
            ..MenuEntry::new(ui.labelled("rated-puzzle", text("next-puzzle"), Command::NextRated))
        };
        let mut sections = vec![
            MenuSection::new(
                "heading-your-puzzles",
                vec![rated, self.daily_entry(ui), self.set_entry(Set::Own, ui)],
            ),
            MenuSection::new(
                "heading-shipped-puzzles",
                Set::shipped().map(|set| self.set_entry(set, ui)).collect(),
            ),
        ];
        if ui.get::<Preferences>().plays_renju()
            || Puzzle::renju().iter().any(|it| self.progress.has_solved(it))
        {
            sections.insert(
                1,
                MenuSection::new(
                    "rule-renju",
                    Set::RENJU.map(|set| self.set_entry(set, ui)).into(),
                ),
            );
        }
        MenuView::new(text("puzzles").say(), sections)
    }

    fn set_entry(&self, set: Set, ui: &Ui) -> MenuEntry {
        let puzzles = self.progress.puzzles(set);
        let solved = puzzles.iter().filter(|puzzle| self.progress.has_solved(puzzle)).count();
        let next = self.progress.next_unsolved(set, 0).unwrap_or(0);
        let button = ui.labelled(
            &format!("puzzles-{}", set.name()),
            set_name(set),
            Command::Open(Source::Set(set, next)),
        );
        MenuEntry {
            sketch: puzzles.get(next).map(|puzzle| Sketch::of(puzzle.game().board())),
            percent: Fact::percent(solved, puzzles.len()),
            ..MenuEntry::counting(
                button.enabled_if(!puzzles.is_empty()),
                "puzzles-solved",
                solved,
                puzzles.len(),
            )
        }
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
