//! What a puzzle says under the board, and the lines that it draws to go with that.

use gomoku_coach::threats::Row;
use gomoku_coach::{Reason, Stage, followed_by};
use gomoku_rules::{Game, Point};

use super::state::OpenPuzzle;
use crate::api::Status;
use crate::exercises::{Set, Solution};
use crate::messages::PuzzleSource;
use crate::texts::{Text, sentences, text};
use crate::widgets::{self, reason_text};

/// The reason for a move, and the lines that show it.
pub(super) struct Explanation {
    reason: Reason,
    pub(super) lines: Vec<Row>,
}

impl Explanation {
    fn of(game: &Game, point: Point) -> Self {
        Self { reason: Reason::for_move(game, point), lines: Reason::lines(game, point) }
    }

    /// Its lines stop short of the point, unless that would leave nothing to draw.
    fn as_hint(game: &Game, point: Point) -> Self {
        let mut explanation = Self::of(game, point);
        let clues = explanation.reason.clues(game.board(), point, game.to_move());
        if !clues.is_empty() {
            explanation.lines = clues;
        }
        explanation
    }
}

/// Explains the move that the present stage is about, if it is about one.
pub(super) fn explain(open: &OpenPuzzle) -> Option<Explanation> {
    let game = open.exercise.game();
    match &open.exercise.stage {
        Stage::Hinted(point) => Some(Explanation::as_hint(game, *point)),
        Stage::Refuted { line, loses: true } => {
            let [wrong_move, reply, ..] = line[..] else { return None };
            Some(Explanation::of(&followed_by(game, &[wrong_move]), reply))
        }
        Stage::Revealed { line } => Some(Explanation::of(game, line[0])),
        Stage::Solved if matches!(open.puzzle.solution, Solution::Defend(_)) => {
            let mut before = game.clone();
            before.rewind(game.history().len() - 1);
            Some(Explanation::of(&before, open.exercise.solving_move()?))
        }
        _ => None,
    }
}

pub(super) fn status(open: &OpenPuzzle, explanation: Option<&Explanation>) -> Status {
    let exercise = &open.exercise;
    let colour = Some(exercise.start().to_move());
    let reason = explanation.map(|explanation| reason_text(explanation.reason).say());
    let message = stage_text(open)
        .colour(colour)
        .with("rule", open.puzzle.settings.rule().name())
        .with("reason", reason.unwrap_or_default());

    let is_earned = exercise.stage == Stage::Solved && !open.was_revealed;
    let theme = if is_earned { theme(open.source) } else { None };
    let detail = sentences([message.attribute("about"), theme]);
    let mut status = Status::saying(message.say(), colour, detail, None);
    status.add_spoken(match (&exercise.stage, explanation) {
        (Stage::Hinted(_), Some(hint)) => widgets::tell_marked(exercise.game(), &hint.lines),
        (Stage::Refuted { line, .. } | Stage::Revealed { line }, _) => widgets::tell_numbered(line),
        _ => None,
    });
    status.celebrates = is_earned;
    status
}

fn stage_text(open: &OpenPuzzle) -> Text {
    match &open.exercise.stage {
        Stage::Trying | Stage::Delayed(_) => {
            if open.exercise.has_moved() {
                next_task(open)
            } else {
                first_task(open)
            }
        }
        Stage::Judging(_) | Stage::FindingHint | Stage::FindingAnswer => text("puzzle-waiting"),
        Stage::Hinted(_) => text("puzzle-hint"),
        Stage::Refuted { line, loses } => {
            let reply = line.get(1).map(Point::to_string).unwrap_or_default();
            text(if *loses { "puzzle-loses" } else { "puzzle-lets-go" }).with("point", reply)
        }
        Stage::Revealed { line } => {
            text("puzzle-answer").with("point", line[0]).with("stones", line.len())
        }
        Stage::Solved if open.was_revealed => text("puzzle-copied"),
        Stage::Solved => match open.puzzle.solution {
            Solution::WinIn(_) => text("puzzle-won"),
            Solution::Defend(_) => text("puzzle-defended"),
        },
    }
}

/// What to do at the start. Only a puzzle in a set tells how long its win is.
fn first_task(open: &OpenPuzzle) -> Text {
    match (&open.puzzle.solution, open.source) {
        (Solution::WinIn(moves), PuzzleSource::Set(..)) => text("puzzle-win").with("moves", *moves),
        (Solution::WinIn(_), _) => text("puzzle-find-win"),
        (Solution::Defend(_), PuzzleSource::Set(Set::Defence, _)) => text("puzzle-defend"),
        (Solution::Defend(_), _) => text("puzzle-hold"),
    }
}

/// What to do after a right move and the opponent's reply.
fn next_task(open: &OpenPuzzle) -> Text {
    let task = match (open.exercise.moves_left, open.source) {
        (Some(moves), PuzzleSource::Set(..)) => text("puzzle-go-on").with("moves", moves),
        // The message takes 0 to mean that the length is not to be told.
        (Some(_), _) => text("puzzle-go-on").with("moves", 0),
        (None, _) => text("puzzle-defend-on"),
    };
    let reply = open.exercise.game().stones().next_back();
    task.with("point", reply.map(|point| point.to_string()).unwrap_or_default())
}

/// The sentence that names a rated puzzle's main theme.
fn theme(source: PuzzleSource) -> Option<String> {
    let theme = source.rated()?.themes.first()?;
    Some(text(format!("puzzle-theme-{theme}")).say())
}
