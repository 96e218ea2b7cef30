//! The ways to make a move besides a tap: a button, or a typed point.

use gomoku_rules::{Action, Choice, Colour, Game, Point, Size, Turn};

use crate::api::ButtonView;
use crate::messages::{BoardMessage, Message, Query};
use crate::runtime::{Prompt, Ui};
use crate::texts::{Refusal, Text, text};

/// The key of the form that asks for a move.
pub(crate) const MOVE_FORM: &str = "ask-move";

const ALL_CHOICES: [Choice; 3] =
    [Choice::Take(Colour::Black), Choice::Take(Colour::White), Choice::AddTwo];

/// The buttons for the choice that is due in a Swap opening. There are none if no choice is due, or
/// if the user can't move now.
pub(crate) fn choice_buttons(playable: &Result<Game, Refusal>, ui: &Ui) -> Vec<ButtonView> {
    for choice in ALL_CHOICES {
        let refusal = match playable {
            Ok(game) => game.check(Action::Choose(choice)).err().map(Refusal::from),
            Err(refusal) => Some(refusal.clone()),
        };
        ui.explain(choice.name(), refusal);
    }
    let Ok(Some(Turn::Choose { choices, .. })) = playable.as_ref().map(Game::turn) else {
        return Vec::new();
    };
    let mut buttons = Vec::new();
    for &choice in choices {
        buttons.push(ui.button(choice.name(), BoardMessage::Act(Action::Choose(choice))));
    }
    buttons
}

/// Every move that is made with a button: a Swap choice, or confirming a stone.
pub(crate) fn move_buttons(playable: &Result<Game, Refusal>, ui: &Ui) -> Vec<ButtonView> {
    let mut moves = choice_buttons(playable, ui);
    moves.extend(place_button(ui));
    moves.into_iter().map(ButtonView::leading).collect()
}

/// The button that confirms a stone which has been tapped once and is waiting for confirmation.
fn place_button(ui: &Ui) -> Option<ButtonView> {
    let point = ui.feedback.pending?;
    let label = text("place").with("point", point);
    Some(ui.labelled("place", label, BoardMessage::Act(Action::Place(point))))
}

/// The board's actions for a screen reader. While the opponent moves, the action to type a move is
/// disabled rather than removed, so that it keeps the focus.
pub(super) fn actions(size: Size, can_type: Option<bool>, ui: &Ui) -> Vec<ButtonView> {
    let mut actions = Vec::new();
    if let Some(is_enabled) = can_type {
        actions.push(ui.button("type-move", BoardMessage::AskForMove(size)).enabled_if(is_enabled));
    }
    actions.push(ui.button("say-last-move", BoardMessage::Tell(Query::LastMove)));
    actions.push(ui.button("say-threats", BoardMessage::Tell(Query::Threats)));
    actions.push(ui.button("say-stones", BoardMessage::Tell(Query::Stones)));
    actions
}

pub(crate) fn move_form(size: Size) -> Prompt {
    let last_column = Point::new(size.lines() - 1, 0).column_letter().to_string();
    let words = text(MOVE_FORM).with("lines", size.lines()).with("column", last_column);
    Prompt::form(words, String::new(), None, read_move)
}

/// Parses a typed point. Spaces and a final full stop are ignored, since dictation adds them.
fn read_move(typed: &str) -> Result<Message, Text> {
    let letters = typed.trim_end_matches(['.', '。']).chars();
    let word: String = letters.filter(|letter| !letter.is_whitespace()).map(to_latin).collect();
    let point = word.parse().map_err(|_| text("not-a-point"))?;
    Ok(BoardMessage::Act(Action::Place(point)).into())
}

/// Converts to ASCII the full-width characters of East Asian keyboards, and the three Cyrillic
/// letters that look like a, c and e.
fn to_latin(letter: char) -> char {
    match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xFEE0).unwrap_or(letter),
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        _ => letter,
    }
}
