use std::cell::Cell;
use std::sync::Mutex;
use std::thread::JoinHandle;

use gomoku_engine::{Analyser, Computer, Helpers, Level, MasterContext, Outlook, Report};
use gomoku_rules::{Board, Colour, Game, Point, Size, WinRule};

use crate::{solve, with};

const ELEVEN_FOURS: &str =
    "i5 i6 h5 h7 g6 g7 j7 f7 k8 f8 i8 e8 g8 d8 h9 j9 f9 i9 e9 c9 i10 j10 g11 g10";

fn played(size: Size, moves: &str) -> Board {
    let place = |board: Board, word: &str| {
        with(&board, word.parse().unwrap(), Colour::after(board.stone_count()))
    };
    moves.split(' ').fold(Board::new(size, WinRule::ExactFive), place)
}

fn think(analyser: &mut Analyser, board: &Board, lines: usize, max_nodes: u64) -> Report {
    analyser.think(board, Colour::Black, lines, &|nodes| nodes >= max_nodes)
}

/// Whether `attacker` wins by fours, by the rules alone.
fn wins_by_fours(board: &Board, attacker: Colour, failed: &mut Vec<Board>) -> bool {
    if failed.contains(board) {
        return false;
    }
    failed.push(board.clone());
    let fours = board
        .empty_points()
        .filter(|&at| board.shapes(at, attacker).iter().any(|&it| it >= gomoku_rules::Shape::Four));
    fours.into_iter().any(|four| {
        let after = with(board, four, attacker);
        board.wins_at(four, attacker)
            || after.winning_points(attacker.other()).next().is_none()
                && after.winning_points(attacker).next().is_some_and(|block| {
                    wins_by_fours(&with(&after, block, attacker.other()), attacker, failed)
                })
    })
}

#[test]
fn every_win_by_fours_is_found_with_no_search_to_speak_of() {
    let board = played(Size::TOURNAMENT, ELEVEN_FOURS);
    assert!(solve(&board, Colour::Black, 1).is_some());
    assert!(think(&mut Analyser::new(), &board, 1, 0).lines[0].outlook.is_win());

    let mut wins = 0;
    for seed in 0..12 {
        let (mut game, computer) =
            (Game::new(Default::default()), Computer::new(Level::Easy, seed));
        while let Some(action) =
            computer.act(&game, None, &|_| false).filter(|_| game.board().stone_count() < 50)
        {
            if wins_by_fours(game.board(), game.to_move(), &mut Vec::new()) {
                assert!(
                    gomoku_engine::solve(game.board(), game.to_move(), &|nodes| nodes > 0)
                        .is_some(),
                    "{}",
                    game.move_text()
                );
                wins += 1;
            }
            game.play(action).unwrap();
        }
    }
    assert!(wins > 100, "{wins}");
}

#[test]
fn lines_are_legal_distinct_and_in_order_and_a_proved_one_ends_in_five() {
    let analyser = &mut Analyser::new();
    let mut proved = 0;
    for moves in [
        "g7 h8",
        "g7 h8 g8 g6 h7 i7",
        "e7 a1 f7 a13 g5 m1 g6 m13",
        "a1 e7 m1 f7 a13 g7",
        "a1 e7 m1 f7 a13 g7 m13 h7",
    ] {
        let board = played(Size::DEFAULT, moves);
        let lines = think(analyser, &board, 5, 60_000).lines;
        let firsts =
            std::collections::BTreeSet::<Point>::from_iter(lines.iter().map(|line| line.moves[0]));
        assert!(
            firsts.len() == 5 && lines.iter().rev().is_sorted_by_key(|line| line.outlook),
            "{lines:?}"
        );
        for line in lines {
            let (last, before) = line.moves.split_last().unwrap();
            let end = before.iter().fold(board.clone(), |board, &at| {
                with(&board, at, Colour::after(board.stone_count()))
            });
            let (is_proved, mover) =
                (!matches!(line.outlook, Outlook::Open { .. }), Colour::after(end.stone_count()));
            assert!(
                end.stone(*last).is_none()
                    && line.moves.len() > 1
                    && end.wins_at(*last, mover) == is_proved,
                "{line:?}"
            );
            assert!(!is_proved || line.outlook.is_win() == (mover == Colour::Black));
            proved += usize::from(is_proved);
        }
    }
    assert!(proved >= 10);
}

#[test]
fn short_spells_of_thought_add_up() {
    let board = played(Size::DEFAULT, "g7 h8 j7 f6");
    let at_once = think(&mut Analyser::new(), &board, 3, 600_000);
    let analyser = &mut Analyser::new();
    let in_spells = (0..60).map(|_| think(analyser, &board, 3, 10_000)).last().unwrap();
    assert!(
        in_spells.depth + 2 >= at_once.depth && at_once.depth > 8,
        "{} {}",
        in_spells.depth,
        at_once.depth
    );
}

#[test]
fn what_was_learnt_of_a_position_helps_when_it_comes_again() {
    // None is won, since a proof would end the search.
    for moves in ["g7 g8 j9 f6", "d4 e5 g4 e6", "g9 f10 h12 f8 f7 f9"] {
        let (board, analyser) = (played(Size::DEFAULT, moves), &mut Analyser::new());
        let cold = think(analyser, &board, 1, 30_000).depth;
        think(analyser, &board, 1, 400_000);
        think(analyser, &played(Size::DEFAULT, "c3 k11"), 1, 30_000);
        let warm = think(analyser, &board, 1, 30_000).depth;
        assert!(warm > cold, "{moves}: {cold} {warm}");
    }
}

