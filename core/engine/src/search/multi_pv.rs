//! Multi-PV search: finds several best moves with their lines, and can be paused and resumed.
//!
//! Each round (iteration) finds exact values for the moves that are currently reported. Every other
//! move is a *challenger*: it first gets a null-window search, which tests only whether it should
//! replace the worst reported move.

use std::cmp::Reverse;

use gomoku_rules::{Board, Colour};

use super::aspiration::{self, AspirationWindow};
use super::depth::{MAX_PLIES, PLY, ROUNDS_WHEN_DECIDED};
use super::node::Node;
use super::report::{Report, Variation};
use super::root::Until;
use super::score::{self, WIN};
use super::state::Search;
use crate::position::Spot;
use crate::vcf;

/// The search depths tried, in order, to find the next move when extending a proved line to the
/// five. The first is enough unless part of the proof was overwritten in the transposition table.
const PLAY_OUT_PLIES: [i32; 2] = [3, 12];

/// An unreported move must beat the worst reported move by this much to replace it, unless it also
/// beats the best move. This is about four percentage points of winning chance. Without a margin,
/// each nearly equal move would cost a full search in every iteration.
const CHALLENGE_MARGIN: i32 = 250;

/// The position that is being analysed, and how far its search has come.
#[derive(Clone)]
pub(super) struct MultiPv {
    board: Board,
    colour: Colour,
    /// How many lines are reported.
    wanted: usize,
    /// Every legal move. The first `wanted` are the reported ones, and those of them that this
    /// iteration has searched are sorted by value.
    moves: Vec<RootMove>,
    /// The index of the move to search next.
    next: usize,
    /// The aspiration window of the move at `next`, kept so that an interrupted search resumes with
    /// it. Restarting with a narrow window would overwrite the wider window's transposition table
    /// entries, so the search might never finish.
    window: Option<AspirationWindow>,
    /// The nodes that had been searched when this round began.
    nodes_before_round: u64,
    /// The nodes that had been searched when the next move's search began.
    nodes_before_next: u64,
    /// For how many rounds in a row every line has been a proved win or loss.
    rounds_decided: i32,
    /// The result of the last round that was finished.
    pub(super) report: Report,
}

#[derive(Clone)]
struct RootMove {
    /// The move's latest exact value, or `None` if it has never had a full search.
    value: Option<i32>,
    /// The value to report. An estimate swings from one depth to the next, so the rounds are averaged.
    average: i32,
    /// The move itself, and the best play after it.
    line: Vec<Spot>,
    /// Whether this iteration has already extended `line` to the winning five.
    is_played_out: bool,
}

impl MultiPv {
    pub(super) fn new(search: &mut Search, board: &Board, colour: Colour, lines: usize) -> Self {
        let spots = legal_moves(search, board, colour);
        let mut moves: Vec<RootMove> = spots.into_iter().map(RootMove::new).collect();
        if let Some(line) = vcf::solve(&mut search.position, colour, &|_| false) {
            moves.retain(|other| other.spot() != line[0]);
            moves.insert(0, RootMove::winning(line));
        }
        Self {
            board: board.clone(),
            colour,
            wanted: lines.min(moves.len()),
            moves,
            next: 0,
            window: None,
            nodes_before_round: 0,
            nodes_before_next: 0,
            rounds_decided: 0,
            report: Report::default(),
        }
    }

    /// Whether this search was created for the same board, colour and number of lines.
    pub(super) fn is_for(&self, board: &Board, colour: Colour, lines: usize) -> bool {
        self.board == *board && self.colour == colour && self.wanted == lines.min(self.moves.len())
    }

    pub(super) fn rounds(&mut self, search: &mut Search) {
        while !self.report.is_final && !search.budget.is_spent() {
            self.round(search);
        }
    }

