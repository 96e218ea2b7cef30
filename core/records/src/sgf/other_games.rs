//! SGF also records Go and some forty other games, which must not be read as Gomoku.

use gomoku_rules::{Board, Size, WinRule};

use super::tokens::{Token, Tokens, short_name};
use crate::draft::Draft;
use crate::fault::Fault;
use crate::settings::read_rule;
use crate::tree::{Move, Tree};

const GO_SIZES: [&str; 3] = ["9", "13", "19"];
const GO_RULES: [&str; 7] = ["japanese", "chinese", "korean", "aga", "nz", "goe", "ing"];

/// The properties before a game's first move that show which board game it is.
#[derive(Default)]
pub(super) struct Header<'a> {
    game: Option<u32>,
    size: Option<&'a str>,
    names_our_rule: bool,
    /// Whether the header has a komi, a handicap or one of Go's rule sets.
    has_go_settings: bool,
}

impl<'a> Header<'a> {
    pub(super) fn read(mut tokens: Tokens<'a>) -> Self {
        let mut header = Self::default();
        loop {
            let (name, value) = match tokens.next() {
                Ok(Token::Property(name, value)) => (short_name(name), value.trim()),
                Ok(Token::Open | Token::Node) => continue,
                Ok(Token::Close) | Err(_) => return header,
            };
            match &*name {
                "B" | "W" => return header,
                "GM" => header.game = value.parse().ok(),
                "SZ" => header.size = Some(value),
                "KM" | "HA" => header.has_go_settings |= value.contains(|c| matches!(c, '1'..='9')),
                "RU" => {
                    header.names_our_rule |= read_rule(value).is_some();
                    header.has_go_settings |= GO_RULES.contains(&&*value.to_lowercase());
                }
                _ => {}
            }
        }
    }

    /// Returns `read`, or an error if the record is of another board game. Gomoku is `GM[4]`, but
    /// some Gomoku files have 5, and those from Go editors have 1.
    pub(super) fn check(&self, read: Result<Draft, Fault>) -> Result<Draft, Fault> {
        match self.game {
            Some(number @ (2 | 3 | 6..=40)) => Err(Fault::OtherGame(format!("GM[{number}]"))),
            Some(1) | None if self.is_go(read.as_ref().ok()) => Err(Fault::Go),
            _ => read,
        }
    }

    fn is_go(&self, draft: Option<&Draft>) -> bool {
        let says_go = self.has_go_settings || self.game == Some(1) && self.size.is_some();
        let is_go_size = self.size.is_none_or(|size| GO_SIZES.contains(&size));
        if !says_go || !is_go_size || self.names_our_rule {
            return false;
        }
        // Assume Go if parsing failed: captures let Go reuse a point, which the parser rejects.
        let Some(tree) = draft.and_then(Draft::tree) else { return true };
        let moves =
            Vec::from_iter(tree.line(Tree::ROOT).into_iter().filter_map(|node| tree.played(node)));
        let starts_on_centre =
            moves.first().is_some_and(|first| first.point == Some(tree.size.centre()));
        let is_gomoku =
            ends_on_five(tree.size, &moves) || starts_on_centre && !self.has_go_settings;
        !is_gomoku
    }
}

/// Whether the last move makes the game's first five.
fn ends_on_five(size: Size, moves: &[Move]) -> bool {
    let mut board = Board::new(size, WinRule::Freestyle);
    for (index, &Move { colour, point }) in moves.iter().enumerate() {
        if let Some(point) = point
            && board.place(point, colour).is_ok()
            && board.wins_at(point, colour)
        {
            return index + 1 == moves.len();
        }
    }
    false
}
