use std::borrow::Cow;

use fluent_bundle::{FluentArgs, FluentValue};
use gomoku_rules::{Choice, Colour, Point};

use super::language;

/// The key of a Fluent message, and the values of its variables. `say` translates it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Text {
    key: Cow<'static, str>,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(i64),
    Words(Cow<'static, str>),
    Text(Text),
}

macro_rules! values {
    ($($($from:ty),* => $into:expr;)*) => {$($(
        impl From<$from> for Value {
            fn from(value: $from) -> Self {
                let into: fn($from) -> Self = $into;
                into(value)
            }
        }
    )*)*};
}

values! {
    u8, u16, u32, i32 => |number| Value::Number(number.into());
    u64, usize => |number| Value::Number(number as i64);
    &'static str, String => |words| Value::Words(words.into());
    Point => |point| Value::Words(point.to_string().into());
    Text => Value::Text;
}

pub(crate) fn text(key: impl Into<Cow<'static, str>>) -> Text {
    Text { key: key.into(), values: Vec::new() }
}

impl Text {
    pub(crate) fn is(&self, key: &str) -> bool {
        self.key == key
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    pub(crate) fn colour(self, colour: Option<Colour>) -> Self {
        self.with("colour", colour.map_or("none", |colour| Choice::Take(colour).name()))
    }

    /// Sets the `cause` variable to the reason for a shell's failure. A cause that
    /// [`Event`](crate::Event) lists is translated, and any other is shown as it is.
    pub(crate) fn cause(self, cause: &str) -> Self {
        let ours = text(format!("cause-{cause}"));
        match ours.format(None) {
            Some(_) => self.with("cause", ours),
            None => self.with("cause", cause.trim_end_matches('.').to_owned()),
        }
    }

    pub(crate) fn say(&self) -> String {
        let said = self.format(None);
        debug_assert!(said.is_some(), "no message {}", self.key);
        said.unwrap_or_else(|| self.key.to_string())
    }

    pub(crate) fn attribute(&self, name: &str) -> Option<String> {
        self.format(Some(name))
    }

    fn format(&self, attribute: Option<&str>) -> Option<String> {
        let bundle = language::bundle();
        let message = bundle.get_message(&self.key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let value = |value: &Value| match value {
            Value::Number(number) => FluentValue::from(*number),
            Value::Words(words) => words.clone().into(),
            Value::Text(text) => text.say().into(),
        };
        let values: FluentArgs = self.values.iter().map(|(name, it)| (*name, value(it))).collect();
        let mut errors = Vec::new();
        let said = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        Some(said)
    }
}
