//! Matchmaking, and what a player says to the server besides moves.

use gomoku_online::{BadAddress, Deed, Goal, Invitation, Server, Setup};

use super::game::OnlineGame;
use super::state::Online;
use crate::api::Effect;
use crate::board;
use crate::game::{Mode, Options, Side};
use crate::runtime::{Command, Context, Handled, Message, Prompt, Request};
use crate::settings::{Preferences, server_for};
use crate::texts::{Text, text};

#[derive(Clone)]
pub(crate) enum OnlineCommand {
    Continue,
    QuickMatch,
    OpenOptions,
    Draft(Options),
    Invite(Options),
    AskForLink,
    Open(Invitation),
    /// Gives up the present game for this.
    Enter(Server, Goal),
    ShareLink(Invitation),
    Join,
    Cancel,
    PlayComputer,
    Resign,
    CallOff,
    AskToAcceptDraw,
    Send(Deed),
}

impl Command for OnlineCommand {
    type Feature = Online;

    fn update(self, online: &mut Online, cx: &mut Context) -> Handled {
        match self.clone() {
            Self::Continue => online.show(cx),
            Self::QuickMatch => server_for(self, cx)
                .into_iter()
                .for_each(|it| ask_or_enter(online, it, Goal::Queue, cx)),
            Self::OpenOptions => {
                if server_for(self, cx).is_some() {
                    online.draft = Some(cx.get::<Preferences>().options(Mode::Online));
                    cx.open::<Online>();
                }
            }
            Self::Draft(options) => online.draft = Some(options),
            Self::Invite(options @ Options { settings, clock, .. }) => {
                cx.get_mut::<Preferences>().remember(options);
                let goal = Goal::Create(Setup { settings, clock, host: options.player(Side::One) });
                server_for(self, cx).into_iter().for_each(|it| ask_or_enter(online, it, goal, cx));
            }
            Self::AskForLink => {
                cx.dialogs.ask(Prompt::form(
                    text("ask-invitation"),
                    String::new(),
                    None,
                    read_link,
                ));
            }
            Self::Open(link)
                if online.game.iter().any(|it| it.invitation().as_ref() == Some(&link)) =>
            {
                online.show(cx);
            }
            Self::Open(link) => ask_or_enter(online, link.server, Goal::Follow(link.game), cx),
            Self::Enter(server, goal) => online.enter(server, goal, cx),
            Self::ShareLink(link) => {
                cx.effects.push(Effect::ShareText {
                    text: text("invitation").with("link", link.link()).say(),
                });
            }
            Self::Join => {
                if let Some(OnlineGame { client, .. }) = &mut online.game {
                    client.join();
                    cx.get_mut::<Preferences>().adopt_server(client.server());
                }
            }
            Self::Cancel => {
                online.leave(cx);
                cx.close_page();
            }
            Self::PlayComputer => {
                // A link that is out stays good, and the host is told when it is taken.
                match online.game.as_ref().is_some_and(OnlineGame::is_expected) {
                    true => cx.close_page(),
                    false => Self::Cancel.update(online, cx)?,
                }
                cx.requests.push(Request::PlayComputer);
            }
            Self::Resign => {
                let message = text("ask-resign").with("who", "you");
                cx.dialogs.ask(Prompt::warning(message, Self::Send(Deed::Resign)));
            }
            Self::CallOff => {
                cx.dialogs.ask(Prompt::warning(text("ask-call-off"), Self::Send(Deed::CallOff)));
            }
            Self::AskToAcceptDraw => {
                cx.dialogs
                    .ask(Prompt::question(text("ask-accept-draw"), Self::Send(Deed::AcceptDraw)));
            }
            Self::Send(deed) => {
                cx.feedback.pending = None;
                online.game.iter_mut().for_each(|game| game.client.act(deed));
            }
        }
        Ok(())
    }
}

fn ask_or_enter(online: &mut Online, server: Server, goal: Goal, cx: &mut Context) {
    let Some(game) = online.game.as_ref().filter(|game| game.is_expected()) else {
        return online.enter(server, goal, cx);
    };
    let note = game.series(cx.now.ms).as_ref().and_then(board::score_at_stake);
    let prompt = Prompt::warning(text("ask-leave-online"), OnlineCommand::Enter(server, goal));
    cx.dialogs.ask(Prompt { note, ..prompt });
}

fn read_link(typed: &str) -> Result<Message, Text> {
    let link = Invitation::find(typed).unwrap_or(Err(BadAddress::NotAnInvitation))?;
    Ok(OnlineCommand::Open(link).into())
}
