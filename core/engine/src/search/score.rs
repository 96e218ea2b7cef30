//! The search's values, which are always from the point of view of the player to move.
//!
//! A value is either an estimate or a proved win or loss. Pruning never makes an estimate a proof.

use crate::outlook::Outlook;
use crate::position::Spot;
pub(super) use crate::tables::evaluation::MAX_ESTIMATE;

/// The value of a win at the root. A win `n` plies from the root is worth `WIN - n`.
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

/// Adjusts a win or a loss so that its distance is counted from a node `plies` deeper. An estimate
/// is returned unchanged.
pub(super) const fn seen_from(value: i32, plies: i32) -> i32 {
    if is_decided(value) { value + value.signum() * plies } else { value }
}

/// Adds `by` to an estimate. A proved win or loss is returned unchanged.
pub(super) fn shifted(value: i32, by: i32) -> i32 {
    if is_decided(value) { value } else { (value + by).clamp(-DECIDED, DECIDED) }
}

/// The value that [`outlook`] converts to a lead of 50 out of 100.
const HALF_WON: i32 = 900;

/// A logistic curve that converts a value to a winning chance. `cargo train chance` fits it.
#[derive(Clone, Copy)]
pub(super) struct Curve {
    /// The value at which the mover's expected score is 73% (log-odds of 1).
    scale: f64,
    /// The exponent applied to the scaled value. Above 1, it brings small leads closer to 50%,
    /// which fits play with many draws.
    power: f64,
}

impl Curve {
    pub(super) const TABLES: Self = Self { scale: 1_440.0, power: 1.0 };
    pub(super) const NETWORK: Self = Self { scale: 950.0, power: 1.25 };

    /// The mover's expected score in percent. It is 0 or 100 only for a proved loss or win.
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
