use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Game, Point};

use super::remark::{self, Remark};
use super::schedule::{self, Scheduled};
use super::search::ReviewSearch;
use super::step::{self, Step};

/// The share of the progress, in percent, that goes to the first search of every position.
const FIRST_PASS_PERCENT: u64 = 60;

/// A game, and what the searches so far have found in it.
#[derive(Clone, Debug)]
pub struct Review {
    game: Game,
    /// The position before each stone, and the last.
    steps: Vec<Step>,
    /// The searches so far, in order.
    searches: Vec<ReviewSearch>,
    nodes_spent: u64,
}

impl Review {
    /// A review that has searched nothing yet.
    pub fn new(game: &Game) -> Self {
        Self {
            game: game.clone(),
            steps: step::steps_of(game),
            searches: Vec::new(),
            nodes_spent: 0,
        }
    }

    /// The game under review.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many stones were played.
    pub fn stones(&self) -> usize {
        self.steps.len() - 1
    }

    /// The game as it stood with this many stones.
    pub fn position(&self, stones: usize) -> Game {
        let mut game = self.game.clone();
        game.rewind(self.steps[stones].actions);
        game
    }

    /// The stone that followed this many others, unless the game ended there.
    pub fn played(&self, stones: usize) -> Option<Point> {
        self.steps.get(stones)?.played
    }

    /// The searches so far and, last, the one that is wanted now. A complete review wants none.
    pub fn request(&self) -> Option<Vec<ReviewSearch>> {
        let next = self.next_search()?;
        let mut searches = self.searches.clone();
        searches.push(next.search);
        Some(searches)
    }

    /// Takes the answer to the last search of [`request`](Self::request).
    pub fn apply(&mut self, analysis: Analysis) {
        let Some(Scheduled { index, search }) = self.next_search() else { return };
        self.searches.push(search);
        self.nodes_spent += analysis.nodes;
        self.steps[index].record(search.kind, analysis);
    }

    /// Whether it wants no more searches. Until then any remark may still change.
    pub fn is_complete(&self) -> bool {
        self.next_search().is_none()
    }

    /// In percent, unless the review is complete.
    pub fn progress(&self) -> Option<u8> {
        if self.is_complete() {
            return None;
        }
        let all = self.steps.len() as u64;
        let searched = self.steps.iter().filter(|step| !step.needs_first_search()).count() as u64;
        let mut percent = FIRST_PASS_PERCENT * searched / all;
        if searched == all {
            percent += (100 - FIRST_PASS_PERCENT) * self.nodes_spent / self.budget();
        }
        Some(percent as u8)
    }

    /// How each position stands for the player to move, as far as it is known.
    pub fn outlooks(&self) -> Vec<Option<Outlook>> {
        step::outlooks(&self.steps)
    }

    /// The remark on each stone, as far as it is known, for a player who sees every forced win.
    pub fn remarks(&self) -> Vec<Option<Remark>> {
        remark::remarks(&self.steps, &self.outlooks())
    }

    /// The best play that is known from the position with this many stones. It follows the game
    /// until it comes to a move for which one as good or better was found.
    pub fn best_line(&self, stones: usize) -> Vec<Point> {
        let mut line = Vec::new();
        for (step, outlook) in self.steps.iter().zip(self.outlooks()).skip(stones) {
            if let Some(alternative) = &step.alternative
                && Some(alternative.outlook) == outlook
            {
                line.extend(alternative.line());
                break;
            }
            line.extend(step.played);
        }
        line
    }

    fn budget(&self) -> u64 {
        schedule::budget(self.stones())
    }

    fn next_search(&self) -> Option<Scheduled> {
        schedule::next(&self.steps, self.budget().saturating_sub(self.nodes_spent))
    }
}
