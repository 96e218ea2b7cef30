use gomoku_rules::{Clock, Game, Player};

use super::context::{Context, Sight};
use crate::api::{Effect, Event};

/// Tracks whose clock has been running since the last event, and the timer that redraws that clock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Ticker {
    player: Option<Player>,
    timer: Option<u64>,
}

impl Ticker {
    /// Returns the player to charge for the time up to this event.
    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) -> Option<Player> {
        if self.timer.take_if(|&mut id| *event == Event::TimerDone { id }).is_some() {
            // Saving at every tick would wear the disk.
            cx.should_save = false;
        }
        self.player
    }

    /// Keeps one timer pending for the clock's next second, while a timed game is running and the
    /// app is in view.
    pub(crate) fn run(&mut self, timed: Option<(&Game, Clock)>, cx: &mut Context) {
        let player = match timed {
            Some((game, _)) if cx.sight == Sight::InView => game.to_act(),
            _ => None,
        };
        if player != self.player {
            *self = Self { player, timer: None };
        }
        if let Some((_, clock)) = timed
            && let Some(player) = player
            && self.timer.is_none()
        {
            // The clock shows whole seconds, rounded up, so this is the time until its display next
            // changes.
            let millis = (clock.left_ms(player).saturating_sub(1) % 1_000 + 1) as u32;
            let id = cx.next_id();
            self.timer = Some(id);
            cx.effects.push(Effect::Timer { id, millis });
        }
    }
}
