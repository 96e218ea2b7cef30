//! The player's online games, on the home screen and on a page of their own.

use gomoku_online::Deed;

use super::commands::OnlineCommand as Command;
use super::game::{Lobby, OnlineGame};
use super::news::declined;
use super::state::Online;
use super::view::time_left;
use crate::api::{MenuEntry, MenuSection, MenuView, SavedGame, ScoreView};
use crate::board;
use crate::game::{Opponent, Options, Score, Series};
use crate::runtime::Ui;
use crate::texts::{Text, joined, text};

/// More rows than this, under the first game, would push the ways to play off a small screen.
const HOME_ROWS: usize = 2;

impl Online {
    /// Running clocks first, then the games that wait for the player, and then by the time left.
    fn listed(&self, now_ms: u64) -> Vec<&OnlineGame> {
        let mut games = Vec::from_iter(self.games.iter().filter(|game| game.is_listed(now_ms)));
        games.sort_by_cached_key(|game| {
            let deadline =
                game.client.seen().and_then(|(seen, at_ms)| seen.due_in_ms?.checked_add(at_ms));
            // By the minute, so that a poll's delay does not shuffle the list.
            let minute = deadline.unwrap_or(u64::MAX) / 60_000;
            (!game.is_on_the_clock(), !game.waits_for_player(), !game.is_active(), minute)
        });
        games
    }

    /// The first game as a card, and the next as rows.
    pub(crate) fn on_home(&self, ui: &Ui) -> (Option<SavedGame>, Vec<MenuEntry>) {
        let games = self.listed(ui.now.ms);
        let mut rows =
            Vec::from_iter(games.iter().skip(1).take(HOME_ROWS).map(|game| row(game, ui)));
        if games.len() > rows.len() + 1 {
            let waiting = games.iter().filter(|game| game.waits_for_player()).count();
            let all = text("online-games").with("games", games.len()).with("waiting", waiting);
            let about = all.attribute("about").filter(|_| waiting > 0);
            rows.push(MenuEntry {
                about,
                ..MenuEntry::new(ui.labelled("online-games", all, Command::ShowAll))
            });
        }
        (games.first().map(|game| card(game, "continue-online", text("continue-online"), ui)), rows)
    }

    pub(super) fn list(&self, ui: &Ui) -> MenuView {
        let games = self.listed(ui.now.ms);
        let section = |heading, kind| {
            let is_of_kind =
                |game: &&&OnlineGame| (game.waits_for_player(), game.is_active()) == kind;
            MenuSection::new(
                heading,
                games.iter().filter(is_of_kind).map(|game| row(game, ui)).collect(),
            )
        };
        let mut sections = vec![
            section("heading-waiting", (true, true)),
            section("heading-under-way", (false, true)),
            section("heading-finished", (false, false)),
        ];
        sections.retain(|section| !section.entries.is_empty());
        MenuView::new(text("title-online-games").say(), sections)
    }
}

fn row(game: &OnlineGame, ui: &Ui) -> MenuEntry {
    let id = game.invitation().map_or_else(|| game.client.token().key().game(), |link| link.game);
    // The start of its id, as its link has it.
    let unnamed = text("two-facts")
        .with("first", text("online-game"))
        .with("second", id.to_string()[..4].to_owned());
    let SavedGame { resume, progress, sketch } = card(game, &format!("online-{id}"), unnamed, ui);
    MenuEntry { about: Some(progress), sketch: Some(sketch), ..MenuEntry::new(resume) }
}

/// `unnamed` is its label if the opponent gave no name.
fn card(game: &OnlineGame, id: &str, unnamed: Text, ui: &Ui) -> SavedGame {
    let options = game.options().unwrap_or(Options::new(Opponent::Online));
    let mut series =
        game.series(ui.now.ms).unwrap_or_else(|| Series::new(options, Score::default()));
    series.options = options.unnamed();
    let label = game.opponents_name().unwrap_or_else(|| unnamed.say());
    let mut card =
        board::saved_game(&series, ui.named(id, label, Command::Show(game.client.token())));
    let offers = [
        (Deed::DeclineRematch, "news-rematch"),
        (Deed::DeclineTakeback, "news-takeback"),
        (Deed::DeclineDraw, "news-draw"),
    ];
    let offer = offers.into_iter().find(|&(answer, _)| game.allows(answer)).map(|(_, key)| key);
    let state = offer.or(match game.lobby() {
        Some(Lobby::CalledOff) if !game.client.is_unfinished() => Some("news-called-off"),
        Some(Lobby::Gone) => Some("lobby-gone"),
        Some(Lobby::Connecting) => Some("online-connecting"),
        Some(_) => Some("online-waiting"),
        None if game.has_ended() && game.client.is_unfinished() => Some("online-waiting"),
        None => (game.client.trouble().is_some() && game.client.unconfirmed().next().is_some())
            .then_some("online-not-sent"),
    });
    let left = game.at(ui.now.ms).filter(|_| !game.has_ended()).and_then(|seen| {
        let left_ms = seen.due_in_ms?;
        Some(if game.is_on_the_clock() { clock_left(left_ms) } else { time_left(left_ms) })
    });
    let declined = game.seen().and_then(declined).map(|key| text(key).say());
    let score = (game.has_ended() && series.score() != Score::default())
        .then(|| ScoreView::of(&series).wins);
    let clock = options.pace().filter(|_| game.lobby() == Some(Lobby::Inviting)).map(|it| it.say());
    let standing = state.map(|key| text(key).say()).or(Some(card.progress));
    let parts = if game.is_on_the_clock() {
        [left, standing, clock, declined, score]
    } else {
        [standing, clock, left, declined, score]
    };
    card.progress = joined("two-facts", parts.into_iter().flatten()).unwrap_or_default();
    card
}

fn clock_left(millis: u64) -> String {
    text("clock-left").with("face", board::clock_face(millis.div_ceil(1_000))).say()
}
