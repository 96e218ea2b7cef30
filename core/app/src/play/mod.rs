//! Games against the computer, and on the same screen.

mod commands;
mod controls;
mod hint;
mod state;
mod stored;
mod view;

use gomoku_engine::Level;
use gomoku_rules::{Action, Game};

pub(crate) use self::commands::PlayCommand;
use self::hint::Hint;
pub(crate) use self::state::Play;
use self::state::{GameKey, LocalGame, key_for};
use crate::api::{Event, ModeEntry, SavedGame, Screen};
use crate::board;
use crate::game::{ArchiveState, Mode, Series};
use crate::library::Library;
use crate::runtime::{Answer, Context, Feature, Handled, Search, Task, Time, Ui};
use crate::saves::Damage;
use crate::settings::Preferences;
use crate::texts::{Refusal, text};

const KEYS: &[GameKey] = &["vs-computer", "same-screen"];
/// The computer spends this share of what it has left on a move, and most of the increment.
const MOVES_TO_GO: u64 = 25;
/// It never spends more than this share.
const LARGEST_SHARE: u64 = 4;

impl Play {
    pub(crate) fn saved_games(&self, ui: &Ui) -> impl Iterator<Item = SavedGame> {
        KEYS.iter().filter_map(|&key| {
            let series = self.games.get(key).map(|it| &it.series).filter(|it| it.is_under_way())?;
            let resume = ui.button(&format!("continue-{key}"), PlayCommand::Continue(key));
            Some(board::saved_game(series, resume))
        })
    }

    pub(crate) fn modes(ui: &Ui) -> Vec<ModeEntry> {
        [Mode::VsComputer, Mode::SameScreen].map(|mode| view::mode_entry(mode, ui)).into()
    }

    /// Whether help from elsewhere would change how an unfinished game counts.
    pub(crate) fn has_unassisted_game(&self) -> bool {
        self.games.values().any(|it| it.series.is_unfinished() && !it.series.help.is_any())
    }

    pub(crate) fn mark_assisted(&mut self) {
        let unfinished = self.games.values_mut().filter(|it| it.series.is_unfinished());
        unfinished.for_each(|it| it.series.help.hints |= !it.series.help.is_any());
    }

    /// The game in view, unless a question covers it. Its clock runs while a move is typed.
    fn running(&self, cx: &Context) -> Option<&Series> {
        let is_clear = cx.is_showing::<Self>()
            && self.question.is_none()
            && cx.dialogs.messages().all(|it| it.is(board::TYPING));
        self.game().map(|it| &it.series).filter(|it| is_clear && it.game.outcome().is_none())
    }
}

impl Feature for Play {
    fn view(&self, ui: &Ui) -> Screen {
        match (self.draft, self.game()) {
            (Some(draft), _) => Screen::Options { options: view::options(draft, ui) },
            (_, Some(game)) => Screen::Game { game: view::game(game, self, ui) },
            _ => Screen::Loading,
        }
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.draft.take().is_some() && self.open.is_some()
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        Some(self.game()?.series.game.clone())
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        let series = &self.game().ok_or(text("refused-unavailable"))?.series;
        if series.opponent_to_act() {
            Err(text("refused-not-your-turn"))
        } else {
            Ok(series.game.clone())
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        self.act(action, cx)
    }

    fn search(&self, cx: &Context) -> Option<Search> {
        let &LocalGame { ref series, seed, .. } = self.game()?;
        let Some(rung) = series.options.rung().filter(|_| series.opponent_to_act()) else {
            return self.hint.search(&series.game);
        };
        let setting = (rung == Level::Master.into()).then(|| cx.get::<Preferences>().thinking_ms());
        Some(Search {
            task: Task::Move { game: series.game.clone(), rung, seed },
            time: time_for_action(series, setting),
            pauses: true,
        })
    }

    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        let series = &mut self.game_mut()?.series;
        match answer {
            // The clock ran out as the answer came.
            _ if series.game.outcome().is_some() => {}
            Answer::Move(Action::Place(point)) if !series.opponent_to_act() => {
                (series.help.hints, cx.feedback.query) = (true, None);
                let is_last = matches!(series.game.board().stone_count(), 2 | 4);
                self.hint = Hint::LayOut { point, is_last };
            }
            Answer::Move(action) => self.act(action, cx)?,
            Answer::Lines(_) => {}
            Answer::Analysis(analysis) => {
                (series.help.hints, cx.feedback.query) = (true, None);
                self.hint = Hint::from_analysis(&series.game, &analysis);
            }
        }
        Ok(())
    }

