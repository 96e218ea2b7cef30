//! Hard's search: alpha-beta over every candidate, four plies deep.

use std::collections::BinaryHeap;

use gomoku_rules::{Colour, Point, Threat};

use crate::ShouldStop;
use crate::position::Position;

const DEPTH: i32 = 4;
/// The value of a five on the board now. A win that is further off is worth less.
const WIN: i32 = 1_000_000;
const SURE_WIN: i32 = WIN - 1_000;
const NODES_BETWEEN_POLLS: u64 = 256;

/// The best of `ranked`, which lists the candidates with the most promising first.
pub(crate) fn best(
    position: &mut Position,
    colour: Colour,
    ranked: &[Point],
    should_stop: ShouldStop,
) -> Option<Point> {
    let mut best = *ranked.first()?;
    if position.worth(best, colour).threat >= Threat::DoubleFour {
        return Some(best);
    }
    let mut search = Search {
        position,
        should_stop,
        nodes: 0,
        stopped: false,
        refutations: [None; DEPTH as usize],
    };
    let mut alpha = -WIN;
    for &point in ranked {
        let four_three = search.position.worth(point, colour).threat == Threat::FourThree;
        let value = search.after(point, colour, 0, alpha, WIN);
        if search.stopped {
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

struct Search<'a> {
    position: &'a mut Position,
    should_stop: ShouldStop<'a>,
    nodes: u64,
    stopped: bool,
    /// For each ply, the move that last cut the search short. It often does so again.
    refutations: [Option<Point>; DEPTH as usize],
}

impl Search<'_> {
    /// The value to `colour` of playing `point`, when `ply` moves have been searched already.
    fn after(&mut self, point: Point, colour: Colour, ply: i32, alpha: i32, beta: i32) -> i32 {
        if self.nodes.is_multiple_of(NODES_BETWEEN_POLLS) && (self.should_stop)(self.nodes) {
            self.stopped = true;
        }
        self.nodes += 1;
        let made = self.position.worth(point, colour).threat;
        self.position.place(point, colour);
        let value = -self.value(colour.other(), made, ply + 1, -beta, -alpha);
        self.position.undo();
        value
    }

    /// The value to `colour`, who is to move and has just been `faced` with a threat.
    fn value(&mut self, colour: Colour, faced: Threat, ply: i32, mut alpha: i32, beta: i32) -> i32 {
        let (position, opponent) = (&*self.position, colour.other());

        // 1. Make five, or block one. A forced block is played even past the last ply.
        if position.count(colour, Threat::Five) > 0 {
            return WIN - (ply + 1);
        }
        if position.count(opponent, Threat::Five) > 1 {
            return -WIN + (ply + 2);
        }
        if let Some(block) = position.find(opponent, Threat::Five) {
            return self.after(block, colour, ply, alpha, beta);
        }

        // 2. An open or double four can't be stopped.
        if position.can_make_two_winning_points(colour) {
            return WIN - (ply + 3);
        }

        // 3. After the last ply, judge the position as it stands.
        if ply >= DEPTH {
            // The forced block may or may not spoil a four-three, so play it and see.
            if let Some(point) = position.find(colour, Threat::FourThree) {
                let standing = judge(position, colour, faced, ply);
                return standing.max(self.after(point, colour, ply, alpha, beta));
            }
            return judge(position, colour, faced, ply);
        }

        // 4. Try the move that last refuted a line at this ply, before listing any others.
        let refutation = self.refutations[ply as usize].filter(|&at| position.is_candidate(at));
        if let Some(point) = refutation {
            alpha = alpha.max(self.after(point, colour, ply, alpha, beta));
            if alpha >= beta {
                return alpha;
            }
        }

        // 5. Try every candidate, the most promising first.
        let position = &*self.position;
        let mut moves: BinaryHeap<(i32, Point)> =
            position.candidates().map(|point| (position.rank(point, colour), point)).collect();
        if moves.is_empty() {
            return 0;
        }
        while let Some((_, point)) = moves.pop().filter(|_| !self.stopped) {
            if Some(point) != refutation {
                alpha = alpha.max(self.after(point, colour, ply, alpha, beta));
            }
            if alpha >= beta {
                self.refutations[ply as usize] = Some(point);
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
    let has_no_four = |side| {
        let fours = [Threat::Four, Threat::FourThree, Threat::DoubleFour, Threat::OpenFour];
        fours.into_iter().all(|four| position.count(side, four) == 0)
    };
    if faced == Threat::ThreeThree && has_no_four(colour) {
        -WIN + (ply + 4)
    } else if position.count(colour, Threat::ThreeThree) > 0 && has_no_four(opponent) {
        WIN - (ply + 5)
    } else {
        position.potential(colour) - position.potential(opponent)
    }
}
