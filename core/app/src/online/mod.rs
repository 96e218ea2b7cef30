//! Games through a server, by link or by Quick match.

mod commands;
mod game;
mod lobby;
mod network;
mod state;
mod stored;
mod view;

use gomoku_online::{Deed, Goal, Stage};
use gomoku_rules::{Action, Game};

pub(crate) use self::commands::OnlineCommand;
use self::game::OnlineGame;
use self::state::KEY;
pub(crate) use self::state::Online;
use crate::api::{Effect, Event, Haptic, LobbyView, SavedGame, Screen};
use crate::board;
use crate::game::{Score, Series};
use crate::runtime::{Context, Feature, Handled, Ui};
use crate::saves::Damage;
use crate::texts::{Refusal, text};

impl Online {
    /// Whether the user has a seat in a game that has begun, and not ended.
    pub(crate) fn is_playing(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_expected() && game.lobby().is_none())
    }

    pub(crate) fn saved_game(&self, ui: &Ui) -> Option<SavedGame> {
        let game = self.game.as_ref()?;
        let is_unfinished = game.client.is_unfinished();
        let options =
            game.options().filter(|_| is_unfinished || game.has_fresh_result(ui.now.ms))?;
        let series =
            game.series(ui.now.ms).unwrap_or_else(|| Series::new(options, Score::default()));
        let mut saved =
            board::saved_game(&series, ui.button("continue-online", OnlineCommand::Continue));
        if game.lobby().is_some() || (series.game.outcome().is_some() && is_unfinished) {
            saved.progress = text("online-waiting").say();
        }
        Some(saved)
    }
}

impl Feature for Online {
    fn view(&self, ui: &Ui) -> Screen {
        if let Some(draft) = self.draft {
            let start = ui.labelled("start", text("create-link"), OnlineCommand::Invite(draft));
            return board::options_page(draft, None, OnlineCommand::Draft, start, ui);
        }
        let screen = |game: &OnlineGame| match game.lobby() {
            Some(lobby) => Some(Screen::Lobby { lobby: LobbyView::of(game, lobby, ui) }),
            None => Some(Screen::Game { game: view::game(game, ui)? }),
        };
        self.game.as_ref().and_then(screen).unwrap_or_default()
    }

    /// A lobby is given up with its page, unless it holds a seat.
    fn back(&mut self, cx: &mut Context) -> bool {
        let keeps_seat =
            |it: &OnlineGame| it.client.is_unfinished() && it.client.goal() != Goal::Queue;
        if self.shown().is_some_and(|game| game.lobby().is_some() && !keeps_seat(game)) {
            self.leave(cx);
        }
        false
    }

    fn shown_game(&self, cx: &Context) -> Option<Game> {
        Some(self.shown().filter(|game| game.lobby().is_none())?.series(cx.now.ms)?.game)
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        let both = self.shown().and_then(|it| it.at_board(0).zip(it.client.expected_game()));
        let (seen, game) = both.ok_or(text("refused-unavailable"))?;
        let you = seen.you.ok_or(text("refused-watching"))?;
        if self.shown().is_some_and(OnlineGame::is_giving_up) {
            Err(text("refused-unavailable"))
        } else if game.to_act() == Some(you.other()) {
            Err(text("refused-opponents-turn"))
        } else {
            Ok(game)
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        let game = self.game.as_mut().ok_or(text("refused-unavailable"))?;
        game.client.act(Deed::Move(action));
        if matches!(action, Action::Place(_)) && game.last_stone_in_flight().is_none() {
            cx.click();
            cx.vibrate(Haptic::Stone);
        }
        Ok(())
    }

    fn keeps_screen_awake(&self, _: &Context) -> bool {
        self.shown().is_some_and(OnlineGame::is_waiting_by_the_clock)
    }

    fn files(&self) -> &'static [&'static str] {
        &[KEY]
    }

    fn load(&mut self, _: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        (self.game, self.pending_leaves) = stored::read(bytes, cx.now.ms)?;
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        Some(stored::write(self.game.as_ref(), &self.pending_leaves))
    }

    fn game_key(&self) -> Option<&'static str> {
        self.shown().map(|_| KEY)
    }

    fn resume(&mut self, key: &str, cx: &mut Context) {
        if key == KEY {
            self.show(cx);
        }
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.ticker.observe(event, cx);
        match *event {
            Event::Launch { ref secret, .. } => self.secret.clone_from(secret),
            // What was sent before the app slept may never be answered.
            Event::Foreground { .. } => {
                cx.effects.extend(
                    self.all_games().flat_map(|it| it.client.start_over()).map(Effect::from),
                );
            }
            Event::Fetched { id, status, ref body } => {
                self.fetched(id, Ok((status, body.clone())), cx);
            }
            Event::FetchFailed { id, ref cause } => self.fetched(id, Err(cause.clone()), cx),
            Event::TimerDone { id } => self.all_games().for_each(|game| game.client.timer_done(id)),
            _ => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        self.archive_games(cx);
    }

    fn schedule(&mut self, cx: &mut Context) {
        let seen = self
            .game
            .as_ref()
            .filter(|_| self.is_in_view(cx))
            .and_then(|it| it.at_board(cx.now.ms));
        // Only the server ends an online game, so at zero there is nothing left to wake for.
        let seen = seen.filter(|seen| seen.stage == Stage::Playing && seen.due_in_ms != Some(0));
        self.ticker.run(seen.as_ref().and_then(|seen| Some((&seen.game, seen.clock?))), cx);
        self.schedule_requests(cx);
    }
}