    fn keeps_screen_awake(&self, cx: &Context) -> bool {
        self.running(cx).is_some_and(|series| series.clock.is_some())
    }

    fn files(&self) -> &'static [&'static str] {
        KEYS
    }

    fn load(&mut self, key: GameKey, bytes: &[u8], _: &mut Context) -> Result<(), Damage> {
        self.games.insert(key, read(key, bytes)?);
        Ok(())
    }

    /// A backup's game never takes the place of another that is under way. It goes to the library.
    fn merge(&mut self, key: GameKey, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        let theirs = read(key, bytes)?;
        let ours = self.games.get(key);
        let game = theirs.library_game(cx.now);
        let is_unfinished = theirs.series.is_unfinished();
        let has_ended_since = is_unfinished && cx.get::<Library>().has_sequel(&game);
        if has_ended_since || ours.is_some_and(|ours| ours.follows(&theirs)) {
            return Ok(());
        }
        if ours.is_none_or(|ours| !ours.series.is_under_way() || theirs.follows(ours)) {
            self.games.insert(key, theirs);
        } else if is_unfinished {
            cx.get_mut::<Library>().keep(game);
        }
        Ok(())
    }

    fn save(&self, key: GameKey, _: &Context) -> Option<Vec<u8>> {
        self.games.get(key).map(stored::write)
    }

    fn game_key(&self) -> Option<GameKey> {
        self.open
    }

    fn resume(&mut self, key: &str, cx: &mut Context) {
        if let Some((&key, _)) = self.games.get_key_value(key) {
            self.show(key, cx);
        }
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        if let Some(player) = self.ticker.observe(event, cx)
            && let Ok(local) = self.game_mut()
            && let Some(clock) = &mut local.series.clock
        {
            let spare_ms =
                clock.left_ms(player).saturating_sub(local.computer_floor_ms.unwrap_or(0));
            clock.spend(player, cx.elapsed_ms.min(spare_ms));
            cx.should_save |=
                clock.left_ms(player) == 0 && self.act(Action::RunOut(player), cx).is_ok();
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if !cx.is_showing::<Self>() {
            self.hint = Hint::Unasked;
        }
        let now = cx.now;
        for game in self.games.values_mut() {
            if game.series.game.outcome().is_some() && game.archive != ArchiveState::Done {
                game.archive =
                    cx.get_mut::<Library>().archive(game.library_game(now), game.archive);
            }
        }
    }

    fn schedule(&mut self, cx: &mut Context) {
        let mut is_held_up = false;
        if let Ok(local) = self.game_mut()
            && let Some(left_ms) = local.computer_left_ms()
        {
            let floor_ms =
                *local.computer_floor_ms.get_or_insert(left_ms - left_ms / LARGEST_SHARE);
            // Neither the pause before its stone lands, nor a fault of the device, costs it time.
            is_held_up =
                cx.jobs.has_answer() || cx.feedback.computer_failed() || left_ms <= floor_ms;
        }
        let mut ticker = self.ticker;
        let running = if is_held_up { None } else { self.running(cx) };
        ticker.run(running.and_then(|series| Some((&series.game, series.clock?))), cx);
        self.ticker = ticker;
    }
}

fn read(key: GameKey, bytes: &[u8]) -> Result<LocalGame, Damage> {
    let game = stored::read(bytes)?;
    if key_for(game.series.options) == key { Ok(game) } else { Err(Damage::Garbled) }
}

/// What the computer can afford for its next action, by the game's clock and Master's `setting`.
fn time_for_action(series: &Series, setting: Option<u32>) -> Time {
    let Some((clock, player)) = series.clock.zip(series.game.to_act()) else {
        return Time { limit_ms: setting, usual_ms: None };
    };
    let left = clock.left_ms(player);
    let usual = left / MOVES_TO_GO + clock.control().increment_ms() * 3 / 4;
    let [usual_ms, most_ms] = [usual, left / LARGEST_SHARE].map(|ms| u32::try_from(ms).ok());
    Time { limit_ms: setting.into_iter().chain(most_ms).min(), usual_ms }
}
