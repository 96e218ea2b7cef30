use gomoku_engine::Rung;
use gomoku_rules::{Colour, Outcome, Player, WinRule};

use super::catalogue::{GameId, Unreadable};
use super::commands::{Library, LibraryCommand as Command};
use super::filter::{Ending, Filter, Kind};
use super::index::{self, Index};
use crate::api::{
    Effect, Fact, MenuEntry, MenuSection, MenuView, OptionGroup, Selectable, SettingsView, Sketch,
};
use crate::game::{LibraryGame, Mode, Side, rung_name, write_name};
use crate::ladder::Ladder;
use crate::runtime::{Request, Ui};
use crate::texts::{Text, colour_name, joined, text};

const PAGE: usize = 20;
/// Fewer games than this need no filter.
const FEW_GAMES: u32 = 2;

impl Library {
    fn matches(&self) -> impl Iterator<Item = (GameId, Result<&LibraryGame, &Unreadable>)> {
        let (matches, is_filtered) = (self.filter.matcher(), self.filter.is_any());
        self.files.catalogue.entries().filter(move |it| !is_filtered || it.1.is_ok_and(&matches))
    }

    fn count(&self) -> Text {
        match self.files.progress() {
            Some(percent) => text("library-reading").with("percent", percent),
            None => text("games-found")
                .with("games", self.matches().count())
                .with("all", self.files.index.games),
        }
    }
}

pub(super) fn list(library: &Library, ui: &Ui) -> MenuView {
    let Library { files, filter, skipped, .. } = library;
    let page = Vec::from_iter(library.matches().skip(*skipped).take(PAGE + 1));
    let turn = |id, key, to| MenuEntry::new(ui.labelled(id, text(key), Command::Turn(to)));
    let about = if filter.is_any() {
        Some(library.count().say())
    } else {
        text("filter").attribute("about")
    };
    let find =
        MenuEntry { about, ..MenuEntry::new(ui.button("filter", Command::ShowFilter(true))) };
    let mut games =
        Vec::from_iter((files.index.games >= FEW_GAMES || filter.is_any()).then_some(find));
    let clear = ui.button("clear-filter", Command::Filter(Filter::default()));
    games.extend(filter.is_any().then(|| MenuEntry::new(clear)));
    games.extend(skipped.checked_sub(PAGE).map(|to| turn("previous", "newer-games", to)));
    games.extend(page.iter().take(PAGE).map(|&(id, game)| entry(id, game, ui)));
    games.extend((page.len() > PAGE).then(|| turn("next", "older-games", skipped + PAGE)));

    // Someone who has turned a page or set a filter is looking for a game.
    let is_looking = *skipped > 0 || filter.is_any();
    let none = || Fact::new(text("no-games").say(), text("games-kept").with("games", 0).say());
    let mut facts = Vec::from_iter((files.index.games == 0 && page.is_empty()).then(none));
    let rebuilt = if files.is_rebuilding() { "library-rebuilding" } else { "library-rebuilt" };
    facts.extend(
        (files.found > 1).then(|| Fact::of(&text(rebuilt).with("games", files.index.games))),
    );
    facts.extend(
        (ui.store.is_temporary && !is_looking).then(|| Fact::of(&text("storage-temporary"))),
    );
    let ways_in = [
        ui.button("paste", Command::Ask(Effect::Paste)),
        ui.button("pick-file", Command::Ask(Effect::PickFile)),
        ui.button("backup", Request::Backup),
    ];
    let mut sections = vec![
        MenuSection::new("heading-rating", vec![ui.get::<Ladder>().entry(ui)]),
        MenuSection {
            facts: results(&files.index),
            ..MenuSection::new("heading-results", Vec::new())
        },
        MenuSection::new("heading-import", ways_in.map(MenuEntry::explained).into()),
    ];
    sections.extend(ui.features().filter_map(|feature| feature.library_section(ui)));
    sections.retain(|_| !is_looking);
    sections.push(MenuSection { facts, ..MenuSection::new("heading-games", games) });
    sections.retain(|section| !section.entries.is_empty() || !section.facts.is_empty());
    // After a deletion, the next older game has the place.
    let place = library.place.and_then(|place| page.iter().take(PAGE).find(|it| it.0 <= place));
    MenuView {
        place: place.map(|it| button_id(it.0)),
        ..MenuView::new(text("library").say(), sections)
    }
}

