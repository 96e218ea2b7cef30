//! Yixin-Board's `.sav`: the height, the width and the count of moves, a line each. Then a move a
//! line: its row from the top and its column, from 0.

use crate::draft::Draft;
use crate::fault::{Fault, Flaw};
use crate::settings::read_size;

/// Parses a `.sav` file. Returns `None` unless the text starts with the height, width and move
/// count.
pub(crate) fn read(text: &str) -> Option<Result<Draft, Fault>> {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut number = || lines.next()?.parse::<usize>().ok();
    let (height, width, count) = (number()?, number()?, number()?);
    Some(read_size(&format!("{width}x{height}")).and_then(|size| {
        let mut draft = Draft { size: Some(size), ..Draft::default() };
        for line in lines {
            let numbers = Vec::from_iter(line.split_whitespace().take(3).map(str::parse));
            let ([Ok(row), Ok(column)], true) = (&numbers[..], draft.moves.len() < count) else {
                return Err(draft.flaw(line, Flaw::Damaged));
            };
            draft.push_from_top(size, *column, *row, line)?;
        }
        if draft.moves.len() == count { Ok(draft) } else { Err(Fault::CutShort) }
    }))
}
