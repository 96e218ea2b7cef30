//! On an open board the search takes short cuts. A search of every move checks them here.

use gomoku_engine::{Outlook, analyse};
use gomoku_rules::Colour::{Black, White};
use gomoku_rules::{Board, Colour, Point, Shape, Size, WinRule};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg32;

use crate::{solve, with};

fn legal(board: &Board, colour: Colour) -> impl Iterator<Item = Point> {
    board.empty_points().filter(move |&point| board.allows(point, colour))
}

/// Whether the attacker, who is to move, wins in so many moves. The blocks of fours are not counted.
fn wins(board: &Board, attacker: Colour, moves: u8) -> bool {
    if board.winning_points(attacker).next().is_some() {
        return true;
    } else if let Some(block) = board.winning_points(attacker.other()).next() {
        return board.allows(block, attacker)
            && loses(&with(board, block, attacker), attacker.other(), moves);
    }
    // The five must have enough stones by now.
    let least = if moves == 2 { Shape::Four } else { Shape::Three };
    let builds = |&point: &Point| board.shapes(point, attacker).iter().any(|&shape| shape >= least);
    moves > 1
        && (legal(board, attacker).filter(builds))
            .any(|point| loses(&with(board, point, attacker), attacker.other(), moves - 1))
}

fn loses(board: &Board, defender: Colour, moves: u8) -> bool {
    let fails = |point| wins(&with(board, point, defender), defender.other(), moves);
    if board.winning_points(defender).next().is_some() {
        return false;
    }
    match board.winning_points(defender.other()).next() {
        Some(block) => !board.allows(block, defender) || fails(block),
        None => legal(board, defender).all(fails),
    }
}

fn board(size: Size, black: &[Point], white: &[Point]) -> Board {
    let mut board = Board::new(size, WinRule::Renju);
    for (points, colour) in [(black, Black), (white, White)] {
        points.iter().for_each(|&point| board.place(point, colour).unwrap());
    }
    board
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn every_short_proof_holds_against_every_move() {
    let (rng, mut proofs) = (&mut Pcg32::seed_from_u64(4), [[0; 2]; 2]);
    let mut points =
        Vec::from_iter(Size::MIN.points().filter(|it| it.distance(Size::MIN.centre()) < 4));
    for _ in 0..2_000 {
        points.shuffle(rng);
        let board = board(Size::MIN, &points[..11], &points[11..19]);
        let has_four = |colour| {
            board.winning_points(colour).next().is_some() || board.winning_run(colour).is_some()
        };
        if Colour::ALL.into_iter().any(has_four) || board.forbidden_points().next().is_none() {
            continue;
        }
        for colour in Colour::ALL {
            let among = Vec::from_iter(board.empty_points());
            let found = analyse(&board, colour, &among, &|nodes| nodes > 2_000).unwrap();
            assert!(board.allows(found.best, colour));
            match found.outlook {
                Outlook::Wins { moves: moves @ ..=3 } => {
                    assert!(
                        loses(&with(&board, found.best, colour), colour.other(), moves - 1),
                        "{board:?}"
                    );
                    proofs[colour as usize][0] += 1;
                }
                Outlook::Loses { moves: moves @ ..=3 } => {
                    assert!(loses(&board, colour, moves), "{board:?}");
                    proofs[colour as usize][1] += 1;
                }
                _ => assert!(!wins(&board, colour, 2), "{board:?}"),
            }
        }
    }
    assert!(proofs.as_flattened().iter().all(|&count| count >= 10), "{proofs:?}");
}

#[test]
fn wins_by_fours_keep_to_the_rule_for_both_colours() {
    let line = |black: &str, white: &str, attacker| {
        let [black, white] = [black, white]
            .map(|words| Vec::from_iter(words.split(' ').map(|it| it.parse().unwrap())));
        let line = solve(&board(Size::TOURNAMENT, &black, &white), attacker, 1)?;
        Some(Vec::from_iter(line.iter().step_by(2).map(Point::to_string)).join(" "))
    };
    // White's four can be blocked only on h8, which makes two threes.
    assert_eq!(line("f8 g8 h6 h7 m13", "j10 k11 l12", White).as_deref(), Some("i9 h8"));
    // Two fours would win for White, and are a foul for Black.
    let (fork, ends) = ("e8 f8 g8 h5 h6 h7", "d8 h4");
    assert_eq!(line(ends, fork, White).map(|line| line.split(' ').count()), Some(2));
    assert!(line(fork, ends, Black).is_none_or(|line| !line.starts_with("h8")));
    assert!(line("e8 f8 g8 h6 h7", "d8", Black).is_some_and(|line| line.starts_with("h8")));
}
