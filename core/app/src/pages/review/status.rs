//! What the review says under the board.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::Game;

use super::judge::{Remark, Review, Verdict};
use super::turning_point::{Stage, TurningPoint};
use crate::api::Status;
use crate::stores::ladder::Depth;
use crate::texts::{Text, sentences, text};
use crate::widgets::{self, Reason};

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
    let before = review.position(index);
    let colour = before.to_move();
    let Some(point) = review.game().stones().nth(index) else { return Status::default() };
    let about = |key| text(key).with("number", index + 1).with("point", point).colour(Some(colour));
    let saying = |headline: Text, detail| {
        let headline = match mover {
            Some(mover) => text("review-by").with("mover", mover).with("move", headline),
            None => headline,
        };
        Status::saying(headline.say(), Some(colour), detail, None)
    };
    let reason = |point| Reason::of(before.board(), point, colour).text().say();
    let Some(Remark { verdict, outlook, better }) = remark else {
        return saying(about("review-move"), Some(reason(point)));
    };
    let standing = match *outlook {
        Outlook::Wins { moves: 1 } => None,
        Outlook::Loses { moves: 0 } => return saying(about("review-foul"), Some(reason(point))),
        Outlook::Wins { moves } if depth.sees(moves - 1) => {
            Some(about("standing-wins").with("moves", moves - 1))
        }
        Outlook::Loses { moves } if depth.sees(moves) => {
            Some(about("standing-loses").with("moves", moves))
        }
        _ if outlook.lead() >= CLEAR_LEAD => Some(about("standing-ahead")),
        _ if outlook.lead() <= -CLEAR_LEAD => Some(about("standing-behind")),
        _ => Some(about("standing-even")),
    }
    .map(|standing| standing.say());
    let Some(better) = better.as_ref().filter(|_| *verdict != Verdict::Good) else {
        let sooner = better.as_ref().and_then(|better| match better.outlook {
            Outlook::Wins { moves: moves @ ..=SHORT_WIN } => {
                Some(text("review-sooner").with("point", better.best).with("moves", moves).say())
            }
            _ => None,
        });
        return saying(about("review-move"), sentences([Some(reason(point)), standing, sooner]));
    };
    let advice = match better.outlook {
        Outlook::Wins { moves } if depth.sees(moves) => {
            text("review-could-win").with("moves", moves)
        }
        _ => text("review-better"),
    };
    let advice = Some(advice.with("point", better.best).with("reason", reason(better.best)).say());
    saying(about("review-fault").with("verdict", verdict.name()), sentences([standing, advice]))
}

pub(super) fn line_status(before: &Game, better: &Analysis) -> Status {
    let colour = before.to_move();
    let story = text(if better.outlook.is_win() { "line-forced" } else { "line-likely" })
        .colour(Some(colour));
    let detail = sentences([
        Some(Reason::of(before.board(), better.best, colour).text().say()),
        (!better.replies.is_empty()).then(|| story.say()),
    ]);
    let mut status = Status::saying(
        text("line-better").with("point", better.best).say(),
        Some(colour),
        detail,
        None,
    );
    status.add_spoken(widgets::tell_numbered(&better.line()));
    status
}

pub(super) fn turning_point_status(turning_point: &TurningPoint, is_user: bool) -> Status {
    let TurningPoint { game, played, answer, oversight, lines, stage, .. } = turning_point;
    let colour = game.to_move();
    let about = |key: &'static str| {
        let message = text(key)
            .colour(Some(colour))
            .with("what", oversight.name())
            .with("lines", lines.len());
        message
            .with("who", if is_user { "you" } else { "player" })
            .with("number", game.stones().count() + 1)
            .with("played", *played)
    };
    let explained = |key, point| {
        about(key)
            .with("point", point)
            .with("reason", Reason::of(game.board(), point, colour).text())
    };
    let message = match *stage {
        Stage::Asking => about("turning-asks"),
        Stage::Judging(_) => text("puzzle-waiting"),
        Stage::Wrong(point) => about("turning-wrong").with("point", point),
        Stage::PutOff(point) => about("turning-put-off").with("point", point),
        Stage::Found(point) => explained("turning-found", point),
        Stage::Shown => explained("turning-shown", *answer),
    };
    let mut status = Status::saying(message.say(), Some(colour), message.attribute("about"), None);
    status.add_spoken(widgets::tell_marked(game, lines).filter(|_| *stage == Stage::Asking));
    Status { celebrates: matches!(stage, Stage::Found(_)), ..status }
}
