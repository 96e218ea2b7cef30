//! Piskvork's `.psq`: a header, then `x,y,ms` a line, counted from 1 at the top left.

use gomoku_rules::Game;

use crate::draft::{Draft, Note};
use crate::fault::Fault;
use crate::settings::read_size;

const MARK: &str = "Piskvorky";

/// It holds the stones alone. Names are left out, since a reader could take one for a move.
pub(crate) fn write(game: &Game) -> String {
    let lines = game.settings().size().lines();
    let moves =
        game.stones().map(|point| format!("{},{},0\r\n", point.column + 1, lines - point.row));
    format!("{MARK} {lines}x{lines}, 11:11, 0\r\n{}-1\r\n", moves.collect::<String>())
}

/// Nothing, unless the text has the header.
pub(crate) fn read(text: &str) -> Option<Result<Draft, Fault>> {
    let mut lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let header = lines.by_ref().take(3).find(|line| is_header(line))?;
    Some(read_game(header[MARK.len()..].split(',').next()?.trim(), lines))
}

fn is_header(line: &str) -> bool {
    line.split_at_checked(MARK.len()).is_some_and(|(mark, rest)| {
        mark.eq_ignore_ascii_case(MARK)
            && rest.trim_start().starts_with(|c: char| c.is_ascii_digit())
    })
}

fn read_game<'a>(size: &str, lines: impl Iterator<Item = &'a str> + Clone) -> Result<Draft, Fault> {
    let size = read_size(size)?;
    let mut draft = Draft { size: Some(size), may_be_freestyle: true, ..Draft::default() };
    draft.notes.extend(lines.clone().any(is_header).then_some(Note::SeveralGames));
    for line in lines {
        let mut numbers = line.split(',').map(|number| number.trim().parse::<u32>().ok());
        let (Some(Some(x)), Some(Some(y))) = (numbers.next(), numbers.next()) else { break };
        draft.push_from_top(size, x.wrapping_sub(1), y.wrapping_sub(1), &format!("{x},{y}"))?;
    }
    Ok(draft)
}
