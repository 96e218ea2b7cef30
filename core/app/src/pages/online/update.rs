use gomoku_online::{BadAddress, Goal, Greeting, Invitation, RoomAction, Server, Setup};

use super::state::OnlinePage;
use crate::api::Effect;
use crate::game::{Mode, Options, Side};
use crate::messages::{Message, OnlineMessage, PlayMessage};
use crate::page::Page;
use crate::runtime::{Context, Prompt};
use crate::stores::online::{OnlineGame, OnlineGames};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};
use crate::widgets;

impl OnlinePage {
    pub(crate) fn update(
        &mut self,
        message: OnlineMessage,
        online: &mut OnlineGames,
        settings: &mut UserSettings,
        cx: &mut Context,
    ) {
        match message {
            OnlineMessage::Show(seat) => online.show(seat, cx),
            OnlineMessage::ShowAll => cx.open(Page::OnlineList),
            OnlineMessage::QuickMatch if online.game_on_the_clock().is_some() => {
                cx.dialogs
                    .ask(Prompt::question(text("ask-second-game"), OnlineMessage::EnterQueue));
            }
            OnlineMessage::QuickMatch | OnlineMessage::EnterQueue => {
                if let Some(server) = server_or_ask(settings, message, cx)
                    && online.make_room(cx)
                {
                    online.enter(server, Goal::Queue, None, cx);
                }
            }
            OnlineMessage::OpenOptions => {
                if server_or_ask(settings, message, cx).is_some() {
                    self.draft = Some(settings.options(Mode::Online));
                    cx.open(Page::OnlineOptions);
                }
            }
            OnlineMessage::Draft(options) => self.draft = Some(options),
            OnlineMessage::Invite(options) => invite(options, online, settings, cx),
            OnlineMessage::AskForLink => {
                cx.dialogs.ask(Prompt::form(
                    text("ask-invitation"),
                    String::new(),
                    None,
                    read_link,
                ));
            }
            OnlineMessage::AskForServer => {
                cx.dialogs.ask(widgets::first_server_form(settings, read_link_or_server));
            }
            OnlineMessage::Open(link) => open_link(link, online, cx),
            OnlineMessage::ShareLink(link) => {
                let invitation = text("invitation").with("link", link.link());
                cx.effects.push(Effect::ShareText { text: invitation.say() });
            }
            OnlineMessage::Join => {
                let is_slow = online.open_game().is_some_and(OnlineGame::is_slow);
                if online.game_on_the_clock().is_some() && !is_slow {
                    cx.dialogs
                        .ask(Prompt::question(text("ask-second-game"), OnlineMessage::TakeSeat));
                } else {
                    take_seat(online, settings, cx);
                }
            }
            OnlineMessage::TakeSeat => take_seat(online, settings, cx),
            OnlineMessage::Cancel if online.open_game().is_some_and(OnlineGame::is_expected) => {
                cx.dialogs.ask(Prompt::warning(text("ask-cancel-link"), OnlineMessage::Leave));
            }
            OnlineMessage::Cancel | OnlineMessage::Leave => {
                online.leave_open_game(cx);
                cx.close_page();
            }
            OnlineMessage::PlayComputer => {
                // Keep an open invitation, since its link may have been sent. The host is told when
                // someone joins.
                if !online.open_game().is_some_and(|game| {
                    game.is_expected() || game.has_ended() || game.client.is_outdated()
                }) {
                    online.leave_open_game(cx);
                }
                cx.close_page();
                cx.send(PlayMessage::Start(settings.options(Mode::VsComputer)));
            }
            OnlineMessage::Resign => {
                let words = text("ask-resign").with("who", "you");
                // If the game's data is too new for this version of the app, the app can't send
                // actions. It can still leave the game, which counts as resigning.
                let resign = if online.open_game().is_some_and(OnlineGame::awaits_update) {
                    OnlineMessage::Leave
                } else {
                    OnlineMessage::Send(RoomAction::Resign)
                };
                cx.dialogs.ask(Prompt::warning(words, resign));
            }
            OnlineMessage::CallOff => {
                let seen = online.open_game().and_then(OnlineGame::seen);
                let is_rematch = seen.is_some_and(|seen| seen.round > 0);
                let kind = if is_rematch { "rematch" } else { "first" };
                let words = text("ask-call-off").with("kind", kind);
                cx.dialogs.ask(Prompt::warning(words, OnlineMessage::Send(RoomAction::CallOff)));
            }
            OnlineMessage::AskToAcceptDraw => {
                let accept = OnlineMessage::Send(RoomAction::AcceptDraw);
                cx.dialogs.ask(Prompt::question(text("ask-accept-draw"), accept));
            }
            OnlineMessage::Send(action) => {
                cx.feedback.pending = None;
                if let Some(game) = online.open_game_mut() {
                    game.client.act(action);
                }
            }
        }
    }
}

/// Returns the user's server. If none is set, it opens a form that asks for one, and submitting
/// that form sends the message `again`.
fn server_or_ask(
    settings: &UserSettings,
    again: OnlineMessage,
    cx: &mut Context,
) -> Option<Server> {
    let server = settings.server().cloned();
    if server.is_none() {
        let mut form = widgets::first_server_form(settings, widgets::read_server);
        form.on_yes = Some(again.into());
        cx.dialogs.ask(form);
    }
    server
}

fn invite(
    options: Options,
    online: &mut OnlineGames,
    settings: &mut UserSettings,
    cx: &mut Context,
) {
    settings.remember(options);
    let Some(server) = server_or_ask(settings, OnlineMessage::Invite(options), cx) else { return };
    if online.make_room(cx) {
        let host = options.player(Side::One);
        let setup = Setup { settings: options.settings, clock: options.clock, host };
        let greeting = Greeting { name: settings.name, days: options.days };
        online.enter(server, Goal::Create(setup), Some(greeting), cx);
    }
}

fn open_link(link: Invitation, online: &mut OnlineGames, cx: &mut Context) {
    match online.games.iter().find(|game| game.invitation().as_ref() == Some(&link)) {
        Some(game) => online.show(game.client.token(), cx),
        None => online.enter(link.server, Goal::Follow(link.game), None, cx),
    }
}

fn take_seat(online: &mut OnlineGames, settings: &mut UserSettings, cx: &mut Context) {
    if !online.make_room(cx) {
        return;
    }
    let Some(game) = online.open_game_mut() else { return };
    // The seat's token must be saved before the join request is sent. Otherwise a restart would
    // load this game as one that is only being watched, and discard it along with the token.
    game.is_token_saved = false;
    game.client.greet(Greeting { name: settings.name, days: None });
    game.client.join();
    settings.adopt_server(game.client.server());
}

fn read_link(typed: &str) -> Result<Message, Text> {
    let link = Invitation::find(typed).unwrap_or(Err(BadAddress::NotAnInvitation))?;
    Ok(OnlineMessage::Open(link).into())
}

fn read_link_or_server(typed: &str) -> Result<Message, Text> {
    match Invitation::find(typed) {
        Some(_) => read_link(typed),
        None => widgets::read_server(typed),
    }
}
