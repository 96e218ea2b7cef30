//! The moves and choices of Expert, Master and the rungs between them.

use gomoku_rules::{Board, Colour, Point};
use rand_pcg::Pcg32;

use crate::budget::Budget;
use crate::candidates;
use crate::position::WIDE_REACH;
use crate::search::{Analyser, OnRound, Search, Until};
use crate::variety::Handicaps;

/// The depths at which a layout's candidates are compared. Each round drops the less even half.
const LAYOUT_PLIES: [i32; 4] = [6, 9, 12, 15];

/// What Master has learnt from its earlier moves, and who is to hear of its rounds.
pub(crate) type Memory<'a> = Option<(&'a mut Analyser, OnRound<'a>)>;

pub(crate) fn best<'a>(
    board: &Board,
    colour: Colour,
    legal: &[Point],
    handicaps: Handicaps,
    rng: &mut Pcg32,
    mut search: Search<'a>,
    memory: Memory<'a>,
) -> Option<Point> {
    let spots = search.rank(colour, candidates::shuffled(board, legal, WIDE_REACH, rng));
    let run = move |search: &mut Search| {
        search.handicaps = handicaps;
        search.best_of(colour, spots, Until::MoveIsClear)
    };
    let verdict = match memory {
        Some((analyser, on_round)) => {
            search.on_round = Some(on_round);
            let (helpers, help) = (analyser.helpers, run.clone());
            analyser.lend(search, board, |search| {
                let _helping = search.call(helpers, board, &|search| _ = help(search));
                run(search)
            })
        }
        None => run(&mut search),
    };
    Some(verdict?.best.point())
}

/// How far `to_move` is ahead.
pub(crate) fn lead(board: &Board, to_move: Colour, budget: Budget) -> i32 {
    Search::new(board, budget).best(to_move, Until::Decided).map_or(0, |verdict| verdict.value)
}

/// The one of `points` where a stone of `colour` leaves the game most even.
pub(crate) fn most_even(
    board: &Board,
    colour: Colour,
    mut points: Vec<Point>,
    budget: Budget,
) -> Option<Point> {
    let mut search = Search::new(board, budget);
    for plies in LAYOUT_PLIES {
        let mut imbalances = Vec::new();
        for &point in &points {
            search.position.place(point.into(), colour);
            let reply = search.best(colour.other(), Until::Plies(plies))?;
            search.position.undo();
            if search.budget.is_spent() {
                return points.first().copied();
            }
            imbalances.push((reply.value.abs(), point));
        }
        imbalances.sort();
        points =
            imbalances.iter().take(points.len().div_ceil(2)).map(|&(_, point)| point).collect();
    }
    points.first().copied()
}
