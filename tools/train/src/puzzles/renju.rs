//! Renju's three sets: wins for Black, wins by a foul, and escapes from one.

use std::collections::BTreeSet;

use anyhow::Result;
use gomoku_engine::{Analysis, Outlook, analyse};
use gomoku_rules::{Action, Board, Colour, Game, Opening, Point, Settings, Size, Threat, WinRule};
use rayon::prelude::*;

use super::proof::{self, PROOF_NODES, can_make};
use super::{APART, BATCH, STONES, canonical, play_out};
use crate::opening;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../core/app/renju-puzzles.txt");
const HEADER: &str =
    "# Made by `cargo train renju-puzzles`, for 15×15. A line is set;goal;grade;moves.\n";
const SETS: [&str; 3] = ["attack", "trap", "escape"];
const ATTACK: usize = 0;
const TRAP: usize = 1;
const ESCAPE: usize = 2;
const QUOTA: usize = 100;
const LONGEST_WIN: u8 = 6;

struct Puzzle {
    set: usize,
    game: Game,
    goal: String,
    /// The length of the win that is to be found, or to be stopped.
    moves: u8,
}

pub(crate) fn run() -> Result<()> {
    let settings = Settings::new(Size::TOURNAMENT, WinRule::Renju, Opening::Swap)?;
    let (mut sets, mut seen): ([Vec<Puzzle>; 3], _) = (Default::default(), BTreeSet::new());
    let bar = crate::progress((SETS.len() * QUOTA) as u64);
    // The rated puzzles come from the low seeds, whose games would start alike.
    for first in (1 << 32..).step_by(BATCH as usize) {
        let has_room = sets.each_ref().map(|set| set.len() < QUOTA);
        if !has_room.contains(&true) {
            break;
        }
        let from_game =
            |seed| find_in(play_out(opening::layout_under(settings, seed), seed), has_room);
        for puzzle in
            (first..first + BATCH).into_par_iter().flat_map_iter(from_game).collect::<Vec<_>>()
        {
            if sets[puzzle.set].len() < QUOTA && seen.insert(canonical(puzzle.game.board())) {
                sets[puzzle.set].push(puzzle);
                bar.inc(1);
            }
        }
    }
    bar.finish_and_clear();
    let mut text = HEADER.to_owned();
    for mut set in sets {
        set.sort_by_key(|it| (it.moves, it.game.board().stone_count()));
        for (index, Puzzle { set, game, goal, .. }) in set.into_iter().enumerate() {
            text += &format!(
                "{};{goal};{};{}\n",
                SETS[set],
                1 + 3 * index / QUOTA,
                names(game.stones())
            );
        }
    }
    Ok(std::fs::write(FILE, text)?)
}

fn names(points: impl Iterator<Item = Point>) -> String {
    Vec::from_iter(points.map(|point| point.to_string())).join(" ")
}

fn find_in(mut game: Game, has_room: [bool; 3]) -> Vec<Puzzle> {
    let mut found = Vec::new();
    while STONES.contains(&game.board().stone_count()) {
        let puzzle = puzzle_at(&game, has_room);
        game.rewind(game.history().len() - if puzzle.is_some() { APART } else { 1 });
        found.extend(puzzle);
    }
    found
}

fn best_for(board: &Board, side: Colour) -> Option<Analysis> {
    analyse(board, side, &Vec::from_iter(board.empty_points()), &|nodes| nodes >= PROOF_NODES)
}

fn is_quiet(game: &Game) -> bool {
    let board = game.board();
    let is_urgent = |side| {
        board.winning_points(side).next().is_some() || can_make(board, side, Threat::OpenFour)
    };
    game.outcome().is_none()
        && board.forbidden_points().next().is_some()
        && !Colour::ALL.into_iter().any(is_urgent)
}

fn puzzle_at(game: &Game, has_room: [bool; 3]) -> Option<Puzzle> {
    let (board, is_black) = (game.board(), game.to_move() == Colour::Black);
    let set = if is_black {
        ATTACK
    } else if has_room[TRAP] {
        TRAP
    } else {
        ESCAPE
    };
    let own = (has_room[set] && is_quiet(game)).then(|| best_for(board, game.to_move()))??;
    let moves = match own.outlook {
        Outlook::Wins { moves: moves @ ..=LONGEST_WIN } if is_black => moves,
        _ => win_by_foul(board, &own)?,
    };
    if set == ESCAPE {
        return (0..board.stone_count())
            .rev()
            .step_by(2)
            .find_map(|index| escape(without(game, index)?));
    }
    proof::wins(board, own.best, own.outlook)?;
    Some(Puzzle { set, game: game.clone(), goal: format!("win {moves}"), moves })
}

/// Games seldom give Black a trap to see coming. So one that has sprung loses a black stone, which
/// gives Black the move.
fn without(game: &Game, index: usize) -> Option<Game> {
    let mut stones = Vec::from_iter(game.stones());
    stones.swap_remove(index);
    let mut game = Game::new(Settings::standard(Size::TOURNAMENT, WinRule::Renju));
    stones.into_iter().try_for_each(|point| game.play(Action::Place(point))).ok()?;
    Some(game)
}

fn escape(game: Game) -> Option<Puzzle> {
    let board = is_quiet(&game).then(|| game.board())?;
    let moves = win_by_foul(board, &best_for(board, Colour::White)?)?;
    let own =
        best_for(board, Colour::Black).filter(|it| matches!(it.outlook, Outlook::Open { .. }))?;
    let goal = format!("defend {}", names(proof::defences(board, own.best)?.into_iter()));
    Some(Puzzle { set: ESCAPE, game, goal, moves })
}

/// The length of a win for White, if it ends on a four that Black may not block.
fn win_by_foul(board: &Board, win: &Analysis) -> Option<u8> {
    let Outlook::Wins { moves: moves @ ..=LONGEST_WIN } = win.outlook else { return None };
    let (line, mut board) = (win.line(), board.clone());
    for (index, &point) in line[..line.len().checked_sub(2)?].iter().enumerate() {
        board.place(point, Colour::after(index + 1)).ok()?;
    }
    let fives = Vec::from_iter(board.winning_points(Colour::White));
    matches!(fives[..], [block] if board.foul(block).is_some()).then_some(moves)
}
