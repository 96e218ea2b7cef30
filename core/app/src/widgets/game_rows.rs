//! The rows of a list of the library's games.

use gomoku_rules::{Colour, Outcome, Player};

use crate::api::{MenuEntry, Sketch};
use crate::game::{LibraryGame, Mode, Side, rung_name, write_name};
use crate::messages::LibraryMessage;
use crate::runtime::Ui;
use crate::stores::library::{Fetched, Unreadable};
use crate::texts::{colour_name, joined, text};

pub(crate) fn game_button_id(number: u32) -> String {
    format!("game-{number}")
}

pub(crate) fn game_rows(games: &[Fetched], ui: &Ui) -> Vec<MenuEntry> {
    let mut rows = Vec::new();
    for (row, Fetched { number, game }) in games.iter().enumerate() {
        rows.push(match game {
            Ok(game) => game_row(row, *number, game, ui),
            Err(fault) => unreadable_row(*number, fault, ui),
        });
    }
    rows
}

fn game_row(row: usize, number: u32, game: &LibraryGame, ui: &Ui) -> MenuEntry {
    let origin = [&game.origin.date, &game.origin.event];
    let stated = origin.into_iter().filter(|words| !words.is_empty()).cloned();
    let about = text("kept-about")
        .with("date", joined("two-facts", stated).unwrap_or_else(|| game.date()))
        .with("setup", game.options.summary(game.help.is_any()))
        .with("stones", game.game.board().stone_count());
    let review = LibraryMessage::Review { row, game: game.clone().into() };
    MenuEntry {
        about: Some(about.say()),
        sketch: Some(Sketch::of(game.game.board())),
        ..MenuEntry::new(ui.named(&game_button_id(number), game_result(game), review))
    }
}

/// The row for a game that can't be read. Pressing it offers to delete the game, unless the game
/// may be intact, in which case the row is disabled.
fn unreadable_row(number: u32, fault: &Unreadable, ui: &Ui) -> MenuEntry {
    let about = match fault {
        Unreadable::Unreachable(cause) => text("kept-cause").cause(cause),
        Unreadable::Damaged(damage) => text("kept-cause").with("cause", damage.cause()),
    };
    let delete = LibraryMessage::AskToDeleteUnreadable(number);
    let button = ui.labelled(&game_button_id(number), text("kept-unreadable"), delete);
    MenuEntry {
        about: Some(about.say()),
        ..MenuEntry::new(button.enabled_if(!fault.may_be_whole()))
    }
}

/// Who played, and how it ended.
pub(crate) fn game_result(game: &LibraryGame) -> String {
    let outcome = game.game.outcome();
    let result = if outcome.is_some() { Side::result(game.winning_side()) } else { "unfinished" };
    if game.options.mode() == Mode::Online {
        let mut parts = vec![text("kept-online").with("result", result).say()];
        parts.extend(write_name(game.options.names[Side::Two as usize]));
        return joined("two-facts", parts).unwrap_or_default();
    }
    if let Some(rung) = game.options.rung()
        && outcome.is_some()
    {
        let key = if game.help.from_position { "kept-from-position" } else { "kept-vs-computer" };
        return text(key).with("level", rung_name(rung)).with("result", result).say();
    }
    let (key, named_first) = match outcome.map(Outcome::winner) {
        Some(Some(winner)) => ("kept-won", winner),
        Some(None) => ("kept-drawn", Player::First),
        None => ("kept-unfinished", Player::First),
    };
    let one = name_or_colour(game, named_first);
    let two = name_or_colour(game, named_first.other());
    text(key).with("one", one).with("two", two).say()
}

fn name_or_colour(game: &LibraryGame, player: Player) -> String {
    let name = game.name(player);
    if !name.is_empty() {
        return name;
    }
    // A game can end before its opening has given anyone a colour.
    let usual = if player == Player::First { Colour::Black } else { Colour::White };
    colour_name(Some(game.game.colour_of(player).unwrap_or(usual)))
}
