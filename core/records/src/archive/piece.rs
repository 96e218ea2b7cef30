use crate::fault::Fault;

/// The usual size of a piece, small enough that parsing its games takes only a few milliseconds.
pub(super) const PIECE_BYTES: usize = 32 * 1_024;

/// One item of an unpacker's output. Each file comes as a `Start`, its `Bytes`, and an `End`.
#[derive(Debug, PartialEq, Eq)]
pub enum Piece {
    /// The start of a file, with its name if it is in a zip, and otherwise an empty string.
    Start(String),
    Bytes(Vec<u8>),
    End(Result<(), Fault>),
}
