use gomoku_online::{CallOff, Goal, Invitation, patience};
use gomoku_rules::{Player, WinRule};
use qrcodegen::{QrCode, QrCodeEcc};

use super::commands::OnlineCommand as Command;
use super::game::{Lobby, OnlineGame};
use super::view;
use crate::api::{ButtonView, InvitationView, LinkView, LobbyView, Sketch, Status};
use crate::runtime::Ui;
use crate::texts::{sentences, text};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

impl LobbyView {
    pub(super) fn of(online: &OnlineGame, lobby: Lobby, ui: &Ui) -> Self {
        let (server, offers_computer) = (online.client.server(), online.offers_computer(ui.now.ms));
        let is_quick = online.seen().is_some_and(|seen| seen.is_quick);
        let starts = online.seen().is_some_and(|seen| seen.setup.host == Player::Second);
        let is_renju = online.options().is_some_and(|it| it.settings.rule() == WinRule::Renju);
        let new_link = || ui.button("new-link", Command::OpenOptions);
        let (key, onward) = match lobby {
            Lobby::Connecting => ("lobby-connecting", None),
            Lobby::Searching => ("lobby-searching", None),
            Lobby::Inviting => (
                "lobby-inviting",
                online.invitation().map(|it| ui.button("share-link", Command::ShareLink(it))),
            ),
            Lobby::Invited => ("lobby-invited", Some(ui.button("join", Command::Join))),
            Lobby::CalledOff => (
                match online.seen().and_then(|seen| seen.called_off) {
                    Some(CallOff::Expired) => "lobby-expired",
                    Some(CallOff::NotStarted) => "lobby-not-started",
                    Some(CallOff::Cancelled) => "lobby-cancelled",
                    _ => "lobby-called-off",
                },
                Some(if is_quick {
                    ui.button("quick-match", Command::QuickMatch)
                } else {
                    new_link()
                }),
            ),
            Lobby::Gone if online.client.is_outdated() => ("lobby-too-new", None),
            Lobby::Gone if is_renju && matches!(online.client.goal(), Goal::Create(_)) => {
                ("lobby-no-renju", None)
            }
            Lobby::Gone => ("lobby-gone", Some(new_link())),
        };
        let is_waiting = matches!(lobby, Lobby::Connecting | Lobby::Searching | Lobby::Inviting);
        let message = (text(key).with("server", server.name().to_owned()))
            .with("minutes", patience::JOIN_MS / 60_000)
            .with("starter", if starts { "you" } else { "host" });
        let lonely = (offers_computer && is_waiting && lobby != Lobby::Connecting)
            .then(|| text("lobby-lonely").say());
        let renju = (lobby == Lobby::Invited && is_renju).then(|| text("lobby-renju").say());
        let loopback = (lobby == Lobby::Inviting && server.is_loopback())
            .then(|| text("lobby-loopback").say());
        let notice = view::trouble(&online.client).or(loopback);
        let computer = ButtonView {
            leads: onward.is_none(),
            ..ui.button("play-computer", Command::PlayComputer)
        };
        let choices = [
            is_waiting.then(|| ui.button("cancel", Command::Cancel)),
            offers_computer.then_some(computer),
            onward.map(ButtonView::leading),
        ];
        let invitation = |wanted| online.invitation().filter(|_| lobby == wanted);
        let mut status = Status::saying(
            message.say(),
            None,
            sentences([message.attribute("about"), renju, lonely]),
            None,
        );
        status.add_notice(notice);
        Self {
            title: view::title(online),
            subtitle: online.options().map(|chosen| chosen.summary(false)),
            status,
            is_busy: matches!(lobby, Lobby::Connecting | Lobby::Searching),
            banner: (!is_waiting).then(Sketch::banner),
            invitation: invitation(Lobby::Inviting).map(|it| InvitationView::of(&it)),
            choices: choices.into_iter().flatten().collect(),
            open_in_app: invitation(Lobby::Invited)
                .map(|it| LinkView { label: text("open-in-app").say(), url: it.app_link() }),
        }
    }
}

impl InvitationView {
    fn of(invitation: &Invitation) -> Self {
        let link = invitation.link();
        let code = QrCode::encode_text(&link, QrCodeEcc::Medium).expect("a link is short");
        let lines = || -QUIET_ZONE..code.size() + QUIET_ZONE;
        Self {
            code: lines().map(|y| lines().map(|x| code.get_module(x, y)).collect()).collect(),
            code_label: text("qr-code").say(),
            link,
        }
    }
}
