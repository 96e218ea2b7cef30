//! What the engine has found: as lines, as marks on the board, and in words.

use gomoku_engine::Outlook;
use gomoku_rules::{Colour, Game, Point};

use super::engine::{Engine, REST_SECONDS, is_in_turn};
use crate::api::{BoardMark, LineView};
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::{Candidate, Ui};
use crate::texts::{Text, names, sentences, text};
use crate::widgets::{Label, proof};

/// More points than this are counted, and not named.
const NAMED_POINTS: usize = 6;
/// An opinion's line opens on so many of its stones, and a proof on all.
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
        let (point, is_listed) = (candidate.point(), rank < engine.wanted.into());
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
        _ if engine.is_shut => "engine-off",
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

/// What the map shows, or which colour to take if a Swap2 choice is due.
pub(super) fn summary(engine: &Engine, game: &Game) -> Option<String> {
    if engine.weighs_balance() {
        return Some(balance_summary(engine).say());
    }
    let best = engine.lines.candidates.first()?;
    let points = |wanted: fn(&Candidate) -> bool| {
        Vec::from_iter(engine.ranked().iter().filter(|it| wanted(it)).map(Candidate::point))
    };
    let tell = |key, points: &[Point]| {
        let named = if points.len() <= NAMED_POINTS {
            names(points)
        } else {
            text("map-count").with("number", points.len()).say()
        };
        (!points.is_empty()).then(|| text(key).with("points", named).say())
    };
    if engine.shows_map {
        return sentences([
            tell("map-wins", &points(|it| it.outlook.is_win())),
            tell("map-unproved", &points(|it| matches!(it.outlook, Outlook::Open { .. }))),
            tell("map-loses", &points(|it| it.outlook.is_loss())),
        ]);
    }
    let is_choice = is_in_turn(game) && matches!(game.board().stone_count(), 3 | 5);
    let colour = if best.chance >= 50 { Colour::White } else { Colour::Black };
    let chance = best.chance.max(100 - best.chance);
    let advice =
        text("swap-advice").colour(Some(colour)).with("chance", chance).with("rest", 100 - chance);
    is_choice.then(|| advice.say())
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
    let best = engine.lines.candidates.first().filter(|_| !engine.shows_map)?;
    Some(text("engine-best").with("point", best.point()).with("value", value(best)).say())
}
