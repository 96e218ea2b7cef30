//! Moves as people type them, `h8 i9 j10`, and PlayOK's text, which is much the same.

use gomoku_rules::{Action, Game, Opening, Player, Size, WinRule};

use super::draft::{Draft, Ending};
use super::fault::{Fault, Flaw};
use crate::saves;

const TITLE: &str = "Gomoku";
/// Words that stand among moves and add nothing to them.
const FILLERS: [&str; 8] = ["--", "-", "*", "1-0", "0-1", "1/2-1/2", "½-½", "0-0"];
/// Our words for an ending that is not on the board.
const ENDINGS: [(&str, Action); 5] = [
    ("first-resigns", Action::Resign(Player::First)),
    ("second-resigns", Action::Resign(Player::Second)),
    ("first-out-of-time", Action::RunOut(Player::First)),
    ("second-out-of-time", Action::RunOut(Player::Second)),
    ("draw-agreed", Action::AgreeDraw),
];

pub(super) fn ending_word(game: &Game) -> Option<&'static str> {
    let &(_, last) = game.history().last()?;
    ENDINGS.iter().find(|&&(_, action)| action == last).map(|&(word, _)| word)
}

pub(super) fn read_ending(word: &str) -> Option<Ending> {
    ENDINGS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word))
        .map(|&(_, action)| Ending::Exactly(action))
}

pub(super) fn write(game: &Game) -> String {
    let settings = game.settings();
    let (lines, rule, opening) =
        (settings.size().lines(), settings.rule().name(), settings.opening().name());
    let ending = ending_word(game).map(|word| format!(" {word}")).unwrap_or_default();
    format!("{TITLE} {lines}x{lines} {rule} {opening}{ending}\n{}\n", saves::write_moves(game))
}

/// The words of a text, which spaces, lines, commas or semicolons separate.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| {
        c.is_whitespace() || matches!(c, ',' | ';' | '，' | '、' | '；' | '\u{feff}' | '\u{1a}')
    };
    text.split(is_gap).filter(|word| !word.is_empty())
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    let mut draft = Draft::default();
    let lines: Vec<&str> =
        text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty()).collect();
    let first_of_moves = lines.iter().position(|line| is_mostly_moves(line));
    // With no line of moves, our own title alone is an empty game. Anything else is a bad move.
    let titles = first_of_moves
        .unwrap_or_else(|| lines.iter().take_while(|line| line.starts_with(TITLE)).count());
    for line in &lines[..titles] {
        read_title(line, &mut draft)?;
    }
    for line in &lines[titles..] {
        let starts_another = line.starts_with('[') || line.starts_with(TITLE);
        if starts_another {
            draft.notes.push(super::Note::SeveralGames);
            break;
        }
        if line.contains("#/") {
            draft.likely_size = Some(Size::TOURNAMENT);
        }
        for word in words(without_link(line)) {
            let moves = split(word).ok_or_else(|| {
                draft.flaw(
                    word,
                    if unnumbered(word).eq_ignore_ascii_case("pass") {
                        Flaw::Pass
                    } else {
                        Flaw::NotAMove
                    },
                )
            })?;
            moves.into_iter().try_for_each(|(action, word)| draft.push(action, word))?;
        }
    }
    draft.imply_adding_two();
    Ok(draft)
}

/// Takes the settings that a title names, or the names and the size that PlayOK's tags imply.
fn read_title(line: &str, draft: &mut Draft) -> Result<(), Fault> {
    if let Some((tag, value)) =
        line.strip_prefix('[').and_then(|tag| tag.strip_suffix("\"]")?.split_once(" \""))
    {
        draft.likely_size = Some(Size::TOURNAMENT);
        if let Some(seat) = ["Black", "White"].iter().position(|&seat| seat == tag) {
            draft.names.both[seat] = value.into();
        }
        return Ok(());
    }
    let is_ours = line.starts_with(TITLE);
    for word in words(line).map(|word| word.trim_matches(['(', ')', '.', ':']).to_lowercase()) {
        let is_number = |text: &str| text.parse::<u32>().is_ok();
        if word.split_once(['x', '×']).is_some_and(|(across, up)| is_number(across) && across == up)
        {
            draft.size = Some(Draft::read_size(&word)?);
        } else if is_ours {
            draft.rule = draft.rule.or(WinRule::from_name(&word));
            draft.opening = draft.opening.or(Opening::from_name(&word));
            draft.ending = draft.ending.or(read_ending(&word));
        }
    }
    Ok(())
}

/// Whether a line has points, and no more words that are not moves than words that are.
fn is_mostly_moves(line: &str) -> bool {
    let (mut points, mut others) = (0, 0);
    for word in words(without_link(line)).take(20) {
        match split(word) {
            Some(moves) => {
                points +=
                    moves.iter().filter(|(action, _)| matches!(action, Action::Place(_))).count();
            }
            None => others += 1,
        }
    }
    let starts_with_word =
        words(without_link(line)).next().is_some_and(|word| split(word).is_none());
    !line.starts_with(['[', '#']) && points > 0 && points >= others + usize::from(starts_with_word)
}

fn without_link(line: &str) -> &str {
    line.split_once("#/").map_or(line, |(_, moves)| moves)
}

/// A word without the move number before it.
fn unnumbered(word: &str) -> &str {
    let rest = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < word.len() { rest.trim_start_matches(['.', ')', ':', '…']) } else { word }
}

/// The moves of one word, such as `3.h8i9`, each with its own letters.
fn split(word: &str) -> Option<Vec<(Action, &str)>> {
    let mut rest = unnumbered(word).trim_end_matches('.');
    if FILLERS.contains(&word) || FILLERS.contains(&rest) {
        return Some(Vec::new());
    } else if let Ok(action) = rest.parse() {
        return Some(vec![(action, rest)]);
    }
    let mut moves = Vec::new();
    // More than this can't be legal, and the first illegal one is among them.
    while !rest.is_empty() && moves.len() <= Size::MAX.area() {
        let digits = rest.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
        let (point, later) = rest.split_at(1 + digits);
        moves.push((Action::Place(point.parse().ok()?), point));
        rest = later;
    }
    Some(moves)
}
