//! What a player says on taking a seat.

use std::fmt::{self, Write};
use std::str::FromStr;

/// A player's name: one short line, which can't turn the words around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name([char; Name::MAX_CHARS]);

/// Why a text is no name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadName {
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("a name has something to see, and no control characters")]
    Unprintable,
}

/// A seat that has sent one is known to understand takebacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Greeting {
    pub name: Option<Name>,
    /// For each move of a slow game. Only the host's counts.
    pub days: Option<u8>,
}

impl Greeting {
    /// What `days` may be.
    pub const DAYS: [u8; 3] = [1, 3, 7];

    /// A greeting with both its parts.
    pub const fn new(name: Option<Name>, days: Option<u8>) -> Self {
        Self { name, days }
    }
}

impl Name {
    /// The limit on length.
    pub const MAX_CHARS: usize = 20;
}

fn turns_text(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn has_no_width(letter: char) -> bool {
    matches!(letter, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{3164}' | '\u{feff}')
}

/// Any run of white space becomes one space.
impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        let mut letters = Vec::from_iter(line.chars());
        if letters.len() > Self::MAX_CHARS {
            return Err(BadName::TooLong);
        } else if letters.iter().all(|&it| it == ' ' || has_no_width(it))
            || letters.iter().any(|&it| it.is_control() || turns_text(it))
        {
            return Err(BadName::Unprintable);
        }
        letters.resize(Self::MAX_CHARS, '\0');
        Ok(Self(std::array::from_fn(|index| letters[index])))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().take_while(|&&it| it != '\0').try_for_each(|&it| formatter.write_char(it))
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?}", self.to_string())
    }
}
