//! Splits text into tokens: moves, possibly mistyped moves, numbers, words and so on.

use std::collections::BTreeMap;

use gomoku_rules::{Colour, Point};

use super::letters::{is_spelled, words};
use super::vocabulary;
use crate::fault::Fault;

/// The most tokens in one scan. It bounds the memory used by a text that can't be split into games.
const MAX_TOKENS: usize = 2_000_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) kind: Kind<'a>,
    pub(super) text: &'a str,
    pub(super) line: u32,
    /// The character after the token. A colon between a point and a letter or digit is stored as a
    /// comma.
    pub(super) after: char,
    /// Whether a timestamp precedes the token on its line, as in a chat.
    pub(super) is_timed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind<'a> {
    Point(Point),
    /// A probably mistyped move, such as `8h` or `hh9`.
    Slip,
    /// One or two letters, or one letter repeated. It counts as a mistyped move among moves, and as
    /// a word among words.
    Short,
    Number(u32),
    Colour(Colour),
    /// A colour in brackets, which is about the move before it.
    ColourOfLast(Colour),
    /// A word or a score that says how a game ended.
    Result,
    /// `--`, which PlayOK writes for a turn without a stone.
    Gap,
    /// A board size such as `15x15`. The string is the number of lines.
    Size(&'a str),
    /// `[Name "value"]`.
    Tag(&'a str, &'a str),
    Link,
    /// Text in brackets, or a line that starts with `#`.
    Remark,
    Word,
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    /// Where each remark ends, by its start.
    remarks: BTreeMap<usize, usize>,
    timed_line: Option<u32>,
    tokens: Vec<Token<'a>>,
}

/// Splits text into tokens. If `has_remarks` is false, brackets are treated as plain punctuation.
pub(super) fn scan(text: &str, has_remarks: bool) -> Result<Vec<Token<'_>>, Fault> {
    let remarks = if has_remarks { remarks(text) } else { BTreeMap::new() };
    let mut scanner =
        Scanner { text, at: 0, line: 0, remarks, timed_line: None, tokens: Vec::new() };
    while let Some(next) = scanner.rest().chars().next() {
        scanner.step(next);
        if scanner.tokens.len() > MAX_TOKENS {
            return Err(Fault::TooManyMoves);
        }
    }
    Ok(scanner.tokens)
}

/// Maps the start of each bracketed remark to its end. Brackets in smileys, and after move numbers
/// such as `2)`, are ignored.
fn remarks(text: &str) -> BTreeMap<usize, usize> {
    let (mut open, mut pairs, mut closes_numbers) = (Vec::new(), BTreeMap::new(), false);
    for (at, bracket) in text.match_indices(['(', ')', '{', '}', '[']).take(MAX_TOKENS) {
        let before = text[..at].trim_end_matches(|c: char| c.is_ascii_digit());
        let follows_number = before.len() < at && !before.ends_with(char::is_alphabetic);
        match bracket {
            "[" => {
                pairs.extend(moves_in_square_brackets(&text[at..]).map(|length| (at, at + length)));
            }
            _ if text[..at].ends_with(':') || text[..at].ends_with(":-") => {}
            "(" | "{" => open.push(at),
            ")" if follows_number && (open.is_empty() || closes_numbers) => closes_numbers = true,
            _ => pairs.extend(open.pop().map(|start| (start, at + 1))),
        }
    }
    pairs
}

/// The length of the square-bracketed text at the start, if it contains a move. Otherwise it is not
/// a remark, since square brackets also hold times, tags and markup.
fn moves_in_square_brackets(text: &str) -> Option<usize> {
    let end = text.bytes().take(200).position(|byte| byte == b']')?;
    let inner = &text[1..end];
    (!inner.contains('"') && words(inner).any(|word| points(word).is_some())).then_some(end + 1)
}

fn length_while(text: &str, holds: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !holds(letter)).unwrap_or(text.len())
}

