use super::board::Sketch;
use super::controls::ButtonView;
use crate::texts::{Text, text};

/// A list: of puzzle sets, lessons, games, or ways to share one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct MenuView {
    pub title: String,
    pub sections: Vec<MenuSection>,
    /// The id of the entry that the user has just returned from, which a shell scrolls into view.
    pub place: Option<String>,
}

/// Facts and then entries, under a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct MenuSection {
    pub heading: String,
    pub facts: Vec<Fact>,
    pub entries: Vec<MenuEntry>,
}

/// A row with a label and a value, which can't be pressed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Fact {
    pub label: String,
    pub value: String,
    /// `value` as a percentage, to be drawn as a bar.
    pub percent: Option<u8>,
}

/// A row that can be pressed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct MenuEntry {
    pub button: ButtonView,
    pub about: Option<String>,
    /// If set, the row shows a tick, and this is the tick's label for a screen reader.
    pub done: Option<String>,
    pub sketch: Option<Sketch>,
    /// The progress that `about` describes, as a percentage to be drawn as a bar.
    pub percent: Option<u8>,
}

impl MenuView {
    pub(crate) fn new(title: String, sections: Vec<MenuSection>) -> Self {
        Self { title, sections, place: None }
    }
}

impl Fact {
    pub(crate) fn new(label: String, value: String) -> Self {
        Self { label, value, percent: None }
    }

    pub(crate) fn percent(part: usize, all: usize) -> Option<u8> {
        part.saturating_mul(100).checked_div(all).map(|percent| percent as u8)
    }

    /// A fact whose label is `message`, and whose value is that message's `.about` attribute.
    pub(crate) fn of(message: &Text) -> Self {
        Self::new(message.say(), message.attribute("about").unwrap_or_default())
    }
}

impl MenuSection {
    /// A section with nothing to press.
    pub(crate) fn of_facts(heading: &'static str, facts: Vec<Fact>) -> Self {
        Self { facts, ..Self::new(heading, Vec::new()) }
    }

    pub(crate) fn new(heading: &'static str, entries: Vec<MenuEntry>) -> Self {
        Self { heading: text(heading).say(), facts: Vec::new(), entries }
    }
}

impl MenuEntry {
    pub(crate) fn new(button: ButtonView) -> Self {
        Self { button, about: None, done: None, sketch: None, percent: None }
    }

    /// An entry whose explanation is the `.about` attribute of the text with the button's id.
    pub(crate) fn explained(button: ButtonView) -> Self {
        Self { about: text(button.id.clone()).attribute("about"), ..Self::new(button) }
    }

    pub(crate) fn counting(button: ButtonView, key: &'static str, done: usize, all: usize) -> Self {
        let about = Some(text(key).with("done", done).with("all", all).say());
        let done = (done == all && all > 0).then(|| text("done").say());
        Self { about, done, ..Self::new(button) }
    }
}
