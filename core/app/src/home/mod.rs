//! The first page, which leads to all the others.

use crate::api::{HomeView, MenuEntry, Screen, Sketch};
use crate::online::{Online, OnlineCommand};
use crate::play::Play;
use crate::puzzles::Puzzles;
use crate::runtime::{Feature, Request, Ui};
use crate::settings::Preferences;
use crate::texts::text;

#[derive(Clone, Debug)]
pub(crate) struct Home;

impl Feature for Home {
    fn view(&self, ui: &Ui) -> Screen {
        let entries = Vec::from_iter(ui.features().filter_map(|feature| feature.home_entry(ui)));
        let entry = |id| -> MenuEntry {
            entries.iter().find(|it| it.button.id == id).expect("it is on the list").clone()
        };
        let (online, online_games) = ui.get::<Online>().on_home(ui);
        let no_server =
            || MenuEntry::explained(ui.button("get-server", OnlineCommand::AskForServer));
        let home = HomeView {
            title: text("app-name").say(),
            tagline: text("tagline").say(),
            banner: Sketch::banner(),
            saved: online.into_iter().chain(ui.get::<Play>().saved_games(ui)).collect(),
            new_game_heading: text("new-game").say(),
            modes: Play::modes(ui),
            online_heading: text("heading-online").say(),
            quick_match: ui.button("quick-match", OnlineCommand::QuickMatch),
            invite: ui.button("online-options", OnlineCommand::OpenOptions),
            join: ui.button("join-by-link", OnlineCommand::AskForLink),
            coach_heading: text("heading-coach").say(),
            guide: entry("learn"),
            puzzles: entry("puzzles"),
            library: entry("library"),
            settings: ui.button("settings", Request::Settings),
            entries,
            daily: Some(ui.get::<Puzzles>().daily_entry(ui)),
            online_games,
            no_server: ui.get::<Preferences>().server().is_none().then(no_server),
        };
        Screen::Home { home }
    }
}
