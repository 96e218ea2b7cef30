//! An engine that remembers its earlier searches.

use std::mem;

use gomoku_rules::{Board, Colour, Point};

use super::analysis::Analysis;
use super::helpers::Helpers;
use super::margins::Margins;
use super::move_picker::MovePicker;
use super::multi_pv::MultiPv;
use super::report::Report;
use super::state::Search;
use super::transposition::TranspositionTable;
use crate::budget::{Budget, ShouldStop};

/// An engine that keeps its transposition table, of up to 16 MB, from one search to the next.
///
/// Its results depend on its earlier searches. For repeatable results, use
/// [`analyse`](crate::analyse).
///
/// ```
/// use gomoku_engine::Analyser;
/// use gomoku_rules::{Game, Settings};
///
/// let mut game = Game::new(Settings::default());
/// game.play("g7".parse()?)?;
/// let mut analyser = Analyser::new();
/// let mut think = || analyser.think(game.board(), game.to_move(), 3, &|nodes| nodes > 20_000);
/// let (first, second) = (think(), think());
/// assert!(first.lines.len() == 3 && second.depth >= first.depth && second.nodes > first.nodes);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Analyser {
    table: TranspositionTable,
    /// The move-ordering statistics from the last [`think`](Self::think).
    picker: MovePicker,
    /// The state in which the last [`think`](Self::think) stopped. Any other search clears it.
    paused: Option<MultiPv>,
    pub(crate) helpers: Helpers,
}

impl Default for Analyser {
    fn default() -> Self {
        Self::new()
    }
}

impl Analyser {
    pub fn new() -> Self {
        Self::within(usize::MAX)
    }

    /// Creates an analyser whose transposition table takes at most `max_bytes`, but at least 64 KB.
    pub fn within(max_bytes: usize) -> Self {
        Self {
            table: TranspositionTable::persistent(max_bytes),
            picker: MovePicker::new(Margins::for_tables()),
            paused: None,
            helpers: Helpers::NONE,
        }
    }

    /// Sets the helper threads for [`think`](Self::think) and for Master's moves. With helper
    /// threads, results are not repeatable.
    pub fn set_helpers(&mut self, helpers: Helpers) {
        self.helpers = helpers;
    }

    /// Like [`analyse`](crate::analyse), but uses this analyser's transposition table. The same
    /// calls in the same order, with the same node limits, give the same results.
    ///
    /// If `favourite` is given, the search looks only for that colour's forced win, which is much
    /// faster. An [`Open`](crate::Outlook::Open) outlook then has a lead of 0, unless that colour
    /// is far ahead.
    pub fn analyse(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
        should_stop: ShouldStop,
    ) -> Option<Analysis> {
        let search = Search::new(board, Budget::new(should_stop));
        self.with_table(search, board, |search| search.analyse(board, colour, among, favourite))
    }

    /// Calls `run` on `search`, after replacing its transposition table with this analyser's.
    pub(crate) fn with_table<R>(
        &mut self,
        mut search: Search,
        board: &Board,
        run: impl FnOnce(&mut Search) -> R,
    ) -> R {
        self.paused = None;
        self.table.begin(board);
        mem::swap(&mut search.table, &mut self.table);
        let result = run(&mut search);
        self.table = search.table;
        result
    }

    /// Searches for the best `lines` moves for `colour`, or for all its legal moves if there are
    /// fewer. A call with the same arguments resumes the previous search. The first iteration
    /// always completes, even if `should_stop` returns true.
    pub fn think(
        &mut self,
        board: &Board,
        colour: Colour,
        lines: usize,
        should_stop: ShouldStop,
    ) -> Report {
        let mut search = Search::new(board, Budget::unlimited()).with_network(board);
        let mut multi_pv = match self.paused.take() {
            Some(paused) if paused.is_for(board, colour, lines) => paused,
            _ => {
                self.table.begin(board);
                self.picker = MovePicker::new(search.margins);
                MultiPv::new(&mut search, board, colour, lines)
            }
        };
        mem::swap(&mut search.table, &mut self.table);
        mem::swap(&mut search.picker, &mut self.picker);

        // The first round has no limit, so that there is always something to report.
        if multi_pv.report.depth == 0 {
            multi_pv.round(&mut search);
        }
        multi_pv.report.nodes += search.budget.nodes();

        search.budget = Budget::new(should_stop);
        let mut helpers_copy = multi_pv.clone();
        let help = move |helper: &mut Search| helpers_copy.rounds(helper);
        let _helpers = search.start_helpers(self.helpers, board, &help);
        multi_pv.rounds(&mut search);
        multi_pv.report.nodes += search.budget.nodes();

        self.table = search.table;
        self.picker = search.picker;
        let report = multi_pv.report.clone();
        self.paused = Some(multi_pv);
        report
    }
}
