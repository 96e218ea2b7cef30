//! A game as a tree, and a tree's main line as a game.

use gomoku_rules::{Action, Colour, Opening, Outcome, Player, WinRule};

use super::writer::letter;
use crate::draft::{Draft, Ending};
use crate::fault::{Fault, Flaw};
use crate::move_text;
use crate::note::Note;
use crate::record::Record;
use crate::tree::{Move, NodeId, Tree};

pub(crate) fn tree_of(Record { game, names, date, event, .. }: &Record) -> Tree {
    let mut tree = Tree::starting_as(game);
    let is_swapped = game.colour_of(Player::First) == Some(Colour::White);
    let result = match (game.outcome(), game.winning_colour().map(letter)) {
        (Some(Outcome::Draw | Outcome::AgreedDraw), _) => "0".into(),
        (Some(Outcome::Foul { .. }), Some(winner)) => format!("{winner}+F"),
        (Some(Outcome::Resignation { .. }), Some(winner)) => format!("{winner}+R"),
        (Some(Outcome::OutOfTime { .. }), Some(winner)) => format!("{winner}+T"),
        (_, Some(winner)) => format!("{winner}+"),
        (_, None) => String::new(),
    };
    for (name, text) in [
        ("XO", game.settings().opening().name()),
        ("PB", &names[usize::from(is_swapped)]),
        ("PW", &names[usize::from(!is_swapped)]),
        ("DT", date),
        ("EV", event),
        ("RE", &result),
        ("XE", &move_text::ending_word(game).unwrap_or_default()),
    ] {
        tree.add_property(Tree::ROOT, name, text);
    }
    game.history().iter().fold(Tree::ROOT, |node, &(_, action)| match action {
        Action::Place(point) => tree.add_stone_of(game, node, point),
        Action::Choose(choice) => {
            let node = tree.append(node, None, None).expect("a game is far within the limits");
            tree.add_property(node, "XC", choice.name());
            node
        }
        Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => node,
    });
    tree
}

pub(crate) fn draft_of(tree: Tree) -> Result<Draft, Fault> {
    let line = tree.line(Tree::ROOT);
    let mut draft = Draft { size: Some(tree.size), rule: tree.rule, ..Draft::default() };
    draft.notes.extend((line.len() <= tree.moves()).then_some(Note::Variations));
    tree.property("RU").filter(|name| !name.is_empty()).inspect(|name| draft.name_rule(name));
    draft.opening = tree.property("XO").and_then(|name| Opening::from_name(&name));
    draft.closing = tree.property("RE").filter(|result| !["", "?"].contains(&result.as_str()));
    let ending = tree.property("XE").and_then(|word| move_text::read_ending(&word));
    draft.ending = ending.or_else(|| read_result(draft.closing.as_ref()?));
    [draft.date, draft.event] = ["DT", "EV"].map(|name| tree.property(name).unwrap_or_default());
    draft.names.both = ["PB", "PW"].map(|name| tree.property(name).unwrap_or_default());
    draft.names.by_colour = true;
    for (name, value) in
        line.iter().filter_map(|&node| tree.notes(node)).flat_map(|it| &it.properties)
    {
        match stones_in(name, value) {
            0 => {}
            1 if !name.starts_with('Q') => draft.note(Note::Stones(name.clone())),
            _ => return Err(Fault::Stones(name.clone())),
        }
    }
    draft.no_game = line.into_iter().try_for_each(|node| follow(&tree, node, &mut draft)).err();
    if !draft.passes.is_empty() && draft.rule != Some(WinRule::Renju) {
        draft.no_game = Some(draft.first_pass());
    }
    Ok(Draft { tree: Some(tree.into()), ..draft })
}

/// How many points a property that we don't know holds, as Gomoku Quest's openings do.
fn stones_in(name: &str, value: &str) -> usize {
    const KNOWN: &str =
        "AN AP BR BT CP CR DD DT EV GC GN MA N ON OT PB PC PW RO RU SL SO SQ TB TR TW US VW WR WT";
    let is_point =
        |word: &str| word.len() == 2 && word.bytes().all(|byte| (b'a'..=b't').contains(&byte));
    let is_list = value.split(',').all(is_point) && !KNOWN.split(' ').any(|known| known == name);
    if is_list { value.split(',').count() } else { 0 }
}

/// Adds a node of the main line to the game.
fn follow(tree: &Tree, node: NodeId, draft: &mut Draft) -> Result<(), Fault> {
    let (notes, due) = (tree.notes(node), Colour::after(draft.stones()));
    if notes.is_some_and(|notes| !notes.set_up.is_empty()) {
        return Err(Fault::SetUp);
    }
    match tree.played(node) {
        Some(Move { point: None, .. }) => draft.pass(),
        Some(_) if !draft.passes.is_empty() => return Err(draft.first_pass()),
        Some(Move { colour, point: Some(point) }) if colour != due => {
            return Err(draft.flaw(&point.to_string(), Flaw::OutOfTurn(due)));
        }
        Some(Move { point: Some(point), .. }) => {
            draft.push(Action::Place(point), &point.to_string())?;
        }
        None => {}
    }
    for (_, value) in notes.iter().flat_map(|it| &it.properties).filter(|it| it.0 == "XC") {
        // Another program may have a private property of the same name.
        if let Ok(choice @ Action::Choose(_)) = value.parse() {
            draft.push(choice, value)?;
        }
    }
    Ok(())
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
        _ => Some(Ending::Lost(loser)),
    }
}
