//! The cards and rows that show online games, and the notice about an event in one.

use gomoku_online::RoomAction;

use super::seats::{clock_face, saved_game};
use crate::api::{MenuEntry, SavedGame, ScoreView};
use crate::game::{Opponent, Options, Score, Series};
use crate::messages::OnlineMessage;
use crate::runtime::Ui;
use crate::stores::online::{Lobby, OnlineGame, OnlineGames, declined};
use crate::texts::{Text, joined, text};

/// The online games to list, in order: those with a running clock, those waiting for the player,
/// other active games, and finished ones. Within each group, the earliest deadline is first.
pub(crate) fn listed_online_games(online: &OnlineGames, now_ms: u64) -> Vec<&OnlineGame> {
    let mut games = Vec::from_iter(online.games.iter().filter(|game| game.is_listed(now_ms)));
    games.sort_by_cached_key(|game| {
        let deadline =
            game.client.seen().and_then(|seen| seen.snapshot.due_in_ms?.checked_add(seen.at_ms));
        // Compare whole minutes, so that network delays don't reorder the list.
        let minute = deadline.unwrap_or(u64::MAX) / 60_000;
        (!game.is_on_the_clock(), !game.waits_for_player(), !game.is_active(), minute)
    });
    games
}

/// The notice about the latest event in an online game. It is shown over any page, and pressing it
/// opens the game.
pub(crate) fn online_news(online: &OnlineGames, ui: &Ui) -> Option<MenuEntry> {
    if !ui.dialogs.is_empty() {
        return None;
    }
    let news = online.news.as_ref()?;
    let game = online.with_seat(news.seat)?;
    let button = ui.named("news", game.title(), OnlineMessage::Show(news.seat));
    Some(MenuEntry { about: Some(text(news.key).say()), ..MenuEntry::new(button) })
}

pub(crate) fn online_row(game: &OnlineGame, ui: &Ui) -> MenuEntry {
    let id = match game.invitation() {
        Some(link) => link.game,
        None => game.client.token().key().game(),
    };
    // Without an opponent's name, the label has the first four characters of the id in the game's
    // link.
    let unnamed = text("two-facts")
        .with("first", text("online-game"))
        .with("second", id.to_string()[..4].to_owned());
    let SavedGame { resume, progress, sketch } =
        online_card(game, &format!("online-{id}"), unnamed, ui);
    MenuEntry { about: Some(progress), sketch: Some(sketch), ..MenuEntry::new(resume) }
}

/// The card for an online game. `unnamed` is the card's label if the opponent gave no name.
pub(crate) fn online_card(game: &OnlineGame, id: &str, unnamed: Text, ui: &Ui) -> SavedGame {
    let options = game.options().unwrap_or(Options::new(Opponent::Online));
    let mut series =
        game.series(ui.now.ms).unwrap_or_else(|| Series::new(options, Score::default()));
    series.options = options.unnamed();
    let label = game.opponents_name().unwrap_or_else(|| unnamed.say());
    let resume = ui.named(id, label, OnlineMessage::Show(game.client.token()));
    let mut card = saved_game(&series, resume);

    let mut facts = Vec::new();
    facts.push(match state_key(game) {
        Some(key) => text(key).say(),
        None => card.progress,
    });
    if game.lobby() == Some(Lobby::Inviting) {
        facts.extend(options.pace().map(|pace| pace.say()));
    }
    if let Some(left_ms) = game.at(ui.now.ms).and_then(|seen| seen.due_in_ms)
        && !game.has_ended()
    {
        if game.is_on_the_clock() {
            let face = clock_face(left_ms.div_ceil(1_000));
            facts.insert(0, text("clock-left").with("face", face).say());
        } else {
            facts.push(time_left(left_ms));
        }
    }
    if let Some(key) = game.seen().and_then(declined) {
        facts.push(text(key).say());
    }
    if game.has_ended() && series.score() != Score::default() {
        facts.push(ScoreView::of(&series).wins);
    }
    card.progress = joined("two-facts", facts).unwrap_or_default();
    card
}

/// The key of a text to show instead of whose turn it is, such as an offer or a connection problem.
fn state_key(game: &OnlineGame) -> Option<&'static str> {
    if game.allows(RoomAction::DeclineRematch) {
        return Some("news-rematch");
    }
    if game.allows(RoomAction::DeclineTakeback) {
        return Some("news-takeback");
    }
    if game.allows(RoomAction::DeclineDraw) {
        return Some("news-draw");
    }
    let is_stuck = game.client.trouble().is_some() && game.client.unconfirmed().next().is_some();
    match game.lobby() {
        Some(Lobby::CalledOff) if !game.client.is_unfinished() => Some("news-called-off"),
        Some(Lobby::Gone) if game.client.is_outdated() => Some("lobby-too-new"),
        Some(Lobby::Gone) => Some("lobby-gone"),
        Some(Lobby::Connecting) => Some("online-connecting"),
        Some(_) => Some("online-waiting"),
        None if game.has_ended() && game.client.is_unfinished() => Some("online-waiting"),
        None if is_stuck => Some("online-not-sent"),
        None => None,
    }
}

/// Formats the time left as days, hours and minutes.
pub(crate) fn time_left(millis: u64) -> String {
    let minutes = millis.div_ceil(60_000);
    text("time-left")
        .with("days", minutes / (24 * 60))
        .with("hours", minutes / 60 % 24)
        .with("minutes", minutes % 60)
        .say()
}
