//! Getting into an online game, and out of it: servers, invitations and the queue.

use gomoku_online::{BadAddress, Client, Goal, Invitation, Server, Setup, Token};

use super::{App, Page};
use crate::Effect;
use crate::command::Command;
use crate::form::{Form, Objection, Wants};
use crate::options::{Mode, Options, Side};
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::texts::text;
use crate::visit::{Lobby, Visit};

impl App {
    pub(crate) fn server(&self) -> Option<&Server> {
        self.preferences
            .server
            .as_ref()
            .or(self.built_in_server.as_ref().and_then(|it| it.as_ref().ok()))
    }

    /// The server, or else a form that asks for one and then tries the command again.
    fn server_for(&mut self, command: Command) -> Option<Server> {
        if self.server().is_none() {
            let objection =
                self.built_in_server.clone().and_then(Result::err).map(Objection::Address);
            let form = Form { objection, ..Form::new(Wants::ServerFor(command), String::new()) };
            self.prompts.push_back(Prompt::Form(form));
        }
        self.server().cloned()
    }

    pub(super) fn quick_match(&mut self) {
        if let Some(server) = self.server_for(Command::QuickMatch) {
            self.ask_or_visit(server, Goal::Queue);
        }
    }

    pub(super) fn open_online_options(&mut self) {
        if self.server_for(Command::OpenOptions(Mode::Online)).is_some() {
            self.go(Page::Options(self.preferences.options[Mode::Online], None));
        }
    }

    pub(super) fn invite(&mut self, options: Options) {
        self.preferences.options[Mode::Online] = options;
        let Options { settings, clock, .. } = options;
        let setup = Setup { settings, clock, host: options.player(Side::One) };
        if let Some(server) = self.server_for(Command::Start) {
            self.ask_or_visit(server, Goal::Create(setup));
        }
    }

    pub(super) fn open_invitation(&mut self, invitation: Invitation) {
        if self.visit.as_ref().and_then(Visit::invitation).as_ref() == Some(&invitation) {
            self.go(Page::Game(Mode::Online));
        } else {
            self.ask_or_visit(invitation.server, Goal::Follow(invitation.game));
        }
    }

    fn ask_or_visit(&mut self, server: Server, goal: Goal) {
        if self.visit.as_ref().is_some_and(Visit::is_expected) {
            self.prompts.push_back(Prompt::LeaveOnline(server, goal));
        } else {
            self.start_visit(server, goal);
        }
    }

    pub(super) fn start_visit(&mut self, server: Server, goal: Goal) {
        self.end_visit();
        self.last_id += 1;
        let client = Client::new(server, Token::derive(&self.secret, self.last_id), goal);
        self.visit = Some(Visit::new(client, self.now.ms));
        self.go(Page::Game(Mode::Online));
    }

    fn end_visit(&mut self) {
        if let Some(mut visit) = self.visit.take() {
            self.effects.extend(visit.client.leave().into_iter().map(Effect::from));
            visit.since_ms = self.now.ms;
            self.departures.push(visit);
        }
    }

    pub(super) fn press_in_lobby(&mut self, lobby: Lobby, command: Command) -> Result<(), Refusal> {
        let visit = self.visit.as_mut().ok_or(Refusal::Unavailable)?;
        let keeps_seat = visit.client.is_unfinished() && visit.client.goal() != Goal::Queue;
        match (lobby, command) {
            (_, Command::Back) if keeps_seat => self.go(Page::Home),
            (_, Command::Back | Command::Cancel) => {
                self.end_visit();
                self.go(Page::Home);
            }
            (_, Command::PlayComputer) if visit.offers_computer(self.now.ms) => {
                self.end_visit();
                self.go(Page::Home);
                self.ask_or_start(self.preferences.options[Mode::VsComputer]);
            }
            (Lobby::Inviting, Command::ShareLink) => {
                let link = visit.invitation().ok_or(Refusal::Unavailable)?.link();
                self.effects
                    .push(Effect::ShareText { text: text("invitation").with("link", link).say() });
            }
            (Lobby::Invited, Command::Join) => {
                visit.client.join();
                let server = visit.client.server().clone();
                if self.server().is_none() {
                    self.preferences.server = Some(server);
                }
            }
            (Lobby::CalledOff, Command::QuickMatch) => self.quick_match(),
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    pub(super) fn take_address(&mut self, wants: Wants, text: &str) -> Result<(), BadAddress> {
        match (wants, Invitation::find(text)) {
            (Wants::Invitation, found) => {
                self.open_invitation(found.unwrap_or(Err(BadAddress::NotAnInvitation))?);
            }
            (Wants::Server, _) if text.is_empty() => self.preferences.server = None,
            (_, Some(Ok(invitation))) => self.preferences.server = Some(invitation.server),
            _ => self.preferences.server = Some(text.parse()?),
        }
        Ok(())
    }
}
