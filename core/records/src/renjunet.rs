//! RenjuNet's XML: games on 15×15, with their players, tournaments and rules in tables of their own.

use std::collections::BTreeMap;

use gomoku_rules::{Action, Colour, Size, WinRule};
use roxmltree::{Document, Node, ParsingOptions};

use crate::draft::{Draft, Ending};
use crate::fault::{Fault, Flaw};

/// The XML reader has no limits of its own for these. A game has about a dozen.
const MAX_ATTRIBUTES_OF_A_TAG: usize = 100;
const MAX_ATTRIBUTES: usize = 1_000_000;

/// Every game, unless the text is another kind.
pub(crate) fn read(text: &str) -> Option<Result<Vec<Result<Draft, Fault>>, Fault>> {
    let text = text.trim_start();
    (text.starts_with('<') && text.contains("<database")).then(|| {
        check_attributes(text)?;
        // A small file could swell to gigabytes through entities, and RenjuNet has none.
        let allow_dtd = !text.contains("<!ENTITY");
        let options =
            ParsingOptions { nodes_limit: 1_000_000, allow_dtd, ..ParsingOptions::default() };
        let document =
            Document::parse_with_options(text, options).map_err(|error| match error {
                roxmltree::Error::NodesLimitReached => Fault::TooManyGames,
                roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                    Fault::CutShort
                }
                error => Fault::BrokenXml(error.pos().row as usize),
            })?;
        let rows = document
            .descendants()
            .filter_map(|row| Some(((row.tag_name().name(), row.attribute("id")?), row)));
        let tables = BTreeMap::from_iter(rows);
        let games = document.descendants().filter(|node| node.has_tag_name("game"));
        Ok(games.map(|game| read_game(game, &tables)).collect())
    })
}

fn check_attributes(text: &str) -> Result<(), Fault> {
    let mut total = 0;
    for tag in text.split('<') {
        let values = tag.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\'']));
        let attributes = values.count();
        total += attributes;
        if attributes > MAX_ATTRIBUTES_OF_A_TAG || total > MAX_ATTRIBUTES {
            return Err(Fault::TooManyProperties);
        }
    }
    Ok(())
}

fn read_game(game: Node, tables: &BTreeMap<(&str, &str), Node>) -> Result<Draft, Fault> {
    let fact = |table, column, name| tables.get(&(table, game.attribute(column)?))?.attribute(name);
    let mut draft = Draft { size: Some(Size::TOURNAMENT), ..Draft::default() };
    let name = |side| {
        Vec::from_iter(
            ["name", "surname"].into_iter().filter_map(|part| fact("player", side, part)),
        )
        .join(" ")
    };
    (draft.names.both, draft.names.by_colour) = (["black", "white"].map(name), true);
    [draft.event, draft.date] = ["name", "start"]
        .map(|name| fact("tournament", "tournament", name).unwrap_or_default().into());
    match fact("rule", "rule", "name") {
        Some(name) if name.to_lowercase().contains("gomoku") => {
            draft.rule = Some(WinRule::ExactFive);
        }
        Some(_) => draft.name_rule("Renju"),
        None => {}
    }
    draft.closing = game.attribute("bresult").map(|score| format!("bresult={score}"));
    draft.ending = match game.attribute("bresult") {
        Some("1") => Some(Ending::Lost(Colour::White)),
        Some("0") => Some(Ending::Lost(Colour::Black)),
        Some("0.5") => Some(Ending::Exactly(Action::AgreeDraw)),
        _ => None,
    };
    let moves =
        game.children().filter(|node| node.has_tag_name("move")).filter_map(|node| node.text());
    for word in moves.flat_map(str::split_whitespace) {
        match word.parse() {
            Ok(point) => draft.push(Action::Place(point), word)?,
            Err(_) if word == "pass" || word == "--" => draft.pass(),
            Err(_) => return Err(draft.flaw(word, Flaw::NotAMove)),
        }
    }
    if draft.is_empty() { Err(Fault::NoMoves) } else { Ok(draft) }
}
