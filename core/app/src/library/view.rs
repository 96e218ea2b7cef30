use gomoku_engine::Rung;
use gomoku_rules::{Colour, Outcome, Player, WinRule};

use super::commands::{Library, LibraryCommand as Command, List, PAGE};
use super::facts::Source;
use super::fetch::{Fetched, Unreadable};
use super::filter::{Ending, Filter};
use super::results::Tally;
use crate::api::{
    Effect, Fact, MenuEntry, MenuSection, MenuView, OptionGroup, Selectable, SettingsView, Sketch,
};
use crate::game::{LibraryGame, Mode, Side, rung_name, write_name};
use crate::ladder::Ladder;
use crate::runtime::{Request, Ui};
use crate::texts::{Text, colour_name, joined, text};

/// Fewer games than this need no filter.
const FEW_GAMES: usize = 2;

impl Library {
    fn found(&self) -> Text {
        if !self.games.is_ready() {
            return text("library-reading");
        }
        text("games-found").with("games", self.list.matches.len()).with("all", self.count)
    }
}

pub(super) fn list(library: &Library, ui: &Ui) -> MenuView {
    let List { filter, skipped, matches, .. } = &library.list;
    let page = if matches.is_empty() { &[] } else { &library.fetch.games[..] };
    let turn = |id, key, to| MenuEntry::new(ui.labelled(id, text(key), Command::Turn(to)));
    let about = if filter.is_any() {
        Some(library.found().say())
    } else {
        text("filter").attribute("about")
    };
    let find =
        MenuEntry { about, ..MenuEntry::new(ui.button("filter", Command::ShowFilter(true))) };
    let deleting = library.deletions.progress();
    let stop = |_| MenuEntry::new(ui.button("stop", Command::StopDeleting));
    let mut games = Vec::from_iter(deleting.map(stop));
    if deleting.is_none() {
        games.extend((library.count >= FEW_GAMES || filter.is_any()).then_some(find));
        let clear = ui.button("clear-filter", Command::Filter(Filter::default()));
        games.extend(filter.is_any().then(|| MenuEntry::new(clear)));
        games.extend(skipped.checked_sub(PAGE).map(|to| turn("previous", "newer-games", to)));
        games.extend(entries(page, ui));
        let has_older = skipped + PAGE < matches.len() && !page.is_empty();
        games.extend(has_older.then(|| turn("next", "older-games", skipped + PAGE)));
    }

    // Someone who has turned a page or set a filter is looking for a game.
    let is_looking = *skipped > 0 || filter.is_any() || deleting.is_some();
    let mut facts = Vec::new();
    if deleting.is_some() {
        let left = text("games-kept").with("games", library.count).say();
        facts.push(Fact { percent: deleting, ..Fact::new(text("library-deleting").say(), left) });
    }
    if let Some(cause) = library.games.failure() {
        facts.push(Fact::of(&text("library-unreachable").cause(cause)));
    } else if library.count == 0 {
        facts.push(Fact::new(text("no-games").say(), text("games-kept").with("games", 0).say()));
    }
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
            facts: results(&library.list),
            ..MenuSection::new("heading-results", Vec::new())
        },
        MenuSection::new("heading-import", ways_in.map(MenuEntry::explained).into()),
    ];
    sections.extend(ui.features().filter_map(|feature| feature.library_section(ui)));
    sections.retain(|_| !is_looking);
    sections.push(MenuSection { facts, ..MenuSection::new("heading-games", games) });
    sections.retain(|section| !section.entries.is_empty() || !section.facts.is_empty());
    // After a deletion, the next older game has the place.
    let place = library.list.place.and_then(|place| page.get(place).or(page.last()));
    MenuView {
        place: place.map(|fetched| button_id(fetched.number)),
        ..MenuView::new(text("library").say(), sections)
    }
}

