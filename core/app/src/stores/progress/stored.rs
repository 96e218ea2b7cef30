//! `progress.json` and `training.json`.

use std::collections::BTreeSet;

use gomoku_rules::{Action, Game, Point};
use serde::{Deserialize, Serialize};

use super::state::Progress;
use super::training::{Retry, Revealed, Streak, Training};
use crate::exercises::{Puzzle, Solution};
use crate::saves::{Damage, StoredPosition, decode, encode};
use crate::stores::ladder::StoredRating;

const VERSION: u64 = 2;
const TRAINING_VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredProgress {
    version: u64,
    lessons: BTreeSet<String>,
    solved: BTreeSet<u32>,
    own_puzzles: Vec<StoredPuzzle>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPuzzle {
    position: StoredPosition,
    #[serde(skip_serializing_if = "Option::is_none")]
    win_in: Option<u8>,
    /// In place of `win_in`: a move that defends.
    #[serde(skip_serializing_if = "Option::is_none")]
    defence: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTraining {
    version: u64,
    rating: StoredRating,
    seen: BTreeSet<u32>,
    /// Each is a puzzle's id, and its wait.
    retries: Vec<(u32, u32)>,
    /// Its last day, and its length.
    streak: Option<(i64, u32)>,
    /// The day, and the puzzles' ids.
    revealed: (i64, Vec<u32>),
}

impl Progress {
    pub(crate) fn contents(&self) -> Vec<u8> {
        encode(&StoredProgress {
            version: VERSION,
            lessons: self.lessons_done.clone(),
            solved: self.solved.clone(),
            own_puzzles: self.own.iter().map(StoredPuzzle::of).collect(),
        })
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Damage> {
        let StoredProgress { lessons, solved, own_puzzles, .. } = decode(bytes, VERSION)?;
        let own = own_puzzles.into_iter().map(StoredPuzzle::restore).collect::<Result<_, _>>()?;
        Ok(Self { lessons_done: lessons, solved, own })
    }
}

impl StoredPuzzle {
    fn of(puzzle: &Puzzle) -> Self {
        let position = StoredPosition::from(&puzzle.game());
        match &puzzle.solution {
            Solution::WinIn(moves) => Self { position, win_in: Some(*moves), defence: None },
            Solution::Defend(answers) => {
                Self { position, win_in: None, defence: answers.first().map(Point::to_string) }
            }
        }
    }

    fn restore(self) -> Result<Puzzle, Damage> {
        let game = Game::try_from(self.position)?;
        let solution = match (self.win_in, self.defence) {
            (Some(moves), None) => Solution::WinIn(moves),
            (None, Some(word)) => {
                let point = word.parse().map_err(|_| Damage::value(&word))?;
                game.check(Action::Place(point)).map_err(|_| Damage::value(&word))?;
                Solution::Defend(vec![point])
            }
            _ => return Err(Damage::Garbled),
        };
        if game.outcome().is_some() {
            return Err(Damage::Garbled);
        }
        Puzzle::from_game(&game, solution).ok_or(Damage::Garbled)
    }
}

impl Training {
    /// No file is written before the first puzzle.
    pub(crate) fn contents(&self) -> Option<Vec<u8>> {
        if *self == Self::default() {
            return None;
        }
        Some(encode(&StoredTraining {
            version: TRAINING_VERSION,
            rating: self.rating.into(),
            seen: self.seen.clone(),
            retries: self.retries.iter().map(|retry| (retry.id, retry.wait)).collect(),
            streak: self.streak.map(|streak| (streak.last_day, streak.days)),
            revealed: (self.revealed.day, self.revealed.ids.clone()),
        }))
    }

    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Damage> {
        let stored: StoredTraining = decode(bytes, TRAINING_VERSION)?;
        let (day, ids) = stored.revealed;
        Ok(Self {
            rating: stored.rating.try_into()?,
            seen: stored.seen,
            retries: stored.retries.into_iter().map(|(id, wait)| Retry { id, wait }).collect(),
            streak: stored.streak.map(|(last_day, days)| Streak { last_day, days }),
            revealed: Revealed { day, ids },
        })
    }
}
