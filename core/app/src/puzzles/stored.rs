//! `progress.json`, which also holds the lessons that are done.

use std::collections::BTreeSet;

use gomoku_rules::Game;
use serde::{Deserialize, Serialize};

use super::progress::Progress;
use super::puzzle::{Goal, Puzzle};
use crate::saves::{Damage, StoredPosition, decode, encode};

const VERSION: u64 = 1;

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

pub(super) fn write(progress: &Progress, lessons: BTreeSet<String>) -> Vec<u8> {
    let store = |puzzle: &Puzzle| match puzzle.goal {
        Goal::WinIn(win_in) => Some(StoredPuzzle { position: (&puzzle.game()).into(), win_in }),
        Goal::Defend(_) => None,
    };
    let own_puzzles = progress.own.iter().filter_map(store).collect();
    encode(&StoredProgress {
        version: VERSION,
        lessons,
        solved: progress.solved.clone(),
        own_puzzles,
    })
}

pub(super) fn read(bytes: &[u8]) -> Result<(Progress, BTreeSet<String>), Damage> {
    let StoredProgress { lessons, solved, own_puzzles, .. } = decode(bytes, VERSION)?;
    let restore = |stored: StoredPuzzle| {
        let game = Game::try_from(stored.position)?;
        Puzzle::from_game(&game, stored.win_in)
            .filter(|_| game.outcome().is_none())
            .ok_or(Damage::Garbled)
    };
    let own = own_puzzles.into_iter().map(restore).collect::<Result<_, _>>()?;
    Ok((Progress { solved, own }, lessons))
}
