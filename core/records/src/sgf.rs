//! SGF. Real files bend its grammar, so the reader takes properties as they come, whatever node
//! they are in.
//!
//! Three private properties keep what SGF has none for: `XO` the opening, `XC` a swap choice, and
//! `XE` an ending that is not on the board.

use std::fmt::Write;

use gomoku_rules::{Action, Colour, Opening, Outcome, Player, Size, WinRule};

use crate::draft::{Draft, Ending, Note, Record};
use crate::fault::{Fault, Flaw, MAX_NESTING};
use crate::move_text;

pub(crate) fn write(Record { game, names }: &Record) -> String {
    let (lines, rule, opening) = game.settings().names();
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{lines}]RU[{rule}]XO[{opening}]");
    let mut add = |property: &str, value: &str| {
        let _ = write!(text, "{property}[{}]", value.replace('\\', "\\\\").replace(']', "\\]"));
    };
    let is_swapped = game.colour_of(Player::First) == Some(Colour::White);
    for (property, name) in
        [("PB", &names[usize::from(is_swapped)]), ("PW", &names[usize::from(!is_swapped)])]
    {
        if !name.is_empty() {
            add(property, name);
        }
    }
    match (game.outcome(), game.winning_colour().map(letter)) {
        (Some(Outcome::Draw | Outcome::AgreedDraw), _) => add("RE", "0"),
        (Some(Outcome::Resignation { .. }), Some(winner)) => add("RE", &format!("{winner}+R")),
        (Some(Outcome::OutOfTime { .. }), Some(winner)) => add("RE", &format!("{winner}+T")),
        (_, Some(winner)) => add("RE", &format!("{winner}+")),
        (_, None) => {}
    }
    move_text::ending_word(game).into_iter().for_each(|word| add("XE", &word));
    for &(_, action) in game.history() {
        match action {
            Action::Place(point) => {
                let at =
                    [point.column, lines as u8 - 1 - point.row].map(|line| char::from(b'a' + line));
                add(
                    &format!("\n;{}", game.board().stone(point).map_or("", letter)),
                    &String::from_iter(at),
                );
            }
            Action::Choose(choice) => add("\n;XC", choice.name()),
            Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => {}
        }
    }
    text + ")\n"
}

fn letter(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}

/// Nothing, unless a game tree starts somewhere in the text.
pub(crate) fn read(text: &str) -> Option<Result<Draft, Fault>> {
    let (start, _) =
        text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    Some(main_line(text, start).and_then(|(properties, notes)| interpret(&properties, notes)))
}

struct Property {
    name: String,
    value: String,
    line: usize,
}

/// The properties up to the end of the first variation, and what else the file holds.
fn main_line(text: &str, start: usize) -> Result<(Vec<Property>, Vec<Note>), Fault> {
    let (mut properties, mut notes, mut name) = (Vec::new(), Vec::new(), String::new());
    let (mut line, mut depth) = (1 + text[..start].matches('\n').count(), 0);
    let (mut is_main, mut name_is_used) = (true, false);
    let mut rest = text[start..].chars();
    while let Some(next) = rest.next() {
        match next {
            '(' if depth == MAX_NESTING => return Err(Fault::TooDeep(line)),
            '(' => {
                depth += 1;
                if !is_main && notes.is_empty() {
                    notes.push(Note::Variations);
                }
            }
            ')' if depth == 1 => {
                // A move between games shows that this bracket came too soon.
                if rest
                    .as_str()
                    .split('(')
                    .next()
                    .is_some_and(|after| after.contains("B[") || after.contains("W["))
                {
                    return Err(Fault::Unexpected(line, next));
                }
                notes.extend(rest.as_str().contains('(').then_some(Note::SeveralGames));
                return Ok((properties, notes));
            }
            ')' => (depth, is_main) = (depth - 1, false),
            '[' => {
                let value = read_value(&mut rest).ok_or(Fault::CutShort)?;
                let lines = value.matches('\n').count();
                properties.extend(is_main.then(|| Property {
                    name: short_name(&name),
                    value,
                    line,
                }));
                (line, name_is_used) = (line + lines, true);
            }
            ';' => name.clear(),
            _ if next.is_whitespace() => {
                (line, name_is_used) = (line + usize::from(next == '\n'), true);
            }
            _ if next.is_ascii_alphanumeric() || next == '_' => {
                if std::mem::take(&mut name_is_used) {
                    name.clear();
                }
                // No name that we read is long, and a list of values copies its name for each.
                name.extend((name.len() < 16).then_some(next));
            }
            _ => return Err(Fault::Unexpected(line, next)),
        }
    }
    Err(Fault::CutShort)
}

