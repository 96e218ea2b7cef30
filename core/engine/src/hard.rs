//! Hard's search: alpha-beta over every candidate, four plies deep.

use std::collections::BinaryHeap;

use gomoku_rules::{Colour, Point, Threat};

use crate::budget::Budget;
use crate::position::{Position, Spot};
use crate::variety::Handicaps;
use crate::{potential, renju};

const DEPTH: i32 = 4;
/// The value of a win at the root. A win `n` plies from the root is worth `WIN - n`.
const WIN: i32 = 1_000_000;
/// Any value above this is a win, and not an estimate.
const SURE_WIN: i32 = WIN - 1_000;

/// The best of `ranked`, which lists the candidates with the most promising first.
pub(crate) fn best(
    position: &mut Position,
    colour: Colour,
    ranked: &[Spot],
    handicaps: &Handicaps,
    budget: Budget,
) -> Option<Spot> {
    let mut best = *ranked.first()?;
    if let Some(four) = renju::unstoppable_four(position, colour)
        && ranked.contains(&four)
    {
        return Some(four);
    }
    if position.eval_at(best, colour).threat() >= Threat::DoubleFour {
        return Some(best);
    }
    let mut search = AlphaBeta { position, budget, killers: [None; DEPTH as usize] };
    let mut alpha = -WIN;
    for &spot in ranked {
        let is_four_three = search.position.eval_at(spot, colour).is(Threat::FourThree);
        let handicap = handicaps.of(spot);
        let true_value = search.value_after(spot, colour, 0, shifted(alpha, handicap), WIN);
        let value = shifted(true_value, -handicap);
        if search.budget.is_spent() {
            break;
        }
        if is_four_three && value > SURE_WIN {
            return Some(spot);
        }
        if value > alpha {
            best = spot;
            alpha = value;
        }
    }
    Some(best)
}

/// Adds `by` to an estimated value. The value of a win or a loss is returned unchanged.
fn shifted(value: i32, by: i32) -> i32 {
    if value.abs() > SURE_WIN { value } else { value + by }
}

const fn win_at(ply: i32) -> i32 {
    WIN - ply
}

struct AlphaBeta<'a, 'b> {
    position: &'a mut Position,
    budget: Budget<'b>,
    /// For each ply, the killer move: the last move to cause a beta cutoff at that ply.
    killers: [Option<Spot>; DEPTH as usize],
}

impl AlphaBeta<'_, '_> {
    /// The value to `colour` of playing `spot`, when `ply` moves have been searched already.
    fn value_after(&mut self, spot: Spot, colour: Colour, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.budget.count_node();
        if !self.position.allows(spot, colour) {
            return -win_at(ply + 2);
        }
        let made = self.position.eval_at(spot, colour).threat();
        self.position.place(spot, colour);
        let value = -self.value(colour.other(), made, ply + 1, -beta, -alpha);
        self.position.undo();
        value
    }

    /// The value to `colour`, who is to move. `faced` is the threat that the last stone made.
    fn value(&mut self, colour: Colour, faced: Threat, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        let position = &*self.position;
        let opponent = colour.other();

        // 1. Make five, or block one. A forced block is played even past the last ply.
        if position.totals(colour).has(Threat::Five) {
            return win_at(ply + 1);
        }
        if position.totals(opponent).count(Threat::Five) > 1 {
            return -win_at(ply + 2);
        }
        if let Some(block) = position.find_four(opponent, Threat::Five) {
            return self.value_after(block, colour, ply, alpha, beta);
        }

        // 2. An open or double four can't be stopped.
        if position.totals(colour).has_two_wins()
            || renju::unstoppable_four(position, colour).is_some()
        {
            return win_at(ply + 3);
        }

        // 3. After the last ply, evaluate the position as it stands.
        if ply >= DEPTH {
            let estimate = evaluate(position, colour, faced, ply);
            // The opponent's forced block may refute a four-three, so search that move further.
            if let Some(spot) = position.find_four(colour, Threat::FourThree) {
                return estimate.max(self.value_after(spot, colour, ply, alpha, beta));
            }
            return estimate;
        }

        // 4. Try the killer move before listing any others.
        let killer =
            self.killers[ply as usize].filter(|&spot| position.candidates().contains(spot));
        if let Some(spot) = killer {
            alpha = alpha.max(self.value_after(spot, colour, ply, alpha, beta));
            if alpha >= beta {
                return alpha;
            }
        }

        // 5. Try every candidate, the most promising first.
        let position = &*self.position;
        let mut moves: BinaryHeap<(i32, Point)> = position
            .candidates()
            .into_iter()
            .map(|spot| (potential::rank(position, spot, colour), spot.point()))
            .collect();
        if moves.is_empty() {
            return 0;
        }
        while !self.budget.is_spent()
            && let Some((_, point)) = moves.pop()
        {
            let spot = Spot::from(point);
            if Some(spot) != killer {
                alpha = alpha.max(self.value_after(spot, colour, ply, alpha, beta));
            }
            if alpha >= beta {
                self.killers[ply as usize] = Some(spot);
                break;
            }
        }
        alpha
    }
}

/// The value to `colour`, who is to move, of a position with no four on the board.
fn evaluate(position: &Position, colour: Colour, faced: Threat, ply: i32) -> i32 {
    let own = position.totals(colour);
    let theirs = position.totals(colour.other());
    // A three-three wins unless the defender can make a four.
    if faced == Threat::ThreeThree && !own.has_four() {
        -win_at(ply + 4)
    } else if own.has(Threat::ThreeThree) && !theirs.has_four() {
        win_at(ply + 5)
    } else {
        potential::lead(position, colour)
    }
}
