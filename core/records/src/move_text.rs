//! Moves as people type them, `h8 i9 j10`, and PlayOK's text, which is much the same.

use gomoku_rules::{Action, Choice, Game, Opening, Size, WinRule};

use crate::draft::{Draft, Ending, Note};
use crate::fault::{Fault, Flaw};
use crate::settings::read_size;
use crate::typed_line::{Line, Word, words};

const TITLE: &str = "Gomoku";
/// After the moves have begun, a line that starts so begins another game.
const HEADINGS: [&str; 4] = [TITLE, "Game", "Round", "Match"];

/// Our word for an ending that is not on the board.
pub(crate) fn ending_word(game: &Game) -> Option<String> {
    let word = game.history().last()?.1.to_string();
    Action::ending(&word).map(|_| word)
}

pub(crate) fn read_ending(word: &str) -> Option<Ending> {
    Action::ending(&word.to_ascii_lowercase()).map(Ending::Exactly)
}

pub(crate) fn write(game: &Game) -> String {
    let (lines, rule, opening) = game.settings().names();
    let ending = ending_word(game).map(|word| format!(" {word}")).unwrap_or_default();
    format!("{TITLE} {lines}x{lines} {rule} {opening}{ending}\n{}\n", game.move_text())
}

pub(crate) fn read(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::default();
    let texts = || text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let mut lines = texts().map(Line::new).peekable();
    let mut moves: Vec<Word> = Vec::new();
    let mut is_ours = false;
    while let Some(line) = lines.next() {
        let start =
            if moves.is_empty() { start_of_moves(&line, lines.peek().is_none()) } else { Some(0) };
        if !moves.is_empty() && starts_another_game(&line) {
            draft.notes.push(Note::SeveralGames);
            break;
        }
        let (title, rest) = line.words.split_at(start.unwrap_or(line.words.len()));
        if moves.is_empty() {
            is_ours |= read_title(&line, title, &mut draft)?;
        }
        moves.extend(rest);
        // So many can't all be legal, and the first that is not is among them.
        if moves.len() > 4 * Size::MAX.area() {
            break;
        }
    }
    if moves.is_empty() && !is_ours && texts().next().is_some() {
        // With no moves at all, the first word was meant for one.
        moves.push(
            texts()
                .find_map(|line| Line::new(line).words.first().copied())
                .ok_or(Fault::NoMoves)?,
        );
    }

    // A game has one choice of a colour at most. More than that only say whose move is next.
    let is_colour = |word: &Word| matches!(word.action, Some(Action::Choose(Choice::Take(_))));
    let has_labels = moves.iter().filter(|word| is_colour(word)).count() > 1;
    for word in moves.iter().filter(|word| !(has_labels && is_colour(word))) {
        let flaw = if word.text.eq_ignore_ascii_case("pass") { Flaw::Pass } else { Flaw::NotAMove };
        draft.push(word.action.ok_or_else(|| draft.flaw(word.text, flaw))?, word.text)?;
    }
    draft.imply_adding_two();
    Ok(draft)
}

fn tag<'a>(line: &Line<'a>) -> Option<(&'a str, &'a str)> {
    line.text.strip_prefix('[')?.strip_suffix("\"]")?.split_once(" \"")
}

fn starts_another_game(line: &Line) -> bool {
    let is_heading = |word: &Word| HEADINGS.iter().any(|it| it.eq_ignore_ascii_case(word.text));
    line.is_link || tag(line).is_some() || line.words.first().is_some_and(is_heading)
}

/// How many of a line's words are a title, unless all of them are.
fn start_of_moves(line: &Line, is_last: bool) -> Option<usize> {
    let points = |words: &[Word]| words.iter().filter(|word| word.is_point()).count();
    let first = line.words.iter().position(|word| word.action.is_some())?;
    let (title, rest) = line.words.split_at(first);
    let is_clean = rest.iter().all(|word| word.action.is_some());
    let follows_colon =
        title.last().is_some_and(|word| line.text.contains(&format!("{}:", word.text)));
    let is_plain_title = title.iter().all(|word| is_size(word.text) || is_setting(word.text));
    match points(rest) {
        0 => None,
        // With nothing after it, a stray word must be a bad move and not a title.
        _ if is_last && !follows_colon && !is_plain_title && title.len() < 2 => Some(0),
        _ if is_last || is_clean && (follows_colon || is_plain_title) => Some(first),
        2.. if 2 * points(rest) > rest.len() => Some(first),
        _ => None,
    }
}

fn is_size(word: &str) -> bool {
    word.split_once(['x', 'X', '×'])
        .is_some_and(|(across, up)| across.parse::<u32>().is_ok() && across == up)
}

fn is_setting(word: &str) -> bool {
    let name = word.to_lowercase();
    let is_named = WinRule::from_name(&name).is_some() || Opening::from_name(&name).is_some();
    is_named || read_ending(word).is_some() || word.eq_ignore_ascii_case(TITLE)
}

/// Takes what a title or one of PlayOK's tags says. Returns whether the title is our own.
fn read_title(line: &Line, title: &[Word], draft: &mut Draft) -> Result<bool, Fault> {
    if line.is_link || tag(line).is_some() {
        draft.likely_size = Some(Size::TOURNAMENT);
        for (name, seat) in draft.names.both.iter_mut().zip(["Black", "White"]) {
            name.extend(tag(line).filter(|&(key, _)| key == seat).map(|(_, value)| value));
        }
        return Ok(false);
    }
    if let Some(word) = title.iter().find(|word| word.is_point()).filter(|_| draft.notes.is_empty())
    {
        draft.notes.extend(word.text.parse().map(Note::TitleHasPoint));
    }
    let all: Vec<&str> =
        words(line.text).map(|word| word.trim_matches(['(', ')', '.', ':'])).take(40).collect();
    let is_number = |word: &str| word.parse::<u8>().is_ok();
    for (index, &word) in
        all.iter().enumerate().filter(|_| !title.is_empty() || line.words.is_empty())
    {
        match all[index..] {
            [across, "x" | "X" | "×", up, ..] if across == up && is_number(up) => {
                draft.size = Some(read_size(up)?);
            }
            ["size" | "Size" | "SIZE", lines, ..] if is_number(lines) => {
                draft.size = Some(read_size(lines)?);
            }
            _ if is_size(word) => draft.size = Some(read_size(word)?),
            _ => {}
        }
    }
    // In any other title, a word such as "pro" is only a word.
    let is_ours = title.iter().any(|word| is_size(word.text))
        && title.iter().all(|word| is_size(word.text) || is_setting(word.text));
    for name in title.iter().filter(|_| is_ours).map(|word| word.text.to_lowercase()) {
        draft.rule = draft.rule.or(WinRule::from_name(&name));
        draft.opening = draft.opening.or(Opening::from_name(&name));
        draft.ending = draft.ending.or(read_ending(&name));
    }
    Ok(is_ours)
}
