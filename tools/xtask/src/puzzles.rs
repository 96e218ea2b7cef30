//! Makes the app's puzzles from the computer's games against itself. It counts nodes, not time, so
//! one version of the engine always makes the same ones.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

use anyhow::Result;
use gomoku_engine::{Analysis, Computer, Level, Outlook};
use gomoku_rules::{
    Action, Board, Choice, Colour, Game, Opening, Point, Settings, Size, Turn, WinRule,
};
use indicatif::ProgressBar;

use crate::{places, symmetry};

const HEADER: &str =
    "# Made by `cargo xtask puzzles`, for 13×13 under exact five. A line is goal;grade;moves.\n";
const IN_A_SET: usize = 30;
const SETS: usize = 8;
const LONGEST_WIN: u8 = 8;
const MOST_STONES: usize = 50;
/// A puzzle's proof takes no more than this.
const PROOF_NODES: u64 = 8_000;
/// A search this long must find no win for a wrong move, and none against the only defence.
const CHECK_NODES: u64 = 200_000;
/// More right first moves than this would make it no puzzle.
const MOST_ANSWERS: usize = 5;
/// With a greater lead, a move that is called wrong might win after all.
const SAFE_LEAD: i8 = 55;

struct Puzzle {
    goal: String,
    /// The nodes that its proof took.
    effort: u64,
    stones: Vec<Point>,
}

/// The puzzles so far: wins by their length, and defences under `None`.
#[derive(Default)]
struct Sets {
    sets: BTreeMap<Option<u8>, Vec<Puzzle>>,
    seen: BTreeSet<Vec<(Point, bool)>>,
}

pub(crate) fn write() -> Result<()> {
    let (bar, mut sets) = (ProgressBar::new((SETS * IN_A_SET) as u64), Sets::default());
    for seed in 0.. {
        // One puzzle from each game keeps them unlike each other.
        let mut game = self_play(seed)?;
        while game.board().stone_count() > 8 && !sets.add_from(&game) {
            game.rewind(game.history().len() - 1);
        }
        bar.set_position(sets.seen.len() as u64);
        if sets.seen.len() == SETS * IN_A_SET {
            break;
        }
    }
    bar.finish_and_clear();

    let mut text = String::from(HEADER);
    for set in sets.sets.values_mut() {
        set.sort_by_key(|puzzle| puzzle.effort);
        for (index, Puzzle { goal, stones, .. }) in set.iter().enumerate() {
            let stones: Vec<String> = stones.iter().map(Point::to_string).collect();
            writeln!(text, "{goal};{};{}", 1 + 3 * index / IN_A_SET, stones.join(" "))?;
        }
    }
    Ok(std::fs::write(places::root().join("core/app/puzzles.txt"), text)?)
}

/// Medium misses wins and walks into them, as people do.
fn self_play(seed: u64) -> Result<Game> {
    let mut game = Game::new(Settings::new(Size::DEFAULT, WinRule::ExactFive, Opening::Swap)?);
    let levels =
        [Level::Medium, [Level::Medium, Level::Medium, Level::Expert][(seed % 3) as usize]];
    while let Some(turn) = game.turn().filter(|_| game.board().stone_count() < MOST_STONES) {
        let action = match turn {
            Turn::Choose { .. } => Some(Action::Choose(Choice::Take(Colour::White))),
            Turn::Place { colour, .. } => {
                let level = levels[(seed as usize + colour as usize) % 2];
                Computer::new(if game.history().len() < 3 { Level::Medium } else { level }, seed)
                    .act(&game, &|_| false)
            }
        };
        action.map(|action| game.play(action)).transpose()?;
    }
    Ok(game)
}

impl Sets {
    fn has_room(&self, set: Option<u8>) -> bool {
        self.sets.get(&set).is_none_or(|set| set.len() < IN_A_SET)
    }

    /// Adds the game's last position, if it makes a puzzle that is needed.
    fn add_from(&mut self, game: &Game) -> bool {
        let board = game.board();
        let has_four =
            Colour::ALL.iter().any(|&colour| board.winning_points(colour).next().is_some());
        if game.outcome().is_some() || has_four {
            return false;
        }
        let found = match analyse(board, &[], PROOF_NODES) {
            Some(
                win @ Analysis { outlook: Outlook::Wins { moves: moves @ ..=LONGEST_WIN }, .. },
            ) => (self.has_room(Some(moves))
                && [PROOF_NODES, CHECK_NODES].iter().all(|&nodes| is_sharp(board, &win, nodes)))
            .then(|| (Some(moves), format!("win {moves}"), win.nodes)),
            Some(Analysis { outlook: Outlook::Open { lead }, best, .. })
                if self.has_room(None) && lead.abs() <= SAFE_LEAD =>
            {
                effort_to_refute_the_rest(board, best)
                    .map(|effort| (None, format!("defend {best}"), effort))
            }
            _ => None,
        };
        let Some((set, goal, effort)) = found.filter(|_| self.seen.insert(canonical(board))) else {
            return false;
        };
        self.sets.entry(set).or_default().push(Puzzle {
            goal,
            effort,
            stones: game.stones().collect(),
        });
        true
    }
}

fn analyse(board: &Board, without: &[Point], max_nodes: u64) -> Option<Analysis> {
    let among: Vec<Point> = board.empty_points().filter(|point| !without.contains(point)).collect();
    gomoku_engine::analyse(board, Colour::after(board.stone_count()), &among, &|nodes| {
        nodes >= max_nodes
    })
}

/// Whether few moves win, none of them sooner, and the others clearly don't.
fn is_sharp(board: &Board, win: &Analysis, nodes: u64) -> bool {
    let mut answers = vec![win.best];
    while let Some(other) = analyse(board, &answers, nodes) {
        if !other.outlook.is_win() {
            return other.outlook.lead() <= SAFE_LEAD;
        } else if other.outlook > win.outlook || answers.len() == MOST_ANSWERS {
            break;
        }
        answers.push(other.best);
    }
    false
}

/// If every move but `defence` loses, and that one holds, the nodes that it takes to prove so.
fn effort_to_refute_the_rest(board: &Board, defence: Point) -> Option<u64> {
    let rest = analyse(board, &[defence], PROOF_NODES)?;
    let holds = || {
        matches!(analyse(board, &[], CHECK_NODES)?.outlook, Outlook::Open { lead } if lead >= -SAFE_LEAD).then_some(rest.nodes)
    };
    matches!(rest.outlook, Outlook::Loses { moves: ..=LONGEST_WIN }).then(holds)?
}

/// The same for all the symmetries of a position.
fn canonical(board: &Board) -> Vec<(Point, bool)> {
    let turned = |symmetry| {
        let stones = board.stones().map(|(at, colour)| {
            (symmetry::apply(symmetry, board.size(), at), colour == Colour::Black)
        });
        Vec::from_iter(stones.collect::<BTreeSet<_>>())
    };
    (0..symmetry::COUNT).map(turned).min().unwrap_or_default()
}
