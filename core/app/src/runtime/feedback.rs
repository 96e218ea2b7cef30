use gomoku_rules::{Game, Point};

use crate::messages::Query;
use crate::texts::Refusal;

/// A no-break space. A screen reader speaks only text that has changed, so adding or removing this
/// silent character makes it repeat the same words.
pub(super) const UNHEARD_CHANGE: char = '\u{a0}';

/// A page's temporary response to the last input, such as a refusal. It is never saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feedback {
    /// The point that was tapped once and is waiting for a second tap to confirm the move.
    pub(crate) pending: Option<Point>,
    pub(crate) refusal: Option<Refusal>,
    /// The last action was an undo.
    pub(crate) undone: bool,
    pub(crate) query: Option<Query>,
    /// Toggles whenever the same query or refusal occurs again, so that a screen reader repeats it.
    is_repeat: bool,
    /// The position to which `pending` and `query` refer.
    position: Option<Game>,
}

impl Feedback {
    pub(crate) fn clear(&mut self) {
        self.refusal = None;
        self.undone = false;
        self.query = None;
    }

    /// Clears the pending point and the query if the position on the board has changed.
    pub(crate) fn follow(&mut self, position: Option<Game>) {
        if position != self.position {
            self.pending = None;
            self.query = None;
            self.position = position;
        }
    }

    pub(crate) fn note_repeat(&mut self, before: &Self) {
        self.is_repeat =
            (self.query, &self.refusal) == (before.query, &before.refusal) && !self.is_repeat;
    }

    /// The silent character to append to the spoken text, if one is needed to make a screen reader
    /// repeat it.
    pub(crate) fn repeat_mark(&self) -> Option<char> {
        (self.is_repeat && (self.query.is_some() || self.refusal.is_some()))
            .then_some(UNHEARD_CHANGE)
    }

    pub(crate) fn computer_failed(&self) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.is("computer-failed"))
    }
}
