use gomoku_rules::Point;

use crate::coach::Hint;
use crate::refusal::Refusal;

/// What the game screen shows that is no part of the game, and so is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Moment {
    /// A point that was tapped once, while moves need confirming.
    pub(crate) pending: Option<Point>,
    /// Why the last action changed nothing.
    pub(crate) refusal: Option<Refusal>,
    /// The last action was an undo.
    pub(crate) undone: bool,
    pub(crate) hint: Hint,
    pub(crate) query: Option<Query>,
    /// It flips each time that a query or a refusal follows the same one.
    pub(crate) is_repeat: bool,
}

/// What the user has asked to be told of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Query {
    LastMove,
    Threats,
    Stones,
}

impl Moment {
    /// Forgets what was said in answer to the last action.
    pub(crate) fn hush(&mut self) {
        (self.refusal, self.undone, self.query) = (None, false, None);
    }

    /// Forgets what was about the position, which is changing.
    pub(crate) fn move_on(&mut self) {
        (self.pending, self.hint, self.query) = (None, Hint::Unasked, None);
    }
}
