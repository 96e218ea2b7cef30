//! The server: when it is listened to, and what its answers change.

use gomoku_online::{Goal, Reply, Stage};
use gomoku_rules::Game;

use super::online::ONLINE;
use super::{App, Page, Sight};
use crate::options::Mode;
use crate::prompt::Prompt;
use crate::saves::Slot;
use crate::study::{Browser, Origin, Study};
use crate::visit::Visit;
use crate::{Effect, Haptic};

/// How long an unfinished game is listened to out of sight.
const LISTEN_OUT_OF_SIGHT_MS: u64 = 10 * 60_000;
/// How long, and for how many games, the app goes on trying to say that it has left.
const FAREWELL_MS: u64 = 10 * 60_000;
const MAX_DEPARTURES: usize = 8;

/// What a player would notice of a game.
#[derive(PartialEq)]
struct Scene {
    game: Option<Game>,
    stage: Option<Stage>,
}

impl Scene {
    fn of(visit: &Visit) -> Self {
        Self {
            game: visit.table(0).map(|table| table.game().clone()),
            stage: visit.seen().map(|seen| seen.stage),
        }
    }

    fn stones(&self) -> Option<usize> {
        self.game.as_ref().map(|game| game.board().stone_count())
    }
}

impl App {
    /// Every update ends here, so requests are out exactly while something waits for them.
    pub(super) fn keep_network_in_step(&mut self) {
        if !self.store.is_loaded() {
            return;
        }
        let is_offline_page = !matches!(self.page, ONLINE | Page::Home);
        let may_retry = self.sight == Sight::InView && !is_offline_page;
        let mut orders = Vec::new();
        for departure in &mut self.departures {
            orders.extend(departure.client.step(may_retry, self.now.ms, &mut self.last_id));
        }
        let is_listening = self.visit.as_ref().is_some_and(|visit| self.listens_to(visit));
        // A token must be saved before it asks for a seat, or a kill could lose the seat.
        let is_saving = self.store.is_writing(Slot::Game(Mode::Online));
        if let Some(visit) = &mut self.visit
            && (!is_saving || matches!(visit.client.goal(), Goal::Follow(_)))
        {
            orders.extend(visit.client.step(is_listening, self.now.ms, &mut self.last_id));
        }
        self.effects.extend(orders.into_iter().map(Effect::from));
    }

    fn listens_to(&self, visit: &Visit) -> bool {
        let (is_unfinished, is_queued) =
            (visit.client.is_unfinished(), visit.client.goal() == Goal::Queue);
        let is_shown = match self.page {
            ONLINE | Page::Settings(Some(Mode::Online)) | Page::About(Some(Mode::Online), _) => {
                true
            }
            Page::Home => is_unfinished && !is_queued,
            // For the answer to an offer of a rematch.
            Page::Study | Page::Share => {
                let origin = Origin::Table(Mode::Online);
                is_unfinished
                    && matches!(&self.study, Some(Study::Review(Browser { origin: it, .. })) if *it == origin)
            }
            _ => false,
        };
        let lingers =
            is_unfinished && self.now.ms < self.out_of_sight_at_ms + LISTEN_OUT_OF_SIGHT_MS;
        is_shown
            && match self.sight {
                Sight::InView => true,
                Sight::WithinEarshot => lingers,
                // Nobody should be paired with a player who can't be told of it.
                Sight::Away => lingers && !is_queued,
            }
    }

    /// A game that was left is forgotten once the server has heard, and the library has it.
    pub(super) fn file_online_games(&mut self) {
        let (library, now) = (&mut self.library, self.now);
        if let Some(visit) = &mut self.visit {
            visit.file(library, now);
        }
        let excess = self.departures.len().saturating_sub(MAX_DEPARTURES);
        for (index, Visit { client, since_ms, .. }) in self.departures.iter_mut().enumerate() {
            if index < excess || (client.trouble().is_some() && now.ms > *since_ms + FAREWELL_MS) {
                client.give_up();
            }
        }
        self.departures.retain_mut(|visit| visit.file(library, now) || !visit.client.is_gone());
    }

    pub(super) fn visits(&mut self) -> impl Iterator<Item = &mut Visit> {
        self.visit.iter_mut().chain(&mut self.departures)
    }

    /// What was sent before the app slept may never be answered.
    pub(super) fn reconnect(&mut self) {
        let orders: Vec<_> = self.visits().flat_map(|visit| visit.client.start_over()).collect();
        self.effects.extend(orders.into_iter().map(Effect::from));
    }

    /// Returns whether there may be anything new to save.
    pub(super) fn fetched(&mut self, id: u64, reply: Reply) -> bool {
        let facts = |Visit { client, .. }: &Visit| {
            (
                client.goal(),
                client.seen().map(|(seen, _)| seen.version),
                client.is_gone(),
                client.unconfirmed().count(),
            )
        };
        let (before, now_ms) =
            (self.visit.as_ref().map(|visit| (facts(visit), Scene::of(visit))), self.now.ms);
        self.visits().for_each(|visit| visit.client.answered(id, reply.clone(), now_ms));
        let Some(((old_facts, old_scene), visit)) = before.zip(self.visit.as_ref()) else {
            return true;
        };
        let (is_new, scene) = (facts(visit) != old_facts, Scene::of(visit));
        if scene != old_scene {
            self.notice(&old_scene, &scene);
        }
        is_new || !self.departures.is_empty()
    }

    fn notice(&mut self, old: &Scene, new: &Scene) {
        let has_begun = new.stage == Some(Stage::Starting) && old.stage != new.stage;
        let has_ended =
            old.stage.is_some_and(Stage::is_live) && !new.stage.is_some_and(Stage::is_live);
        if has_ended {
            self.prompts.retain(|prompt| {
                !matches!(prompt, Prompt::Resign(Mode::Online, _) | Prompt::OnlineBegun)
            });
        }
        if self.page == ONLINE {
            self.moment.move_on();
            self.moment.refusal = None;
        } else if has_begun {
            self.prompts.push_back(Prompt::OnlineBegun);
        } else {
            return;
        }
        if has_begun || old.stones().is_some_and(|before| Some(before) < new.stones()) {
            self.click();
        }
        if has_begun || has_ended {
            self.vibrate(Haptic::GameOver);
        }
    }
}
