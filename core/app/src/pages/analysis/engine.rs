//! The engine beside the board. It thinks in short jobs, so that its lines stream, and so that a
//! stop never has to end a worker and lose what it has learnt.

use gomoku_rules::{Colour, Game};

use super::balance::Balance;
use crate::runtime::{Candidate, Lines, Search, Task};

/// It rests after this long on one position.
pub(super) const REST_SECONDS: u32 = 30;
/// Balance searches each of several points twice.
const BALANCE_REST_SECONDS: u32 = 90;
const FIRST_JOB_MS: u32 = 40;
const JOB_MS: u32 = 100;

#[derive(Clone, Debug)]
pub(super) struct Engine {
    pub(super) is_on: bool,
    /// How many lines the user wants to see.
    pub(super) wanted: u8,
    /// Every point is weighed, and not just the best.
    pub(super) shows_map: bool,
    /// The position is one of an online game that the user is playing.
    pub(super) is_blocked: bool,
    /// The position and the number of lines that the rest is about.
    question: Option<(Game, usize)>,
    pub(super) lines: Lines,
    /// It takes over from the map of a layout.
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

/// Whether the next stone would end a Swap2 layout, so that the best one is the most even.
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
    /// Forgets what was about another position.
    pub(super) fn follow(&mut self, game: &Game, wanted: u8, is_blocked: bool) {
        self.wanted = wanted;
        self.is_blocked = is_blocked;
        // Whoever plays a balanced point wants to see its lines, and not a map of every reply.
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

    /// Stops it, or starts it if it has stopped or is resting.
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

    /// A worker that has been replaced starts again, and knows less at first.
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

    /// Every move that was weighed, the best first. Of a layout, only those that leave it even.
    pub(super) fn ranked(&self) -> Vec<Candidate> {
        if self.weighs_balance() {
            return self.balance.as_ref().map(Balance::even_points).unwrap_or_default();
        }
        self.lines.candidates.clone()
    }

    /// How many lines there are to show, or soon will be.
    pub(super) fn shown_lines(&self) -> usize {
        if self.weighs_balance() && !self.is_thinking() {
            return self.ranked().len().min(self.wanted.into());
        }
        let room =
            self.question.as_ref().map_or(0, |(game, _)| game.board().empty_points().count());
        if self.is_on || self.lines.depth > 0 { room.min(self.wanted.into()) } else { 0 }
    }
}
