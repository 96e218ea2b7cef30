//! What docs/engine.md promises of Expert and Master. Black is to move throughout.

use std::cell::Cell;

use gomoku_engine::{Computer, Level};
use gomoku_rules::{Board, Colour, Point, Size, WinRule};

use crate::{board, points};

/// Master's move and the nodes that it took, given far more than a forced move needs.
fn think(board: &Board) -> (Point, u64) {
    let seen = Cell::new(0);
    let should_stop = |nodes| {
        seen.set(nodes);
        nodes >= 200_000
    };
    let point =
        Computer::new(Level::Master, 1).reply(board, Colour::Black, None, None, &should_stop);
    (point.unwrap(), seen.get())
}

#[test]
fn the_signature_is_pinned() {
    // A change to the search changes this. Keep it only if a match says so.
    assert_eq!(gomoku_engine::signature(), 712_051);
}

#[test]
fn a_forced_move_is_played_at_once() {
    for (black, white, only) in [
        ("c7 m1", "d7 e7 f7 g7", "h7"),
        ("d2 a13 m13 m1", "f7 g7 h7 d3 d4 d5", "e7"),
        ("e7 f7 h7", "b2 c2 d2", "g7"),
    ] {
        let (point, nodes) = think(&board(black, white));
        assert!(points(only).contains(&point) && nodes < 5_000, "{point} after {nodes} nodes");
    }
}

#[test]
fn in_an_open_position_master_thinks_until_it_is_stopped_and_no_longer() {
    assert!((200_000..200_600).contains(&think(&board("g7", "h8")).1));
}

#[test]
fn when_it_is_lost_it_takes_the_longest_way() {
    // Either open three wins, but a four puts that off.
    let (point, _) = think(&board("a1 b1 c1", "e7 f7 g7 k9 k10 k11"));
    assert!(points("d1 e1").contains(&point), "{point}");
    let (point, _) = think(&board("a1", "e7 f7 g7 k9 k10 k11"));
    assert!(points("d7 h7 k8 k12").contains(&point), "{point}");
}

#[test]
fn where_nobody_can_make_five_it_moves_at_once() {
    let mut board = Board::new(Size::MAX, WinRule::ExactFive);
    for point in Size::MAX.points().filter(|at| at.column % 8 != 3 || at.row % 8 != 3) {
        board.place(point, Colour::after(usize::from(point.column / 2 + point.row))).unwrap();
    }
    let (point, nodes) = think(&board);
    assert!(board.stone(point).is_none() && nodes < 5_000, "{point} after {nodes} nodes");
}
