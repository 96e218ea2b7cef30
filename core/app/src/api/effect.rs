use gomoku_online::{ClientEffect, Request};

use super::board::BoardView;
use super::store::{KeyRange, Transaction};

/// A reply from the server takes under 3 KB for each game.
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
    /// Take away the bytes under a key, if there are any.
    Remove {
        key: String,
    },
    /// Name every key that has bytes.
    List,
    /// Read or change the library's database, which has keys of its own.
    Transact {
        transaction: Transaction,
    },
    /// Read on in a file that was offered. A megabyte is a good amount. Any other that is open can
    /// be closed.
    ReadFile {
        file: u64,
    },
    /// Add to the end of a file for another app or, at its start, make it anew.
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
    /// Offer such a file to other apps.
    ShareExport {
        name: String,
    },
    /// Run a job, away from the thread that draws.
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
    /// Answer after this many milliseconds.
    Timer {
        id: u64,
        millis: u32,
    },
    /// Play the sound of a stone landing.
    Click,
    Vibrate {
        haptic: Haptic,
    },
    /// Offer a text, a file, or a picture of a board to other apps.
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
    /// Send the clipboard's text as a record.
    Paste,
    /// Let the user pick one file or more, and offer them.
    PickFile,
}

/// A shell follows no redirect, and uses no cache and no cookie.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct HttpRequest {
    pub id: u64,
    pub method: String,
    pub url: String,
    /// The value of the `Authorization` header.
    pub authorization: String,
    /// JSON.
    pub body: Option<String>,
    pub timeout_ms: u32,
    /// A shell need read no more of the reply.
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

/// What a vibration stands for.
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
    /// Only the core reads it.
    pub input: Vec<u8>,
    /// When to tell the job to stop. Without it, the job ends by itself.
    pub time_limit_ms: Option<u32>,
}
