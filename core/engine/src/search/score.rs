//! Values, always for the player to move.
//!
//! A value is either an estimate or a proved win or loss. Pruning never makes an estimate a proof.

use crate::outlook::Outlook;
use crate::position::Spot;
pub(super) use crate::tables::evaluation::MAX_ESTIMATE;

/// The value of a five on the board now. Each ply until then takes 1 off.
pub(super) const WIN: i32 = 30_000;
/// Any value beyond this is a proved win or loss.
const DECIDED: i32 = WIN - 1_000;

/// A move, and its value to the player who makes it.
#[derive(Clone, Copy)]
pub(crate) struct ScoredMove {
    pub(crate) spot: Spot,
    pub(crate) value: i32,
}

pub(super) const fn win_at(ply: i32) -> i32 {
    WIN - ply
}

pub(super) const fn is_win(value: i32) -> bool {
    value > DECIDED
}

pub(super) const fn is_loss(value: i32) -> bool {
    value < -DECIDED
}

pub(super) const fn is_decided(value: i32) -> bool {
    value.abs() > DECIDED
}

/// The same win or loss, with its distance counted from `plies` further down the line. An estimate
/// stays as it is.
pub(super) const fn seen_from(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies } else { value }
}

/// Adds to an estimate, and leaves a proof as it is.
pub(super) fn shifted(value: i32, by: i32) -> i32 {
    if is_decided(value) { value } else { (value + by).clamp(-DECIDED, DECIDED) }
}

/// The value at which a player is half way from even to winning.
const HALF_WON: i32 = 900;

/// How a value turns into a winning chance. `cargo train chance` fits it.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    /// The value at which the mover scores 73%.
    scale: f64,
    /// Above 1, small leads count for less, as they do where many games are drawn.
    power: f64,
}

impl Curve {
    pub(super) const TABLES: Self = Self { scale: 1_440.0, power: 1.0 };
    pub(super) const NETWORK: Self = Self { scale: 950.0, power: 1.25 };

    /// The mover's expected score in percent. Only a proof is 0 or 100.
    pub(super) fn chance(self, value: i32) -> u8 {
        if is_win(value) {
            return 100;
        }
        if is_loss(value) {
            return 0;
        }
        let size = (f64::from(value.abs()) / self.scale).powf(self.power);
        let log_odds = size.copysign(value.into());
        let percent = 100.0 / (1.0 + (-log_odds).exp());
        percent.round().clamp(1.0, 99.0) as u8
    }
}

pub(crate) const fn outlook(value: i32) -> Outlook {
    let plies = WIN - value.abs();
    let moves = ((plies + 1) / 2) as u8;
    if is_win(value) {
        Outlook::Wins { moves }
    } else if is_loss(value) {
        Outlook::Loses { moves }
    } else {
        Outlook::Open { lead: (100 * value / (value.abs() + HALF_WON)) as i8 }
    }
}
