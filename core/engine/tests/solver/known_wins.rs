use gomoku_engine::Analyser;
use gomoku_rules::{Board, Colour, Point, Size, WinRule};

use crate::{solve, with};

struct Known {
    board: Board,
    attacker: Colour,
    first_moves: Vec<Point>,
    rest_lose: bool,
}

fn known_wins() -> Vec<Known> {
    let read = |line: &str| {
        let [size, moves, first_moves, note] = line.split(';').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let mut board = Board::new(Size::new(size.parse().unwrap()).unwrap(), WinRule::ExactFive);
        points(moves).for_each(|at| board.place(at, Colour::after(board.stone_count())).unwrap());
        let (attacker, rest_lose) =
            (Colour::after(board.stone_count()), note.contains("rest lose"));
        Known { board, attacker, first_moves: points(first_moves).collect(), rest_lose }
    };
    let text = include_str!("../../../../tests/positions/wins.txt");
    text.lines().filter(|line| !line.starts_with('#')).map(read).collect()
}

fn points(names: &str) -> impl Iterator<Item = Point> {
    names.split_whitespace().map(|name| name.parse().unwrap())
}

fn fragment(rule: WinRule, black: &str, white: &str) -> Board {
    let mut board = Board::new(Size::DEFAULT, rule);
    points(black).for_each(|point| board.place(point, Colour::Black).unwrap());
    points(white).for_each(|point| board.place(point, Colour::White).unwrap());
    board
}

#[test]
fn it_finds_nine_in_ten_known_wins() {
    let all = known_wins();
    let is_found = |known: &&Known| {
        let line = solve(&known.board, known.attacker, 600_000);
        line.inspect(|line| assert!(!known.rest_lose || known.first_moves.contains(&line[0])))
            .is_some()
    };
    let found = all.iter().filter(is_found).count();
    assert!(found * 10 >= all.len() * 9, "{found} of {}", all.len());
}

#[test]
fn the_network_finds_known_wins_and_gives_the_lost_side_none() {
    let (all, analyser, mut found) = (known_wins(), &mut Analyser::new(), 0);
    for Known { board, attacker, first_moves, rest_lose } in &all {
        let mut best = |board: &Board, colour| {
            analyser.think(board, colour, 1, &|nodes| nodes >= 20_000).lines.remove(0)
        };
        if !board.wins_at(first_moves[0], *attacker) {
            assert!(
                !best(&with(board, first_moves[0], *attacker), attacker.other()).outlook.is_win()
            );
        }
        let win = (0..30).map(|_| best(board, *attacker)).find(|line| line.outlook.is_win());
        assert!(win.iter().all(|win| !rest_lose || first_moves.contains(&win.moves[0])));
        found += usize::from(win.is_some());
    }
    assert!(found * 10 >= all.len() * 9, "{found} of {}", all.len());
}

#[test]
fn the_side_that_is_lost_is_given_no_win() {
    for Known { board, attacker, first_moves, .. } in known_wins() {
        for first in first_moves.into_iter().filter(|&first| !board.wins_at(first, attacker)) {
            assert_eq!(solve(&with(&board, first, attacker), attacker.other(), 10_000), None);
        }
    }
}

#[test]
fn a_short_win_survives_every_reply_on_the_board() {
    let mut checked = 0;
    for Known { board, attacker, .. } in known_wins() {
        let Some(line) = solve(&board, attacker, 3_000).filter(|line| line.len() <= 9) else {
            continue;
        };
        let board = with(&board, line[0], attacker);
        for reply in board.empty_points() {
            let board = with(&board, reply, attacker.other());
            assert!(solve(&board, attacker, 200_000).is_some(), "{reply} answers {}", line[0]);
        }
        checked += 1;
    }
    assert!(checked >= 8);
}

#[test]
fn a_counter_four_or_an_overline_spoils_what_looks_like_a_win() {
    let exact =
        |black, white| solve(&fragment(WinRule::ExactFive, black, white), Colour::Black, 50_000);
    assert_eq!(exact("d7 e7 f7 g5 g6", "c7").unwrap().len(), 5);
    // The forced block at h7 would give White an open four.
    let line = exact("d7 e7 f7 g5 g6", "c7 h8 h9 h10");
    assert!(line.is_none_or(|line| line[0] != "g7".parse().unwrap()));

    let (black, white) = ("a1 b1 c1 e1 f1", "g1 b2 c2 e2");
    assert_eq!(exact(black, white), None);
    assert_eq!(
        solve(&fragment(WinRule::Freestyle, black, white), Colour::Black, 1).unwrap().len(),
        1
    );
}