fn digits(text: &str) -> usize {
    length_while(text, |letter| letter.is_ascii_digit())
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn push(&mut self, kind: Kind<'a>, length: usize) {
        let (text, rest) = self.rest().split_at(length);
        let after = match rest.chars().next() {
            Some(':') if rest[1..].starts_with(is_spelled) && matches!(kind, Kind::Point(_)) => ',',
            after => after.unwrap_or('\n'),
        };
        let is_timed = self.timed_line == Some(self.line);
        self.tokens.push(Token { kind, text, line: self.line, after, is_timed });
        self.at += length;
    }

    fn step(&mut self, next: char) {
        let (rest, before) = (self.rest(), self.text[..self.at].chars().next_back());
        if let Some(&end) = self.remarks.get(&self.at) {
            let inner = self.text[self.at + 1..end - 1].trim().to_lowercase();
            self.push(
                vocabulary::colour(&inner).map_or(Kind::Remark, Kind::ColourOfLast),
                end - self.at,
            );
        } else if next == '#'
            && before.is_none_or(|it| it == '\n')
            && rest[1..].starts_with([' ', '#'])
        {
            self.push(Kind::Remark, length_while(rest, |letter| letter != '\n'));
        } else if let Some(length) = markup(rest) {
            self.at += length;
        } else if let Some((tag, length)) = tag(rest) {
            self.push(tag, length);
        } else if let Some(length) = before
            .is_none_or(|it| !it.is_ascii_graphic() || "<([\"':".contains(it))
            .then(|| link(rest))
            .flatten()
        {
            self.push(Kind::Link, length);
        } else if let Some((kind, length)) = figures(rest) {
            match kind {
                Some(kind) => self.push(kind, length),
                None => (self.at, self.timed_line) = (self.at + length, Some(self.line)),
            }
        } else if let Some((kind, length)) = before
            .is_none_or(|it| !it.is_alphanumeric())
            .then(|| sgf_result(rest).or_else(|| mistyped(rest)))
            .flatten()
        {
            self.push(kind, length);
        } else if before.is_none_or(char::is_whitespace) && is_smiley(rest) {
            self.at += 2;
        } else if is_spelled(next) {
            self.word(&rest[..length_while(rest, is_spelled)]);
        } else if next.is_alphabetic() {
            self.word(&rest[..length_while(rest, |it| it.is_alphabetic() && !is_spelled(it))]);
        } else if let Some(colour) =
            (!next.is_ascii()).then(|| vocabulary::colour(&rest[..next.len_utf8()])).flatten()
        {
            self.push(Kind::Colour(colour), next.len_utf8());
        } else if let Some(word) =
            before.is_none_or(char::is_whitespace).then(|| placeholder(rest)).flatten()
        {
            self.push(if word == "--" { Kind::Gap } else { Kind::Short }, word.len());
        } else {
            self.line += u32::from(next == '\n');
            self.at += next.len_utf8();
        }
    }

    fn word(&mut self, word: &'a str) {
        match points(word) {
            Some(points) => {
                points
                    .into_iter()
                    .for_each(|(point, length)| self.push(Kind::Point(point), length));
            }
            None => self.push(classify(word), word.len()),
        }
    }
}

/// Splits a word such as `h8i9` into points, each with the length of its text. Returns `None` if
/// the word contains anything else.
pub(super) fn points(mut word: &str) -> Option<Vec<(Point, usize)>> {
    let mut points = Vec::new();
    while !word.is_empty() && points.len() <= MAX_TOKENS {
        let (text, rest) = word.split_at(1 + digits(word.get(1..)?));
        points.push((text.parse().ok()?, text.len()));
        word = rest;
    }
    (!points.is_empty()).then_some(points)
}

pub(super) fn classify(word: &str) -> Kind<'static> {
    let (lower, figures) = (word.to_lowercase(), word.bytes().filter(u8::is_ascii_digit).count());
    let letters = word.chars().count() - figures;
    let pairs = word
        .as_bytes()
        .windows(2)
        .filter(|it| it[0].is_ascii_alphabetic() && it[1].is_ascii_digit());
    let is_measure = ["st", "nd", "rd", "th", "am", "pm", "ms"].contains(&&lower[digits(&lower)..]);
    let looks_numbered = letters == 3 && word.chars().skip(1).all(|letter| "lIO".contains(letter));
    let is_held_down =
        lower.chars().filter(|it| it.is_alphabetic()).all(|it| lower.starts_with(it));
    match vocabulary::colour(&lower) {
        Some(colour) => Kind::Colour(colour),
        None if letters == 0 => {
            word.parse().ok().filter(|&number| number < 1_000).map_or(Kind::Word, Kind::Number)
        }
        None if figures > 0
            && !is_measure
            && ((letters <= 2 || is_held_down) && figures <= 3 || pairs.count() > 1) =>
        {
            Kind::Slip
        }
        None if vocabulary::is_result(&lower) => Kind::Result,
        None if figures == 0
            && word.starts_with(is_spelled)
            && (letters <= 2 || looks_numbered || is_held_down) =>
        {
            Kind::Short
        }
        None => Kind::Word,
    }
}

