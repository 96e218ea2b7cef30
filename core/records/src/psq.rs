//! Piskvork's `.psq`: a header, then `x,y,ms` a line, counted from 1 at the top left.

use gomoku_rules::Game;

use crate::draft::Draft;
use crate::fault::{Fault, Flaw};
use crate::settings::read_size;

const MARK: &str = "Piskvorky";

/// Writes a game's stones as `.psq`. Names are left out, since a reader could take one for a move.
pub(crate) fn write(game: &Game) -> String {
    let lines = game.settings().size().lines();
    let moves =
        game.stones().map(|point| format!("{},{},0\r\n", point.column + 1, lines - point.row));
    format!("{MARK} {lines}x{lines}, 11:11, 0\r\n{}-1\r\n", moves.collect::<String>())
}

/// Parses every game in the text, or returns `None` if the text has no `.psq` header.
pub(crate) fn read(text: &str) -> Option<Vec<Result<Draft, Fault>>> {
    let lines = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines = Vec::from_iter(lines().skip(lines().take(3).position(is_header)?));
    Some(lines.chunk_by(|_, next| !is_header(next)).map(read_game).collect())
}

/// Where the last game of a text starts.
pub(crate) fn last_start(text: &str) -> Option<usize> {
    let mut start = text.len();
    for line in text.split_inclusive(['\n', '\r']).rev() {
        start -= line.len();
        if is_header(line.trim()) {
            return Some(start);
        }
    }
    None
}

fn is_header(line: &str) -> bool {
    line.split_at_checked(MARK.len()).is_some_and(|(mark, rest)| {
        mark.eq_ignore_ascii_case(MARK)
            && rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

fn read_move(line: &str) -> Option<(u32, u32)> {
    let mut numbers = line.split(',').map(|number| number.trim().parse().ok());
    let point = numbers.next()?.zip(numbers.next()?);
    // Reject a line with a fourth number, which means that two moves' lines have been joined.
    point.filter(|_| numbers.nth(1).flatten().is_none())
}

/// Whether a line is more like a move than like an engine's name, an error code or a league.
fn is_slip(line: &str) -> bool {
    let numbers = line.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count();
    let letters = line.chars().filter(|c| c.is_alphabetic()).count();
    letters <= 2 && (numbers > 1 || line.contains(','))
}

fn read_game(lines: &[&str]) -> Result<Draft, Fault> {
    let size = read_size(lines[0][MARK.len()..].split(',').next().unwrap_or_default().trim())?;
    let mut draft =
        Draft { size: Some(size), may_be_freestyle: true, may_forfeit: true, ..Draft::default() };
    let last =
        lines.iter().rposition(|line| read_move(line).is_some() || is_slip(line)).unwrap_or(0);
    for line in &lines[1..=last] {
        let (x, y) = read_move(line).ok_or_else(|| draft.flaw(line, Flaw::Damaged))?;
        draft.push_from_top(size, x.wrapping_sub(1), y.wrapping_sub(1), &format!("{x},{y}"))?;
    }
    // Gomocup ends a file with the winner's seat and the league.
    let league =
        lines.last().and_then(|line| line.split_once(',')).filter(|_| lines.len() > last + 1);
    if let Some(rule) =
        league.and_then(|(_, name)| ["Renju", "Caro"].into_iter().find(|it| name.starts_with(it)))
    {
        draft.name_rule(rule);
    }
    Ok(draft)
}
