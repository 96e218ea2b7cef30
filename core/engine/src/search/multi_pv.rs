//! Several best lines, from a search that can be stopped and taken up again.

use std::cmp::Reverse;

use gomoku_rules::{Board, Colour, Point};

use super::aspiration::Window;
use super::move_picker::MovePicker;
use super::node::Node;
use super::score::{self, WIN};
use super::transposition::TranspositionTable;
use super::{Helpers, Line, MAX_PLIES, Margins, PLY, ROUNDS_WHEN_DECIDED, Report, Search, Until};
use crate::budget::{Budget, ShouldStop};
use crate::position::Spot;
use crate::{Analysis, vcf};

/// The depths at which to look for the next move of a win that the principal variation stops short
/// of. The first is enough, unless the table has lost part of the proof.
const PLAY_OUT_PLIES: [i32; 2] = [3, 12];

/// A move must be this much better than the last line to take its place, unless it is the best of
/// all. That is about four points of chance, and near-equal moves would cost a full search each round.
const CHALLENGE_MARGIN: i32 = 250;

/// An engine that keeps what it learns, in 16 MB, from one position to the next.
///
/// Its answers depend on what it was asked before. [`analyse`](crate::analyse) gives repeatable ones.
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
    picker: MovePicker,
    root: Option<Root>,
    pub(crate) helpers: Helpers,
}

/// The position that is being analysed, and where in a round its search stands.
#[derive(Clone)]
struct Root {
    board: Board,
    colour: Colour,
    wanted: usize,
    /// The first `wanted` have values, and are in order as far as this round has come.
    moves: Vec<RootMove>,
    next: usize,
    /// How far the next move's search had come when it was stopped. Starting it again from a narrow
    /// window would undo in the table what the wider one had found, and might never end.
    window: Option<Window>,
    /// The nodes that had been searched when this round began, and when its next move did.
    nodes_before_round: u64,
    nodes_before_next: u64,
    rounds_decided: i32,
    report: Report,
}

#[derive(Clone)]
struct RootMove {
    value: Option<i32>,
    /// Its values swing from one depth to the next, so they are averaged.
    steady: i32,
    line: Vec<Spot>,
    /// Whether this round has finished its line.
    is_played_out: bool,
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

    /// One whose table takes no more than this, or else 64 KB.
    pub fn within(max_bytes: usize) -> Self {
        Self {
            table: TranspositionTable::kept(max_bytes),
            picker: MovePicker::new(Margins::shipped()),
            root: None,
            helpers: Helpers::NONE,
        }
    }

    /// They join in [`think`](Self::think) and in Master's moves, which are then not repeatable.
    pub fn set_helpers(&mut self, helpers: Helpers) {
        self.helpers = helpers;
    }

    /// As [`analyse`](crate::analyse), with what it has learnt. The same questions in the same order,
    /// with the same limits on nodes, get the same answers.
    ///
    /// With a `favourite`, it looks only for that side's forced win, and finds one much sooner. An open
    /// outlook is then 0, unless the favourite's lead is great.
    pub fn analyse(
        &mut self,
        board: &Board,
        colour: Colour,
        among: &[Point],
        favourite: Option<Colour>,
        should_stop: ShouldStop,
    ) -> Option<Analysis> {
        let search = Search::new(board, Budget::new(should_stop));
        self.lend(search, board, |search| search.analyse(board, colour, among, favourite))
    }

    /// Runs a search with the kept table.
    pub(crate) fn lend<R>(
        &mut self,
        mut search: Search,
        board: &Board,
        run: impl FnOnce(&mut Search) -> R,
    ) -> R {
        self.root = None;
        self.table.begin(board);
        std::mem::swap(&mut search.table, &mut self.table);
        let result = run(&mut search);
        self.table = search.table;
        result
    }