    /// Searches one ply deeper, and updates the report unless the budget ends first.
    pub(super) fn round(&mut self, search: &mut Search) {
        let plies = i32::from(self.report.depth) + 1;

        // 1. Search each move that this round has not reached yet.
        while self.wanted > 0 && self.next < self.moves.len() {
            let value = if self.is_next_stalled() { None } else { self.search_next(search, plies) };
            if search.budget.is_spent() {
                return;
            }
            self.finish_next(value, std::mem::take(search.pv.at(1)));
            self.nodes_before_next = self.report.nodes + search.budget.nodes();
        }

        // 2. Extend each proved line to the five. The first round can't be stopped, so it uses only
        // the shallow depth.
        let depths = if plies == 1 { &PLAY_OUT_PLIES[..1] } else { &PLAY_OUT_PLIES };
        for root_move in &mut self.moves[..self.wanted] {
            if score::is_decided(root_move.average) && !root_move.is_played_out {
                search.play_out(self.colour, &mut root_move.line, depths);
                if search.budget.is_spent() {
                    return;
                }
                root_move.is_played_out = true;
            }
        }

        // 3. Report, and get ready for the next round.
        self.update_report(search, plies);
        self.next = 0;
        self.nodes_before_round = self.nodes_before_next;
    }

    fn update_report(&mut self, search: &Search, plies: i32) {
        let mut best = Vec::from_iter(&self.moves[..self.wanted]);
        best.sort_by_key(|root_move| Reverse(root_move.average));
        let is_decided = best.iter().all(|root_move| score::is_decided(root_move.average));
        self.rounds_decided = if is_decided { self.rounds_decided + 1 } else { 0 };

        let curve = search.evaluator.curve();
        self.report.lines = best
            .into_iter()
            .map(|root_move| Variation::new(root_move.line.clone(), root_move.average, curve))
            .collect();
        self.report.depth = plies as u8;
        self.report.is_final = self.rounds_decided > ROUNDS_WHEN_DECIDED
            || plies == MAX_PLIES
            || search.position.is_dead();
    }

    fn is_next_challenger(&self) -> bool {
        self.next >= self.wanted
    }

    /// Whether to skip the next move in this iteration. An interrupted search loses some work, so a
    /// long one could restart for ever. An unreported move is therefore skipped once it has used
    /// more nodes than all the earlier iterations together.
    fn is_next_stalled(&self) -> bool {
        self.is_next_challenger()
            && self.report.nodes > self.nodes_before_next + self.nodes_before_round
    }

    /// Searches the next move and returns its exact value. Returns `None` if the move is not good
    /// enough to be reported, or if the budget runs out.
    fn search_next(&mut self, search: &mut Search, plies: i32) -> Option<i32> {
        let spot = self.moves[self.next].spot();
        search.pv.at(1).clear();
        if search.position.wins_at(spot, self.colour) {
            return Some(score::win_at(1));
        }
        if search.position.is_dead() {
            return Some(0);
        }
        if self.window.is_none() {
            self.window = self.first_window(search, plies);
        }
        let threshold = if self.is_next_challenger() { self.threshold() } else { None };
        let window = self.window.as_mut()?;
        loop {
            let node = window.root(self.colour, plies);
            let value = search.value_after(spot, node, (plies - 1) * PLY);
            if search.budget.is_spent() {
                return None;
            }
            if value <= node.alpha {
                // Give up on a challenger that is below the threshold: finding its exact value can
                // cost more than the rest of the round.
                if threshold.is_some_and(|threshold| value <= threshold) {
                    return None;
                }
                window.widen_below(value);
            } else if value >= node.beta {
                window.widen_above(value);
            } else {
                return Some(value);
            }
        }
    }

    /// The initial aspiration window for the next move, or `None` if the move is a challenger and
    /// fails its null-window search.
    fn first_window(&self, search: &mut Search, plies: i32) -> Option<AspirationWindow> {
        let expected = if self.is_next_challenger() {
            Some(self.challenge(search, plies)?)
        } else {
            self.moves[self.next].value
        };
        match expected {
            Some(value) if plies >= aspiration::MIN_PLIES && !score::is_decided(value) => {
                Some(AspirationWindow::around(value, search.margins.aspiration_window))
            }
            _ => Some(AspirationWindow::around(0, WIN)),
        }
    }

