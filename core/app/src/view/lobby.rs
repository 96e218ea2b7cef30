use gomoku_online::{Invitation, patience};
use gomoku_rules::Player;
use qrcodegen::{QrCode, QrCodeEcc};

use super::status::sentences;
use super::{ButtonView, Sketch, Status, online, options};
use crate::command::Command;
use crate::texts::text;
use crate::visit::{Lobby, Visit};

/// The light margin that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// An online game that has no board yet, or no longer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct LobbyView {
    pub title: String,
    pub subtitle: Option<String>,
    pub status: Status,
    /// Show that something is going on.
    pub is_busy: bool,
    pub invitation: Option<InvitationView>,
    /// A picture, if there is nothing else to look at.
    pub banner: Option<Sketch>,
    pub choices: Vec<ButtonView>,
    /// For a browser to offer.
    pub open_in_app: Option<LinkView>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct InvitationView {
    pub link: String,
    /// The link's QR code with its margin, row by row from the top. True is black.
    pub code: Vec<Vec<bool>>,
    pub code_label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct LinkView {
    pub label: String,
    pub url: String,
}

impl LobbyView {
    pub(super) fn of(visit: &Visit, lobby: Lobby, now_ms: u64) -> Self {
        let (server, offers_computer) = (visit.client.server(), visit.offers_computer(now_ms));
        let is_quick = visit.seen().is_some_and(|seen| seen.is_quick);
        let starts = visit.seen().is_some_and(|seen| seen.setup.host == Player::Second);
        let (key, onward) = match lobby {
            Lobby::Connecting => ("lobby-connecting", None),
            Lobby::Searching => ("lobby-searching", None),
            Lobby::Inviting => ("lobby-inviting", Some(Command::ShareLink)),
            Lobby::Invited => ("lobby-invited", Some(Command::Join)),
            Lobby::CalledOff => ("lobby-called-off", is_quick.then_some(Command::QuickMatch)),
            Lobby::Gone => ("lobby-gone", None),
        };
        let is_waiting = matches!(lobby, Lobby::Connecting | Lobby::Searching | Lobby::Inviting);
        let message = (text(key).with("server", server.name()))
            .with("minutes", patience::JOIN_MS / 60_000)
            .with("starter", if starts { "you" } else { "host" });
        let lonely = (offers_computer && is_waiting && lobby != Lobby::Connecting)
            .then(|| text("lobby-lonely").say());
        let loopback = (lobby == Lobby::Inviting && server.is_loopback())
            .then(|| text("lobby-loopback").say());
        let notice = online::trouble(&visit.client).or(loopback);
        let commands = [
            is_waiting.then_some(Command::Cancel),
            offers_computer.then_some(Command::PlayComputer),
            onward,
        ];
        let button = |command| ButtonView {
            leads: Some(command) == onward.or(commands[1]),
            ..ButtonView::of(command)
        };
        let invitation = |wanted| visit.invitation().filter(|_| lobby == wanted);
        let mut status = Status::saying(
            message.say(),
            None,
            sentences([message.attribute("about"), lonely]),
            None,
        );
        status.add_notice(notice);
        Self {
            title: online::title(visit),
            subtitle: visit.options().map(|chosen| options::setup(chosen, false)),
            status,
            is_busy: matches!(lobby, Lobby::Connecting | Lobby::Searching),
            banner: (!is_waiting).then(Sketch::banner),
            invitation: invitation(Lobby::Inviting).map(|it| InvitationView::of(&it)),
            choices: commands.into_iter().flatten().map(button).collect(),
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