    /// The best moves for `colour`, as many as are asked for while the board has room. Asked the same
    /// again, it goes on from where it stopped. The first round ends whatever `should_stop` says.
    pub fn think(
        &mut self,
        board: &Board,
        colour: Colour,
        lines: usize,
        should_stop: ShouldStop,
    ) -> Report {
        let mut search = Search::new(board, Budget::new(&|_| false)).with_network(board);
        let is_same = |root: &Root| {
            (&root.board, root.colour, root.wanted) == (board, colour, lines.min(root.moves.len()))
        };
        let mut root = self.root.take().filter(is_same).unwrap_or_else(|| {
            self.table.begin(board);
            self.picker = MovePicker::new(search.margins);
            Root::new(&mut search, board, colour, lines)
        });
        std::mem::swap(&mut search.table, &mut self.table);
        std::mem::swap(&mut search.picker, &mut self.picker);
        if root.report.depth == 0 {
            root.round(&mut search);
        }
        root.report.nodes +=
            std::mem::replace(&mut search.budget, Budget::new(should_stop)).nodes();
        let mut copy = root.clone();
        let _helping = search.call(self.helpers, board, &move |search| copy.rounds(search));
        root.rounds(&mut search);
        root.report.nodes += search.budget.nodes();
        (self.table, self.picker) = (search.table, search.picker);
        self.root.insert(root).report.clone()
    }
}

impl Root {
    fn new(search: &mut Search, board: &Board, colour: Colour, lines: usize) -> Self {
        // Ranking leaves out the moves that lose at once, which may be wanted all the same.
        let mut all = Vec::from_iter(search.position.empty());
        all.retain(|&spot| search.position.allows(spot, colour));
        all.sort_by_key(|spot| spot.point().distance(board.size().centre()));
        let mut spots = search.rank(colour, all.clone());
        all.retain(|spot| !spots.contains(spot));
        spots.extend(all);
        let mut moves = Vec::from_iter(spots.into_iter().map(|spot| RootMove {
            value: None,
            steady: 0,
            line: vec![spot],
            is_played_out: false,
        }));
        if let Some(line) = vcf::solve(&mut search.position, colour, &|_| false) {
            moves.retain(|other| other.line[0] != line[0]);
            let value = score::win_at(line.len() as i32);
            moves.insert(
                0,
                RootMove { value: Some(value), steady: value, line, is_played_out: false },
            );
        }
        let (wanted, report) = (lines.min(moves.len()), Report::default());
        Self {
            board: board.clone(),
            colour,
            wanted,
            moves,
            next: 0,
            window: None,
            nodes_before_round: 0,
            nodes_before_next: 0,
            rounds_decided: 0,
            report,
        }
    }

    fn rounds(&mut self, search: &mut Search) {
        while !self.report.is_final && !search.budget.is_spent() {
            self.round(search);
        }
    }

    /// Searches one ply deeper, and reports that unless the budget ends first.
    fn round(&mut self, search: &mut Search) {
        let plies = i32::from(self.report.depth) + 1;
        while self.wanted > 0 && self.next < self.moves.len() {
            let value = if self.is_next_stalled() { None } else { self.search_next(search, plies) };
            if search.budget.is_spent() {
                return;
            }
            self.rank_next(value, std::mem::take(search.variations.at(1)));
            self.nodes_before_next = self.report.nodes + search.budget.nodes();
        }
        let best = &mut self.moves[..self.wanted];
        // The first round can't be stopped, so it must be short.
        let depths = if plies == 1 { &PLAY_OUT_PLIES[..1] } else { &PLAY_OUT_PLIES };
        for it in best.iter_mut().filter(|it| score::is_decided(it.steady) && !it.is_played_out) {
            search.play_out(self.colour, &mut it.line, depths);
            if search.budget.is_spent() {
                return;
            }
            it.is_played_out = true;
        }
        let mut ranked = Vec::from_iter(&*best);
        ranked.sort_by_key(|it| Reverse(it.steady));
        let line = |it: &RootMove| Line::new(it.line.clone(), it.steady, search.judge.curve());
        let is_decided = best.iter().all(|it| score::is_decided(it.steady));
        self.rounds_decided = if is_decided { self.rounds_decided + 1 } else { 0 };
        (self.next, self.nodes_before_round) = (0, self.nodes_before_next);
        self.report = Report {
            lines: ranked.into_iter().map(line).collect(),
            depth: plies as u8,
            is_final: self.rounds_decided > ROUNDS_WHEN_DECIDED
                || plies == MAX_PLIES
                || search.position.is_dead(),
            ..self.report
        };
    }

    /// Whether the next move is not one of the lines.
    fn is_next_challenger(&self) -> bool {
        self.next >= self.wanted
    }

    /// The table does not keep all of a stopped search, so one can start over for ever. A challenger
    /// that has been stopped after more nodes than all the earlier rounds took waits for the next.
    fn is_next_stalled(&self) -> bool {
        self.is_next_challenger()
            && self.report.nodes > self.nodes_before_next + self.nodes_before_round
    }

