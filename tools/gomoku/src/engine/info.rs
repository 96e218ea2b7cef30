use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gomoku_rules::WinRule;

/// What the manager has said with `INFO`. It outlives `START`, `RESTART` and `BOARD`.
#[derive(Default)]
pub(super) struct Info {
    rule: Option<String>,
    timeout_turn: i64,
    timeout_match: Option<i64>,
    time_left: Option<i64>,
    max_node: i64,
}

impl Info {
    /// Takes `key value`. `INFO` has no reply, so what makes no sense is ignored.
    pub(super) fn set(&mut self, line: &str) {
        let mut words = line.split_whitespace();
        let (Some(key), Some(value)) = (words.next(), words.next()) else { return };
        match (key.to_ascii_lowercase().as_str(), value.parse()) {
            ("rule", _) => self.rule = Some(value.to_owned()),
            ("timeout_turn", Ok(ms)) => self.timeout_turn = ms,
            ("timeout_match", Ok(ms)) => self.timeout_match = Some(ms),
            ("time_left", Ok(ms)) => self.time_left = Some(ms),
            ("max_node", Ok(nodes)) => self.max_node = nodes,
            _ => {}
        }
    }

    pub(super) fn rule(&self) -> Result<WinRule> {
        match self.rule.as_deref() {
            None | Some("0") => Ok(WinRule::Freestyle),
            Some("1") => Ok(WinRule::ExactFive),
            Some(other) => {
                bail!("rule {other:?} is not played: use 0 (freestyle) or 1 (exact five)")
            }
        }
    }

    /// Says when a search that starts now has used up its nodes or its time.
    pub(super) fn limit(&self) -> impl Fn(u64) -> bool + use<> {
        let turn = Some(self.timeout_turn).filter(|&ms| ms > 0);
        let share = self.time_left.filter(|_| self.timeout_match != Some(0)).map(|ms| ms / 10);
        let ms = turn.into_iter().chain(share).min();
        // A fifth is kept back for reading and writing.
        let time = ms.map(|ms| Duration::from_millis(ms.max(0).unsigned_abs() / 5 * 4));
        let max_nodes = u64::try_from(self.max_node).ok().filter(|&nodes| nodes > 0);
        let start = Instant::now();
        move |nodes| {
            max_nodes.is_some_and(|max| nodes >= max)
                || time.is_some_and(|time| start.elapsed() >= time)
        }
    }
}
