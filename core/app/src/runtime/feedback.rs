use gomoku_rules::{Game, Point};

use crate::messages::Query;
use crate::texts::Refusal;

/// A screen reader says only what has changed, so this comes and goes to have words said again.
pub(super) const UNHEARD_CHANGE: char = '\u{a0}';

/// What a page says in answer to the last action. It is no part of a game, and is not saved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Feedback {
    /// A point that was tapped once, while moves need confirming.
    pub(crate) pending: Option<Point>,
    pub(crate) refusal: Option<Refusal>,
    /// The last action was an undo.
    pub(crate) undone: bool,
    pub(crate) query: Option<Query>,
    /// It flips each time that a query or a refusal follows the same one.
    is_repeat: bool,
    /// What the pending point and the query are about.
    position: Option<Game>,
}

impl Feedback {
    pub(crate) fn clear(&mut self) {
        self.refusal = None;
        self.undone = false;
        self.query = None;
    }

    /// Forgets what was about another position than this.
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

    /// What to add to the spoken words, so that the same answer is said again.
    pub(crate) fn repeat_mark(&self) -> Option<char> {
        (self.is_repeat && (self.query.is_some() || self.refusal.is_some()))
            .then_some(UNHEARD_CHANGE)
    }

    pub(crate) fn computer_failed(&self) -> bool {
        self.refusal.as_ref().is_some_and(|refusal| refusal.is("computer-failed"))
    }
}
