//! Hard's search: alpha-beta over every candidate, four plies deep.

use std::collections::BinaryHeap;

use gomoku_rules::{Colour, Point, Threat};

use crate::budget::Budget;
use crate::position::{Position, Spot};
use crate::variety::Handicaps;
use crate::{potential, renju};

const DEPTH: i32 = 4;
/// The value of a five on the board now. A win that is further off is worth less.
const WIN: i32 = 1_000_000;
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
    if let Some(four) = renju::unstoppable_four(position, colour).filter(|it| ranked.contains(it)) {
        return Some(four);
    } else if position.eval_at(best, colour).threat() >= Threat::DoubleFour {
        return Some(best);
    }
    let mut search = Search { position, budget, killers: [None; DEPTH as usize] };
    let mut alpha = -WIN;
    for &point in ranked {
        let four_three = search.position.eval_at(point, colour).is(Threat::FourThree);
        let handicap = handicaps.of(point);
        let value = search.after(point, colour, 0, shifted(alpha, handicap), WIN);
        let value = shifted(value, -handicap);
        if search.budget.is_spent() {
            break;
        }
        if four_three && value > SURE_WIN {
            return Some(point);
        }
        if value > alpha {
            (best, alpha) = (point, value);
        }
    }
    Some(best)
}

/// A handicap leaves wins and losses as they are.
fn shifted(value: i32, by: i32) -> i32 {
    if value.abs() > SURE_WIN { value } else { value + by }
}

struct Search<'a, 'b> {
    position: &'a mut Position,
    budget: Budget<'b>,
    /// For each ply, the killer move: the one that last cut the search short. It often does so again.
    killers: [Option<Spot>; DEPTH as usize],
}

impl Search<'_, '_> {
    /// The value to `colour` of playing `point`, when `ply` moves have been searched already.
    fn after(&mut self, point: Spot, colour: Colour, ply: i32, alpha: i32, beta: i32) -> i32 {
        self.budget.count_node();
        if !self.position.allows(point, colour) {
            return -WIN + (ply + 2);
        }
        let made = self.position.eval_at(point, colour).threat();
        self.position.place(point, colour);
        let value = -self.value(colour.other(), made, ply + 1, -beta, -alpha);
        self.position.undo();
        value
    }

    /// The value to `colour`, who is to move and has just been `faced` with a threat.
    fn value(&mut self, colour: Colour, faced: Threat, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        let (position, opponent) = (&*self.position, colour.other());

        // 1. Make five, or block one. A forced block is played even past the last ply.
        if position.totals(colour).has(Threat::Five) {
            return WIN - (ply + 1);
        }
        if position.totals(opponent).count(Threat::Five) > 1 {
            return -WIN + (ply + 2);
        }
        if let Some(block) = position.find_four(opponent, Threat::Five) {
            return self.after(block, colour, ply, alpha, beta);
        }

        // 2. An open or double four can't be stopped.
        if position.totals(colour).has_two_wins()
            || renju::unstoppable_four(position, colour).is_some()
        {
            return WIN - (ply + 3);
        }

        // 3. After the last ply, judge the position as it stands.
        if ply >= DEPTH {
            // The forced block may or may not spoil a four-three, so play it and see.
            if let Some(point) = position.find_four(colour, Threat::FourThree) {
                let standing = judge(position, colour, faced, ply);
                return standing.max(self.after(point, colour, ply, alpha, beta));
            }
            return judge(position, colour, faced, ply);
        }

        // 4. Try the move that last refuted a line at this ply, before listing any others.
        let killer = self.killers[ply as usize].filter(|&at| position.candidates().contains(at));
        if let Some(point) = killer {
            alpha = alpha.max(self.after(point, colour, ply, alpha, beta));
            if alpha >= beta {
                return alpha;
            }
        }

        // 5. Try every candidate, the most promising first.
        let position = &*self.position;
        let mut moves: BinaryHeap<(i32, Point)> = position
            .candidates()
            .into_iter()
            .map(|at| (potential::rank(position, at, colour), at.point()))
            .collect();
        if moves.is_empty() {
            return 0;
        }
        while let Some((_, point)) = moves.pop().filter(|_| !self.budget.is_spent()) {
            let point = point.into();
            if Some(point) != killer {
                alpha = alpha.max(self.after(point, colour, ply, alpha, beta));
            }
            if alpha >= beta {
                self.killers[ply as usize] = Some(point);
                break;
            }
        }
        alpha
    }
}

/// The value to `colour`, who is to move, of a position with no four on the board.
fn judge(position: &Position, colour: Colour, faced: Threat, ply: i32) -> i32 {
    let opponent = colour.other();
    // Only a four can break up a double threat.
    let has_no_four = |side| !position.totals(side).has_four();
    if faced == Threat::ThreeThree && has_no_four(colour) {
        -WIN + (ply + 4)
    } else if position.totals(colour).has(Threat::ThreeThree) && has_no_four(opponent) {
        WIN - (ply + 5)
    } else {
        potential::lead(position, colour)
    }
}
