//! Matchmaking, and what a player says to the server besides moves.

use gomoku_online::{BadAddress, Deed, Goal, Greeting, Invitation, Setup, Token};

use super::game::OnlineGame;
use super::state::{Online, Page};
use crate::api::Effect;
use crate::game::{Mode, Options, Side};
use crate::runtime::{Command, Context, Handled, Message, Prompt, Request};
use crate::settings::{Preferences, first_server_form, read_server, server_for};
use crate::texts::{Text, text};

#[derive(Clone)]
pub(crate) enum OnlineCommand {
    Show(Token),
    ShowAll,
    /// Asks first, if another game's clock is running.
    QuickMatch,
    EnterQueue,
    OpenOptions,
    Draft(Options),
    Invite(Options),
    AskForLink,
    AskForServer,
    Open(Invitation),
    ShareLink(Invitation),
    /// Asks first, if that would make two games on the clock.
    Join,
    TakeSeat,
    /// Asks first, if a link may have been sent.
    Cancel,
    Leave,
    PlayComputer,
    Resign,
    CallOff,
    AskToAcceptDraw,
    Send(Deed),
}

impl Command for OnlineCommand {
    type Feature = Online;

    fn update(self, online: &mut Online, cx: &mut Context) -> Handled {
        let name = cx.get::<Preferences>().name();
        match self.clone() {
            Self::Show(seat) => online.show(seat, cx),
            Self::ShowAll => online.turn_to(Page::List, cx),
            Self::QuickMatch if online.has_game_on_the_clock() => {
                cx.dialogs.ask(Prompt::question(text("ask-second-game"), Self::EnterQueue));
            }
            Self::QuickMatch | Self::EnterQueue => {
                if let Some(server) = server_for(self, cx).filter(|_| online.make_room(cx)) {
                    online.enter(server, Goal::Queue, None, cx);
                }
            }
            Self::OpenOptions => {
                if server_for(self, cx).is_some() {
                    let options = cx.get::<Preferences>().options(Mode::Online);
                    online.turn_to(Page::Options(options), cx);
                }
            }
            Self::Draft(options) => online.page = Page::Options(options),
            Self::Invite(options @ Options { settings, clock, days, .. }) => {
                cx.get_mut::<Preferences>().remember(options);
                let goal = Goal::Create(Setup { settings, clock, host: options.player(Side::One) });
                if let Some(server) = server_for(self, cx).filter(|_| online.make_room(cx)) {
                    online.enter(server, goal, Some(Greeting::new(name, days)), cx);
                }
            }
            Self::AskForLink => {
                cx.dialogs.ask(Prompt::form(
                    text("ask-invitation"),
                    String::new(),
                    None,
                    read_link,
                ));
            }
            Self::AskForServer => {
                let read = |typed: &str| match Invitation::find(typed) {
                    Some(_) => read_link(typed),
                    None => read_server(typed),
                };
                cx.dialogs.ask(first_server_form(read, cx));
            }
            Self::Open(link) => {
                match online.games.iter().find(|it| it.invitation().as_ref() == Some(&link)) {
                    Some(game) => online.show(game.client.token(), cx),
                    None => online.enter(link.server, Goal::Follow(link.game), None, cx),
                }
            }
            Self::ShareLink(link) => {
                cx.effects.push(Effect::ShareText {
                    text: text("invitation").with("link", link.link()).say(),
                });
            }
            Self::Join
                if online.has_game_on_the_clock()
                    && !online.shown().is_some_and(OnlineGame::is_slow) =>
            {
                cx.dialogs.ask(Prompt::question(text("ask-second-game"), Self::TakeSeat));
            }
            Self::Join | Self::TakeSeat => {
                if online.make_room(cx)
                    && let Some(OnlineGame { client, is_token_saved, .. }) = online.shown_mut()
                {
                    // A save from before this press would open as a watcher's, which is not kept.
                    *is_token_saved = false;
                    client.greet(Greeting::new(name, None));
                    client.join();
                    cx.get_mut::<Preferences>().adopt_server(client.server());
                }
            }
            Self::Cancel if online.shown().is_some_and(OnlineGame::is_expected) => {
                cx.dialogs.ask(Prompt::warning(text("ask-cancel-link"), Self::Leave));
            }
            Self::Cancel | Self::Leave => {
                let open = online.open;
                online.leave(|game| Some(game.client.token()) == open, cx);
                cx.close_page();
            }
            Self::PlayComputer => {
                // A link that is out stays good, and the host is told when it is taken.
                match online.shown().is_some_and(|it| it.is_expected() || it.has_ended()) {
                    true => cx.close_page(),
                    false => Self::Leave.update(online, cx)?,
                }
                cx.requests.push(Request::PlayComputer);
            }
            Self::Resign => {
                let message = text("ask-resign").with("who", "you");
                cx.dialogs.ask(Prompt::warning(message, Self::Send(Deed::Resign)));
            }
            Self::CallOff => {
                let seen = online.shown().and_then(OnlineGame::seen);
                let has_series = seen.is_some_and(|it| it.round > 0 && !it.is_from_old_server());
                let message =
                    text("ask-call-off").with("kind", if has_series { "rematch" } else { "first" });
                cx.dialogs.ask(Prompt::warning(message, Self::Send(Deed::CallOff)));
            }
            Self::AskToAcceptDraw => {
                cx.dialogs
                    .ask(Prompt::question(text("ask-accept-draw"), Self::Send(Deed::AcceptDraw)));
            }
            Self::Send(deed) => {
                cx.feedback.pending = None;
                online.shown_mut().into_iter().for_each(|game| game.client.act(deed));
            }
        }
        Ok(())
    }
}

fn read_link(typed: &str) -> Result<Message, Text> {
    let link = Invitation::find(typed).unwrap_or(Err(BadAddress::NotAnInvitation))?;
    Ok(OnlineCommand::Open(link).into())
}