#[test]
fn no_proof_is_carried_to_another_board_or_rule() {
    let redrawn = |board: &Board, size, rule| {
        board.stones().fold(Board::new(size, rule), |new, (at, colour)| with(&new, at, colour))
    };
    let mut differing = 0;
    for seed in 0..60 {
        let (mut game, computer) = (
            Game::new(
                gomoku_rules::Settings::new(Size::MIN, WinRule::ExactFive, Default::default())
                    .unwrap(),
            ),
            Computer::new(Level::Medium, seed),
        );
        while let Some(action) =
            computer.act(&game, None, &|_| false).filter(|_| game.board().stone_count() < 26)
        {
            game.play(action).unwrap();
        }
        let small = game.board();
        for other in [
            redrawn(small, Size::MAX, WinRule::ExactFive),
            redrawn(small, Size::MIN, WinRule::Freestyle),
        ] {
            let analyser = &mut Analyser::new();
            let fresh = think(analyser, small, 2, 3_000);
            let analyser = &mut Analyser::new();
            differing += usize::from(
                think(analyser, &other, 2, 3_000).lines[0].outlook.is_win()
                    != fresh.lines[0].outlook.is_win(),
            );
            assert_eq!(think(analyser, small, 2, 3_000), fresh);
        }
        if differing > 3 {
            return;
        }
    }
    panic!("the rule and the size never mattered");
}

#[test]
#[expect(clippy::disallowed_methods, reason = "the test stands in for a shell")]
fn there_are_three_helpers_at_most_and_they_stop_with_the_search() {
    static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());
    let board = played(Size::DEFAULT, "g7 h8 j7 f6");
    let mut analyser = Analyser::new();
    let spawn = |work| THREADS.lock().unwrap().push(std::thread::spawn(work));
    analyser.set_helpers(Helpers::for_cores(64, spawn));
    let helped = analyser.think(&board, Colour::Black, 2, &|nodes| nodes >= 50_000);
    let threads = std::mem::take(&mut *THREADS.lock().unwrap());
    assert_eq!((threads.len(), helped.lines.len()), (3, 2));
    threads.into_iter().for_each(|thread| thread.join().unwrap());
}

#[test]
fn what_a_helper_proves_is_known_at_once() {
    let board = played(Size::DEFAULT, "k7 i7 h4 i5 h6 h7 h5 f7 g7 i6 i4 g8");
    let mut analyser = Analyser::new();
    assert!(!think(&mut analyser, &board, 1, 2_000).lines[0].outlook.is_win());
    // This helper has finished before the search begins.
    analyser.set_helpers(Helpers::for_threads(2, |work| work()));
    assert!(think(&mut analyser, &board, 1, 2_000).lines[0].outlook.is_win());
}

#[test]
fn master_moves_by_what_a_helper_proves() {
    let board = played(Size::DEFAULT, "k7 i7 h4 i5 h6 h7 h5 f7 g7 i6 i4 g8");
    let sees_a_win = |helpers| {
        let (mut analyser, is_won) = (Analyser::new(), Cell::new(false));
        analyser.set_helpers(helpers);
        let note = |report: &Report| is_won.set(report.lines[0].outlook.is_win());
        let (master, limit) = (Computer::new(Level::Master, 1), |nodes| nodes >= 256);
        let context = MasterContext { analyser: &mut analyser, on_round: &note };
        master.reply(&board, Colour::Black, None, Some(context), &limit);
        is_won.get()
    };
    assert!(!sees_a_win(Helpers::NONE));
    assert!(sees_a_win(Helpers::for_threads(2, |work| work())));
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn a_proved_line_reaches_the_five_in_time_though_the_table_is_crowded() {
    let (before, after) = ("g7 h8 h7 a1", played(Size::TOURNAMENT, "g7 h8 h7 a1 f7"));
    for bytes in [1 << 20, 1 << 24] {
        let mut analyser = Analyser::within(bytes);
        think(&mut analyser, &played(Size::TOURNAMENT, before), 225, 2_000_000);
        for count in [3, 225] {
            let report = analyser.think(&after, Colour::White, count, &|nodes| nodes >= 2_000_000);
            assert!(report.lines.len() >= 3);
            for line in report.lines {
                let Outlook::Loses { moves } = line.outlook else { panic!("{line:?}") };
                let (five, rest) = line.moves.split_last().unwrap();
                let end = rest.iter().fold(after.clone(), |board, &point| {
                    with(&board, point, Colour::after(board.stone_count()))
                });
                let is_in_time = line.moves.len() <= 2 * usize::from(moves);
                assert!(is_in_time && end.wins_at(*five, Colour::Black), "{line:?}");
            }
        }
    }
}

#[test]
fn short_spells_of_thought_still_deepen_where_most_moves_lose() {
    for opening in ["g11 e9 i8 e8 h9 f11", "f8 g9 d10 g11 c9"] {
        let (board, mut analyser) = (played(Size::TOURNAMENT, opening), Analyser::new());
        let colour = Colour::after(board.stone_count());
        let mut spells =
            (0..300).map(|_| analyser.think(&board, colour, 3, &|nodes| nodes >= 10_000));
        assert!(spells.any(|report| report.depth >= 13), "{opening}");
    }
}
