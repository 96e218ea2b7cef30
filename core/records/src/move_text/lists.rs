//! Telling one game from several lists of moves: each side's stones, a variation, or an opening on
//! each line. Played one after another, those would give a game that nobody played.

use super::scan::{Kind, Token};
use super::vocabulary;

/// A line with fewer moves than this is not taken for a separate opening.
const SHORTEST_OPENING: usize = 3;
/// Lines with more moves than this are not checked for being separate openings. Joined together
/// they seldom make a legal game, so they are rejected anyway.
const LONGEST_OPENING: usize = 9;

/// Moves with no words between them.
struct List<'a> {
    /// The index of its first point.
    start: usize,
    heading: Vec<&'a str>,
    moves: usize,
    /// Whether a move number precedes the list. Such numbers are checked against the move order.
    is_numbered: bool,
}

/// The token index of the first point of a second list of moves, if there is one. A new heading
/// starts a list, unless headings change with every move, as colours or the names in a chat do.
pub(super) fn second_list(tokens: &[Token], is_choice: impl Fn(usize) -> bool) -> Option<usize> {
    let lists = lists(tokens, is_choice);
    for (earlier, later) in lists.iter().zip(lists.iter().skip(1)) {
        let are_single = earlier.moves == 1 && later.moves == 1;
        // A copy of a chat often lacks its first heading.
        let is_chat = earlier.heading.is_empty() && tokens[later.start].is_timed;
        if earlier.heading != later.heading && !are_single && !is_chat && !later.is_numbered {
            return Some(later.start);
        }
    }
    second_half(tokens)
}

/// If a single `;`, `|` or `/` splits the moves into two nearly equal halves, as in
/// `h8,j8,i9;h9,g7,k7`, returns the token index of the second half's first point.
fn second_half(tokens: &[Token]) -> Option<usize> {
    let points = Vec::from_iter((0..tokens.len()).filter(|&at| tokens[at].point().is_some()));
    let runs = Vec::from_iter(points.split_inclusive(|&at| ";|/".contains(tokens[at].after)));
    let [first, second] = runs[..] else { return None };
    // Halves of two moves each may just be two turns of one game.
    (first.len() > 2 && first.len().abs_diff(second.len()) <= 1).then(|| second[0])
}

fn lists<'a>(tokens: &[Token<'a>], is_choice: impl Fn(usize) -> bool) -> Vec<List<'a>> {
    // "Move 2" and "Player 2" look alike. A word followed by 3 shows that the numbers count moves.
    let words_number_moves =
        (0..tokens.len()).any(|at| tokens[at].kind == Kind::Number(3) && follows_word(tokens, at));
    let mut lists: Vec<List> = Vec::new();
    let mut heading = Vec::new();
    let mut heading_line = 0;
    let mut is_numbered = false;
    for (at, token) in tokens.iter().enumerate() {
        let is_heading = match token.kind {
            Kind::Point(_) => {
                match lists.last_mut() {
                    Some(list) if heading.is_empty() => list.moves += 1,
                    _ => {
                        let heading = std::mem::take(&mut heading);
                        lists.push(List { start: at, heading, moves: 1, is_numbered });
                    }
                }
                is_numbered = false;
                false
            }
            Kind::Number(_) if words_number_moves || !follows_word(tokens, at) => {
                is_numbered = true;
                false
            }
            Kind::Number(_) => true,
            Kind::Colour(_) => !is_choice(at),
            // A colour in brackets after one move labels that move. After several, it may label the
            // list.
            Kind::ColourOfLast(_) => {
                let before = tokens[..at].iter().rev().take(2);
                before.filter(|token| token.point().is_some()).count() == 2
            }
            Kind::Word | Kind::Short => is_label(token) && !comments_on_one_move(tokens, at),
            _ => false,
        };
        if is_heading {
            // Of several lines of words, the last is the heading.
            if token.line != heading_line {
                heading.clear();
                heading_line = token.line;
            }
            heading.push(token.text);
        }
    }
    lists
}

fn follows_word(tokens: &[Token], at: usize) -> bool {
    tokens[..at].last().is_some_and(|before| before.line == tokens[at].line && is_label(before))
}

fn is_label(token: &Token) -> bool {
    let word = token.text.to_lowercase();
    matches!(token.kind, Kind::Word | Kind::Short)
        && word.starts_with(char::is_alphanumeric)
        && word != "add"
        && !vocabulary::is_pass(&word)
        && !vocabulary::is_small_talk(&word)
}

/// Whether a word comes shortly after the only move on its line, as in `j8 very good`.
fn comments_on_one_move(tokens: &[Token], at: usize) -> bool {
    const REACH: usize = 20;
    let is_on_line = |token: &&Token| token.line == tokens[at].line;
    let is_point = |token: &&Token| token.point().is_some();
    let before = tokens[..at].iter().rev().take(REACH).take_while(is_on_line).filter(is_point);
    let after = tokens[at..].iter().take(REACH).take_while(is_on_line).filter(is_point);
    before.count() == 1 && after.count() == 0
}

/// Whether short lines of only moves may each be a separate opening. They count as one game only if
/// they look like wrapped text: consecutive, equally long, and with no list ending at a line's end.
pub(super) fn may_be_openings(tokens: &[Token]) -> bool {
    let mut rows = Vec::new();
    let mut has_gap = false;
    let mut previous_line = 0;
    for line in tokens.chunk_by(|one, other| one.line == other.line) {
        if line.len() >= SHORTEST_OPENING && line.iter().all(|token| token.point().is_some()) {
            has_gap |= !rows.is_empty() && line[0].line > previous_line + 1;
            rows.push(line);
        }
        previous_line = line[0].line;
    }
    let [earlier @ .., last] = &rows[..] else { return false };
    let Some(first) = earlier.first().filter(|first| first.len() <= LONGEST_OPENING) else {
        return false;
    };
    let is_even = earlier.iter().all(|row| row.len() == first.len()) && last.len() <= first.len();
    // In `g7,h9,j8`, a comma would follow the last move too if the list went on.
    let ends_list = !first[0].after.is_whitespace() && first[first.len() - 1].after.is_whitespace();
    !is_even || has_gap || ends_list
}
