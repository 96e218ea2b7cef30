//! Making a move, for a person or for the computer.

use gomoku_engine::Level;
use gomoku_rules::Action;

use super::hint::Hint;
use super::state::PlayPage;
use super::thinking_time::fit_to_clock;
use crate::api::Haptic;
use crate::runtime::{Answer, Context, Handled, Search, Task};
use crate::stores::ladder::Ladder;
use crate::stores::local_games::LocalGames;
use crate::stores::settings::UserSettings;

impl PlayPage {
    /// Plays an action, with its sound and vibration. If the game ends, it updates the user's rating.
    pub(crate) fn play(
        &mut self,
        action: Action,
        games: &mut LocalGames,
        settings: &UserSettings,
        ladder: &mut Ladder,
        cx: &mut Context,
    ) -> Handled {
        let local = self.game_mut(games)?;
        let saw_threats = local.shows_threats(settings);
        let by_person = !local.series.opponent_to_act();
        local.series.game.play(action)?;
        local.computer_floor_ms = None;
        if saw_threats && local.is_rated_and_begun() {
            local.series.help.hints = true;
        }

        let series = &mut local.series;
        if let Some(clock) = &mut series.clock {
            clock.hand_over(&series.game);
        }
        let is_stone = matches!(action, Action::Place(_));
        if is_stone {
            cx.click();
        }
        if series.game.outcome().is_some() {
            cx.vibrate(Haptic::GameOver);
            ladder.rate(series, cx.now);
        } else if is_stone && by_person {
            cx.vibrate(Haptic::Stone);
        }
        self.hint = Hint::Unasked;
        self.question = None;
        Ok(())
    }

    /// The search to run: for the computer's move on its turn, and otherwise for a requested hint.
    pub(crate) fn search(&self, games: &LocalGames, settings: &UserSettings) -> Option<Search> {
        let local = self.game(games)?;
        let series = &local.series;
        if !series.opponent_to_act() {
            return self.hint.search(&series.game);
        }
        let rung = series.options.rung()?;
        let mut search =
            Search::from(Task::Move { game: series.game.clone(), rung, seed: local.seed });
        search.pauses = true;
        if rung == Level::Master.into() {
            search.limit_ms = Some(settings.thinking_ms);
        }
        fit_to_clock(&mut search, series);
        Some(search)
    }

    pub(crate) fn take_answer(
        &mut self,
        answer: Answer,
        games: &mut LocalGames,
        settings: &UserSettings,
        ladder: &mut Ladder,
        cx: &mut Context,
    ) -> Handled {
        let series = &mut self.game_mut(games)?.series;
        // The clock may have run out just as the answer came.
        if series.game.outcome().is_some() {
            return Ok(());
        }
        self.hint = match answer {
            // On the user's turn, a `Move` answer can only be the hint for a stone of a Swap layout.
            Answer::Move(Action::Place(point)) if !series.opponent_to_act() => {
                let is_last = matches!(series.game.board().stone_count(), 2 | 4);
                Hint::LayOut { point, is_last }
            }
            Answer::Move(action) => return self.play(action, games, settings, ladder, cx),
            Answer::Analysis(analysis) => Hint::from_analysis(&series.game, &analysis),
            Answer::Lines(_) => return Ok(()),
        };
        series.help.hints = true;
        cx.feedback.query = None;
        Ok(())
    }
}
