//! Sentences, from the Fluent files in `locales/`.

mod language;
#[cfg(test)]
mod tests;

use fluent_bundle::{FluentArgs, FluentValue};
use gomoku_rules::{Choice, Colour, Point};

pub(crate) use self::language::Language;
use crate::options::{Mode, Side};

/// A message and the values to put in it.
pub(crate) struct Text<'a> {
    key: &'a str,
    values: FluentArgs<'a>,
}

pub(crate) fn text(key: &str) -> Text<'_> {
    Text { key, values: FluentArgs::new() }
}

pub(crate) fn colour_name(colour: Option<Colour>) -> String {
    text("colour").colour(colour).say()
}

pub(crate) fn side_name(mode: Mode, side: Side) -> String {
    text("name").side(mode, side).say()
}

fn who(mode: Mode, side: Side) -> &'static str {
    match (mode, side) {
        (Mode::VsComputer | Mode::Online, Side::One) => "you",
        (Mode::Online, Side::Two) => "opponent",
        (Mode::VsComputer, Side::Two) => "computer",
        (Mode::SameScreen, _) => "player",
    }
}

/// Outside text, made short and printable so that it can stand inside a sentence.
pub(crate) fn excerpt(outside: &str) -> String {
    const LIMIT: usize = 24;
    let shown: String = outside.chars().take(LIMIT).collect();
    let more = if shown.len() < outside.len() { "…" } else { "" };
    format!("{}{more}", shown.escape_debug())
}

impl<'a> Text<'a> {
    pub(crate) fn with(mut self, name: &'a str, value: impl Into<FluentValue<'a>>) -> Self {
        self.values.set(name, value);
        self
    }

    pub(crate) fn point(self, name: &'a str, point: Point) -> Self {
        self.with(name, point.to_string())
    }

    pub(crate) fn colour(self, colour: Option<Colour>) -> Self {
        self.with("colour", colour.map_or("none", |colour| Choice::Take(colour).name()))
    }

    /// Why a shell failed: in our words if it is one of the causes that [`Event`](crate::Event) lists.
    pub(crate) fn cause(self, cause: &str) -> Self {
        let ours = text(&format!("cause-{cause}")).format(None);
        self.with("cause", ours.unwrap_or_else(|| cause.trim_end_matches('.').into()))
    }

    pub(crate) fn side(self, mode: Mode, side: Side) -> Self {
        self.with("who", who(mode, side)).with("seat", side.number())
    }

    pub(crate) fn say(&self) -> String {
        let said = self.format(None);
        debug_assert!(said.is_some(), "no message {}", self.key);
        said.unwrap_or_else(|| self.key.to_owned())
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<String> {
        self.format(Some(name))
    }

    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let bundle = language::bundle();
        let message = bundle.get_message(self.key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let said = bundle.format_pattern(pattern, Some(&self.values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        Some(said)
    }
}
