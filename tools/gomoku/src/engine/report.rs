//! What the engine tells a manager of its search.

use gomoku_engine::{Helpers, Outlook, Report, Variation};
use gomoku_rules::Size;

use super::stones::write;

/// The table's size is given as the power of two of its kilobytes.
pub(super) fn capacities() -> String {
    format!("MESSAGE INFO MAX_THREAD_NUM {}\nMESSAGE INFO MAX_HASH_SIZE 14", Helpers::MAX_THREADS)
}

/// For a person to read, in any manager's log.
pub(super) fn message(report: &Report, size: Size) -> String {
    let message = |line: &Variation| {
        let value = match line.outlook {
            Outlook::Wins { moves } => format!("wins in {moves}"),
            Outlook::Loses { moves } => format!("loses in {moves}"),
            Outlook::Open { .. } => format!("{}%", line.chance),
        };
        format!(
            "MESSAGE depth {} value {value} nodes {} line {}",
            report.depth,
            report.nodes,
            points(line, size)
        )
    };
    Vec::from_iter(report.lines.iter().map(message)).join("\n")
}

/// For the original Yixin-Board to mark the best move so far.
pub(super) fn realtime(report: &Report, size: Size) -> String {
    let Some(best) = report.lines.first() else { return String::new() };
    format!("MESSAGE REALTIME BEST {}", write(best.moves[0], size))
}

/// For the fork of Yixin-Board to draw on its board.
pub(super) fn details(report: &Report, size: Size) -> String {
    let details = |(index, line): (usize, &Variation)| {
        let value = match line.outlook {
            Outlook::Wins { moves } => format!("+M{}", (2 * u16::from(moves)).saturating_sub(1)),
            Outlook::Loses { moves } => format!("-M{}", 2 * u16::from(moves)),
            Outlook::Open { lead } => lead.to_string(),
        };
        let facts = [
            format!("PV {index}"),
            format!("NUMPV {}", report.lines.len()),
            format!("DEPTH {}", report.depth),
            format!("EVAL {value}"),
            format!("WINRATE {}", f64::from(line.chance) / 100.0),
            format!("BESTLINE {}", points(line, size)),
            "PV DONE".into(),
        ];
        facts.map(|fact| format!("INFO {fact}"))
    };
    Vec::from_iter(report.lines.iter().enumerate().flat_map(details)).join("\n")
}

fn points(line: &Variation, size: Size) -> String {
    Vec::from_iter(line.moves.iter().map(|&point| write(point, size))).join(" ")
}
