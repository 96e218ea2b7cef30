use std::cell::RefCell;

use anyhow::{Context, Result, anyhow, ensure};
use gomoku_engine::{Analyser, Computer, Level, MasterContext, Report, Rung};
use gomoku_rules::{Board, Colour, Opening, Point, Settings, Size};

use super::inbox::Inbox;
use super::info::Info;
use super::report;
use super::stones::{self, Stones};

/// Several lines are reported after a quarter as many nodes again, within these bounds.
const NODES_A_REPORT: (u64, u64) = (256, 100_000);

/// The game as the manager has described it. A command that fails changes nothing.
pub(super) struct Brain<'a> {
    pub(super) info: Info,
    rung: Rung,
    pub(super) computer: Computer,
    pub(super) stones: Option<Stones>,
    /// With the bytes that it was allowed.
    analyser: Option<(Analyser, usize)>,
    inbox: &'a Inbox,
    tell: &'a dyn Fn(&str),
}

impl<'a> Brain<'a> {
    pub(super) fn new(rung: Rung, seed: u64, inbox: &'a Inbox, tell: &'a dyn Fn(&str)) -> Self {
        let computer = Computer::at_rung(rung, seed);
        Self { info: Info::default(), rung, computer, stones: None, analyser: None, inbox, tell }
    }

    /// Yixin-Board gives the width and the height.
    pub(super) fn start(&mut self, text: &str) -> Result<String> {
        let (width, height) = text.split_once(char::is_whitespace).unwrap_or((text, text));
        let lines = width.parse().map_err(|_| anyhow!("{text:?} is not a board size"))?;
        ensure!(height.trim() == width, "{text:?} is not a square board");
        self.stones = Some(Stones::none(Size::new(lines)?));
        self.info.is_yixin |= width != text;
        Ok("OK".into())
    }

    pub(super) fn restart(&mut self) -> Result<String> {
        self.stones = Some(Stones::none(self.stones()?.size));
        Ok("OK".into())
    }

    pub(super) fn take_back(&mut self, text: &str) -> Result<String> {
        let mut stones = self.stones()?;
        let point = stones::read(text, stones.size)?;
        let found = stones.placed.iter().position(|&(stone, _)| stone == point);
        (_, stones.is_own_turn) =
            stones.placed.remove(found.with_context(|| format!("{text} has no stone"))?);
        self.stones = Some(stones);
        Ok("OK".into())
    }

    pub(super) fn begin(&mut self) -> Result<String> {
        self.answer(&Stones { is_own_turn: true, ..self.stones()? })
    }

    pub(super) fn turn(&mut self, text: &str) -> Result<String> {
        let stones = self.stones()?;
        self.answer(&stones.with(stones::read(text, stones.size)?, false))
    }

    pub(super) fn board(&mut self, lines: &[String]) -> Result<String> {
        self.answer(&Stones::from_lines(self.stones()?.size, lines)?)
    }

    pub(super) fn set_board(&mut self, lines: &[String]) -> Result<String> {
        let stones = Stones::from_lines(self.stones()?.size, lines)?;
        self.position(&stones)?;
        self.stones = Some(stones);
        Ok(String::new())
    }

    pub(super) fn forbidden(&self) -> Result<String> {
        let (board, _) = self.position(&self.stones()?)?;
        let points = board.forbidden_points().map(|point| stones::coordinates(point, board.size()));
        Ok(format!("FORBID {}.", String::from_iter(points.map(|(x, y)| format!("{x:02}{y:02}")))))
    }

    pub(super) fn forget(&mut self) {
        self.analyser = None;
    }

    /// Reports several lines, and plays the best.
    pub(super) fn best_lines(&mut self, count: &str) -> Result<String> {
        let wanted = count.parse().ok().filter(|&wanted: &usize| wanted > 0);
        let wanted = wanted.with_context(|| format!("{count:?} is not a number of lines"))?;
        let stones = Stones { is_own_turn: true, ..self.stones()? };
        let (board, own) = self.position(&stones)?;
        let (limit, on_round) = (self.limit(Level::Master.into(), 1), self.on_round(stones.size));
        let mut report = Report::default();
        while report.depth == 0 || !(report.is_final || limit(report.nodes, &report)) {
            let (before, depth) = (report.nodes, report.depth);
            let spell = (before / 4).clamp(NODES_A_REPORT.0, NODES_A_REPORT.1);
            report = self.analyser().think(&board, own, wanted, &|nodes| {
                nodes >= spell || limit(before + nodes, &report)
            });
            if report.depth > depth {
                on_round(&report);
            }
        }
        self.play(&stones, &board, report.lines.first().map(|line| line.moves[0]), &report)
    }

    /// Moves in the position that `stones` make, and keeps the result.
    fn answer(&mut self, stones: &Stones) -> Result<String> {
        let (limit, on_round) = (self.limit(self.rung, 1), self.on_round(stones.size));
        let (board, own) = self.position(stones)?;
        let last = stones.placed.iter().rfind(|(_, is_own)| !is_own).map(|&(point, _)| point);
        let latest = RefCell::new(Report::default());
        let note = |report: &Report| {
            on_round(report);
            latest.replace(report.clone());
        };
        let should_stop = |nodes| limit(nodes, &latest.borrow());
        let computer = self.computer;
        let context = if self.rung == Level::Master.into() {
            Some(MasterContext { analyser: self.analyser(), on_round: &note })
        } else {
            None
        };
        let point = computer.reply(&board, own, last, context, &should_stop);
        self.play(stones, &board, point, &latest.into_inner())
    }

    fn play(
        &mut self,
        stones: &Stones,
        board: &Board,
        point: Option<Point>,
        report: &Report,
    ) -> Result<String> {
        let why_not =
            if board.is_full() { "the board is full" } else { "every empty point is forbidden" };
        let point = point.context(why_not)?;
        (self.tell)(&report::message(report, stones.size));
        self.stones = Some(stones.with(point, true));
        Ok(stones::write(point, stones.size))
    }

    fn on_round(&self, size: Size) -> impl Fn(&Report) + use<'a> {
        let (tell, show_detail) = (self.tell, self.info.show_detail);
        move |report| match show_detail {
            // The original Yixin-Board asks for 1, and takes any `INFO` line for a move.
            1 => tell(&report::realtime(report, size)),
            2.. => tell(&report::details(report, size)),
            _ => {}
        }
    }

    fn analyser(&mut self) -> &mut Analyser {
        let bytes = self.info.table_bytes();
        self.analyser.take_if(|(_, allowed)| *allowed != bytes);
        let (analyser, _) = self.analyser.get_or_insert_with(|| (Analyser::within(bytes), bytes));
        analyser.set_helpers(self.info.helpers());
        analyser
    }

    pub(super) fn own_limit(&self, searches: u64) -> impl Fn(u64) -> bool + use<'a> {
        let limit = self.limit(self.rung, searches);
        move |nodes| limit(nodes, &Report::default())
    }

    fn limit(&self, rung: Rung, searches: u64) -> impl Fn(u64, &Report) -> bool + use<'a> {
        self.info.limit(rung, searches, self.inbox)
    }

    fn position(&self, stones: &Stones) -> Result<(Board, Colour)> {
        stones.board(Settings::new(stones.size, self.info.rule()?, Opening::Standard)?.rule())
    }

    pub(super) fn stones(&self) -> Result<Stones> {
        self.stones.clone().context("START must come first")
    }
}
