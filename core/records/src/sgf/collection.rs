//! Finding the games of a file that has many.

use super::game::draft_of;
use super::other_games::Header;
use super::reader;
use super::tokens::{Token, Tokens};
use crate::draft::Draft;
use crate::fault::{Fault, MAX_NESTING};

/// The most properties in one game, other than moves and comments. Each takes a few hundred bytes.
const MAX_PROPERTIES: usize = 250_000;

/// The location of a game in a text. The game is parsed only when it is needed.
#[derive(Clone, Debug)]
pub(crate) struct Unread {
    pub(crate) start: usize,
    line: usize,
    /// The error that was found while skipping over the game, if any.
    fault: Option<Fault>,
}

pub(crate) fn is_sgf(text: &str) -> bool {
    next_game(text).is_some()
}

fn next_game(text: &str) -> Option<usize> {
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| text[at + 1..].trim_start().starts_with(';'))
}

/// Finds the games of a text that starts on this line of its file.
pub(crate) fn split(text: &str, first_line: usize) -> Vec<Unread> {
    let mut tokens = Tokens::new(text);
    tokens.line = first_line;
    let mut games = Vec::new();
    while let Some(gap) = next_game(tokens.rest) {
        tokens.take(gap);
        let start = text.len() - tokens.rest.len();
        let line = tokens.line;
        games.push(Unread { start, line, fault: skip_game(&mut tokens).err() });
    }
    games
}

/// Advances `tokens` past one game. After an error it skips to the next game's header, so that no
/// variation is mistaken for a game.
fn skip_game(tokens: &mut Tokens) -> Result<(), Fault> {
    let (mut depth, start) = (0_usize, tokens.clone());
    let mut properties = 0;
    let fault = loop {
        match tokens.next() {
            Ok(Token::Open) if depth > 0 && starts_game(tokens.rest) => break Fault::CutShort,
            Ok(Token::Open) if depth == MAX_NESTING => break Fault::TooDeep(tokens.line),
            Ok(Token::Open) => depth += 1,
            Ok(Token::Close) if depth == 1 => {
                // A move between games shows that this bracket came too soon.
                let between = &tokens.rest[..next_game(tokens.rest).unwrap_or(tokens.rest.len())];
                if !between.contains("B[") && !between.contains("W[") {
                    return Ok(());
                }
                break Fault::Unexpected(tokens.line, ")".into());
            }
            Ok(Token::Close) => depth -= 1,
            Ok(Token::Node | Token::Property("B" | "W" | "C", _)) => {}
            Ok(Token::Property(..)) if properties == MAX_PROPERTIES => {
                break Fault::TooManyProperties;
            }
            Ok(Token::Property(..)) => properties += 1,
            Err(fault) => break fault,
        }
    };
    *tokens = start;
    let headers = tokens.rest.match_indices('(').skip(1).map(|(at, _)| at);
    let next = headers.into_iter().find(|&at| starts_game(&tokens.rest[at + 1..]));
    tokens.take(next.unwrap_or(tokens.rest.len()));
    Err(fault)
}

fn starts_game(after_bracket: &str) -> bool {
    let node = after_bracket.trim_start().strip_prefix(';').map(str::trim_start);
    node.is_some_and(|node| ["FF[", "GM[", "SZ[", "CA["].iter().any(|name| node.starts_with(name)))
}

impl Unread {
    /// Parses the game. `text` must be the text that [`split`] found it in.
    pub(crate) fn read(self, text: &str) -> Result<Draft, Fault> {
        if let Some(fault) = self.fault {
            return Err(fault);
        }
        let mut tokens = Tokens::new(&text[self.start..]);
        tokens.line = self.line;
        let header = Header::read(tokens.clone());
        header.check(reader::read_tree(&mut tokens).and_then(draft_of))
    }
}
