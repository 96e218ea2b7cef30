//! A timekeeper who watches a room, and works out from the rules what its clocks must show.

use gomoku_online::Snapshot;
use gomoku_rules::Player;

/// A takeback leaves a player this much, if they had it.
const SPARED_MS: u64 = 10_000;

pub(super) struct Timekeeper {
    last: Snapshot,
    last_ms: u64,
    /// For each action on the board, who got an increment for it.
    earned: Vec<Option<Player>>,
    pub(super) earned_takebacks: usize,
    pub(super) unearned_takebacks: usize,
}

impl Timekeeper {
    pub(super) fn new(first: Snapshot, now_ms: u64) -> Self {
        Self {
            last: first,
            last_ms: now_ms,
            earned: Vec::new(),
            earned_takebacks: 0,
            unearned_takebacks: 0,
        }
    }

    /// Fails unless each clock has lost just the time that it ran, and holds one increment for each
    /// turn on the board that it timed. It must see every change of the room.
    pub(super) fn check(&mut self, seen: Snapshot, now_ms: u64) {
        if seen.round != self.last.round {
            self.earned.clear();
        } else if let Some(clock) = seen.clock {
            let expected = self.expected(&seen, now_ms);
            let shown = Player::ALL.map(|player| clock.left_ms(player));
            assert_eq!(shown, expected, "from {:?} to {seen:?}", self.last);
        }
        self.last = seen;
        self.last_ms = now_ms;
    }

    fn expected(&mut self, seen: &Snapshot, now_ms: u64) -> [u64; 2] {
        let clock = self.last.clock.unwrap();
        let increment_ms = clock.control().increment_ms();
        let mut left = Player::ALL.map(|player| clock.left_ms(player));
        if self.last.is_running() {
            let thinker = self.last.game.to_act().unwrap() as usize;
            left[thinker] = left[thinker].saturating_sub(now_ms - self.last_ms);
        }
        let history = seen.game.history();
        while self.earned.len() > history.len() {
            let Some(player) = self.earned.pop().unwrap() else {
                self.unearned_takebacks += usize::from(self.last.is_running());
                continue;
            };
            let had = left[player as usize];
            left[player as usize] = had.saturating_sub(increment_ms).max(had.min(SPARED_MS));
            self.earned_takebacks += 1;
        }
        if let Some(&(player, _)) = history.get(self.earned.len()) {
            let earns = self.last.is_running() && seen.game.to_act() == Some(player.other());
            if earns {
                left[player as usize] += increment_ms;
            }
            self.earned.push(earns.then_some(player));
        }
        left
    }
}