/// Matches a move typed with a keyboard set to another script, such as `ㅗ8` or `h八`.
fn mistyped(text: &str) -> Option<(Kind<'static>, usize)> {
    let word = &text[..text
        .char_indices()
        .take(6)
        .find(|it| !it.1.is_alphanumeric())
        .map_or(text.len(), |it| it.0)];
    let (first, letters) = (word.chars().next()?, word.chars().take(5).count());
    if letters > 4 || word.is_ascii() {
        return None;
    }
    let is_key =
        |it: char| ('\u{1100}'..='\u{11ff}').contains(&it) || "一二三四五六七八九十".contains(it);
    let (head, tail) = word.split_at(first.len_utf8());
    let is_counter = "第제".contains(first) || vocabulary::colour(head).is_some();
    let has_key = word.contains(is_key)
        && word.contains(|it: char| it.is_ascii())
        && word.chars().all(|it| it.is_ascii() || is_key(it));
    (has_key || !is_counter && !tail.is_empty() && digits(tail) == tail.len())
        .then_some((Kind::Slip, word.len()))
}

/// Matches a result in SGF's notation, such as `B+R`.
fn sgf_result(text: &str) -> Option<(Kind<'static>, usize)> {
    let how = text.strip_prefix(['B', 'W'])?.strip_prefix('+')?;
    let how = &how[..length_while(how, char::is_alphanumeric)];
    ["", "R", "T", "Resign", "Time"].contains(&how).then_some((Kind::Result, how.len() + 2))
}

fn is_smiley(text: &str) -> bool {
    let rest = [":D", ";D", ":P", ":p", "<3"].into_iter().find_map(|face| text.strip_prefix(face));
    rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
}

/// Matches a placeholder for a move that is unknown or was not made, such as `?` or `--`.
fn placeholder(text: &str) -> Option<&str> {
    let word = &text[..length_while(text, |letter| "-?.".contains(letter))];
    let stands_alone = text[word.len()..].chars().next().is_none_or(char::is_whitespace);
    (stands_alone && ["--", "???", "??", "?", "..."].contains(&word)).then_some(word)
}

/// The length of an HTML tag or entity, or of a forum's tag such as `[b]`.
fn markup(text: &str) -> Option<usize> {
    let (end, longest) = match text.as_bytes()[0] {
        b'<' => (b'>', 300),
        b'&' => (b';', 9),
        b'[' => (b']', 4),
        _ => return None,
    };
    let inner = &text[1..text.bytes().take(longest).position(|byte| byte == end)?];
    let name = inner.trim_start_matches(['/', '!', '#']).split([' ', '/']).next()?;
    let is_name =
        !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
    // `<h8>` is a move, and `<h1>` a heading if it is closed.
    let is_heading = name.len() == 2
        && (inner.starts_with('/')
            || text
                .as_bytes()
                .windows(4)
                .take(300)
                .any(|it| it.starts_with(b"</") && &it[2..] == name.as_bytes()));
    let is_move = points(name).is_some() || classify(name) == Kind::Slip;
    let is_forum = ["b", "i", "u"].contains(&name);
    (is_name && link(inner).is_none() && (!is_move || is_heading) && (end != b']' || is_forum))
        .then_some(inner.len() + 2)
}

fn tag(text: &str) -> Option<(Kind<'_>, usize)> {
    let inner = text.strip_prefix('[')?;
    let (name, rest) = inner.split_at(length_while(inner, |letter| letter.is_ascii_alphabetic()));
    let rest = rest.strip_prefix(" \"")?;
    let value = &rest[..length_while(rest, |letter| letter != '"' && letter != '\n')];
    let holds_moves = value.split(' ').filter(|word| points(word).is_some()).count() > 1;
    (rest[value.len()..].starts_with("\"]") && !holds_moves)
        .then_some((Kind::Tag(name, value), name.len() + value.len() + 5))
}

