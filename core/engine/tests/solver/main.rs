mod analyser;
mod exhaustive;
mod known_wins;
mod renju;

use gomoku_rules::{Board, Colour, Point};

/// The solver's line, once it is seen to be legal and to end with the attacker's five.
fn solve(board: &Board, attacker: Colour, max_nodes: u64) -> Option<Vec<Point>> {
    let line = gomoku_engine::solve(board, attacker, &|nodes| nodes >= max_nodes)?;
    assert_eq!(line.len() % 2, 1);
    let (mut board, mut colour) = (board.clone(), attacker);
    for (index, &point) in line.iter().enumerate() {
        assert_eq!(board.wins_at(point, colour), index == line.len() - 1, "{line:?}");
        if colour != attacker {
            assert_eq!(board.winning_points(colour).next(), None, "{line:?}");
            let is_due = board.winning_points(attacker).any(|block| board.allows(block, colour));
            assert!(!is_due || board.wins_at(point, attacker), "{point} blocks nothing");
        }
        assert!(board.allows(point, colour), "{point} is forbidden in {line:?}");
        board.place(point, colour).unwrap();
        colour = colour.other();
    }
    Some(line)
}

fn with(board: &Board, point: Point, colour: Colour) -> Board {
    let mut board = board.clone();
    board.place(point, colour).unwrap();
    board
}
