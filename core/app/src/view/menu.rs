use super::{ButtonView, Sketch};
use crate::coach::guide::{self, CHAPTERS, Chapter};
use crate::coach::{Progress, Puzzle, Set};
use crate::command::Command;
use crate::texts::{Text, text};

/// A list: of puzzle sets, lessons, games, or ways to share one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct MenuView {
    pub title: String,
    pub sections: Vec<MenuSection>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct MenuSection {
    pub heading: String,
    pub facts: Vec<Fact>,
    pub entries: Vec<MenuEntry>,
}

/// A line that is only to be read, under its label.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Fact {
    pub label: String,
    pub value: String,
    /// What `value` counts, as the length of a bar.
    pub percent: Option<u8>,
}

impl Fact {
    pub(super) fn new(label: String, value: String) -> Self {
        Self { label, value, percent: None }
    }

    /// A message over its `.about` line.
    pub(super) fn of(message: &Text) -> Self {
        Self::new(message.say(), message.attribute("about").unwrap_or_default())
    }
}

impl MenuSection {
    pub(super) fn new(heading: &str, entries: Vec<MenuEntry>) -> Self {
        Self { heading: text(heading).say(), facts: Vec::new(), entries }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct MenuEntry {
    pub button: ButtonView,
    pub about: Option<String>,
    /// Shown as a tick, which a screen reader calls this.
    pub done: Option<String>,
    pub sketch: Option<Sketch>,
    /// What `about` counts, as the length of a bar.
    pub percent: Option<u8>,
}

impl MenuView {
    pub(crate) fn puzzles(progress: &Progress) -> Self {
        let entry = |set| {
            let puzzles = progress.puzzles(set);
            let solved = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
            let button = ButtonView::labelled(Command::OpenSet(set), set_name(set));
            let button = button.enabled_if(!puzzles.is_empty());
            let next = puzzles.get(progress.next_unsolved(set, 0).unwrap_or(0));
            MenuEntry {
                sketch: next.map(|puzzle| Sketch::of(puzzle.game().board())),
                percent: percent(solved, puzzles.len()),
                ..MenuEntry::counting(button, "puzzles-solved", solved, puzzles.len())
            }
        };
        let mut sections = vec![
            MenuSection::new("heading-own-puzzles", vec![entry(Set::Own)]),
            MenuSection::new("heading-shipped-puzzles", Set::shipped().map(entry).collect()),
        ];
        // An empty list is no way to start a page.
        sections.rotate_left(usize::from(progress.own.is_empty()));
        Self { title: text("puzzles").say(), sections }
    }

    pub(crate) fn guide(progress: &Progress) -> Self {
        let section = |chapter: &'static Chapter| MenuSection {
            heading: text(&format!("chapter-{}", chapter.name)).say(),
            facts: Vec::new(),
            entries: (chapter.lessons.iter())
                .map(|lesson| {
                    let button = ButtonView::of(Command::OpenLesson(lesson));
                    MenuEntry {
                        about: text(&button.id).attribute("task"),
                        done: progress.lessons.contains(lesson.name).then(|| text("done").say()),
                        sketch: Some(Sketch::of(lesson.game().board())),
                        ..MenuEntry::new(button)
                    }
                })
                .collect(),
        };
        Self { title: text("learn").say(), sections: CHAPTERS.iter().map(section).collect() }
    }
}

impl MenuEntry {
    pub(super) fn new(button: ButtonView) -> Self {
        Self { button, about: None, done: None, sketch: None, percent: None }
    }

    /// An entry with the message that is named after its id.
    pub(super) fn of(command: Command) -> Self {
        Self { about: text(&command.id()).attribute("about"), ..Self::new(ButtonView::of(command)) }
    }

    pub(super) fn to_puzzles(progress: &Progress) -> Self {
        let all = || Puzzle::shipped().iter().chain(&progress.own);
        let solved = all().filter(|puzzle| progress.has_solved(puzzle)).count();
        Self::counting(
            ButtonView::of(Command::OpenPuzzles),
            "puzzles-solved",
            solved,
            all().count(),
        )
    }

    pub(super) fn to_guide(progress: &Progress) -> Self {
        let done = guide::lessons().filter(|lesson| progress.lessons.contains(lesson.name)).count();
        Self::counting(
            ButtonView::of(Command::OpenGuide),
            "lessons-done",
            done,
            guide::lessons().count(),
        )
    }

    fn counting(button: ButtonView, key: &str, done: usize, all: usize) -> Self {
        let about = Some(text(key).with("done", done).with("all", all).say());
        let done = (done == all && all > 0).then(|| text("done").say());
        Self { about, done, ..Self::new(button) }
    }
}

pub(super) fn percent(part: usize, all: usize) -> Option<u8> {
    part.saturating_mul(100).checked_div(all).map(|percent| percent as u8)
}

pub(super) fn set_name(set: Set) -> String {
    match set {
        Set::Own => text("set-own"),
        Set::WinIn(moves) => text("set-win-in").with("moves", moves),
        Set::Defence => text("set-defence"),
    }
    .say()
}