    /// The value of the next move, unless it is no better than the last of the lines.
    fn search_next(&mut self, search: &mut Search, plies: i32) -> Option<i32> {
        let spot = self.moves[self.next].line[0];
        search.variations.at(1).clear();
        if search.position.wins_at(spot, self.colour) {
            return Some(score::win_at(1));
        } else if search.position.is_dead() {
            return Some(0);
        }
        self.window = self.window.or_else(|| self.first_window(search, plies));
        let bar = self.bar().filter(|_| self.is_next_challenger());
        let window = self.window.as_mut()?;
        loop {
            let node = window.root(self.colour, plies);
            match search.after(spot, node, (plies - 1) * PLY) {
                _ if search.budget.is_spent() => return None,
                // Finding just how bad a challenger is can cost more than the rest of the round.
                value if value <= node.alpha && bar.is_some_and(|bar| value <= bar) => return None,
                value if value <= node.alpha => window.widen_below(value),
                value if value >= node.beta => window.widen_above(value),
                value => return Some(value),
            }
        }
    }

    /// A window round the next move's value so far. A challenger must earn it.
    fn first_window(&self, search: &mut Search, plies: i32) -> Option<Window> {
        let RootMove { value: before, ref line, .. } = self.moves[self.next];
        let before = if self.is_next_challenger() {
            let bar = self.bar()?;
            let probe = Node::root(self.colour, plies, bar, bar + 1);
            let value = search.after_nth(line[0], probe, (plies - 1) * PLY, self.next as i32, 0);
            Some(Some(value).filter(|&value| value > bar && !search.budget.is_spent())?)
        } else {
            before
        };
        let centre = before.filter(|&value| plies >= 4 && !score::is_decided(value));
        let margin = centre.map_or(WIN, |_| search.margins.aspiration_window);
        Some(Window::around(centre.unwrap_or(0), margin))
    }

    /// What a move must beat to become one of the lines.
    fn bar(&self) -> Option<i32> {
        let (best, last) = (self.moves[0].value?, &self.moves[self.wanted - 1]);
        let value = last.value?;
        Some(if score::is_decided(value) {
            value
        } else {
            best.min(value.max(last.steady) + CHALLENGE_MARGIN)
        })
    }

    fn rank_next(&mut self, found: Option<i32>, replies: Vec<Spot>) {
        let (index, it) = (self.next, &mut self.moves[self.next]);
        (self.next, self.window, it.is_played_out) = (index + 1, None, false);
        let Some(found) = found else { return };
        // A proof stands until a sooner end is proved.
        let outlasts = |proof: i32| {
            score::is_decided(proof) && (!score::is_decided(found) || found.abs() < proof.abs())
        };
        if !it.value.is_some_and(outlasts) {
            let is_steady = index < self.wanted && it.value.is_some() && !score::is_decided(found);
            it.steady = if is_steady { it.steady.midpoint(found) } else { found };
            it.value = Some(found);
            it.line.splice(1.., replies);
        }
        let value = it.value;
        let place =
            self.moves[..index.min(self.wanted)].partition_point(|other| other.value >= value);
        self.moves[place..=index].rotate_right(1);
    }
}

impl Search<'_> {
    /// The search stops where the shapes decide, so a decided line is played on to the five. What is
    /// added before the budget ends stays.
    fn play_out(&mut self, mut colour: Colour, line: &mut Vec<Spot>, depths: &[i32]) {
        let mut placed = 0;
        while let Some(&spot) = line.get(placed).filter(|&&it| !self.position.wins_at(it, colour)) {
            self.position.place(spot, colour);
            (colour, placed) = (colour.other(), placed + 1);
            if placed == line.len() {
                line.extend(self.next_of_proof(colour, depths));
            }
        }
        (0..placed).for_each(|_| self.position.undo());
    }

    fn next_of_proof(&mut self, colour: Colour, depths: &[i32]) -> Option<Spot> {
        let mut verdicts =
            depths.iter().filter_map(|&plies| self.best(colour, Until::Plies(plies)));
        let verdict = verdicts.find(|verdict| score::is_decided(verdict.value))?;
        (!self.budget.is_spent()).then_some(verdict.best)
    }
}
