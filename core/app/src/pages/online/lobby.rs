//! The screen of an online game that has no board: before it begins, or after it is called off.

use gomoku_online::{CallOff, Invitation, RoomAction};
use gomoku_rules::{Player, WinRule};
use qrcodegen::{QrCode, QrCodeEcc};

use super::status;
use crate::api::{ButtonView, InvitationView, LinkView, LobbyView, ScoreView, Sketch, Status};
use crate::game::{Options, write_name};
use crate::messages::{OnlineMessage, SettingsMessage};
use crate::runtime::Ui;
use crate::stores::online::{Lobby, OnlineGame};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, sentences, text};
use crate::widgets;

/// The width of the light margin that a scanner needs around a QR code, in modules (squares).
const QUIET_ZONE: i32 = 4;

impl LobbyView {
    pub(super) fn of(game: &OnlineGame, lobby: Lobby, settings: &UserSettings, ui: &Ui) -> Self {
        let mut view = Self {
            title: status::title(game),
            subtitle: game.options().map(|options| options.summary(false)),
            status: lobby_status(game, lobby, ui),
            is_busy: matches!(lobby, Lobby::Connecting | Lobby::Searching),
            banner: (!lobby.is_waiting()).then(Sketch::banner),
            invitation: None,
            choices: choices(game, lobby, settings, ui),
            open_in_app: None,
        };
        match (lobby, game.invitation()) {
            (Lobby::Inviting, Some(link)) => view.invitation = Some(InvitationView::of(&link)),
            (Lobby::Invited, Some(link)) => {
                let label = text("open-in-app").say();
                view.open_in_app = Some(LinkView { label, url: link.app_link() });
            }
            _ => {}
        }
        view
    }
}

/// Whether the player has had a game with this opponent, and could have another.
fn can_have_rematch(game: &OnlineGame) -> bool {
    game.seen().is_some_and(|seen| seen.is_between_games() && seen.you.is_some())
}

fn headline(game: &OnlineGame, lobby: Lobby) -> Text {
    let key = match lobby {
        Lobby::Connecting => "lobby-connecting",
        Lobby::Searching => "lobby-searching",
        Lobby::Inviting => "lobby-inviting",
        Lobby::Invited => "lobby-invited",
        Lobby::CalledOff if can_have_rematch(game) => "lobby-rematch-off",
        Lobby::CalledOff => match game.seen().and_then(|seen| seen.called_off) {
            Some(CallOff::Expired) => "lobby-expired",
            Some(CallOff::NotStarted) => "lobby-not-started",
            Some(CallOff::Cancelled) => "lobby-cancelled",
            None => "lobby-called-off",
        },
        Lobby::Gone if game.client.is_outdated() => "lobby-too-new",
        Lobby::Gone => "lobby-gone",
    };
    let score = game.series(0).map(|series| ScoreView::of(&series).wins);
    let guest_starts = game.seen().is_some_and(|seen| seen.setup.host == Player::Second);
    text(key)
        .with("server", game.client.server().name().to_owned())
        .with("score", score.unwrap_or_default())
        .with("starter", if guest_starts { "you" } else { "host" })
}

fn lobby_status(game: &OnlineGame, lobby: Lobby, ui: &Ui) -> Status {
    let headline = headline(game, lobby);
    let seen = game.at(ui.now.ms);
    let mut detail = vec![headline.attribute("about")];
    if lobby == Lobby::Invited
        && let (Some(seen), Some(options)) = (&seen, game.options())
    {
        if let Some(name) = write_name(seen.names[seen.setup.host as usize]) {
            detail.insert(0, Some(text("lobby-host").with("name", name).say()));
        }
        detail.push(Some(time_limit(options).say()));
        if options.settings.rule() == WinRule::Renju {
            detail.push(Some(text("lobby-renju").say()));
        }
    }
    if lobby == Lobby::Inviting
        && let Some(left_ms) = seen.as_ref().and_then(|seen| seen.due_in_ms)
    {
        detail.push(Some(text("lobby-link-time").with("left", widgets::time_left(left_ms)).say()));
    }
    if matches!(lobby, Lobby::Searching | Lobby::Inviting) && game.offers_computer(ui.now.ms) {
        detail.push(Some(text("lobby-lonely").say()));
    }
    let mut lobby_status = Status::saying(headline.say(), None, sentences(detail), None);

    let news = seen.as_ref().and_then(|seen| status::news(seen, seen.you?));
    let is_link_local = lobby == Lobby::Inviting && game.client.server().is_loopback();
    let notice = news.or(is_link_local.then(|| text("lobby-loopback")));
    lobby_status.add_notice(status::trouble(&game.client).or(notice.map(|notice| notice.say())));
    lobby_status
}

fn choices(game: &OnlineGame, lobby: Lobby, settings: &UserSettings, ui: &Ui) -> Vec<ButtonView> {
    let onward = onward(game, lobby, ui);
    let mut choices = Vec::new();
    if lobby.is_waiting() {
        choices.push(ui.button("cancel", OnlineMessage::Cancel));
    }
    if game.awaits_update() {
        choices.push(ui.button("resign", OnlineMessage::Resign));
    }
    if lobby == Lobby::Invited {
        let label = text(if settings.name.is_some() { "change-name" } else { "your-name" });
        choices.push(ui.labelled("your-name", label, SettingsMessage::AskForName));
    }
    if game.allows(RoomAction::DeclineRematch) {
        let decline = OnlineMessage::Send(RoomAction::DeclineRematch);
        choices.push(ui.labelled("decline-rematch", text("decline-draw"), decline));
    } else if game.offers_computer(ui.now.ms) {
        let computer = ui.button("play-computer", OnlineMessage::PlayComputer);
        choices.push(ButtonView { leads: onward.is_none(), ..computer });
    }
    choices.extend(onward.map(ButtonView::leading));
    choices
}

/// The lobby's main button, such as Join or Share Link, or `None` if the user can only wait.
fn onward(game: &OnlineGame, lobby: Lobby, ui: &Ui) -> Option<ButtonView> {
    Some(match lobby {
        Lobby::Connecting | Lobby::Searching => return None,
        Lobby::Gone if game.client.is_outdated() => return None,
        Lobby::Inviting => ui.button("share-link", OnlineMessage::ShareLink(game.invitation()?)),
        Lobby::Invited => ui.button("join", OnlineMessage::Join),
        Lobby::CalledOff if can_have_rematch(game) => {
            let rematch = ui.button("rematch", OnlineMessage::Send(RoomAction::Rematch));
            rematch.enabled_if(game.allows(RoomAction::Rematch))
        }
        Lobby::CalledOff if game.seen().is_some_and(|seen| seen.is_quick) => {
            ui.button("quick-match", OnlineMessage::QuickMatch)
        }
        Lobby::CalledOff | Lobby::Gone => ui.button("new-link", OnlineMessage::OpenOptions),
    })
}

/// A sentence that explains the game's time limit. Both players see it before the game starts.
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
