use gomoku_engine::Rung;
use gomoku_records::Wishes;
use gomoku_rules::{Colour, Outcome, Player, Size, WinRule};

use super::commands::LibraryCommand as Command;
use super::faults;
use super::files::{Files, LibraryPage, Unreadable};
use super::import::Import;
use super::index::{self, Index};
use crate::api::{
    Effect, Fact, MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Selectable, Sketch,
};
use crate::board;
use crate::game::{LibraryGame, Mode, Side, rung_name};
use crate::ladder::Ladder;
use crate::runtime::{Message, Request, Ui};
use crate::saves::Damage;
use crate::texts::{colour_name, sentences, text};

pub(super) fn list(Files { index, page, .. }: &Files, ui: &Ui) -> MenuView {
    let unopened = LibraryPage::default();
    let page = page.as_ref().unwrap_or(&unopened);
    let turn = |id, key, command| MenuEntry::new(ui.labelled(id, text(key), command));
    let mut games =
        Vec::from_iter(page.has_newer().then(|| turn("previous", "newer-games", Command::Newer)));
    games.extend(page.games.iter().map(|(number, game)| entry(*number, game, ui)));
    games.extend(page.has_older().then(|| turn("next", "older-games", Command::Older)));
    let ways_in = [("paste", Effect::Paste), ("pick-file", Effect::PickFile)];
    let ways_in =
        ways_in.map(|(id, effect)| MenuEntry::explained(ui.button(id, Command::Ask(effect))));
    let none = || Fact::new(text("no-games").say(), text("games-kept").with("games", 0).say());
    let mut facts = Vec::from_iter((index.games == 0 && page.games.is_empty()).then(none));
    facts.extend(ui.store.is_temporary.then(|| Fact::of(&text("storage-temporary"))));
    let mut sections = vec![
        MenuSection::new("heading-rating", vec![ui.get::<Ladder>().entry(ui)]),
        MenuSection { facts: results(index), ..MenuSection::new("heading-results", Vec::new()) },
        MenuSection::new("heading-import", ways_in.into()),
    ];
    sections.extend(ui.features().filter_map(|feature| feature.library_section(ui)));
    sections.push(MenuSection { facts, ..MenuSection::new("heading-games", games) });
    sections.retain(|section| !section.entries.is_empty() || !section.facts.is_empty());
    MenuView { title: text("library").say(), sections }
}

pub(super) fn import(import: &Import, ui: &Ui) -> OptionsView {
    let game = LibraryGame::imported(import.record.clone(), ui.now);
    let (settings, (stated_size, stated_rule)) = (game.options.settings, import.draft.stated());
    // A value is on offer if the record leaves it open, and is legal with it.
    let button = |id: String, wish: &dyn Fn(&mut Wishes)| {
        let mut wishes = import.wishes;
        wish(&mut wishes);
        let result = Import::new(import.draft.clone(), wishes).ok();
        let shown = Box::new(result.as_ref().unwrap_or(import).clone());
        ui.button(&id, Command::Show(shown)).enabled_if(result.is_some())
    };
    let rules = WinRule::ALL.iter().filter(|_| stated_rule.is_none()).map(|&rule| {
        let wish = |wishes: &mut Wishes| wishes.rule = Some(rule);
        Selectable::new(button(format!("rule-{}", rule.name()), &wish), rule == settings.rule())
    });
    let lines = settings.size().lines();
    let size =
        board::stepper("heading-size", text("board-size").with("lines", lines), |way, step| {
            let size = Size::new(lines.saturating_add_signed(step).into()).ok();
            button(format!("lines-{way}"), &|wishes| wishes.size = size).enabled_if(size.is_some())
        });
    let summary = text("import-summary").with("setup", game.options.summary(false));
    let summary = summary.with("stones", game.game.board().stone_count());
    let about = [summary].into_iter().chain(import.notes.iter().map(|&note| faults::note(note)));
    OptionsView {
        title: text("import").say(),
        intro: Some(Fact::new(
            result(&game),
            sentences(about.map(|it| Some(it.say()))).unwrap_or_default(),
        )),
        groups: Vec::from_iter(OptionGroup::of("heading-rule", rules.collect())),
        steppers: Vec::from_iter(stated_size.is_none().then_some(size)),
        start: ui.labelled("start", text("import-open"), Command::Add(game)),
    }
}

fn results(index: &Index) -> Vec<Fact> {
    let fact = |rung| {
        let &[won, lost, drawn] =
            index.results.get(&index::key(rung)).filter(|&&tally| tally != [0; 3])?;
        Some(Fact {
            label: rung_name(rung).say(),
            value: text("results").with("won", won).with("lost", lost).with("drawn", drawn).say(),
            percent: Fact::percent(
                won as usize,
                won.saturating_add(lost).saturating_add(drawn) as usize,
            ),
        })
    };
    Rung::all().filter_map(fact).collect()
}

fn entry(number: u32, game: &Result<LibraryGame, Unreadable>, ui: &Ui) -> MenuEntry {
    let about = match game {
        Ok(game) => (text("kept-about").with("date", game.date()))
            .with("setup", game.options.summary(game.help.is_any()))
            .with("stones", game.game.board().stone_count()),
        Err(Unreadable::Unreachable(cause)) => text("kept-cause").cause(cause),
        Err(Unreadable::Damaged(damage)) => text("kept-cause").with("cause", damage.cause()),
    };
    let (label, open): (String, Message) = match game {
        Ok(game) => (result(game), Request::Review(game.clone(), Some(number)).into()),
        Err(_) => (
            text("kept-unreadable").say(),
            Command::AskToDelete(number, "ask-delete-unreadable").into(),
        ),
    };
    let sketch = game.as_ref().ok().map(|game| Sketch::of(game.game.board()));
    // A newer app, or a better day for the disk, may yet read the others.
    let may_be_whole =
        matches!(game, Err(Unreadable::Unreachable(_) | Unreadable::Damaged(Damage::Newer)));
    let button = ui.named(&format!("game-{number}"), label, open).enabled_if(!may_be_whole);
    MenuEntry { about: Some(about.say()), sketch, ..MenuEntry::new(button) }
}

/// Who played, and how it ended.
fn result(game: &LibraryGame) -> String {
    let result = game.game.outcome().map_or("unfinished", |_| Side::result(game.winning_side()));
    if game.options.mode() == Mode::Online {
        return text("kept-online").with("result", result).say();
    } else if let Some(rung) = game.options.rung() {
        return text(if game.help.from_position {
            "kept-from-position"
        } else {
            "kept-vs-computer"
        })
        .with("level", rung_name(rung))
        .with("result", result)
        .say();
    }
    let name = |player| {
        let unsettled = if player == Player::First { Colour::Black } else { Colour::White };
        let colour = game.game.colour_of(player).unwrap_or(unsettled);
        Some(game.name(player))
            .filter(|name| !name.is_empty())
            .unwrap_or_else(|| colour_name(Some(colour)))
    };
    let (key, first) = match game.game.outcome().map(Outcome::winner) {
        Some(Some(winner)) => ("kept-won", winner),
        Some(None) => ("kept-drawn", Player::First),
        None => ("kept-unfinished", Player::First),
    };
    text(key).with("one", name(first)).with("two", name(first.other())).say()
}
