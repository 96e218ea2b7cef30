use gomoku_rules::Point;

use super::store::StoreEntry;

/// Something that happened in a shell.
///
/// A `cause` is shown to the user. The core translates `no-connection`, `timed-out`, `no-space`,
/// `not-allowed`, `not-found`, `damaged` and `system-fault`, and shows any other cause unchanged.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS), ts(tag = "kind"))]
pub enum Event {
    /// The first event of every run. `secret` is 32 fresh bytes from the system's secure random
    /// generator. `server` is the default server for online play, until the user chooses another.
    Launch { secret: Vec<u8>, server: Option<String> },
    /// The user's languages as BCP 47 tags, the most preferred first. Send this at launch, and
    /// whenever they may have changed. Until then the app uses English.
    Languages { tags: Vec<String> },
    /// A button was pressed. The system's Back gesture presses the view's `back`.
    Press { id: String },
    /// A dialog with a field was accepted, with this text in it.
    Entered { text: String },
    /// A finger lifted from a crossing of the board.
    Tap { point: Point },
    /// A finger moved along a review's chart, to the position with this many stones.
    Scrub { stones: u16 },
    /// The app became visible. The value is the user's current time zone. A shell also sends this
    /// after [`Event::Launch`], and may send it after a change of network.
    Foreground { utc_offset_minutes: i16 },
    /// The app went into the background.
    Background,
    /// The app is not visible, but keeps running and can play sounds, as in a hidden browser tab.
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
    /// The system failed to hand the files to the app.
    FilesFailed { cause: String },
    /// Answers `Effect::ReadFile` with the file's next bytes. They are empty at the end of the
    /// file.
    FileRead {
        file: u64,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
    },
    /// `Effect::ReadFile` failed.
    FileFailed { file: u64, cause: String },
    /// The system has no share sheet, so the shared text was copied to the clipboard instead.
    Copied,
    /// Sharing a text, a file or a picture with other apps failed.
    ShareFailed { cause: String },
    /// Answers `Effect::Read`. `bytes` is `None` if nothing is stored under the key.
    Loaded {
        key: String,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer> | null")
        )]
        bytes: Option<Vec<u8>>,
    },
    /// `Effect::Write`, `Effect::Rename` or `Effect::Remove` succeeded.
    Stored { key: String },
    /// Answers `Effect::List`.
    Listed { keys: Vec<String> },
    /// A read, write, rename, removal or listing of stored files failed. For a listing, `key` is
    /// empty.
    StorageFailed { key: String, cause: String },
    /// `Effect::Transact` succeeded, and read these entries.
    Transacted { id: u64, entries: Vec<StoreEntry> },
    /// `Effect::Transact` failed. The cause `damaged` means that the shell has moved the database
    /// aside and created an empty one.
    TransactionFailed { id: u64, cause: String },
    /// Answers `Effect::WriteExport`. `failure` is the cause, if the write failed.
    Exported { id: u64, failure: Option<String> },
    /// A job from `Effect::Think` has finished. The core's function that runs a job returns this
    /// event.
    JobDone {
        id: u64,
        #[cfg_attr(feature = "web", serde(with = "serde_bytes"), ts(type = "Uint8Array"))]
        output: Vec<u8>,
    },
    /// Answers `Effect::Fetch` with the server's response, whatever its HTTP status.
    Fetched { id: u64, status: u16, body: String },
    /// `Effect::Fetch` failed without a response.
    FetchFailed { id: u64, cause: String },
    /// The time of an `Effect::Timer` has elapsed.
    TimerDone { id: u64 },
    /// The system may delete the app's data, as a browser may if it has not granted persistent
    /// storage.
    StorageIsTemporary,
    /// The system has woken the app briefly in the background, to check its online games for
    /// changes.
    Refresh,
}

/// A file that a shell can read for the core.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Deserialize, ts_rs::TS))]
pub struct OfferedFile {
    /// An id that the shell chooses. It is different for every file.
    pub id: u64,
    pub name: String,
    /// In bytes, or 0 if that is not known.
    pub size: u64,
}

impl Event {
    /// If this event answers the transaction whose id is in `awaited`, clears `awaited` and returns
    /// the entries that were read, or the cause of the failure.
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

    /// Whether this event is an input from the user. Failed operations are retried after such an
    /// event.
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
