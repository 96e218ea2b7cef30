//! Positions on the edges of the definitions in docs/playing.md.

use gomoku_rules::Colour::{Black, White};
use gomoku_rules::{Action, Board, Opening, Outcome, Point, Shape, Size, Threat, WinRule};

use crate::{board, game, point, points};

fn exact(black: &str, white: &str) -> Board {
    board(WinRule::ExactFive, black, white)
}

fn winning_points(board: &Board) -> Vec<Point> {
    board.winning_points(Black).collect()
}

fn black_has(board: &Board, shape: Shape) -> bool {
    board.stones().any(|(at, colour)| colour == Black && board.shapes(at, Black).contains(&shape))
}

fn stops_of_open_three(board: &Board) -> Vec<Point> {
    assert!(black_has(board, Shape::OpenThree));
    let stops = |&stop: &Point| {
        let mut board = board.clone();
        board.place(stop, White).unwrap();
        !black_has(&board, Shape::OpenThree)
    };
    board.empty_points().filter(stops).collect()
}

#[test]
fn six_is_legal_and_wins_only_under_freestyle() {
    assert_eq!(winning_points(&exact("c7 d7 e7 g7 h7", "")), []);
    assert_eq!(winning_points(&board(WinRule::Freestyle, "c7 d7 e7 g7 h7", "")), points("f7"));
    let played = game(13, Opening::Standard, "c7 a1 d7 a3 e7 a5 g7 a9 h7 a11 f7");
    assert_eq!(played.outcome(), None);
}

#[test]
fn six_one_way_and_five_another_wins() {
    assert!(exact("c7 d7 e7 g7 h7 f3 f4 f5 f6", "").wins_at(point("f7"), Black));
}

#[test]
fn four_with_an_end_that_makes_six_is_not_open() {
    let board = exact("e7 f7 g7 h7 j7", "");
    assert_eq!(winning_points(&board), points("d7"));
    assert!(black_has(&board, Shape::Four) && !black_has(&board, Shape::OpenFour));
}

#[test]
fn four_with_two_ends_that_make_six_is_no_four() {
    let board = exact("c7 e7 f7 g7 h7 j7", "");
    assert_eq!(winning_points(&board), []);
    assert!(!black_has(&board, Shape::Four));
}

#[test]
fn broken_four() {
    let board = exact("e7 f7 h7 i7", "");
    assert_eq!(winning_points(&board), points("g7"));
    assert!(black_has(&board, Shape::Four));
}

#[test]
fn double_four_on_one_line() {
    assert_eq!(exact("d7 f7 h7 j7", "").threat(point("g7"), Black), Threat::DoubleFour);
    assert_eq!(winning_points(&exact("d7 f7 g7 h7 j7", "")), points("e7 i7"));
}

#[test]
fn broken_open_three() {
    assert_eq!(stops_of_open_three(&exact("e7 f7 h7", "")), points("d7 g7 i7"));
}

#[test]
fn open_three_with_room_on_one_side() {
    assert_eq!(stops_of_open_three(&exact("f7 g7 h7", "d7")), points("e7 i7 j7"));
}

#[test]
fn three_with_no_room_is_not_open() {
    assert!(!black_has(&exact("f7 g7 h7", "d7 j7"), Shape::OpenThree));
}

#[test]
fn three_whose_fours_make_six_is_not_open() {
    assert!(!black_has(&exact("c7 f7 g7 h7 k7", ""), Shape::OpenThree));
}

#[test]
fn four_three_that_loses() {
    let mut board = exact("d7 e7 f7 g5 g6", "c7 h8 h9 h10");
    assert_eq!(board.threat(point("g7"), Black), Threat::FourThree);
    board.place(point("g7"), Black).unwrap();
    assert_eq!(winning_points(&board), points("h7"));
    assert_eq!(board.threat(point("h7"), White), Threat::OpenFour);
}

#[test]
fn full_board_is_a_draw() {
    let (black, white): (Vec<_>, Vec<_>) =
        Size::DEFAULT.points().partition(|at| (at.column / 2 + at.row) % 2 == 0);
    let mut game = game(13, Opening::Standard, "");
    for stone in 0..169 {
        assert_eq!(game.outcome(), None);
        game.play(Action::Place([&black, &white][stone % 2][stone / 2])).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    assert_eq!(game.turn(), None);
}
