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
    #[error("a name has no control characters")]
    Unprintable,
    #[error("a name has something to see")]
    Blank,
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

    /// Reads a name from a save. Saves hold some blank ones, which stand for no name.
    pub fn stored(text: &str) -> Result<Option<Self>, BadName> {
        match text.parse() {
            Ok(name) => Ok(Some(name)),
            Err(BadName::Blank) => Ok(None),
            Err(fault) => Err(fault),
        }
    }
}

fn turns_text(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's default-ignorable code points, and the symbols that are drawn as empty space.
fn is_invisible(letter: char) -> bool {
    let is_blank = matches!(letter, ' ' | '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}');
    let is_ignorable = matches!(
        letter,
        '\u{ad}'
            | '\u{34f}'
            | '\u{61c}'
            | '\u{115f}'..='\u{1160}'
            | '\u{17b4}'..='\u{17b5}'
            | '\u{180b}'..='\u{180f}'
            | '\u{200b}'..='\u{200f}'
            | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}'
            | '\u{3164}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}'
            | '\u{ffa0}'
            | '\u{fff0}'..='\u{fff8}'
            | '\u{1bca0}'..='\u{1bca3}'
            | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
    );
    is_blank || is_ignorable
}

/// Any run of white space becomes one space.
impl FromStr for Name {
    type Err = BadName;

    fn from_str(text: &str) -> Result<Self, BadName> {
        let line = Vec::from_iter(text.split_whitespace()).join(" ");
        let mut letters = Vec::from_iter(line.chars());
        if letters.len() > Self::MAX_CHARS {
            return Err(BadName::TooLong);
        }
        if letters.iter().any(|&letter| letter.is_control() || turns_text(letter)) {
            return Err(BadName::Unprintable);
        }
        if letters.iter().all(|&letter| is_invisible(letter)) {
            return Err(BadName::Blank);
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
