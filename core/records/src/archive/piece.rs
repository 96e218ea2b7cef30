use crate::fault::Fault;

/// Reading the games of one piece takes some milliseconds.
pub(super) const PIECE_BYTES: usize = 32 * 1_024;

/// Each file comes as a `Start`, its `Bytes`, and an `End`.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// With the file's name within a zip, and otherwise with none.
    Start(String),
    Bytes(Vec<u8>),
    End(Result<(), Fault>),
}
