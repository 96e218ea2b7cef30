//! Reads moves from a URL.

use gomoku_rules::{Action, Size};

use super::playok;
use super::scan::{Kind, classify, points};
use crate::draft::Draft;
use crate::fault::{Fault, Flaw};

/// The fewest moves that count as a game in a URL, since fewer could be an id. After `#/`, one is
/// enough.
const LEAST_MOVES: usize = 3;
/// A URL's path of up to this many letters and digits is taken as a short link's id, and not as
/// moves.
const ID_LENGTH: usize = 11;

/// Reads the game in a URL. Returns `None` unless some part of the URL looks like a list of moves.
pub(super) fn read(link: &str) -> Option<Result<Draft, Fault>> {
    if let Some(text) = playok::text_in(link) {
        return super::read(&text).ok()?.into_iter().next();
    }
    let spaced = ["%20", "%2C", "%2c", "%2B", "%2b"]
        .iter()
        .fold(link.replace('\n', ""), |link, gap| link.replace(gap, "+"));
    let (_, path) =
        spaced.trim_end_matches(['.', ',', '!']).rsplit("://").next()?.split_once('/')?;
    let is_sure =
        |part: &str| spaced.split_once("#/").is_some_and(|(_, rest)| rest.starts_with(part));
    let page = path.split(['?', '#']).next()?.trim_end_matches('/');
    let is_id = page.len() <= ID_LENGTH && page.bytes().all(|it| it.is_ascii_alphanumeric());
    let path = if is_id { &path[page.len()..] } else { path };
    path.split(['/', '?', '#', '&', '=', ':']).find_map(|part| {
        let words = part
            .split(['+', ',', '_', '-', ';'])
            .filter(|word| word.contains(|it: char| it.is_ascii_digit()));
        let mut draft = Draft { likely_size: Some(Size::TOURNAMENT), ..Draft::default() };
        for word in words {
            let Some(points) = points(word) else {
                let pairs =
                    word.split(|it: char| it.is_ascii_digit()).filter(|it| it.len() == 1).count();
                let is_nearly =
                    draft.stones() + pairs >= LEAST_MOVES && 3 * pairs + 3 >= word.len();
                let is_slip = classify(word) == Kind::Slip && (is_sure(part) || is_nearly);
                return is_slip.then(|| Err(draft.flaw(word, Flaw::NotAMove)));
            };
            for (point, _) in points {
                if let Err(fault) = draft.push(Action::Place(point), &point.to_string()) {
                    return Some(Err(fault));
                }
            }
        }
        (draft.stones() >= if is_sure(part) { 1 } else { LEAST_MOVES }).then_some(Ok(draft))
    })
}
