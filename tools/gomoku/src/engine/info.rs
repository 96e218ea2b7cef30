use std::time::Instant;

use anyhow::{Result, bail};
use gomoku_engine::{Helpers, Level, Report, Rung};
use gomoku_rules::WinRule;

use super::inbox::Inbox;
use crate::{limit, threads};

/// Master's time for a move, if the manager sets no limit at all.
const DEFAULT_MS: i64 = 1_000;
/// Under a millisecond's search, which is worth having however short the time is.
const LEAST_NODES: u64 = 1_024;

/// What the process takes beside its table.
const OTHER_BYTES: usize = 8 << 20;

/// What the manager has said with `INFO`. It outlives `START`, `RESTART` and `BOARD`.
#[derive(Default)]
pub(super) struct Info {
    rule: Option<String>,
    timeout_turn: Option<i64>,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    max_node: i64,
    max_depth: Option<u8>,
    max_memory: Option<usize>,
    hash_kilobytes: Option<usize>,
    threads: usize,
    pub(super) show_detail: i64,
    /// The manager has used Yixin-Board's dialect, which numbers Renju in its own way.
    pub(super) is_yixin: bool,
}

impl Info {
    /// Takes `key value`. `INFO` has no reply, so what makes no sense is ignored.
    pub(super) fn set(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        let (Some(key), Some(value)) = (words.next(), words.next()) else { return };
        match (key.to_ascii_lowercase().as_str(), value.parse()) {
            ("rule", _) => self.rule = Some(value.to_owned()),
            ("timeout_turn", Ok(ms)) => self.timeout_turn = Some(ms),
            ("timeout_match", Ok(ms)) => self.timeout_match = Some(ms),
            ("time_left", Ok(ms)) => self.time_left = Some(ms),
            ("max_node", Ok(nodes)) => self.max_node = nodes,
            ("max_depth", Ok(plies)) => {
                self.max_depth = u8::try_from(plies).ok().filter(|&it| it > 0);
            }
            ("max_memory", Ok(bytes)) => {
                self.max_memory = usize::try_from(bytes).ok().filter(|&it| it > 0);
            }
            ("hash_size", Ok(kilobytes)) => self.hash_kilobytes = usize::try_from(kilobytes).ok(),
            ("thread_num", Ok(count)) => self.threads = count.try_into().unwrap_or(1),
            ("show_detail", Ok(level)) => self.show_detail = level,
            _ => {}
        }
    }

    pub(super) fn rule(&self) -> Result<WinRule> {
        match self.rule.as_deref() {
            None | Some("0") => Ok(WinRule::Freestyle),
            Some("1") => Ok(WinRule::ExactFive),
            Some("4") => Ok(WinRule::Renju),
            Some("2") if self.is_yixin => Ok(WinRule::Renju),
            Some(other) => {
                bail!(
                    "rule {other:?} is not played: use 0 (freestyle), 1 (exact five) or 4 (Renju)"
                )
            }
        }
    }

    /// A node limit asks for that, except from Yixin-Board, which sends one with every time limit.
    pub(super) fn is_repeatable(&self) -> bool {
        self.max_node > 0 && !self.is_yixin
    }

    pub(super) fn helpers(&self) -> Helpers {
        if self.is_repeatable() { Helpers::NONE } else { threads::in_all(self.threads) }
    }

    pub(super) fn table_bytes(&self) -> usize {
        let spare = self.max_memory.map(|bytes| bytes.saturating_sub(OTHER_BYTES));
        let asked = self.hash_kilobytes.map(|kilobytes| kilobytes.saturating_mul(1_024));
        spare.into_iter().chain(asked).min().unwrap_or(usize::MAX)
    }

    /// Says when a search that starts now has used up its depth, its nodes, or its share of the time
    /// for a reply that takes this many `searches`, or is interrupted. It is told the latest report.
    pub(super) fn limit<'a>(
        &self,
        rung: Rung,
        searches: u64,
        inbox: &'a Inbox,
    ) -> impl Fn(u64, &Report) -> bool + use<'a> {
        let max_nodes = u64::try_from(self.max_node).ok().filter(|&nodes| nodes > 0);
        let left = self.time_left.or(self.timeout_match);
        let share = left.filter(|_| self.timeout_match != Some(0)).map(|ms| ms / 10);
        // The other rungs end soon by themselves, and a node limit ends Master too.
        let needs_time = rung == Level::Master.into() && max_nodes.is_none();
        let turn = match self.timeout_turn {
            None => (needs_time && share.is_none()).then_some(DEFAULT_MS),
            Some(ms) => (needs_time || ms > 0).then_some(ms),
        };
        let [turn, share] = [turn, share].map(|ms| {
            let ms = ms?.max(0).unsigned_abs();
            // Some is kept back for reading and writing.
            Some((ms - (ms / 5).min(4 + ms / 50)) / searches)
        });
        let start = Instant::now();
        let out_of_time = move |report: &Report| {
            let millis = turn.into_iter().chain(share.map(|ms| report.deserved_ms(ms))).min();
            millis.is_some_and(|ms| start.elapsed().as_millis() >= ms.into())
        };
        let out_of_nodes = limit::from_now(None, max_nodes);
        // A script whose input has ended already gets its move, but is not kept waiting.
        let is_late = limit::from_now(Some(DEFAULT_MS.unsigned_abs()), None);
        let keeps_to_nodes = self.is_repeatable();
        let max_depth = self.max_depth;
        move |nodes, report| {
            let is_interrupted =
                || inbox.interrupts() || inbox.has_end() && !keeps_to_nodes && is_late(nodes);
            max_depth.is_some_and(|max| report.depth >= max)
                || out_of_nodes(nodes)
                || nodes >= LEAST_NODES && (out_of_time(report) || is_interrupted())
        }
    }
}
