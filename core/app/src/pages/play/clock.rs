//! Running a local game's clock.

use gomoku_rules::{Action, Clock, Game};

use super::state::PlayPage;
use super::thinking_time::LARGEST_SHARE;
use crate::api::Event;
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::ladder::Ladder;
use crate::stores::local_games::LocalGames;
use crate::stores::settings::UserSettings;
use crate::widgets::MOVE_FORM;

impl PlayPage {
    /// The game in view and its clock, if the clock should be running. Questions and dialogs pause
    /// the clock, except for the form in which a move is typed.
    pub(crate) fn running_clock<'a>(
        &self,
        games: &'a LocalGames,
        cx: &Context,
    ) -> Option<(&'a Game, Clock)> {
        let is_covered = self.question.is_some() || cx.dialogs.has_other_than(MOVE_FORM);
        let series = &self.game(games)?.series;
        if !cx.is_showing(Page::Play) || is_covered || series.game.outcome().is_some() {
            return None;
        }
        Some((&series.game, series.clock?))
    }

    /// Takes the time since the last event off the running clock, and ends the game if it reaches
    /// zero.
    pub(crate) fn observe(
        &mut self,
        event: &Event,
        games: &mut LocalGames,
        settings: &UserSettings,
        ladder: &mut Ladder,
        cx: &mut Context,
    ) {
        let Some(player) = self.ticker.observe(event, cx) else { return };
        let Ok(local) = self.game_mut(games) else { return };
        let Some(clock) = &mut local.series.clock else { return };
        let spare_ms = clock.left_ms(player).saturating_sub(local.computer_floor_ms.unwrap_or(0));
        clock.spend(player, cx.elapsed_ms.min(spare_ms));
        if clock.left_ms(player) == 0
            && self.play(Action::RunOut(player), games, settings, ladder, cx).is_ok()
        {
            cx.should_save = true;
        }
    }

    /// Keeps a timer pending while a clock runs, so that its seconds are redrawn.
    pub(crate) fn schedule(&mut self, games: &mut LocalGames, cx: &mut Context) {
        let mut is_held_up = false;
        if let Ok(local) = self.game_mut(games)
            && let Some(left_ms) = local.computer_left_ms()
        {
            let floor_ms =
                *local.computer_floor_ms.get_or_insert(left_ms - left_ms / LARGEST_SHARE);
            // The computer's clock stops during the pause before its stone is shown, after a failed
            // search, and when a slow device makes the search overrun its time limit.
            is_held_up =
                cx.jobs.has_answer() || cx.feedback.computer_failed() || left_ms <= floor_ms;
        }
        let running = if is_held_up { None } else { self.running_clock(games, cx) };
        self.ticker.run(running, cx);
    }
}
