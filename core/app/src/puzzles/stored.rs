//! `progress.json`, which also holds the lessons that are done, and `training.json`.

use std::collections::BTreeSet;

use gomoku_rules::{Action, Game};
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::puzzle::{Goal, Puzzle};
use super::training::Training;
use crate::ladder::StoredRating;
use crate::saves::{Damage, StoredPosition, decode, encode};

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
    /// In its place, from version 2.
    #[serde(skip_serializing_if = "Option::is_none")]
    defence: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredTraining {
    version: u64,
    rating: StoredRating,
    seen: BTreeSet<u32>,
    retries: Vec<(u32, u32)>,
    streak: Option<(i64, u32)>,
    revealed: (i64, Vec<u32>),
}

pub(super) fn write(progress: &Progress, lessons: BTreeSet<String>) -> Vec<u8> {
    let store = |puzzle: &Puzzle| {
        let (win_in, defence) = match &puzzle.goal {
            Goal::WinIn(moves) => (Some(*moves), None),
            Goal::Defend(answers) => (None, answers.first().map(ToString::to_string)),
        };
        StoredPuzzle { position: (&puzzle.game()).into(), win_in, defence }
    };
    let own_puzzles = Vec::from_iter(progress.own.iter().map(store));
    let version = if own_puzzles.iter().any(|it| it.defence.is_some() || it.position.is_renju()) {
        2
    } else {
        1
    };
    encode(&StoredProgress { version, lessons, solved: progress.solved.clone(), own_puzzles })
}

pub(super) fn read(bytes: &[u8]) -> Result<(Progress, BTreeSet<String>), Damage> {
    let StoredProgress { lessons, solved, own_puzzles, .. } = decode(bytes, VERSION)?;
    let restore = |stored: StoredPuzzle| {
        let game = Game::try_from(stored.position)?;
        let is_legal = |&point: &_| game.check(Action::Place(point)).is_ok();
        let goal = match (stored.win_in, stored.defence) {
            (Some(moves), None) => Goal::WinIn(moves),
            (None, Some(word)) => {
                Goal::Defend(vec![word.parse().ok().filter(is_legal).ok_or(Damage::value(&word))?])
            }
            _ => return Err(Damage::Garbled),
        };
        Puzzle::from_game(&game, goal).filter(|_| game.outcome().is_none()).ok_or(Damage::Garbled)
    };
    let own = own_puzzles.into_iter().map(restore).collect::<Result<_, _>>()?;
    Ok((Progress { solved, own }, lessons))
}

pub(super) fn write_training(training: &Training) -> Vec<u8> {
    let Training { rating, seen, retries, streak, revealed } = training.clone();
    encode(&StoredTraining {
        version: TRAINING_VERSION,
        rating: rating.into(),
        seen,
        retries,
        streak,
        revealed,
    })
}

pub(super) fn read_training(bytes: &[u8]) -> Result<Training, Damage> {
    let StoredTraining { rating, seen, retries, streak, revealed, .. } =
        decode(bytes, TRAINING_VERSION)?;
    Ok(Training { rating: rating.try_into()?, seen, retries, streak, revealed })
}
