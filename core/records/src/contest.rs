//! The records of China's computer-games contests, on 15×15:
//! `{[C5][first player][second player][result][date][event];B(H,8);W(H,9)}`.

use gomoku_rules::{Action, Colour, Size};

use crate::draft::{Draft, Ending};
use crate::fault::{Fault, Flaw};

/// The tags of five in a row, and of Connect6, whose records look the same.
const FIVE: &str = "[C5]";
const SIX: &str = "[C6]";

/// Parses every game in the text, or returns `None` if the text is not in this format.
pub(crate) fn read(text: &str) -> Option<Vec<Result<Draft, Fault>>> {
    let mut games = Vec::new();
    for part in text.split('{').map(str::trim_start) {
        if part.starts_with(SIX) {
            games.push(Err(Fault::OtherGame("Connect6".into())));
        } else if let Some(game) = part.strip_prefix(FIVE).filter(|rest| is_header(rest)) {
            games.push(read_game(game));
        }
    }
    (!games.is_empty()).then_some(games)
}

/// Where the last game of a text starts.
pub(crate) fn last_start(text: &str) -> Option<usize> {
    text.rfind('{')
}

/// Whether the text after `[C5]` looks like a record. The semicolon distinguishes a record from a
/// list of moves such as `[C5][D6]`.
fn is_header(rest: &str) -> bool {
    rest.trim_start().starts_with(['[', ';']) && rest.contains(';')
}

fn read_game(text: &str) -> Result<Draft, Fault> {
    let mut rest = text.trim_start();
    let mut fields = [""; 5];
    for field in &mut fields {
        let Some(opened) = rest.strip_prefix('[') else { break };
        (*field, rest) = opened.split_once(']').ok_or(Fault::CutShort)?;
        rest = rest.trim_start();
    }
    let [black, white, result, date, event] = fields;
    let mut draft = Draft { size: Some(Size::TOURNAMENT), ..Draft::default() };
    draft.names.both = [black.into(), white.into()];
    draft.date = date.into();
    draft.event = event.into();
    draft.closing = (!result.is_empty()).then(|| result.into());
    draft.ending = match result {
        "先手胜" => Some(Ending::Lost(Colour::White)),
        "后手胜" => Some(Ending::Lost(Colour::Black)),
        _ => None,
    };
    let (moves, _) = rest.split_once('}').ok_or(Fault::CutShort)?;
    for word in moves.split(';').map(str::trim).filter(|word| !word.is_empty()) {
        let (colour, action) = read_move(word).ok_or_else(|| draft.flaw(word, Flaw::NotAMove))?;
        let due = Colour::after(draft.stones());
        if colour != due {
            return Err(draft.flaw(word, Flaw::OutOfTurn(due)));
        }
        draft.push(action, word)?;
    }
    if draft.is_empty() { Err(Fault::NoMoves) } else { Ok(draft) }
}

/// Parses a move such as `B(H,8)` or `B(H,8)MARK[1]`.
fn read_move(word: &str) -> Option<(Colour, Action)> {
    let (letter, rest) = word.split_once('(')?;
    let colour = match letter.trim() {
        "B" => Colour::Black,
        "W" => Colour::White,
        _ => return None,
    };
    let (point, after) = rest.split_once(')')?;
    // Reject two moves that have no semicolon between them.
    if after.contains('(') {
        return None;
    }
    Some((colour, Action::Place(point.replace([',', ' '], "").parse().ok()?)))
}
