//! What another app has handed over.

use gomoku_online::Invitation;
use gomoku_records::{Fault, MAX_RECORD_BYTES};

use super::batch::Batch;
use crate::api::{Event, NamedFile};
use crate::texts::{Text, faults, text};

/// A text that is longer than this is a record, whatever link it holds.
const MAX_INVITATION_BYTES: usize = 1_000;

#[derive(Clone, Debug)]
pub(super) enum Arrival {
    Files(Box<Batch>),
    Invitation(Invitation),
    /// With the alert that says why.
    Refused(Text),
}

impl Arrival {
    pub(super) fn of(event: &Event) -> Option<Self> {
        Some(match event {
            Event::Record { bytes } => Self::invitation(bytes).unwrap_or_else(|| {
                Self::files(&[NamedFile { name: String::new(), bytes: Some(bytes.clone()) }])
            }),
            Event::Records { files } => Self::files(files),
            Event::RecordFailed { cause } if cause == "too-large" => {
                Self::refused(faults::fault(&Fault::TooLarge))
            }
            Event::RecordFailed { cause } => Self::refused(text("record-unreachable").cause(cause)),
            _ => return None,
        })
    }

    pub(super) fn refused(cause: Text) -> Self {
        Self::Refused(text("alert-record").with("cause", cause))
    }

    fn files(files: &[NamedFile]) -> Self {
        let bytes: usize = files.iter().flat_map(|file| &file.bytes).map(Vec::len).sum();
        match bytes > MAX_RECORD_BYTES as usize {
            true => Self::refused(faults::fault(&Fault::TooLarge)),
            false => Self::Files(Batch::new(files).into()),
        }
    }

    fn invitation(bytes: &[u8]) -> Option<Self> {
        let message =
            String::from_utf8_lossy(Some(bytes).filter(|it| it.len() <= MAX_INVITATION_BYTES)?);
        // An SGF file's comment may hold a link too.
        match Invitation::find(&message).filter(|_| !message.trim_start().starts_with("(;"))? {
            Ok(invitation) => Some(Self::Invitation(invitation)),
            Err(_) if gomoku_records::read(bytes).is_ok() => None,
            Err(fault) => {
                Some(Self::Refused(text("alert-invitation").with("cause", Text::from(fault))))
            }
        }
    }
}