pub(super) fn filter(library: &Library, ui: &Ui) -> SettingsView {
    let filter = &library.filter;
    let value = |group: &str, name: Option<&str>, label: Option<String>, changed: Filter| {
        let label = text(label.filter(|_| name.is_some()).unwrap_or("filter-any".into()));
        let (id, is_chosen) = (format!("{group}-{}", name.unwrap_or("any")), changed == *filter);
        Selectable::new(ui.labelled(&id, label, Command::Filter(changed)), is_chosen)
    };
    let opponents = [None].into_iter().chain(Kind::ALL.map(Some)).map(|opponent| {
        let name = opponent.map(Kind::name);
        let key =
            name.map(|name| if name == Mode::Online.name() { "against-online" } else { name });
        value("against", name, key.map(String::from), Filter { opponent, ..filter.clone() })
    });
    let results = [None].into_iter().chain(Ending::ALL.map(Some)).map(|result| {
        let name = result.map(Ending::name);
        value(
            "ended",
            name,
            name.map(|name| format!("ended-{name}")),
            Filter { result, ..filter.clone() },
        )
    });
    let rules = [None].into_iter().chain(WinRule::ALL.iter().copied().map(Some)).map(|rule| {
        let name = rule.map(WinRule::name);
        value(
            "under",
            name,
            name.map(|name| format!("rule-{name}")),
            Filter { rule, ..filter.clone() },
        )
    });
    let groups = [
        ("heading-opponent", Vec::from_iter(opponents)),
        ("heading-result", results.collect()),
        ("heading-rule", rules.collect()),
    ];
    let name = if filter.name.is_empty() { text("filter-any").say() } else { filter.name.clone() };
    let entries = vec![
        MenuEntry {
            about: Some(name),
            ..MenuEntry::new(ui.button("filter-name", Command::AskForName))
        },
        MenuEntry {
            about: Some(library.count().say()),
            ..MenuEntry::new(ui.button("show-games", Command::ShowFilter(false)))
        },
        MenuEntry::new(
            ui.button("clear-filter", Command::Filter(Filter::default()))
                .enabled_if(filter.is_any()),
        ),
    ];
    SettingsView {
        title: text("filter").say(),
        switches: Vec::new(),
        groups: groups
            .into_iter()
            .filter_map(|(heading, values)| OptionGroup::of(heading, values))
            .collect(),
        sections: vec![MenuSection::new("heading-games", entries)],
    }
}

fn button_id((number, place): GameId) -> String {
    if place == 0 { format!("game-{number}") } else { format!("game-{number}-{place}") }
}

pub(super) fn entry(id: GameId, game: Result<&LibraryGame, &Unreadable>, ui: &Ui) -> MenuEntry {
    let game = match game {
        Ok(game) => game,
        Err(fault) => {
            let about = match fault {
                Unreadable::Unreachable(cause) => text("kept-cause").cause(cause),
                Unreadable::Damaged(damage) => text("kept-cause").with("cause", damage.cause()),
            };
            let delete = Command::AskToDelete(
                Command::DeleteUnreadable(id.0).into(),
                "ask-delete-unreadable",
            );
            let button = ui
                .labelled(&button_id(id), text("kept-unreadable"), delete)
                .enabled_if(!fault.may_be_whole());
            return MenuEntry { about: Some(about.say()), ..MenuEntry::new(button) };
        }
    };
    let when = [&game.origin.date, &game.origin.event].into_iter().filter(|it| !it.is_empty());
    let about = text("kept-about")
        .with("date", joined("two-facts", when.cloned()).unwrap_or_else(|| game.date()));
    let about = about
        .with("setup", game.options.summary(game.help.is_any()))
        .with("stones", game.game.board().stone_count());
    let button = ui.named(&button_id(id), result(game), Command::Review(id, game.clone()));
    MenuEntry {
        about: Some(about.say()),
        sketch: Some(Sketch::of(game.game.board())),
        ..MenuEntry::new(button)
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

/// Who played, and how it ended.
pub(crate) fn result(game: &LibraryGame) -> String {
    let result = game.game.outcome().map_or("unfinished", |_| Side::result(game.winning_side()));
    if game.options.mode() == Mode::Online {
        let friend = write_name(game.options.names[Side::Two as usize]);
        let parts = [text("kept-online").with("result", result).say()].into_iter().chain(friend);
        return joined("two-facts", parts).unwrap_or_default();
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
