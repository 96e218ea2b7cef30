use crate::{Game, Player};

/// Taking a turn back leaves this much, so that it does not lose the game on time.
const SPARED_MS: u64 = 10_000;

/// Time for the game, and what each turn adds to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub minutes: u8,
    pub increment_seconds: u8,
}

/// Both players' time. It belongs to the player, not the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    left_ms: [u64; 2],
}

impl TimeControl {
    /// What a turn adds.
    pub const fn increment_ms(self) -> u64 {
        self.increment_seconds as u64 * 1_000
    }
}

impl Clock {
    /// Both players' full time.
    pub const fn new(control: TimeControl) -> Self {
        Self::resumed(control, [control.minutes as u64 * 60_000; 2])
    }

    /// A clock with this much left for the first player and the second.
    pub const fn resumed(control: TimeControl, left_ms: [u64; 2]) -> Self {
        Self { control, left_ms }
    }

    /// What it was set to.
    pub const fn control(self) -> TimeControl {
        self.control
    }

    /// A player's time in hand.
    pub const fn left_ms(self, player: Player) -> u64 {
        self.left_ms[player as usize]
    }

    /// Charges a player, down to zero at most.
    pub const fn spend(&mut self, player: Player, millis: u64) {
        self.left_ms[player as usize] = self.left_ms(player).saturating_sub(millis);
    }

    /// Follows the game's last action: if that ended its player's turn, they get the increment.
    pub fn hand_over(&mut self, game: &Game) {
        let last = game.history().len().saturating_sub(1);
        turns_ended(game, last).for_each(|player| self.end_turn(player));
    }

    /// Takes off the increments that [`Game::rewind`] to the first `actions` actions would undo.
    pub fn rewind(&mut self, game: &Game, actions: usize) {
        turns_ended(game, actions).for_each(|player| self.take_back_turn(player));
    }

    /// Adds the increment. A turn ends when the other player must act, so in a Swap opening it can
    /// hold several actions.
    const fn end_turn(&mut self, player: Player) {
        self.left_ms[player as usize] =
            self.left_ms(player).saturating_add(self.control.increment_ms());
    }

    /// Takes an increment off again, but never a player's last ten seconds.
    fn take_back_turn(&mut self, player: Player) {
        let spare = self.left_ms(player).saturating_sub(SPARED_MS);
        self.spend(player, self.control.increment_ms().min(spare));
    }
}

/// The player of each action, after the first `actions`, that left the other player to act.
fn turns_ended(game: &Game, actions: usize) -> impl Iterator<Item = Player> {
    let players = || game.history().iter().skip(actions).map(|&(player, _)| player);
    let next = players().skip(1).chain(game.to_act());
    players().zip(next).filter_map(|(player, next)| (player != next).then_some(player))
}
