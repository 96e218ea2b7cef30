use crate::{BoardView, Job};

/// Something that a shell must do. Storage effects are carried out in order, one at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "effects are few, and they cross by value")]
pub enum Effect {
    /// Read the bytes under a key. A key is a valid file name.
    Read {
        key: String,
    },
    /// Replace the bytes under a key, atomically.
    Write {
        key: String,
        bytes: Vec<u8>,
    },
    /// Move the bytes under one key to another.
    Rename {
        key: String,
        to: String,
    },
    /// Run a job, away from the thread that draws.
    Think {
        job: Job,
    },
    /// Stop a job. If it answers anyway, the answer is dropped.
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
        bytes: Vec<u8>,
    },
    SharePicture {
        name: String,
        board: BoardView,
    },
    /// Send the clipboard's text as a record.
    Paste,
    /// Let the user pick a file, and send it as a record.
    PickFile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[non_exhaustive]
pub enum Haptic {
    Stone,
    Refusal,
    GameOver,
}
