//! `analyses.json` and `analysis-N.json`.

use gomoku_records::Tree;
use serde::{Deserialize, Serialize};

use crate::saves::{Damage, decode, decode_up_to, encode};

const VERSION: u64 = 1;
/// The largest tree takes 5 MB, which leaves room for its comments.
pub(super) const MAX_TREE_BYTES: usize = 32 << 20;

/// All that is read of the analysis boards at launch.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Index {
    /// The boards are numbered from 0, with no gaps, up to this.
    pub(super) next: u32,
    /// The one that was changed last comes last.
    pub(super) boards: Vec<Summary>,
    /// The board that was open last, and the place in it.
    pub(super) last: Option<(u32, Vec<u16>)>,
    pub(super) is_in_view: bool,
}

/// A board's number, the day it was changed, its size, its moves and its title.
pub(super) type Summary = (u32, i64, u8, usize, String);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredIndex {
    version: u64,
    lines: u8,
    index: Index,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBoard {
    version: u64,
    /// A deleted board leaves none.
    sgf: Option<String>,
}

pub(super) fn write_index(index: &Index, lines: u8) -> Vec<u8> {
    encode(&StoredIndex { version: VERSION, lines, index: index.clone() })
}

pub(super) fn read_index(bytes: &[u8]) -> Result<(Index, u8), Damage> {
    let StoredIndex { index, lines, .. } = decode(bytes, VERSION)?;
    Ok((index, lines))
}

pub(super) fn write_board(tree: Option<&Tree>) -> Vec<u8> {
    encode(&StoredBoard { version: VERSION, sgf: tree.map(Tree::to_sgf) })
}

pub(crate) fn read_board(bytes: &[u8]) -> Result<Option<Tree>, Damage> {
    let StoredBoard { sgf, .. } = decode_up_to(MAX_TREE_BYTES, bytes, VERSION)?;
    sgf.map(|sgf| Tree::from_sgf(&sgf).map_err(|_| Damage::Garbled)).transpose()
}
