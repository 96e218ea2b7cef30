use super::state::OnlinePage;
use super::{board_view, lobby};
use crate::api::{Fact, LobbyView, Screen};
use crate::messages::{OnlineMessage, SettingsMessage};
use crate::runtime::Ui;
use crate::stores::online::{MAX_GAMES, OnlineGames};
use crate::stores::settings::UserSettings;
use crate::texts::text;
use crate::widgets;

/// The screen of the open online game: its board, or its lobby while it has no board.
pub(crate) fn game_view(online: &OnlineGames, settings: &UserSettings, ui: &Ui) -> Screen {
    let Some(game) = online.open_game() else { return Screen::Loading };
    if let Some(lobby) = game.lobby() {
        return Screen::Lobby { lobby: LobbyView::of(game, lobby, settings, ui) };
    }
    match board_view::game(game, ui) {
        Some(game) => Screen::Game { game },
        None => Screen::Loading,
    }
}

impl OnlinePage {
    pub(crate) fn options_view(&self, settings: &UserSettings, ui: &Ui) -> Screen {
        let Some(draft) = self.draft else { return Screen::Loading };
        let mut label = text("create-link");
        if let Some(pace) = draft.pace() {
            label = text("two-facts").with("first", label).with("second", pace);
        }
        let start = ui.labelled("start", label, OnlineMessage::Invite(draft));
        let mut options = widgets::options_page(
            draft,
            None,
            |changed| OnlineMessage::Draft(changed).into(),
            start,
            ui,
        );

        let limits = text("link-limits").with("pace", lobby::time_limit(draft));
        options.intro = Some(Fact::of(&limits.with("games", MAX_GAMES)));
        let change_name = ui.button("your-name", SettingsMessage::AskForName);
        options.entries.push(widgets::name_entry(change_name, settings.name));
        Screen::Options { options }
    }
}
