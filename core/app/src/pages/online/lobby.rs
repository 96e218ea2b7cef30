use gomoku_online::{CallOff, Goal, Invitation, RoomAction};
use gomoku_rules::{Player, WinRule};
use qrcodegen::{QrCode, QrCodeEcc};

use super::board_view;
use crate::api::{ButtonView, InvitationView, LinkView, LobbyView, ScoreView, Sketch, Status};
use crate::game::{Options, write_name};
use crate::messages::{OnlineMessage, SettingsMessage};
use crate::runtime::Ui;
use crate::stores::online::{Lobby, OnlineGame};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, sentences, text};
use crate::widgets;

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

impl LobbyView {
    pub(super) fn of(online: &OnlineGame, lobby: Lobby, settings: &UserSettings, ui: &Ui) -> Self {
        let (server, offers_computer) = (online.client.server(), online.offers_computer(ui.now.ms));
        let is_quick = online.seen().is_some_and(|seen| seen.is_quick);
        let starts = online.seen().is_some_and(|seen| seen.setup.host == Player::Second);
        let is_renju = online.options().is_some_and(|it| it.settings.rule() == WinRule::Renju);
        let seen = online.at(ui.now.ms);
        let has_series =
            seen.as_ref().is_some_and(|seen| seen.is_between_games() && seen.you.is_some());
        let new_link = || ui.button("new-link", OnlineMessage::OpenOptions);
        let (key, onward) = match lobby {
            Lobby::CalledOff if has_series => {
                let rematch = ui.button("rematch", OnlineMessage::Send(RoomAction::Rematch));
                ("lobby-rematch-off", Some(rematch.enabled_if(online.allows(RoomAction::Rematch))))
            }
            Lobby::Connecting => ("lobby-connecting", None),
            Lobby::Searching => ("lobby-searching", None),
            Lobby::Inviting => (
                "lobby-inviting",
                online.invitation().map(|it| ui.button("share-link", OnlineMessage::ShareLink(it))),
            ),
            Lobby::Invited => ("lobby-invited", Some(ui.button("join", OnlineMessage::Join))),
            Lobby::CalledOff => (
                match online.seen().and_then(|seen| seen.called_off) {
                    Some(CallOff::Expired) => "lobby-expired",
                    Some(CallOff::NotStarted) => "lobby-not-started",
                    Some(CallOff::Cancelled) => "lobby-cancelled",
                    None => "lobby-called-off",
                },
                Some(if is_quick {
                    ui.button("quick-match", OnlineMessage::QuickMatch)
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
            .with("score", online.series(0).map(|it| ScoreView::of(&it).wins).unwrap_or_default())
            .with("starter", if starts { "you" } else { "host" });
        let lonely = (offers_computer && is_waiting && lobby != Lobby::Connecting)
            .then(|| text("lobby-lonely").say());
        let renju = (lobby == Lobby::Invited && is_renju).then(|| text("lobby-renju").say());
        let pace = match online.options() {
            Some(options) if lobby == Lobby::Invited => Some(time_limit(options).say()),
            _ => None,
        };
        let loopback = (lobby == Lobby::Inviting && server.is_loopback())
            .then(|| text("lobby-loopback").say());
        let news =
            seen.as_ref().and_then(|seen| board_view::news(seen, seen.you?)).map(|it| it.say());
        let notice = board_view::trouble(&online.client).or(news).or(loopback);
        let left =
            seen.as_ref().filter(|_| lobby == Lobby::Inviting).and_then(|seen| seen.due_in_ms);
        let left = left
            .map(|millis| text("lobby-link-time").with("left", widgets::time_left(millis)).say());
        let host = seen
            .as_ref()
            .filter(|_| lobby == Lobby::Invited)
            .and_then(|it| write_name(it.names[it.setup.host as usize]));
        let host = host.map(|name| text("lobby-host").with("name", name).say());
        let name = text(if settings.name.is_some() { "change-name" } else { "your-name" });
        let computer = ButtonView {
            leads: onward.is_none(),
            ..ui.button("play-computer", OnlineMessage::PlayComputer)
        };
        let choices = [
            is_waiting.then(|| ui.button("cancel", OnlineMessage::Cancel)),
            (lobby == Lobby::Invited)
                .then(|| ui.labelled("your-name", name, SettingsMessage::AskForName)),
            match online.allows(RoomAction::DeclineRematch) {
                true => Some(ui.labelled(
                    "decline-rematch",
                    text("decline-draw"),
                    OnlineMessage::Send(RoomAction::DeclineRematch),
                )),
                false => offers_computer.then_some(computer),
            },
            onward.map(ButtonView::leading),
        ];
        let invitation = |wanted| online.invitation().filter(|_| lobby == wanted);
        let mut status = Status::saying(
            message.say(),
            None,
            sentences([host, message.attribute("about"), pace, left, renju, lonely]),
            None,
        );
        status.add_notice(notice);
        Self {
            title: board_view::title(online),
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

/// How a game can be lost on time. The host and the guest are both told before it starts.
pub(super) fn time_limit(options: Options) -> Text {
    match options.clock {
        Some(clock) => text("lobby-clock").with("minutes", clock.minutes),
        None => text("lobby-pace").with("pace", options.move_limit()),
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