    /// Runs a null-window search on the next move, and returns its value if that is above
    /// [`threshold`](Self::threshold).
    fn challenge(&self, search: &mut Search, plies: i32) -> Option<i32> {
        let threshold = self.threshold()?;
        let spot = self.moves[self.next].spot();
        let probe = Node::root(self.colour, plies, threshold, threshold + 1);
        let value = search.search_move(spot, probe, (plies - 1) * PLY, self.next as i32, 0);
        if value > threshold && !search.budget.is_spent() { Some(value) } else { None }
    }

    /// The value that an unreported move must exceed to become one of the reported moves.
    fn threshold(&self) -> Option<i32> {
        let best_value = self.moves[0].value?;
        let last = &self.moves[self.wanted - 1];
        let last_value = last.value?;
        if score::is_decided(last_value) {
            return Some(last_value);
        }
        Some(best_value.min(last_value.max(last.average) + CHALLENGE_MARGIN))
    }

    /// Advances past the move just searched. If the move has a `value`, stores it and sorts the
    /// move into place among the reported ones.
    fn finish_next(&mut self, value: Option<i32>, replies: Vec<Spot>) {
        let index = self.next;
        let is_challenger = self.is_next_challenger();
        self.next += 1;
        self.window = None;
        self.moves[index].is_played_out = false;
        let Some(value) = value else { return };
        self.moves[index].update(value, replies, is_challenger);

        let value = self.moves[index].value;
        let sorted = &self.moves[..index.min(self.wanted)];
        let place = sorted.partition_point(|other| other.value >= value);
        self.moves[place..=index].rotate_right(1);
    }
}

/// Every legal move, with the most promising first.
fn legal_moves(search: &mut Search, board: &Board, colour: Colour) -> Vec<Spot> {
    let mut legal = Vec::from_iter(search.position.empty());
    legal.retain(|&spot| search.position.allows(spot, colour));
    legal.sort_by_key(|spot| spot.point().distance(board.size().centre()));
    let mut ranked = search.rank(colour, legal.clone());
    // Ranking leaves out the moves that lose at once, but they may be needed to fill the lines.
    legal.retain(|spot| !ranked.contains(spot));
    ranked.extend(legal);
    ranked
}

impl RootMove {
    fn new(spot: Spot) -> Self {
        Self { value: None, average: 0, line: vec![spot], is_played_out: false }
    }

    /// Creates a root move from a proved winning line, which ends with the mover's five.
    fn winning(line: Vec<Spot>) -> Self {
        let value = score::win_at(line.len() as i32);
        Self { value: Some(value), average: value, line, is_played_out: false }
    }

    fn spot(&self) -> Spot {
        self.line[0]
    }

    fn update(&mut self, value: i32, replies: Vec<Spot>, is_challenger: bool) {
        // A proved result is replaced only by a proof that the game ends at least as soon.
        if let Some(earlier) = self.value
            && score::is_decided(earlier)
            && value.abs() < earlier.abs()
        {
            return;
        }
        // A challenger's earlier value may be many rounds old, so it is left out of the average.
        let is_averaged = !is_challenger && self.value.is_some() && !score::is_decided(value);
        self.average = if is_averaged { self.average.midpoint(value) } else { value };
        self.value = Some(value);
        self.line.truncate(1);
        self.line.extend(replies);
    }
}

impl Search<'_> {
    /// Extends a decided line to the five, since a search stops as soon as the shapes show who wins.
    /// If the budget ends first, the moves that were added so far stay.
    fn play_out(&mut self, mut colour: Colour, line: &mut Vec<Spot>, depths: &[i32]) {
        let mut placed = 0;
        while placed < line.len() && !self.position.wins_at(line[placed], colour) {
            self.position.place(line[placed], colour);
            colour = colour.other();
            placed += 1;
            if placed == line.len()
                && let Some(next) = self.next_move_of_proof(colour, depths)
            {
                line.push(next);
            }
        }
        for _ in 0..placed {
            self.position.undo();
        }
    }

    fn next_move_of_proof(&mut self, colour: Colour, depths: &[i32]) -> Option<Spot> {
        for &plies in depths {
            if let Some(best) = self.best(colour, Until::Plies(plies))
                && score::is_decided(best.value)
            {
                return if self.budget.is_spent() { None } else { Some(best.spot) };
            }
        }
        None
    }
}
