use gomoku_online::Invitation;
use gomoku_records::{Draft, Note, Record, Wishes};

use super::faults;
use crate::texts::{Text, text};

/// A text that is longer than this is a record, whatever link it holds.
const MAX_INVITATION_BYTES: usize = 1_000;

/// A record that has been read, while the user may still name what it leaves out.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    pub(super) draft: Draft,
    pub(super) wishes: Wishes,
    pub(super) record: Record,
    pub(super) notes: Vec<Note>,
}

/// What another app has handed over.
#[derive(Clone, Debug)]
pub(super) enum Arrival {
    Record(Box<Import>),
    Invitation(Invitation),
    /// With the alert that says why.
    Refused(Text),
}

impl Import {
    pub(super) fn new(draft: Draft, wishes: Wishes) -> Result<Self, gomoku_records::Fault> {
        let (record, notes) = draft.settle(wishes)?;
        Ok(Self { draft, wishes, record, notes })
    }
}

impl Arrival {
    pub(super) fn read(bytes: &[u8]) -> Self {
        let message = (bytes.len() <= MAX_INVITATION_BYTES).then(|| String::from_utf8_lossy(bytes));
        // An SGF file's comment may hold a link too.
        let message = message.filter(|message| !message.trim_start().starts_with("(;"));
        let import = gomoku_records::read(bytes).and_then(|draft| match draft.is_empty() {
            true => Err(gomoku_records::Fault::NoMoves),
            false => Import::new(draft, Wishes::default()),
        });
        match (message.and_then(|message| Invitation::find(&message)), import) {
            (Some(Ok(invitation)), _) => Self::Invitation(invitation),
            (_, Ok(import)) => Self::Record(Box::new(import)),
            (Some(Err(fault)), _) => {
                Self::Refused(text("alert-invitation").with("cause", Text::from(fault)))
            }
            (None, Err(fault)) => Self::unreadable(faults::fault(&fault)),
        }
    }

    pub(super) fn unreadable(cause: Text) -> Self {
        Self::Refused(text("alert-record").with("cause", cause))
    }
}
