//! The database that holds the library: IndexedDB in a browser, and redb on a phone.

/// A database transaction, which runs `deletes`, then `puts`, then `reads`. It must be atomic, and
/// its changes must be on disk before the shell answers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Transaction {
    pub id: u64,
    pub deletes: Vec<KeyRange>,
    pub puts: Vec<StoreEntry>,
    pub reads: Vec<KeyRange>,
    /// The most entries to read from the start of each range.
    pub limit: u32,
}

/// A range of keys, including both ends. Keys are ASCII, and are ordered by their bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct KeyRange {
    pub first: String,
    pub last: String,
}

/// A key and its value.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
pub struct StoreEntry {
    pub key: String,
    #[cfg_attr(feature = "web", serde(with = "serde_bytes"), ts(type = "Uint8Array<ArrayBuffer>"))]
    pub bytes: Vec<u8>,
}
