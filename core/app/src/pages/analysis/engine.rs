//! The analysis board's engine. It searches in a series of short jobs, so that its lines update as
//! it thinks, and so that stopping never has to terminate a worker and lose its search tables.

use gomoku_rules::{Colour, Game};

use super::balance::Balance;
use crate::runtime::{Candidate, Lines, Search, Task};

/// The engine pauses after searching one position for this long.
pub(super) const REST_SECONDS: u32 = 30;
/// The search for even Swap2 points runs longer before pausing, since it searches several points
/// twice each.
const BALANCE_REST_SECONDS: u32 = 90;
const FIRST_JOB_MS: u32 = 40;
const JOB_MS: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Engine {
    pub(super) is_on: bool,
    /// How many lines the user wants to see.
    pub(super) wanted: u8,
    /// Whether the engine evaluates every empty point (the "map"), and not just the best few.
    pub(super) shows_map: bool,
    /// Whether analysis is blocked, because the position is from an online game the user is playing.
    pub(super) is_blocked: bool,
    /// The position being analysed, and how many lines to search for. The fields below belong to it.
    question: Option<(Game, usize)>,
    pub(super) lines: Lines,
    /// The search for even Swap2 points. It replaces the map's search once the map is deep enough.
    balance: Option<Balance>,
    spent_ms: u32,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            is_on: true,
            wanted: 1,
            shows_map: false,
            is_blocked: false,
            question: None,
            lines: Lines::default(),
            balance: None,
            spent_ms: 0,
        }
    }
}

/// Whether the next stone could be the last of a Swap2 layout. The best point is then the one that
/// leaves the position most even.
pub(super) fn ends_layout(game: &Game) -> bool {
    is_in_turn(game) && matches!(game.board().stone_count(), 2 | 4)
}

/// Whether taking turns from an empty board could have left these stones and this side to move.
pub(super) fn is_in_turn(game: &Game) -> bool {
    let board = game.board();
    let white = board.stones().filter(|&(_, colour)| colour == Colour::White).count();
    board.stone_count() == 2 * white + usize::from(game.to_move() == Colour::White)
}

impl Engine {
    /// Sets the position to analyse. If the position or the number of lines has changed, the
    /// results so far are discarded.
    pub(super) fn follow(&mut self, game: &Game, wanted: u8, is_blocked: bool) {
        self.wanted = wanted;
        self.is_blocked = is_blocked;
        // After playing a balancing point, the user wants the best lines, not a map of every reply.
        if self.weighs_balance() && !ends_layout(game) {
            self.shows_map = false;
        }
        let lines = if self.shows_map { game.board().size().area() } else { self.wanted.into() };
        let question = (game.outcome().is_none() && !is_blocked).then(|| (game.clone(), lines));
        if question != self.question {
            self.question = question;
            self.lines = Lines::default();
            self.balance = None;
            self.spent_ms = 0;
        }
    }

    pub(super) fn is_resting(&self) -> bool {
        let seconds = if self.weighs_balance() { BALANCE_REST_SECONDS } else { REST_SECONDS };
        self.spent_ms >= seconds * 1_000
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.is_on && self.question.is_some() && !self.is_resting() && !self.is_done()
    }

    pub(super) fn is_done(&self) -> bool {
        match &self.balance {
            Some(balance) => balance.next_position().is_none(),
            None => self.lines.is_final,
        }
    }

    /// Stops the engine if it is running, or starts it if it is off or has paused after its time
    /// limit.
    pub(super) fn toggle(&mut self) {
        self.is_on = !self.is_on || self.is_resting();
        self.spent_ms = 0;
    }

    pub(super) fn toggle_map(&mut self) {
        self.shows_map ^= true;
        self.is_on |= self.shows_map;
    }

    fn next_job_ms(&self) -> u32 {
        if self.lines.depth == 0 { FIRST_JOB_MS } else { JOB_MS }
    }

    pub(super) fn search(&self) -> Option<Search> {
        if !self.is_thinking() {
            return None;
        }
        let (game, lines) = self.question.clone()?;
        let task = match &self.balance {
            Some(balance) => Task::Lines { game: balance.next_position()?, count: 1 },
            None => Task::Lines { game, count: lines },
        };
        Some(Search { limit_ms: Some(self.next_job_ms()), ..task.into() })
    }

    /// Takes the results of one job. Results shallower than the current ones are ignored unless
    /// they are final, because a worker that has been replaced starts searching from scratch.
    pub(super) fn apply(&mut self, lines: Lines) {
        self.spent_ms += self.next_job_ms();
        if let Some(balance) = &mut self.balance {
            balance.apply(&lines);
            return;
        }
        if lines.depth >= self.lines.depth || lines.is_final {
            self.lines = lines;
        }
        if self.weighs_balance()
            && let Some((layout, _)) = &self.question
        {
            self.balance = Balance::from_map(layout, &self.lines);
        }
    }

    pub(super) fn weighs_balance(&self) -> bool {
        self.shows_map && self.question.as_ref().is_some_and(|(game, _)| ends_layout(game))
    }

    /// The evaluated moves, best first. When balancing a Swap2 layout, only the moves that leave it
    /// even.
    pub(super) fn ranked(&self) -> Vec<Candidate> {
        if self.weighs_balance() {
            return self.balance.as_ref().map(Balance::even_points).unwrap_or_default();
        }
        self.lines.candidates.clone()
    }

    /// How many rows the list of lines has, including placeholders for lines not yet found.
    pub(super) fn shown_lines(&self) -> usize {
        if self.weighs_balance() && !self.is_thinking() {
            return self.ranked().len().min(self.wanted.into());
        }
        let room =
            self.question.as_ref().map_or(0, |(game, _)| game.board().empty_points().count());
        if self.is_on || self.lines.depth > 0 { room.min(self.wanted.into()) } else { 0 }
    }
}
