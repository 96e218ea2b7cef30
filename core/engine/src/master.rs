//! How Expert, Master and the strengths between them choose moves and judge Swap openings.

use gomoku_rules::{Board, Colour, Point};
use rand_pcg::Pcg32;

use crate::budget::Budget;
use crate::candidates;
use crate::position::WIDE_REACH;
use crate::search::{Analyser, OnRound, Search, Until};
use crate::variety::Handicaps;

/// The search depths at which the candidates for a Swap opening's last stone are compared. After
/// each depth, only the half that leave the most balanced positions are kept.
const LAYOUT_PLIES: [i32; 4] = [6, 9, 12, 15];

/// The state that Master keeps between the moves of a game, and a callback for its progress. With a
/// context, Master's move depends on earlier searches.
pub struct MasterContext<'a> {
    /// Provides the helper threads, and the transposition table that Master reads and updates.
    pub analyser: &'a mut Analyser,
    pub on_round: OnRound<'a>,
}

pub(crate) fn best<'a>(
    board: &Board,
    colour: Colour,
    legal: &[Point],
    handicaps: Handicaps,
    rng: &mut Pcg32,
    mut search: Search<'a>,
    context: Option<MasterContext<'a>>,
) -> Option<Point> {
    let spots = search.rank(colour, candidates::shuffled(board, legal, WIDE_REACH, rng));
    let find_move = move |search: &mut Search| {
        search.handicaps = handicaps;
        let best = search.best_of(colour, spots, Until::MoveIsClear)?;
        Some(best.spot.point())
    };
    let Some(MasterContext { analyser, on_round }) = context else {
        return find_move(&mut search);
    };
    search.on_round = Some(on_round);
    let helpers = analyser.helpers;
    let helpers_copy = find_move.clone();
    analyser.with_table(search, board, |search| {
        // A helper thread's result is discarded. It helps only by filling the shared table.
        let _helpers = search.start_helpers(helpers, board, &|helper| _ = helpers_copy(helper));
        find_move(search)
    })
}

/// Searches the position, and returns its value to `to_move`.
pub(crate) fn lead(board: &Board, to_move: Colour, budget: Budget) -> i32 {
    Search::new(board, budget).best(to_move, Until::Decided).map_or(0, |best| best.value)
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
        imbalances.truncate(points.len().div_ceil(2));
        points = imbalances.iter().map(|&(_, point)| point).collect();
    }
    points.first().copied()
}
