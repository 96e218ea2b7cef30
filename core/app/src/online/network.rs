//! The server: when it is listened to, and what its answers change.

use gomoku_online::{Goal, Reply, Stage};
use gomoku_rules::Game;

use super::commands::OnlineCommand;
use super::game::OnlineGame;
use super::state::{KEY, Online};
use crate::api::{Effect, Haptic};
use crate::library::Library;
use crate::runtime::{Context, Prompt, Sight};
use crate::settings::Preferences;
use crate::texts::text;

/// How long an unfinished game is listened to out of sight.
const LISTEN_OUT_OF_SIGHT_MS: u64 = 10 * 60_000;
/// How long, and for how many games, the app goes on trying to say that it has left.
const LEAVING_MS: u64 = 10 * 60_000;
const MAX_PENDING_LEAVES: usize = 8;

/// What a player would notice of a game.
#[derive(PartialEq)]
struct Scene {
    game: Option<Game>,
    stage: Option<Stage>,
}

impl Scene {
    fn of(online: &OnlineGame) -> Self {
        Self {
            game: online.series(0).map(|series| series.game),
            stage: online.seen().map(|seen| seen.stage),
        }
    }

    fn stones(&self) -> Option<usize> {
        self.game.as_ref().map(|game| game.board().stone_count())
    }
}

impl Online {
    /// Keeps requests out exactly while something waits for them.
    pub(super) fn schedule_requests(&mut self, cx: &mut Context) {
        let may_retry = cx.sight == Sight::InView && (cx.is_home() || self.is_in_view(cx));
        let is_listening = self.game.as_ref().is_some_and(|game| self.listens_to(game, cx));
        // A token must be saved before it asks for a seat, or a kill could lose the seat.
        let is_saving = cx.store.is_writing(KEY);
        let game = self
            .game
            .iter_mut()
            .filter(|it| !is_saving || matches!(it.client.goal(), Goal::Follow(_)));
        let leaves = self.pending_leaves.iter_mut().map(|game| (game, may_retry));
        for (game, is_listening) in leaves.chain(game.map(|game| (game, is_listening))) {
            let orders = game.client.step(is_listening, cx.now.ms, cx.ids());
            cx.effects.extend(orders.into_iter().map(Effect::from));
        }
    }

    fn listens_to(&self, game @ OnlineGame { client, .. }: &OnlineGame, cx: &Context) -> bool {
        let (is_unfinished, is_queued) = (client.is_unfinished(), client.goal() == Goal::Queue);
        let is_shown = match cx.is_open::<Self>() && self.draft.is_none() {
            // Under a review, only the answer to an offer of a rematch is awaited.
            true => cx.is_showing::<Self>() || cx.is_showing::<Preferences>() || is_unfinished,
            false => (cx.is_home() || game.is_awaiting_start()) && is_unfinished && !is_queued,
        };
        let lingers = |since_ms| is_unfinished && cx.now.ms < since_ms + LISTEN_OUT_OF_SIGHT_MS;
        is_shown
            && match cx.sight {
                Sight::InView => true,
                Sight::WithinEarshot { since_ms } => lingers(since_ms),
                // Nobody should be paired with a player who can't be told of it.
                Sight::Away { since_ms } => lingers(since_ms) && !is_queued,
            }
    }

    /// A game that was left is forgotten once the server has heard, and the library has it.
    pub(super) fn archive_games(&mut self, cx: &mut Context) {
        let (now, library) = (cx.now, cx.get_mut::<Library>());
        if let Some(game) = &mut self.game {
            game.archive(library, now);
        }
        let excess = self.pending_leaves.len().saturating_sub(MAX_PENDING_LEAVES);
        for (index, OnlineGame { client, since_ms, .. }) in
            self.pending_leaves.iter_mut().enumerate()
        {
            if index < excess || (client.trouble().is_some() && now.ms > *since_ms + LEAVING_MS) {
                client.give_up();
            }
        }
        self.pending_leaves.retain_mut(|game| game.archive(library, now) || !game.client.is_gone());
    }

    pub(super) fn fetched(&mut self, id: u64, reply: Reply, cx: &mut Context) {
        let facts = |OnlineGame { client, .. }: &OnlineGame| {
            let version = client.seen().map(|(seen, _)| seen.version);
            (client.goal(), version, client.is_gone(), client.unconfirmed().count())
        };
        let before = self.game.as_ref().map(|game| (facts(game), Scene::of(game)));
        self.all_games().for_each(|game| game.client.answered(id, reply.clone(), cx.now.ms));
        if let Some(((old_facts, old_scene), game)) = before.zip(self.game.as_ref()) {
            cx.should_save &= facts(game) != old_facts || !self.pending_leaves.is_empty();
            let scene = Scene::of(game);
            if scene != old_scene {
                self.notify(&old_scene, &scene, cx);
            }
        }
    }

    fn notify(&self, old: &Scene, new: &Scene, cx: &mut Context) {
        let has_begun = new.stage == Some(Stage::Starting) && old.stage != new.stage;
        let has_ended =
            old.stage.is_some_and(Stage::is_live) && !new.stage.is_some_and(Stage::is_live);
        if has_ended {
            cx.dialogs.dismiss("ask-online-begun");
        }
        if new.stage != Some(Stage::Starting) {
            cx.dialogs.dismiss("ask-call-off");
        }
        let is_called_off = new.stage == Some(Stage::CalledOff) && old.stage.is_some();
        if self.is_in_view(cx) {
            (cx.feedback.pending, cx.feedback.refusal) = (None, None);
            if has_ended {
                cx.dialogs.dismiss("ask-resign");
            }
        } else if has_begun {
            let prompt = Prompt::question(text("ask-online-begun"), OnlineCommand::Continue);
            cx.dialogs.ask(Prompt { belongs_to_its_page: false, ..prompt });
        } else if is_called_off {
            let prompt = Prompt::question(text("ask-online-called-off"), OnlineCommand::Continue);
            return cx.dialogs.ask(Prompt { belongs_to_its_page: false, ..prompt });
        } else {
            return;
        }
        if has_begun || old.stones().is_some_and(|before| Some(before) < new.stones()) {
            cx.click();
        }
        if has_begun || has_ended {
            cx.vibrate(Haptic::GameOver);
        }
    }
}