fn read_value(rest: &mut impl Iterator<Item = char>) -> Option<String> {
    let mut value = String::new();
    loop {
        match rest.next()? {
            ']' => return Some(value),
            '\\' => value.push(rest.next()?),
            other => value.push(other),
        }
    }
}

/// Old files spell `AB` as `AddBlack`, and typed ones as `ab`.
fn short_name(name: &str) -> String {
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }
}

fn interpret(properties: &[Property], notes: Vec<Note>) -> Result<Draft, Fault> {
    let find = |name| {
        properties
            .iter()
            .find(|property| property.name == name)
            .map(|property| property.value.trim())
    };
    let size = find("SZ").map_or(Ok(Size::TOURNAMENT), Draft::read_size)?;
    let mut draft = Draft { size: Some(size), notes, ..Draft::default() };
    draft.rule = find("RU").and_then(|rule| match rule.to_lowercase().as_str() {
        "0" => Some(WinRule::Freestyle),
        "1" | "standard" => Some(WinRule::ExactFive),
        name => WinRule::from_name(name),
    });
    draft.opening = find("XO").and_then(Opening::from_name);
    draft.ending = find("XE").and_then(move_text::read_ending).or_else(|| read_result(find("RE")?));
    draft.names.both = ["PB", "PW"].map(|name| find(name).unwrap_or_default().into());
    draft.names.by_colour = true;

    for Property { name, value, line } in properties {
        let word = || format!("{name}[{value}]");
        match name.as_str() {
            "AB" | "AW" | "AE" if !value.trim().is_empty() => return Err(Fault::SetUp(*line)),
            "XC" => match value.parse() {
                Ok(choice @ Action::Choose(_)) => draft.push(choice, &word())?,
                _ => return Err(draft.flaw(&word(), Flaw::NotAMove)),
            },
            "B" | "W" => {
                let due = Colour::after(draft.stones());
                match *value.trim().to_ascii_lowercase().as_bytes() {
                    [] => return Err(draft.flaw(&word(), Flaw::Pass)),
                    [b't', b't'] if size != Size::MAX => {
                        return Err(draft.flaw(&word(), Flaw::Pass));
                    }
                    _ if name != letter(due) => {
                        return Err(draft.flaw(&word(), Flaw::OutOfTurn(due)));
                    }
                    [column @ b'a'..=b'z', row @ b'a'..=b'z'] => {
                        draft.push_from_top(
                            size,
                            (column - b'a').into(),
                            (row - b'a').into(),
                            &word(),
                        )?;
                    }
                    _ => return Err(draft.flaw(&word(), Flaw::NotAMove)),
                }
            }
            _ => {}
        }
    }
    Ok(draft)
}

fn read_result(result: &str) -> Option<Ending> {
    let result = result.to_ascii_uppercase();
    let Some((winner, how)) = result.split_once('+') else {
        return ["0", "DRAW"]
            .contains(&result.as_str())
            .then_some(Ending::Exactly(Action::AgreeDraw));
    };
    let loser = Colour::ALL.into_iter().find(|&colour| letter(colour) == winner)?.other();
    match how {
        "R" | "RESIGN" => Some(Ending::Resigned(loser)),
        "T" | "TIME" => Some(Ending::RanOut(loser)),
        _ => None,
    }
}
