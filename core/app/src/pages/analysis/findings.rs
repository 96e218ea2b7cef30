//! Shows the engine's results as a list of lines, as marks on the board, and as sentences.

use gomoku_engine::Outlook;
use gomoku_rules::{Colour, Game, Point};

use super::engine::{Engine, REST_SECONDS, is_in_turn};
use crate::api::{BoardMark, LineView};
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::{Candidate, Ui};
use crate::texts::{Text, names, sentences, text};
use crate::widgets::{Label, proof};

/// A summary names up to this many points. For more, it only gives their number.
const NAMED_POINTS: usize = 6;
/// A line's preview starts with this many stones shown. A proved win or loss is shown in full.
const FIRST_STONES: usize = 5;

fn value(candidate: &Candidate) -> Text {
    proof(candidate.outlook).unwrap_or_else(|| text("line-chance").with("chance", candidate.chance))
}

pub(super) fn lines(engine: &Engine, selected: Option<usize>, ui: &Ui) -> Vec<LineView> {
    let ranked = engine.ranked();
    let line = |rank: usize| {
        let id = format!("line-{}", rank + 1);
        let Some(candidate) = ranked.get(rank) else { return LineView::awaited(id) };
        let moves = candidate.moves();
        let shown = if proof(candidate.outlook).is_some() {
            moves.len()
        } else {
            moves.len().min(FIRST_STONES)
        };
        let show =
            AnalysisMessage::Show(AnalysisScreen::Line { rank, shown, moves: moves.clone() });
        LineView {
            selected: selected == Some(rank),
            ..LineView::of(&id, &moves, &value(candidate), show, ui)
        }
    };
    (0..engine.shown_lines()).map(line).collect()
}

pub(super) fn labels(engine: &Engine) -> Vec<Label> {
    let label = |(rank, candidate): (usize, &Candidate)| {
        let point = candidate.point();
        let is_listed = rank < engine.wanted.into();
        let has_chance = is_listed || engine.weighs_balance();
        let (mark, note) = match candidate.outlook {
            Outlook::Wins { moves } => (BoardMark::Wins { point, moves }, value(candidate)),
            Outlook::Loses { .. } => (BoardMark::Loses { point }, value(candidate)),
            Outlook::Open { .. } if has_chance => (
                BoardMark::Candidate { point, chance: candidate.chance, is_best: rank == 0 },
                value(candidate),
            ),
            Outlook::Open { .. } => (BoardMark::Unproved { point }, text("note-unproved")),
        };
        Label { point, mark, note }
    };
    engine.ranked().iter().enumerate().map(label).collect()
}

pub(super) fn progress(engine: &Engine, game: &Game) -> Text {
    let key = match engine.lines.depth {
        _ if game.outcome().is_some() => "engine-game-over",
        _ if engine.is_blocked => "engine-off",
        0 if !engine.is_on => "engine-off",
        _ if engine.weighs_balance() && (engine.is_thinking() || engine.is_done()) => "map-balance",
        _ if engine.weighs_balance() => "balance-paused",
        _ if engine.lines.is_final => "engine-final",
        _ if !engine.is_on => "engine-stopped",
        _ if engine.is_resting() => "engine-resting",
        _ => "engine-thinking",
    };
    text(key).with("depth", engine.lines.depth.max(1)).with("seconds", REST_SECONDS)
}

/// A summary of the engine's evaluation of every point, if that is shown. Otherwise, advice on
/// which colour to take if a Swap2 choice is due.
pub(super) fn summary(engine: &Engine, game: &Game) -> Option<String> {
    if engine.weighs_balance() {
        return Some(balance_summary(engine).say());
    }
    let best = engine.lines.candidates.first()?;
    if engine.shows_map {
        return map_summary(&engine.ranked());
    }
    let is_choice_due = is_in_turn(game) && matches!(game.board().stone_count(), 3 | 5);
    if !is_choice_due {
        return None;
    }
    // After three or five stones White is to move, so the chance is White's.
    let colour = if best.chance >= 50 { Colour::White } else { Colour::Black };
    let chance = best.chance.max(100 - best.chance);
    let advice =
        text("swap-advice").colour(Some(colour)).with("chance", chance).with("rest", 100 - chance);
    Some(advice.say())
}

/// Sentences that say which points win, which are unproved and which lose.
fn map_summary(candidates: &[Candidate]) -> Option<String> {
    let mut wins = Vec::new();
    let mut unproved = Vec::new();
    let mut losses = Vec::new();
    for candidate in candidates {
        match candidate.outlook {
            Outlook::Wins { .. } => wins.push(candidate.point()),
            Outlook::Open { .. } => unproved.push(candidate.point()),
            Outlook::Loses { .. } => losses.push(candidate.point()),
        }
    }
    sentences([
        tell("map-wins", &wins),
        tell("map-unproved", &unproved),
        tell("map-loses", &losses),
    ])
}

fn tell(key: &'static str, points: &[Point]) -> Option<String> {
    let named = match points.len() {
        0 => return None,
        1..=NAMED_POINTS => names(points),
        count => text("map-count").with("number", count).say(),
    };
    Some(text(key).with("points", named).say())
}

fn balance_summary(engine: &Engine) -> Text {
    if !engine.ranked().is_empty() {
        text("balance-some")
    } else if engine.is_thinking() {
        text("balance-looking")
    } else {
        text("balance-none")
    }
}

/// The best line, for a screen reader to say once the engine has stopped.
pub(super) fn verdict(engine: &Engine) -> Option<String> {
    if engine.shows_map {
        return None;
    }
    let best = engine.lines.candidates.first()?;
    Some(text("engine-best").with("point", best.point()).with("value", value(best)).say())
}
