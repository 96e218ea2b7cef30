use gomoku_rules::Point;

/// Something that happened in a shell.
///
/// A `cause` is shown to the user. The core has words in each language for `no-connection`,
/// `timed-out`, `no-space`, `not-allowed`, `not-found` and `system-fault`, and shows any other as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, ts_rs::TS),
    serde(tag = "kind")
)]
#[non_exhaustive]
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
    /// A file, a link or a pasted text was handed to the app. One byte more than the limit is enough of it.
    Record { bytes: Vec<u8> },
    /// A file was handed to the app, but could not be read. The cause may also be `too-large`.
    RecordFailed { cause: String },
    /// There was no share sheet, so a text went to the clipboard.
    Copied,
    /// Something could not be offered to other apps.
    ShareFailed { cause: String },
    /// Answers a read. There are no bytes if nothing is stored under the key.
    Loaded { key: String, bytes: Option<Vec<u8>> },
    /// Answers a write or a rename.
    Stored { key: String },
    /// Answers a read, a write or a rename.
    StorageFailed { key: String, cause: String },
    /// A job ran to its end. Running the job makes this event.
    JobDone { id: u64, output: Vec<u8> },
    /// Answers a fetch, with any status.
    Fetched { id: u64, status: u16, body: String },
    /// Answers a fetch.
    FetchFailed { id: u64, cause: String },
    /// Answers a timer.
    TimerDone { id: u64 },
    /// The system may clear what is stored, as a browser does to a site that it will not keep.
    StorageIsTemporary,
    /// Several files were handed to the app at once. The limit on size is for all of them together.
    Records { files: Vec<NamedFile> },
    /// The system has given the app a moment, out of sight, to look for news of its online games.
    Refresh,
}

/// One of several files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct NamedFile {
    pub name: String,
    /// There are none if it could not be read.
    pub bytes: Option<Vec<u8>>,
}
