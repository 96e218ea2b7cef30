use gomoku_online::{BadAddress, Goal, Server};

use crate::form::{Form, Wants};
use crate::options::{Mode, Options, Side};
use crate::records::Fault;
use crate::saves::{Damage, Slot};
use crate::table::Table;

/// A question or an alert. It holds up everything else until it is answered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Prompt {
    /// Replace an unfinished game with one that has these options?
    Replace(Options),
    /// The same, when only a running score would be lost.
    ReplaceScore(Options),
    /// Replace an unfinished game with this one, from a review?
    Retry(Box<Table>),
    Resign(Mode, Side),
    OfferDraw(Mode, Side),
    /// Delete this game of the library?
    Delete(u32),
    DeleteUnreadable(u32),
    /// Give up the online game or its invitation, for this?
    LeaveOnline(Server, Goal),
    /// Go to the online game, which has begun on another page?
    OnlineBegun,
    Form(Form),
    BadInvitation(BadAddress),
    BadRecord(Fault),
    /// The library could not be written, for this reason.
    Unkept(String),
    Unshared(String),
    Copied,
    SetAside(Slot, Damage),
    Locked(Slot, String),
    Unsaved(Slot, String),
    Fault,
}

impl Prompt {
    pub(crate) fn asks_for_a_move(&self) -> bool {
        matches!(self, Self::Form(Form { wants: Wants::Point(_), .. }))
    }

    /// Whether it is about the page that it covers, and means nothing on another.
    pub(crate) fn belongs_to_its_page(&self) -> bool {
        self.is_destructive() || matches!(self, Self::Form(_) | Self::OfferDraw(..))
    }

    pub(crate) fn is_destructive(&self) -> bool {
        matches!(
            self,
            Self::Replace(_)
                | Self::ReplaceScore(_)
                | Self::Retry(_)
                | Self::Resign(..)
                | Self::Delete(_)
                | Self::DeleteUnreadable(_)
                | Self::LeaveOnline(..)
        )
    }
}
