//! The texts that explain Renju's forbidden points.

use gomoku_coach::fouls::{self, FalseFork, Flaw};
use gomoku_rules::{Board, Game, Illegal, Point, WinRule};

use crate::runtime::Feedback;
use crate::texts::{Text, foul_name, text};

/// The forbidden point that the user has just tried.
pub(super) fn touched(board: &Board, feedback: &Feedback) -> Option<Point> {
    let refusal = feedback.refusal.as_ref()?;
    for point in board.forbidden_points() {
        if let Some(foul) = board.foul(point)
            && *refusal == Illegal::Forbidden(point, foul).into()
        {
            return Some(point);
        }
    }
    None
}

/// A remark on how Renju's rules affect the last moves: Black is forbidden to block a four, or an
/// apparent double three was allowed.
pub(super) fn remark(game: &Game) -> Option<Text> {
    if game.board().rule() != WinRule::Renju || game.outcome().is_some() {
        return None;
    }
    if let Some((block, foul)) = fouls::forbidden_block(game) {
        return Some(text("block-forbidden").with("point", block).with("foul", foul_name(foul)));
    }
    // The remark stays after White's reply, because the computer replies before anyone can read it.
    let fork = FalseFork::last_played(game)?;
    Some(false_fork_text(fork, "fork-was-allowed"))
}

/// The text `key`, with variables for the three that does not count towards a double three, and
/// why.
pub(crate) fn false_fork_text(fork: FalseFork, key: &'static str) -> Text {
    let cause = match fork.flaw {
        Flaw::NoRoom => text("three-lacks-room"),
        Flaw::NeedsFoul(point, foul) => {
            text("three-needs-foul").with("point", point).with("foul", foul_name(foul))
        }
        Flaw::NeedsFive(point) => text("three-needs-five").with("point", point),
    };
    text(key)
        .with("point", fork.point)
        .with("from", fork.three.stones.from)
        .with("to", fork.three.stones.to)
        .with("cause", cause)
}
