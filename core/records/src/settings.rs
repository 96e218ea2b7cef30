//! Sizes, rules and points, as files name them.

use gomoku_rules::{Point, Size, WinRule};

use crate::fault::{Fault, Flaw};

pub(crate) fn read_size(text: &str) -> Result<Size, Fault> {
    let (across, up) = text.split_once([':', 'x', 'X', '×']).unwrap_or((text, text));
    let lines = across.trim().parse().ok().filter(|_| across.trim() == up.trim());
    lines.and_then(|lines| Size::new(lines).ok()).ok_or_else(|| Fault::Size(text.into()))
}

/// Parses a win rule from its name, or from its number in the Gomocup protocol.
pub(crate) fn read_rule(text: &str) -> Option<WinRule> {
    match text.trim().to_lowercase().as_str() {
        "0" => Some(WinRule::Freestyle),
        "1" | "standard" => Some(WinRule::ExactFive),
        "4" | "rif" | "soosyrv" | "soosyrv-8" | "taraguchi" | "taraguchi-10" | "yamaguchi"
        | "tarannikov" | "sakata" => Some(WinRule::Renju),
        name => WinRule::from_name(name),
    }
}

/// Converts a column and a row, counted from 0 at the top left, to a point.
pub(crate) fn from_top(size: Size, column: u32, row: u32) -> Result<Point, Flaw> {
    let lines = u32::from(size.lines());
    let is_on_board = column < lines && row < lines;
    is_on_board
        .then(|| Point::new(column as u8, (lines - 1 - row) as u8))
        .ok_or(Flaw::OffBoard(size))
}
