//! SGF. Three private properties keep what it has none for: `XO` the opening, `XC` a swap choice,
//! and `XE` an ending that is not on the board.

mod reader;
mod tokens;
mod writer;

use gomoku_rules::{Action, Colour, Opening, Outcome, Player};

use self::tokens::{Tokens, escape, unescape};
use self::writer::letter;
use crate::draft::{Draft, Ending, Note, Record};
use crate::fault::{Fault, Flaw};
use crate::move_text;
use crate::tree::{Move, NodeId, Tree};

impl Tree {
    /// Reads what [`to_sgf`](Self::to_sgf) wrote.
    pub fn from_sgf(text: &str) -> Result<Self, Fault> {
        reader::read_tree(&mut Tokens::new(text))
    }

    pub fn to_sgf(&self) -> String {
        writer::write_tree(self)
    }

    /// The text of one of the game's own properties, such as `PB` or `DT`.
    pub fn property(&self, name: &str) -> Option<String> {
        let notes = self.line(Self::ROOT).into_iter().filter_map(|node| self.notes(node));
        let (_, value) = notes.flat_map(|notes| &notes.properties).find(|(it, _)| it == name)?;
        Some(unescape(value).trim().into())
    }

    pub(crate) fn add_property(&mut self, node: NodeId, name: &str, text: &str) {
        if !text.is_empty() {
            self.notes_mut(node).properties.push((name.into(), escape(text)));
        }
    }
}

pub(crate) fn write(Record { game, names }: &Record) -> String {
    let mut tree = Tree::starting_as(game);
    let is_swapped = game.colour_of(Player::First) == Some(Colour::White);
    let result = match (game.outcome(), game.winning_colour().map(letter)) {
        (Some(Outcome::Draw | Outcome::AgreedDraw), _) => "0".into(),
        (Some(Outcome::Resignation { .. }), Some(winner)) => format!("{winner}+R"),
        (Some(Outcome::OutOfTime { .. }), Some(winner)) => format!("{winner}+T"),
        (_, Some(winner)) => format!("{winner}+"),
        (_, None) => String::new(),
    };
    for (name, text) in [
        ("XO", game.settings().opening().name()),
        ("PB", &names[usize::from(is_swapped)]),
        ("PW", &names[usize::from(!is_swapped)]),
        ("RE", &result),
        ("XE", &move_text::ending_word(game).unwrap_or_default()),
    ] {
        tree.add_property(Tree::ROOT, name, text);
    }
    game.history().iter().fold(Tree::ROOT, |node, &(_, action)| match action {
        Action::Place(point) => tree.add_stone_of(game, node, point),
        Action::Choose(choice) => {
            let node = tree.add(node, None).expect("a game is far within the limits");
            tree.add_property(node, "XC", choice.name());
            node
        }
        Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => node,
    });
    tree.to_sgf()
}

/// Nothing, unless a game tree starts somewhere in the text.
pub(crate) fn read(text: &str) -> Option<Result<Draft, Fault>> {
    let (start, _) =
        text.match_indices('(').find(|&(at, _)| text[at + 1..].trim_start().starts_with(';'))?;
    let mut tokens = Tokens::new(text);
    tokens.take(start);
    Some(reader::read_tree(&mut tokens).and_then(|tree| {
        // A move between games shows that the last bracket came too soon.
        let between = tokens.rest.split('(').next().unwrap_or_default();
        if between.contains("B[") || between.contains("W[") {
            return Err(Fault::Unexpected(tokens.line, ")".into()));
        }
        let mut draft = main_line(&tree)?;
        draft.notes.extend(tokens.rest.contains('(').then_some(Note::SeveralGames));
        Ok(draft)
    }))
}

fn main_line(tree: &Tree) -> Result<Draft, Fault> {
    let (line, mut draft) =
        (tree.line(Tree::ROOT), Draft { size: Some(tree.size), ..Draft::default() });
    draft.notes.extend((line.len() <= tree.moves()).then_some(Note::Variations));
    draft.rule = tree.rule;
    draft.opening = tree.property("XO").and_then(|name| Opening::from_name(&name));
    let ending = tree.property("XE").and_then(|word| move_text::read_ending(&word));
    draft.ending = ending.or_else(|| read_result(&tree.property("RE")?));
    draft.names.both = ["PB", "PW"].map(|name| tree.property(name).unwrap_or_default());
    draft.names.by_colour = true;
    for node in line {
        let notes = tree.notes(node);
        if notes.is_some_and(|notes| !notes.set_up.is_empty()) {
            return Err(Fault::SetUp);
        }
        let due = Colour::after(draft.stones());
        match tree.played(node) {
            Some(Move { point: None, .. }) => return Err(draft.flaw("pass", Flaw::Pass)),
            Some(Move { colour, point: Some(point) }) if colour != due => {
                return Err(draft.flaw(&point.to_string(), Flaw::OutOfTurn(due)));
            }
            Some(Move { point: Some(point), .. }) => {
                draft.push(Action::Place(point), &point.to_string())?;
            }
            None => {}
        }
        for (_, value) in notes.iter().flat_map(|it| &it.properties).filter(|it| it.0 == "XC") {
            match value.parse() {
                Ok(choice @ Action::Choose(_)) => draft.push(choice, value)?,
                _ => return Err(draft.flaw(value, Flaw::NotAMove)),
            }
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
