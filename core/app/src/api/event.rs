use gomoku_rules::Point;

use super::store::StoreEntry;

/// Something that happened in a shell.
///
/// A `cause` is shown to the user. The core has words in each language for `no-connection`,
/// `timed-out`, `no-space`, `not-allowed`, `not-found`, `damaged` and `system-fault`, and shows any
/// other as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS), ts(tag = "kind"))]
pub enum Event {
    /// The first event of every run. The secret is 32 fresh bytes from the system's secure
    /// generator. The server is the one for online play until the user names another.
    Launch { secret: Vec<u8>, server: Option<String> },
    /// The user's languages as BCP 47 tags, the most wanted first. Send it at launch, and whenever
    /// they may have changed. Without it the app speaks English.
    Languages { tags: Vec<String> },
    /// A button was pressed. The system's Back gesture presses the view's `back`.
    Press { id: String },
    /// A dialog with a field was accepted, with this text in it.
    Entered { text: String },
    /// A finger lifted from a crossing of the board.
    Tap { point: Point },
    /// A finger moved along a review's chart, to the position with this many stones.
    Scrub { stones: u16 },
    /// The app came into sight, in this time zone. It also follows [`Event::Launch`], and may
    /// follow a change of network.
    Foreground { utc_offset_minutes: i16 },
    /// The app went out of sight.
    Background,
    /// The same, but it runs on and can be heard, as in a browser's other tab.
    Hidden,
    /// A link or a pasted text was handed to the app.
    Record {
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
    },
    /// Files were handed to the app, which will ask for their bytes.
    Files { files: Vec<OfferedFile> },
    /// The system would not hand the files over.
    FilesFailed { cause: String },
    /// Answers a read of an offered file. There are no bytes at its end.
    FileRead {
        file: u64,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
    },
    /// Answers a read of an offered file.
    FileFailed { file: u64, cause: String },
    /// There was no share sheet, so a text went to the clipboard.
    Copied,
    /// Something could not be offered to other apps.
    ShareFailed { cause: String },
    /// Answers a read. There are no bytes if nothing is stored under the key.
    Loaded {
        key: String,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer> | null")
        )]
        bytes: Option<Vec<u8>>,
    },
    /// Answers a write, a rename or a removal.
    Stored { key: String },
    /// Answers a list.
    Listed { keys: Vec<String> },
    /// Answers any of those. A list has an empty key.
    StorageFailed { key: String, cause: String },
    /// Answers a transaction, with what it read.
    Transacted { id: u64, entries: Vec<StoreEntry> },
    /// Answers a transaction. With the cause `damaged`, the database was set aside for an empty one.
    TransactionFailed { id: u64, cause: String },
    /// Answers a write to a file for another app, with a cause if it failed.
    Exported { id: u64, failure: Option<String> },
    /// A job ran to its end. Running the job makes this event.
    JobDone {
        id: u64,
        #[cfg_attr(feature = "web", serde(with = "serde_bytes"), ts(type = "Uint8Array"))]
        output: Vec<u8>,
    },
    /// Answers a fetch, with any status.
    Fetched { id: u64, status: u16, body: String },
    /// Answers a fetch.
    FetchFailed { id: u64, cause: String },
    /// Answers a timer.
    TimerDone { id: u64 },
    /// The system may clear what is stored, as a browser does to a site that it will not keep.
    StorageIsTemporary,
    /// The system has given the app a moment, out of sight, to look for news of its online games.
    Refresh,
}

/// A file that a shell can read for the core.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
pub struct OfferedFile {
    /// The shell gives no two files the same.
    pub id: u64,
    pub name: String,
    /// In bytes, or 0 if that is not known.
    pub size: u64,
}

impl Event {
    /// How a transaction ended, if this answers the one whose id is `awaited`. That is then cleared.
    pub(crate) fn answer_to(
        &self,
        awaited: &mut Option<u64>,
    ) -> Option<Result<&[StoreEntry], &str>> {
        let (id, answer) = match self {
            Self::Transacted { id, entries } => (*id, Ok(&entries[..])),
            Self::TransactionFailed { id, cause } => (*id, Err(cause.as_str())),
            _ => return None,
        };
        if *awaited != Some(id) {
            return None;
        }
        *awaited = None;
        Some(answer)
    }

    /// Whether a person has done something, which is the moment to try again what has failed.
    pub(crate) fn is_by_user(&self) -> bool {
        matches!(
            self,
            Self::Press { .. }
                | Self::Tap { .. }
                | Self::Entered { .. }
                | Self::Scrub { .. }
                | Self::Record { .. }
                | Self::Files { .. }
        )
    }
}
