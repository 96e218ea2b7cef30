//! The name and options that a player sends when creating or joining a game.

use std::fmt::{self, Write};
use std::str::FromStr;

/// A player's name: one short line of visible text.
///
/// It is stored as an array padded with `'\0'`, and not a `String`, so that it can be `Copy`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Name([char; Name::MAX_CHARS]);

/// Why a text is not a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadName {
    #[error("a name has at most {} characters", Name::MAX_CHARS)]
    TooLong,
    #[error("a name has no control characters")]
    Unprintable,
    #[error("a name has something to see")]
    Blank,
}

/// The optional data in a request to create or join a game. A game allows takebacks only if both
/// players sent a greeting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Greeting {
    pub name: Option<Name>,
    /// The days allowed for each move in a correspondence ("slow") game. Only the host can choose
    /// this.
    pub days: Option<u8>,
}

impl Greeting {
    /// The allowed values of `days`.
    pub const DAYS: [u8; 3] = [1, 3, 7];
}

impl Name {
    /// How long a name may be.
    pub const MAX_CHARS: usize = 20;

    /// Reads a name from a save. Older saves may hold a blank one, which is read as no name.
    pub fn stored(text: &str) -> Result<Option<Self>, BadName> {
        match text.parse() {
            Ok(name) => Ok(Some(name)),
            Err(BadName::Blank) => Ok(None),
            Err(fault) => Err(fault),
        }
    }
}

/// Whether a character changes the direction of text. A name with one could reverse the sentence
/// that it is shown in.
fn is_bidi_control(letter: char) -> bool {
    matches!(
        letter,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}

/// Whether a character is one of Unicode's default-ignorable code points, or is drawn as empty
/// space.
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
        let words: Vec<&str> = text.split_whitespace().collect();
        let letters: Vec<char> = words.join(" ").chars().collect();
        if letters.len() > Self::MAX_CHARS {
            return Err(BadName::TooLong);
        }
        if letters.iter().any(|&letter| letter.is_control() || is_bidi_control(letter)) {
            return Err(BadName::Unprintable);
        }
        if letters.iter().all(|&letter| is_invisible(letter)) {
            return Err(BadName::Blank);
        }
        let mut padded = ['\0'; Self::MAX_CHARS];
        padded[..letters.len()].copy_from_slice(&letters);
        Ok(Self(padded))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for letter in self.0 {
            if letter == '\0' {
                break;
            }
            formatter.write_char(letter)?;
        }
        Ok(())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:?}", self.to_string())
    }
}
