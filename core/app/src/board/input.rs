//! The ways to make a move: a tap, a button, or a typed point.

use gomoku_rules::{Action, Choice, Colour, Game, Point, Size, Turn};

use crate::api::ButtonView;
use crate::runtime::{Context, Handled, Message, Prompt, Query, Ui};
use crate::texts::{Text, text};

/// The key of the form that asks for a move.
pub(crate) const TYPING: &str = "ask-move";

/// Places a stone or, if that needs confirming, has it await a second tap.
pub(crate) fn tap(point: Point, needs_confirming: bool, cx: &mut Context) -> Handled {
    if let Some(handled) = cx.with_page(|page, cx| page.touch(point, cx)) {
        return handled;
    } else if needs_confirming && cx.feedback.pending != Some(point) {
        cx.page().playable_game()?.check(Action::Place(point))?;
        cx.feedback.pending = Some(point);
        return Ok(());
    }
    act(Action::Place(point)).run(cx)
}

fn act(action: Action) -> Message {
    Message::new(move |cx| {
        cx.feedback.clear();
        if let Action::Place(point) = action
            && let Some(handled) = cx.with_page(|page, cx| page.touch(point, cx))
        {
            return handled;
        }
        cx.page().playable_game()?.check(action)?;
        cx.feedback.pending = None;
        cx.with_page(|page, cx| page.play(action, cx))
    })
}

/// The choices of a Swap opening, if one is due from a person here.
pub(crate) fn choice_buttons(ui: &Ui) -> Vec<ButtonView> {
    let game = ui.page().playable_game();
    let turn = game.as_ref().ok().and_then(Game::turn);
    let choices = if let Some(Turn::Choose { choices, .. }) = turn { choices } else { &[] };
    for choice in Colour::ALL.map(Choice::Take).into_iter().chain([Choice::AddTwo]) {
        let checked = game.clone().and_then(|game| Ok(game.check(Action::Choose(choice))?));
        ui.explain(choice.name(), checked.err());
    }
    choices.iter().map(|&choice| ui.button(choice.name(), act(Action::Choose(choice)))).collect()
}

pub(crate) fn place_button(ui: &Ui) -> Option<ButtonView> {
    let point = ui.feedback.pending?;
    Some(ui.labelled("place", text("place").with("point", point), act(Action::Place(point))))
}

/// For a screen reader. Typing stays while the opponent moves, and so keeps the focus.
pub(super) fn actions(size: Size, can_type: Option<bool>, ui: &Ui) -> Vec<ButtonView> {
    let ask = Message::new(move |cx| {
        let last_column = Point::new(size.lines() - 1, 0).column_letter().to_string();
        let message = text(TYPING).with("lines", size.lines()).with("column", last_column);
        cx.dialogs.ask(Prompt::form(message, String::new(), None, read_move));
        Ok(())
    });
    let say = |(id, query)| {
        ui.button(
            id,
            Message::new(move |cx| {
                cx.feedback.query = Some(query);
                Ok(())
            }),
        )
    };
    let queries = [
        ("say-last-move", Query::LastMove),
        ("say-threats", Query::Threats),
        ("say-stones", Query::Stones),
    ];
    let typing = can_type.map(|enabled| ui.button("type-move", ask).enabled_if(enabled));
    typing.into_iter().chain(queries.map(say)).collect()
}

/// Dictation puts in spaces and full stops, and other keyboards have letters that only look Latin.
fn read_move(typed: &str) -> Result<Message, Text> {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xFEE0).unwrap_or(letter),
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        _ => letter,
    };
    let letters = typed.trim_end_matches(['.', '。']).chars().filter(|it| !it.is_whitespace());
    let point = letters.map(narrow).collect::<String>().parse().map_err(|_| text("not-a-point"))?;
    Ok(act(Action::Place(point)))
}
