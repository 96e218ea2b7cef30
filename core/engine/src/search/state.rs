//! The state of one search.

use fearless_simd::Level as SimdLevel;
use gomoku_rules::Board;

use super::evaluator::Evaluator;
use super::margins::Margins;
use super::move_picker::MovePicker;
use super::pv_table::PvTable;
use super::report::OnRound;
use super::time::TimeManager;
use super::transposition::TranspositionTable;
use crate::budget::Budget;
use crate::network::{self, Network};
use crate::position::Position;
use crate::tables::Tables;
use crate::variety::Handicaps;

pub(crate) struct Search<'a> {
    pub(crate) position: Position,
    pub(crate) budget: Budget<'a>,
    pub(crate) on_round: Option<OnRound<'a>>,
    /// Random penalties on the root's moves, which vary the opening.
    pub(crate) handicaps: Handicaps,
    pub(super) evaluator: Evaluator,
    pub(super) margins: Margins,
    pub(super) table: TranspositionTable,
    pub(super) picker: MovePicker,
    pub(super) pv: PvTable,
    pub(super) time: TimeManager,
}

impl<'a> Search<'a> {
    /// Creates a search that evaluates with the built-in pattern tables.
    pub(crate) fn new(board: &Board, budget: Budget<'a>) -> Self {
        Self::from_tables(board, budget, Tables::shipped(board.rule()), Margins::for_tables())
    }

    pub(crate) fn from_tables(
        board: &Board,
        budget: Budget<'a>,
        tables: &'static Tables,
        margins: Margins,
    ) -> Self {
        Self {
            position: tables.position(board),
            budget,
            on_round: None,
            handicaps: Handicaps::default(),
            evaluator: Evaluator { tables, network: None },
            margins,
            table: TranspositionTable::new(),
            picker: MovePicker::new(margins),
            pv: PvTable::default(),
            time: TimeManager::default(),
        }
    }

    /// Switches to the built-in network, if it was trained for this board size and win rule.
    pub(crate) fn with_network(mut self, board: &Board) -> Self {
        if network::suits(board) {
            let network = Network::new(network::Weights::shipped(), board, SimdLevel::new());
            self.set_network(network, Margins::for_network());
        }
        self
    }

    /// Switches to evaluating with `network`. Margins are tuned for one evaluator, so they change
    /// too.
    pub(crate) fn set_network(&mut self, network: Network, margins: Margins) {
        self.evaluator.network = Some(Box::new(network));
        self.margins = margins;
        self.picker = MovePicker::new(margins);
    }
}