/// The length of the URL, email address or `@` handle at the start of the text, if there is one.
fn link(text: &str) -> Option<usize> {
    let is_part = |letter: char| letter.is_ascii_graphic() && !"<>\"[](){}".contains(letter);
    let head = &text[..text.char_indices().take(80).take_while(|&(_, it)| is_part(it)).count()];
    let host = head
        .split('/')
        .next()
        .filter(|_| head.contains('/'))
        .and_then(|host| host.rsplit_once('.'));
    let has_host = host
        .is_some_and(|(_, top)| top.len() > 1 && top.bytes().all(|it| it.is_ascii_alphabetic()));
    let scheme = &head[..length_while(head, |letter| letter.is_ascii_alphabetic())];
    let has_scheme = head[scheme.len()..].starts_with("://");
    let is_address = has_scheme
        || !head.contains("://") && (has_host || head.starts_with("www.") || head.contains("#/"));
    if is_address {
        let (address, rest) = text.split_at(length_while(text, is_part));
        return Some(address.len() + if address.contains("#/") { wrapped(rest) } else { 0 });
    }
    let name = &head[..length_while(head, |letter| !":,;".contains(letter))];
    let (user, host) = name.split_once('@')?;
    (points(user).is_none() || host.contains('.')).then_some(name.len())
}

/// The length of the following lines that continue a link's moves, when the link has been wrapped.
fn wrapped(text: &str) -> usize {
    let is_moves = |line: &&str| {
        line.len() > 3
            && line.bytes().all(|it| it.is_ascii_alphanumeric())
            && matches!(classify(line), Kind::Slip)
    };
    text.strip_prefix('\n')
        .map_or(0, |text| text.split('\n').take_while(is_moves).map(|line| line.len() + 1).sum())
}

/// Matches a board size, a score, or irrelevant figures such as a time or a date. Returns the
/// token's kind (`None` for irrelevant figures) and its length.
fn figures(text: &str) -> Option<(Option<Kind<'_>>, usize)> {
    let (first, rest) = text.split_at(Some(digits(text)).filter(|&length| length > 0)?);
    let second = rest
        .trim_start_matches(' ')
        .strip_prefix(['x', 'X', '×', '*', 'х'])
        .map(|it| it.trim_start_matches(' '));
    if let Some(second) = second.filter(|second| second[..digits(second)] == *first) {
        return Some((Some(Kind::Size(first)), text.len() - second.len() + first.len()));
    } else if rest.starts_with(['路', '道', '줄']) {
        return Some((Some(Kind::Size(first)), first.len() + '路'.len_utf8()));
    }
    // Any non-ASCII character may be a dash that was decoded with the wrong encoding.
    let is_joint = |letter: char| ":./+-".contains(letter) || !letter.is_ascii();
    let group = text[..length_while(text, |it| it.is_ascii_digit() || is_joint(it))]
        .trim_end_matches(is_joint);
    let parts = Vec::from_iter(group.split(is_joint).filter(|part| !part.is_empty()).take(8));
    let tail = &text[group.len()..];
    let unit = &tail[..length_while(tail, is_spelled)];
    if parts.len() == 3 && tail.strip_prefix('T').is_some_and(|time| digits(time) == 2) {
        return Some((None, length_while(text, |it| it.is_ascii_digit() || "-:.+TZ".contains(it))));
    } else if parts.len() == 2 && group.contains('.') && ["s", "ms", "sec"].contains(&unit) {
        return Some((None, group.len() + unit.len()));
    }
    let is_score =
        ["1-0", "0-1", "1-2", "1-2-1-2"].contains(&&*parts.join("-")) && !group.contains('.');
    let is_time = group.contains(':') && parts[1..].iter().all(|part| part.len() == 2);
    let is_other = is_time
        || parts.len() > 2 && group.is_ascii()
        || group.contains(['+', '/'])
        || tail.starts_with('%');
    let is_whole = !tail.starts_with(|it: char| it.is_ascii_lowercase()) || is_time;
    (is_whole && (is_score || is_other)).then_some((is_score.then_some(Kind::Result), group.len()))
}
