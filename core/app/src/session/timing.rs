//! The game's clock: running it while its game is in sight, and waking when its face changes.

use gomoku_online::Stage;
use gomoku_rules::{Action, Clock, Game, Player};

use super::online::ONLINE;
use super::{App, Sight};
use crate::Effect;
use crate::options::Mode;
use crate::table::Table;

/// The computer spends this share of what it has left on a move, and most of the increment.
const MOVES_TO_GO: u64 = 25;

/// Whose clock has been running since the last event, and the timer that is out for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Running {
    mode: Mode,
    player: Player,
    timer: Option<u64>,
}

impl App {
    /// Charges the time since the last event. Returns whether that ended the game.
    pub(super) fn spend_time(&mut self, now_ms: u64) -> bool {
        let elapsed = now_ms.saturating_sub(std::mem::replace(&mut self.now.ms, now_ms));
        let Some(Running { mode, player, .. }) = self.running else { return false };
        let Some(clock) = self.tables[mode].as_mut().and_then(|table| table.clock.as_mut()) else {
            return false;
        };
        clock.spend(player, elapsed);
        clock.left_ms(player) == 0 && self.play(mode, Action::RunOut(player)).is_ok()
    }

    /// Returns whether the timer was the clock's.
    pub(super) fn tick(&mut self, id: u64) -> bool {
        self.running
            .as_mut()
            .and_then(|running| running.timer.take_if(|&mut timer| timer == id))
            .is_some()
    }

    /// Every update ends here. The pause before the computer's stone lands costs it no time.
    pub(super) fn keep_clock_in_step(&mut self) {
        let running = |mode, game: &Game, clock: Option<Clock>| {
            let player = game.turn()?.player();
            Some((mode, player, clock?.left_ms(player)))
        };
        let due = match self.online_table() {
            // Only the server ends an online game, so at zero there is nothing left to wake for.
            Some((table, seen)) => running(Mode::Online, &seen.game, table.clock)
                .filter(|&(.., left_ms)| seen.stage == Stage::Playing && left_ms > 0),
            None => self.running_table().and_then(|it| running(it.mode(), it.game(), it.clock)),
        };
        let due = due.filter(|_| self.sight == Sight::InView && !self.has_move_in_hand());
        let Some((mode, player, left_ms)) = due else {
            self.running = None;
            return;
        };
        let same = self.running.filter(|running| (running.mode, running.player) == (mode, player));
        let timer = same.and_then(|running| running.timer).unwrap_or_else(|| {
            self.last_id += 1;
            // The face shows whole seconds, rounded up.
            let millis = (left_ms.saturating_sub(1) % 1_000 + 1) as u32;
            self.effects.push(Effect::Timer { id: self.last_id, millis });
            self.last_id
        });
        self.running = Some(Running { mode, player, timer: Some(timer) });
    }

    /// Whether the user may be looking at the screen without touching it, with something at stake.
    pub(crate) fn keeps_screen_awake(&self) -> bool {
        let is_timed = |table: &Table| table.clock.is_some() && table.game().outcome().is_none();
        match self.visit.as_ref().filter(|_| self.page == ONLINE) {
            Some(visit) => visit.is_waiting_by_the_clock(),
            None => self.running_table().is_some_and(is_timed),
        }
    }
}

/// What the computer can afford for its next action, if the game has a clock.
pub(super) fn allowance_ms(table: &Table) -> Option<u32> {
    let (clock, player) = (table.clock?, table.game().turn()?.player());
    let left = clock.left_ms(player);
    u32::try_from((left / MOVES_TO_GO + clock.control().increment_ms() * 3 / 4).min(left / 4)).ok()
}
