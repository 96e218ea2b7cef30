//! The solver against a search of every move, which knows the win rule and nothing of shapes.

use std::collections::BTreeMap;

use gomoku_engine::Analyser;
use gomoku_rules::{Board, Colour, Direction, Point, Size, Threat, WinRule};
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{solve, with};

const EMPTY_POINTS: usize = 11;

/// Which points are taken, and by whom: enough to tell the positions of one search apart.
type Taken = [[u16; 13]; 2];

/// Whether `attacker` wins by force, with `to_move` to move.
fn wins(
    attacker: Colour,
    board: &Board,
    to_move: Colour,
    taken: Taken,
    seen: &mut BTreeMap<Taken, bool>,
) -> bool {
    if let Some(&known) = seen.get(&taken) {
        return known;
    } else if board.winning_points(to_move).next().is_some() {
        return to_move == attacker;
    }
    let legal = Vec::from_iter(board.empty_points().filter(|&point| board.allows(point, to_move)));
    let mut after = |&point: &Point| {
        let mut taken = taken;
        taken[to_move as usize][usize::from(point.row)] |= 1 << point.column;
        wins(attacker, &with(board, point, to_move), to_move.other(), taken, seen)
    };
    let result = match legal.iter().find(|&&point| board.wins_at(point, to_move.other())) {
        Some(block) => after(block),
        None if to_move == attacker => legal.iter().any(after),
        None => !legal.is_empty() && legal.iter().all(after),
    };
    seen.insert(taken, result);
    result
}

/// A nearly full board with no winning point, whose gaps are on crossing lines rich in one colour.
fn endgame(size: Size, rule: WinRule, attacker: Colour, rng: &mut Pcg32) -> Option<Board> {
    let mut wanted = BTreeMap::new();
    for colour in [attacker; 5].into_iter().chain([attacker.other(); 2]) {
        let centre = Point::new(rng.random_range(2..7), rng.random_range(2..7));
        let direction = Direction::ALL[rng.random_range(0..4)];
        wanted.extend((-3..=3).filter_map(|at| Some((size.walk(centre, direction, at)?, colour))));
    }
    let mut points: Vec<Point> = size.points().collect();
    points.shuffle(rng);
    points.sort_by_key(|point| !wanted.contains_key(point));
    let (gaps, rest) = points.split_at(EMPTY_POINTS);
    let mut board = Board::new(size, rule);
    for &point in rest {
        let colour = wanted.get(&point).copied().unwrap_or(Colour::ALL[rng.random_range(0..2)]);
        let is_calm = |&colour: &Colour| {
            !board.wins_at(point, colour) && {
                let board = with(&board, point, colour);
                gaps.iter().all(|&gap| !board.wins_at(gap, colour))
            }
        };
        board.place(point, [colour, colour.other()].into_iter().find(is_calm)?).unwrap();
    }
    let is_trivial = gaps.iter().any(|&gap| board.threat(gap, attacker) >= Threat::DoubleFour);
    let has_four = gaps.iter().any(|&gap| board.threat(gap, attacker) >= Threat::Four);
    (!is_trivial && (has_four || rule != WinRule::Renju)).then_some(board)
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn in_small_endgames_it_finds_every_win_and_no_other() {
    let rng = &mut Pcg32::seed_from_u64(5);
    let for_black = WinRule::ALL.iter().map(|&rule| (rule, Colour::Black));
    for (rule, attacker) in for_black.chain([(WinRule::Renju, Colour::White)]) {
        let (mut deep_wins, mut others) = (0, 0);
        let wins = |board: &Board, to_move| {
            wins(attacker, board, to_move, Taken::default(), &mut BTreeMap::new())
        };
        for board in
            std::iter::repeat_with(|| endgame(Size::MIN, rule, attacker, rng)).flatten().take(200)
        {
            let line = solve(&board, attacker, 200_000);
            assert_eq!(line.is_some(), wins(&board, attacker), "{board:?}");
            let Some(line) = line else {
                others += 1;
                continue;
            };
            assert!(wins(&with(&board, line[0], attacker), attacker.other()), "{board:?}");
            deep_wins += usize::from(line.len() >= 5);
        }
        assert!(deep_wins >= 3 && others >= 10, "{deep_wins} deep wins, {others} others");
    }
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn with_the_network_it_agrees_with_a_search_of_every_move() {
    let (rng, analyser) = (&mut Pcg32::seed_from_u64(6), &mut Analyser::new());
    let endgames =
        std::iter::repeat_with(|| endgame(Size::DEFAULT, WinRule::ExactFive, Colour::Black, rng));
    let mut outcomes = [0; 2];
    for board in endgames.flatten().take(100) {
        let report = analyser.think(&board, Colour::Black, 1, &|nodes| nodes >= 200_000);
        let [black, white] = Colour::ALL
            .map(|it| wins(it, &board, Colour::Black, Taken::default(), &mut BTreeMap::new()));
        let outlook = report.lines[0].outlook;
        assert_eq!((outlook.is_win(), outlook.is_loss()), (black, white), "{board:?}");
        outcomes[usize::from(black)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count >= 5), "{outcomes:?}");
}
