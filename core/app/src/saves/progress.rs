//! The stored form of the user's progress with the coach.

use std::collections::BTreeSet;

use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::format::{Damage, VERSION, decode, encode};
use super::position::{StoredPosition, write_points};
use crate::coach::{Goal, Progress, Puzzle};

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
    win_in: u8,
}

pub(crate) fn write_progress(progress: &Progress) -> Vec<u8> {
    let store = |puzzle: &Puzzle| match puzzle.goal {
        Goal::WinIn(win_in) => {
            let position = StoredPosition::new(puzzle.settings, write_points(&puzzle.stones));
            Some(StoredPuzzle { position, win_in })
        }
        Goal::Defend(_) => None,
    };
    encode(&StoredProgress {
        version: VERSION,
        lessons: progress.lessons.clone(),
        solved: progress.solved.clone(),
        own_puzzles: progress.own.iter().filter_map(store).collect(),
    })
}

pub(crate) fn read_progress(bytes: &[u8]) -> Result<Progress, Damage> {
    let StoredProgress { lessons, solved, own_puzzles, .. } = decode(bytes)?;
    let restore = |stored: StoredPuzzle| {
        let game = Game::try_from(stored.position)?;
        Puzzle::from_game(&game, stored.win_in)
            .filter(|_| game.outcome().is_none())
            .ok_or(Damage::Garbled)
    };
    Ok(Progress {
        lessons,
        solved,
        own: own_puzzles.into_iter().map(restore).collect::<Result<_, _>>()?,
    })
}
