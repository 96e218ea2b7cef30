//! What the review says under the board.

use gomoku_coach::{Depth, Reason, Remark, Review, Stage, TurningPoint};
use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Game, Point};

use crate::api::Status;
use crate::texts::{Text, sentences, text};
use crate::widgets::{self, reason_text};

/// A lead below this is called even.
const CLEAR_LEAD: i8 = 20;
/// A win this short is worth a mention, even after a good move.
const SHORT_WIN: u8 = 3;

/// What the review says of the stone that follows `index` others. `mover` names who played it.
pub(crate) fn move_status(
    review: &Review,
    index: usize,
    remark: Option<&Remark>,
    depth: Depth,
    mover: Option<Text>,
) -> Status {
    let Some(point) = review.played(index) else { return Status::default() };
    let before = review.position(index);
    let colour = before.to_move();

    let mut headline = match remark {
        Some(remark) if is_foul(remark) => text("review-foul"),
        Some(remark) if remark.correction().is_some() => {
            text("review-fault").with("verdict", remark.verdict.name())
        }
        _ => text("review-move"),
    };
    headline = headline.with("number", index + 1).with("point", point).colour(Some(colour));
    if let Some(mover) = mover {
        headline = text("review-by").with("mover", mover).with("move", headline);
    }
    let detail = match remark {
        Some(remark) if !is_foul(remark) => move_detail(&before, point, remark, depth),
        _ => Some(reason(&before, point)),
    };
    Status::saying(headline.say(), Some(colour), detail, None)
}

/// Only a foul loses before the opponent has moved.
fn is_foul(remark: &Remark) -> bool {
    remark.outlook == Outlook::Loses { moves: 0 }
}

fn move_detail(before: &Game, point: Point, remark: &Remark, depth: Depth) -> Option<String> {
    let colour = before.to_move();
    let standing = standing(remark.outlook, depth).map(|words| words.colour(Some(colour)).say());
    match remark.correction() {
        Some(better) => sentences([standing, Some(advice(before, better, depth))]),
        None => sentences([Some(reason(before, point)), standing, quicker_win(remark)]),
    }
}

fn reason(before: &Game, point: Point) -> String {
    reason_text(Reason::for_move(before, point)).say()
}

/// How the game stands after a move, for the player who made it. After a five it goes without saying.
fn standing(outlook: Outlook, depth: Depth) -> Option<Text> {
    Some(match outlook {
        Outlook::Wins { moves: 1 } => return None,
        // The count includes the move that has just been made.
        Outlook::Wins { moves } if depth.sees(moves - 1) => {
            text("standing-wins").with("moves", moves - 1)
        }
        Outlook::Loses { moves } if depth.sees(moves) => {
            text("standing-loses").with("moves", moves)
        }
        _ if outlook.lead() >= CLEAR_LEAD => text("standing-ahead"),
        _ if outlook.lead() <= -CLEAR_LEAD => text("standing-behind"),
        _ => text("standing-even"),
    })
}

/// What should have been played, and why.
fn advice(before: &Game, better: &Analysis, depth: Depth) -> String {
    let advice = match better.outlook {
        Outlook::Wins { moves } if depth.sees(moves) => {
            text("review-could-win").with("moves", moves)
        }
        _ => text("review-better"),
    };
    advice.with("point", better.best).with("reason", reason(before, better.best)).say()
}

fn quicker_win(remark: &Remark) -> Option<String> {
    let better = remark.better.as_ref()?;
    match better.outlook {
        Outlook::Wins { moves } if moves <= SHORT_WIN => {
            Some(text("review-sooner").with("point", better.best).with("moves", moves).say())
        }
        _ => None,
    }
}

pub(super) fn line_status(before: &Game, better: &Analysis) -> Status {
    let colour = Some(before.to_move());
    let mut about_replies = None;
    if !better.replies.is_empty() {
        let key = if better.outlook.is_win() { "line-forced" } else { "line-likely" };
        about_replies = Some(text(key).colour(colour).say());
    }
    let headline = text("line-better").with("point", better.best).say();
    let detail = sentences([Some(reason(before, better.best)), about_replies]);
    let mut status = Status::saying(headline, colour, detail, None);
    status.add_spoken(widgets::tell_numbered(&better.line()));
    status
}

pub(super) fn turning_point_status(turning_point: &TurningPoint, is_user: bool) -> Status {
    let exercise = &turning_point.exercise;
    let game = exercise.start();
    let colour = Some(game.to_move());
    let message = stage_text(turning_point)
        .colour(colour)
        .with("what", turning_point.oversight.name())
        .with("lines", turning_point.lines.len())
        .with("who", if is_user { "you" } else { "player" })
        .with("number", turning_point.index + 1)
        .with("played", turning_point.played);
    let mut status = Status::saying(message.say(), colour, message.attribute("about"), None);
    if exercise.stage == Stage::Trying {
        status.add_spoken(widgets::tell_marked(game, &turning_point.lines));
    }
    status.celebrates = exercise.stage == Stage::Solved;
    status
}

/// The message for the stage that the question is at, with the move that it is about.
fn stage_text(turning_point: &TurningPoint) -> Text {
    let exercise = &turning_point.exercise;
    let explained = |key, point| {
        let reason = Reason::for_move(exercise.start(), point);
        text(key).with("point", point).with("reason", reason_text(reason))
    };
    if let Some(point) = exercise.solving_move() {
        return explained("turning-found", point);
    }
    match &exercise.stage {
        Stage::Judging(_) => text("puzzle-waiting"),
        Stage::Refuted { line, .. } => text("turning-wrong").with("point", line[0]),
        Stage::Delayed(point) => text("turning-put-off").with("point", *point),
        Stage::Revealed { line } => explained("turning-shown", line[0]),
        _ => text("turning-asks"),
    }
}
