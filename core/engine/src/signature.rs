use gomoku_rules::{Board, Colour, Size, WinRule};

use crate::budget::Budget;
use crate::network;
use crate::search::{Search, Until};

const PLIES: i32 = 12;

/// Openings and middle games, from Master's games against itself.
const POSITIONS: [(Size, WinRule, &str); 8] = [
    (Size::DEFAULT, WinRule::ExactFive, "g9 f10 h12 f8 f7 f9"),
    (Size::DEFAULT, WinRule::ExactFive, "e7 f8 b8 e6 f6 d8 g7 g8 h8 e5 d5"),
    (Size::DEFAULT, WinRule::ExactFive, "j6 j7 j8 h5 i6 h6 h7 i5 j5 g8 j4 k6 k5 k4 i8 i10 g9 g6"),
    (Size::TOURNAMENT, WinRule::ExactFive, "g7 g8 g6 i7 f7"),
    (Size::TOURNAMENT, WinRule::ExactFive, "k8 l9 n7 k7 l5 l7 i7 l8 l10 m9 n10 i9"),
    (
        Size::TOURNAMENT,
        WinRule::ExactFive,
        "g10 h10 h13 h9 h8 g8 f7 i9 g11 i10 g9 i7 i8 k7 g12 g13 f11 e10 h11",
    ),
    (Size::TOURNAMENT, WinRule::Freestyle, "e7 f7 b9 f8 f6 d8 e8 e9"),
    (Size::MAX, WinRule::Freestyle, "k9 k8 k7 l9 j7 i7 m7 l8 l6 m5 k5 n8 m8"),
];

/// Searches a fixed set of positions to a fixed depth, by the tables and then by the network, and
/// returns the number of nodes.
///
/// The count is the same on every platform, and changes with almost any change to the search.
pub fn signature() -> u64 {
    let by_tables = |board: &Board| Search::new(board, Budget::unlimited());
    let by_network = |board: &Board| by_tables(board).with_network(board);
    let table_nodes: u64 = boards().map(|board| nodes(by_tables(&board), &board, PLIES)).sum();
    table_nodes + network_nodes(PLIES, by_network)
}

/// The total nodes needed to search to depth `plies` in each of the [`POSITIONS`] that the network
/// supports.
pub(crate) fn network_nodes(plies: i32, new_search: impl Fn(&Board) -> Search<'static>) -> u64 {
    boards().filter(network::suits).map(|board| nodes(new_search(&board), &board, plies)).sum()
}

fn nodes(mut search: Search, board: &Board, plies: i32) -> u64 {
    search.best(Colour::after(board.stone_count()), Until::Plies(plies));
    search.budget.nodes()
}

fn boards() -> impl Iterator<Item = Board> {
    POSITIONS.into_iter().map(|(size, rule, moves)| {
        let mut board = Board::new(size, rule);
        for point in moves.split(' ').flat_map(str::parse) {
            let colour = Colour::after(board.stone_count());
            board.place(point, colour).expect("the positions are legal");
        }
        board
    })
}
