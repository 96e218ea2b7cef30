//! One line of move text, taken apart into moves and other words.

use gomoku_rules::{Action, Size};

/// Words that stand among moves and add nothing to them.
const FILLERS: [&str; 3] = ["*", "½", "1/2"];
/// Words that say how a game ended, after its last move.
const RESULTS: [&str; 8] = ["wins", "won", "win", "resign", "resigns", "resigned", "draw", "loses"];
/// More words than this on a line can't be a game.
const MAX_WORDS: usize = 8 * Size::MAX.area();

#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<'a> {
    pub(crate) text: &'a str,
    /// What it says, if it is a move.
    pub(crate) action: Option<Action>,
}

pub(crate) struct Line<'a> {
    pub(crate) text: &'a str,
    pub(crate) is_link: bool,
    /// Without move numbers, remarks in brackets, or a closing result.
    pub(crate) words: Vec<Word<'a>>,
}

/// The words of a text, which spaces, lines, commas or semicolons separate.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;，、；\u{feff}\u{1a}".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

impl<'a> Line<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let link = text.split_once("#/").map(|(_, after)| {
            after.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
        });
        let is_remark = link.is_none() && text.starts_with(['#', '[']);
        let outside_brackets =
            link.unwrap_or(text).split(['(', '{']).enumerate().map(|(index, part)| match index {
                0 => part,
                _ => part.split_once([')', '}']).map_or(part, |(_, after)| after),
            });
        let parts = outside_brackets
            .flat_map(words)
            .flat_map(|word| word.split(|c: char| c.is_control() || ":：–→".contains(c)));
        let mut words: Vec<Word> =
            parts.filter(|_| !is_remark).flat_map(split).take(MAX_WORDS).collect();
        if words
            .last()
            .is_some_and(|last| RESULTS.iter().any(|it| it.eq_ignore_ascii_case(last.text)))
        {
            words.pop();
            words.pop_if(|winner| matches!(winner.action, Some(Action::Choose(_))));
        }
        Self { text, is_link: link.is_some(), words }
    }
}

impl Word<'_> {
    pub(crate) fn is_point(&self) -> bool {
        matches!(self.action, Some(Action::Place(_)))
    }
}

/// The moves of one word, such as `3.h8-i9!`, or else the word itself.
fn split(word: &str) -> Vec<Word<'_>> {
    let bare = word.trim_matches(['"', '\'', '!', '?', '.', '-']);
    let unnumbered = bare.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = unnumbered.trim_start_matches(['.', ')', '…']);
    let is_score = bare
        .split('-')
        .all(|part| FILLERS.contains(&part) || part.bytes().all(|b| b.is_ascii_digit()));
    // Any dash may stand in a result, and one alone says little of its encoding.
    let is_result =
        matches!(Vec::from_iter(bare.split(|c: char| !c.is_ascii()))[..], ["1", "0"] | ["0", "1"]);
    if is_score || is_result || rest.is_empty() {
        return Vec::new();
    }
    // Without a full stop after it, a number is part of its word, as in `15x15`.
    let rest = if rest.len() < unnumbered.len() { rest } else { bare };
    let whole = || vec![Word { text: rest, action: rest.parse().ok() }];
    points(rest).unwrap_or_else(whole)
}

fn points(mut rest: &str) -> Option<Vec<Word<'_>>> {
    let mut points = Vec::new();
    while !rest.is_empty() && points.len() < MAX_WORDS {
        let digits = rest.get(1..)?.bytes().take_while(u8::is_ascii_digit).count();
        let (text, later) = rest.split_at(1 + digits);
        points.push(Word { text, action: Some(Action::Place(text.parse().ok()?)) });
        rest = later.trim_start_matches('-');
    }
    Some(points)
}
