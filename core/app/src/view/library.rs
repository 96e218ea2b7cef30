use gomoku_engine::Level;
use gomoku_rules::{Colour, Outcome, Player};

use super::{ButtonView, Fact, MenuEntry, MenuSection, MenuView, Sketch, dialog, menu, options};
use crate::command::Command;
use crate::library::{Index, Kept, Library, Shelf, Unreadable};
use crate::options::{Mode, Side};
use crate::pick::Pick;
use crate::records::Format;
use crate::study::{Browser, Origin, Study};
use crate::table::Help;
use crate::texts::{colour_name, text};

pub(super) fn list(library: &Library, storage_is_temporary: bool) -> MenuView {
    let unopened = Shelf::default();
    let shelf = library.shelf.as_ref().unwrap_or(&unopened);
    let mut games: Vec<MenuEntry> =
        shelf.games.iter().map(|(number, kept)| game(*number, kept)).collect();
    let turn = |command, key| MenuEntry::new(ButtonView::labelled(command, text(key).say()));
    games.splice(..0, shelf.has_newer().then(|| turn(Command::Previous, "newer-games")));
    games.extend(shelf.has_older().then(|| turn(Command::Next, "older-games")));
    let mut sections = vec![
        MenuSection {
            facts: results(&library.index),
            ..MenuSection::new("heading-results", Vec::new())
        },
        MenuSection::new(
            "heading-import",
            [Command::Paste, Command::PickFile].map(MenuEntry::of).to_vec(),
        ),
        MenuSection::new("heading-games", games),
    ];
    if library.index.games == 0 && shelf.games.is_empty() {
        sections[2]
            .facts
            .push(Fact::new(text("no-games").say(), text("games-kept").with("games", 0).say()));
    }
    sections[2].facts.extend(storage_is_temporary.then(|| Fact::of(&text("storage-temporary"))));
    sections.retain(|section| !section.entries.is_empty() || !section.facts.is_empty());
    MenuView { title: text("library").say(), sections }
}

pub(super) fn link(index: &Index) -> MenuEntry {
    MenuEntry {
        about: Some(text("games-kept").with("games", index.games).say()),
        ..MenuEntry::of(Command::OpenLibrary)
    }
}

pub(super) fn ways_to_share(study: Option<&Study>) -> MenuView {
    let ways =
        Format::ALL.iter().copied().map(Some).chain([None]).map(Command::Share).map(MenuEntry::of);
    let mut sections = vec![MenuSection::new("heading-share", ways.collect())];
    if let Some(Study::Review(Browser { origin: Origin::Library(Some(_)), .. })) = study {
        sections.push(MenuSection::new("library", vec![MenuEntry::of(Command::Delete)]));
    }
    MenuView { title: text("this-game").say(), sections }
}

fn results(index: &Index) -> Vec<Fact> {
    let fact = |&level: &Level| {
        let &[won, lost, drawn] =
            index.results.get(level.name()).filter(|&&tally| tally != [0; 3])?;
        Some(Fact {
            label: options::label(Pick::Level(level), Mode::VsComputer),
            value: text("results").with("won", won).with("lost", lost).with("drawn", drawn).say(),
            percent: menu::percent(
                won as usize,
                won.saturating_add(lost).saturating_add(drawn) as usize,
            ),
        })
    };
    Level::ALL.iter().filter_map(fact).collect()
}

fn game(number: u32, kept: &Result<Kept, Unreadable>) -> MenuEntry {
    let (label, about) = match kept {
        Ok(kept) => {
            let setup = options::setup(kept.options, kept.help != Help::default());
            let about = text("kept-about").with("date", kept.date()).with("setup", setup);
            (result(kept), about.with("stones", kept.game.board().stone_count()))
        }
        Err(Unreadable::Unreachable(cause)) => {
            (text("kept-unreadable").say(), text("kept-cause").cause(cause))
        }
        Err(Unreadable::Damaged(damage)) => {
            let cause = dialog::cause(damage).unwrap_or(text("damage-newer")).say();
            (text("kept-unreadable").say(), text("kept-cause").with("cause", cause))
        }
    };
    let button = ButtonView::labelled(Command::OpenKept(number), label);
    let sketch = kept.as_ref().ok().map(|kept| Sketch::of(kept.game.board()));
    MenuEntry { about: Some(about.say()), sketch, ..MenuEntry::new(button) }
}

/// Who played, and how it ended.
pub(super) fn result(kept: &Kept) -> String {
    let result = match kept.winning_side() {
        Some(Side::One) => "won",
        Some(Side::Two) => "lost",
        None if kept.game.outcome().is_some() => "drawn",
        None => "unfinished",
    };
    if kept.options.mode() == Mode::Online {
        return text("kept-online").with("result", result).say();
    } else if let Some(level) = kept.options.level() {
        let level = options::label(Pick::Level(level), Mode::VsComputer);
        return text("kept-vs-computer").with("level", level).with("result", result).say();
    }
    let name = |player| {
        let unsettled = if player == Player::First { Colour::Black } else { Colour::White };
        let colour = kept.game.colour_of(player).unwrap_or(unsettled);
        Some(kept.name(player))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| colour_name(Some(colour)))
    };
    let (key, first) = match kept.game.outcome().map(Outcome::winner) {
        Some(Some(winner)) => ("kept-won", winner),
        Some(None) => ("kept-drawn", Player::First),
        None => ("kept-unfinished", Player::First),
    };
    text(key).with("one", name(first)).with("two", name(first.other())).say()
}
