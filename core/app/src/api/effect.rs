use gomoku_online::{ClientEffect, Request};

use super::board::BoardView;
use super::store::{KeyRange, Transaction};

/// The size limit of a reply from the server. A reply takes under 3 KB for each game in it.
const MAX_REPLY_BYTES: u32 = 64 * 1_024;

/// Something that a shell must do. Storage effects are carried out in order, one at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS), serde(tag = "kind"))]
pub enum Effect {
    /// Read the bytes under a key. A key is a valid file name.
    Read {
        key: String,
    },
    /// Replace the bytes under a key, atomically.
    Write {
        key: String,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
    },
    /// Move the bytes under one key to another.
    Rename {
        key: String,
        to: String,
    },
    /// Delete the bytes under a key, if there are any.
    Remove {
        key: String,
    },
    /// List every key that has bytes stored under it.
    List,
    /// Read or change the library's database. Its keys are separate from those of the effects
    /// above.
    Transact {
        transaction: Transaction,
    },
    /// Read the next chunk of a file from `Event::Files`. About a megabyte is a good size. The
    /// shell may close any other such file that it has open.
    ReadFile {
        file: u64,
    },
    /// Append bytes to a file that is being exported. If `is_start` is set, empty or create it
    /// first.
    WriteExport {
        id: u64,
        name: String,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
        is_start: bool,
    },
    /// Open the share sheet for the file that `WriteExport` wrote.
    ShareExport {
        name: String,
    },
    /// Run a job off the UI thread.
    Think {
        job: Job,
    },
    Fetch {
        request: HttpRequest,
    },
    /// Stop a job or a fetch. If it answers anyway, the answer is dropped.
    Cancel {
        id: u64,
    },
    /// Send `Event::TimerDone` after this many milliseconds.
    Timer {
        id: u64,
        millis: u32,
    },
    /// Play the sound of a stone being placed.
    Click,
    Vibrate {
        haptic: Haptic,
    },
    /// Share a text with other apps. The next two effects share a file and a picture of a board.
    ShareText {
        text: String,
    },
    ShareFile {
        name: String,
        #[cfg_attr(
            feature = "web",
            serde(with = "serde_bytes"),
            ts(type = "Uint8Array<ArrayBuffer>")
        )]
        bytes: Vec<u8>,
    },
    SharePicture {
        name: String,
        board: BoardView,
    },
    /// Send the clipboard's text as `Event::Record`.
    Paste,
    /// Let the user pick one or more files, and send them as `Event::Files`.
    PickFile,
}

/// A request for a shell to send. The shell must not follow redirects, or use a cache or cookies.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct HttpRequest {
    pub id: u64,
    pub method: String,
    pub url: String,
    /// The value of the `Authorization` header.
    pub authorization: String,
    /// The request's body, which is JSON.
    pub body: Option<String>,
    pub timeout_ms: u32,
    /// A shell may stop reading the reply after this many bytes.
    pub max_reply_bytes: u32,
}

impl Effect {
    /// A transaction that only reads.
    pub(crate) fn read(id: u64, reads: Vec<KeyRange>, limit: u32) -> Self {
        Self::Transact { transaction: Transaction { id, reads, limit, ..Transaction::default() } }
    }
}

impl From<ClientEffect> for Effect {
    fn from(order: ClientEffect) -> Self {
        match order {
            ClientEffect::Send {
                id,
                request: Request { method, url, authorization, body, timeout_ms },
            } => {
                let request = HttpRequest {
                    id,
                    method: method.into(),
                    url,
                    authorization,
                    body,
                    timeout_ms,
                    max_reply_bytes: MAX_REPLY_BYTES,
                };
                Self::Fetch { request }
            }
            ClientEffect::Abort { id } => Self::Cancel { id },
            ClientEffect::Wait { id, millis } => Self::Timer { id, millis },
        }
    }
}

/// The event that a vibration signals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub enum Haptic {
    Stone,
    Refusal,
    GameOver,
}

/// Slow work for a worker. It is plain data, so it can cross to another thread or process.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct Job {
    pub id: u64,
    /// The encoded task, which is opaque to the shell.
    pub input: Vec<u8>,
    /// The time after which the shell must tell the job to stop. If `None`, the job ends by itself.
    pub time_limit_ms: Option<u32>,
}