pub(super) fn filter(library: &Library, ui: &Ui) -> SettingsView {
    let filter = &library.list.filter;
    let value = |group: &str, name: Option<&str>, label: Option<String>, changed: Filter| {
        let label = text(label.filter(|_| name.is_some()).unwrap_or("filter-any".into()));
        let (id, is_chosen) = (format!("{group}-{}", name.unwrap_or("any")), changed == *filter);
        Selectable::new(ui.labelled(&id, label, Command::Filter(changed)), is_chosen)
    };
    let opponents = [None].into_iter().chain(Source::ALL.map(Some)).map(|opponent| {
        let name = opponent.map(Source::name);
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
            about: Some(library.found().say()),
            ..MenuEntry::new(ui.button("show-games", Command::ShowFilter(false)))
        },
        MenuEntry::new(
            ui.button("clear-filter", Command::Filter(Filter::default()))
                .enabled_if(filter.is_any()),
        ),
    ];
    let matches = &library.list.matches;
    let about = |key| text(key).with("games", matches.len());
    let delete = Command::Delete(matches.clone()).into();
    let together = [
        ui.labelled("export-games", about("export-games"), Request::ExportGames(matches.clone())),
        ui.labelled(
            "delete-games",
            about("delete-games"),
            Command::AskToDelete(about("ask-delete-games"), delete),
        ),
    ];
    let together = together.map(|button| MenuEntry::new(button.enabled_if(!matches.is_empty())));
    SettingsView {
        title: text("filter").say(),
        switches: Vec::new(),
        groups: groups
            .into_iter()
            .filter_map(|(heading, values)| OptionGroup::of(heading, values))
            .collect(),
        sections: vec![
            MenuSection::new("heading-games", entries),
            MenuSection::new("heading-found", together.into()),
        ],
    }
}

fn button_id(number: u32) -> String {
    format!("game-{number}")
}

pub(crate) fn entries(games: &[Fetched], ui: &Ui) -> Vec<MenuEntry> {
    games.iter().enumerate().map(|(place, fetched)| entry(place, fetched, ui)).collect()
}

fn entry(place: usize, Fetched { number, game }: &Fetched, ui: &Ui) -> MenuEntry {
    let id = button_id(*number);
    let game = match game {
        Ok(game) => game,
        Err(fault) => {
            let about = match fault {
                Unreadable::Unreachable(cause) => text("kept-cause").cause(cause),
                Unreadable::Damaged(damage) => text("kept-cause").with("cause", damage.cause()),
            };
            let delete = Command::AskToDelete(
                text("ask-delete-unreadable"),
                Command::Delete([*number].into()).into(),
            );
            let button =
                ui.labelled(&id, text("kept-unreadable"), delete).enabled_if(!fault.may_be_whole());
            return MenuEntry { about: Some(about.say()), ..MenuEntry::new(button) };
        }
    };
    let when = [&game.origin.date, &game.origin.event].into_iter().filter(|it| !it.is_empty());
    let about = text("kept-about")
        .with("date", joined("two-facts", when.cloned()).unwrap_or_else(|| game.date()));
    let about = about
        .with("setup", game.options.summary(game.help.is_any()))
        .with("stones", game.game.board().stone_count());
    let button = ui.named(&id, result(game), Command::Review(place, game.clone()));
    MenuEntry {
        about: Some(about.say()),
        sketch: Some(Sketch::of(game.game.board())),
        ..MenuEntry::new(button)
    }
}

fn results(list: &List) -> Vec<Fact> {
    let fact = |rung: Rung| {
        let &Tally { won, lost, drawn } = list.results.get(&rung.number())?;
        Some(Fact {
            label: rung_name(rung).say(),
            value: text("results").with("won", won).with("lost", lost).with("drawn", drawn).say(),
            percent: Fact::percent(won, won + lost + drawn),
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
    } else if let Some(rung) = game.options.rung().filter(|_| game.game.outcome().is_some()) {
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
