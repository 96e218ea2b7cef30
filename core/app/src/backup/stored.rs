//! A backup: a line of JSON for its header, and one for each file that it holds.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::saves::{Damage, decode_up_to, encode};

const VERSION: u64 = 1;
const MARK: &str = r#"{"gomoku":"backup","#;

/// The files that are read at launch, less the indexes and the unfinished games.
pub(super) const SMALL_FILES: [&str; 4] = ["settings", "rating", "progress", "training"];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    gomoku: String,
    version: u64,
    /// How many lines of each kind follow.
    game_files: usize,
    boards: usize,
    files: BTreeMap<String, Value>,
}

/// The bytes of each file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contents {
    pub(crate) small_files: Vec<(&'static str, Vec<u8>)>,
    pub(crate) game_files: Vec<Vec<u8>>,
    pub(crate) boards: Vec<Vec<u8>>,
}

pub(super) fn write(Contents { small_files, game_files, boards }: &Contents) -> Vec<u8> {
    let parse = |(name, bytes): &(&str, Vec<u8>)| {
        Some(((*name).to_owned(), serde_json::from_slice(bytes).ok()?))
    };
    let files = small_files.iter().filter_map(parse).collect();
    let header = Header {
        gomoku: "backup".into(),
        version: VERSION,
        game_files: game_files.len(),
        boards: boards.len(),
        files,
    };
    [encode(&header), game_files.concat(), boards.concat()].concat()
}

/// Nothing, unless the bytes are a backup. An editor may have given it a byte-order mark.
pub(crate) fn read(bytes: &[u8]) -> Option<Result<Contents, Damage>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    bytes.starts_with(MARK.as_bytes()).then(|| {
        let mut lines =
            bytes.split(|&byte| byte == b'\n').filter(|line| !line.trim_ascii().is_empty());
        let header: Header = decode_up_to(bytes.len(), lines.next().unwrap_or_default(), VERSION)?;
        let mut game_files = Vec::from_iter(lines.map(<[u8]>::to_vec));
        if header.game_files.checked_add(header.boards) != Some(game_files.len()) {
            return Err(Damage::Garbled);
        }
        let boards = game_files.split_off(header.game_files);
        let small_files = SMALL_FILES
            .into_iter()
            .filter_map(|name| Some((name, encode(header.files.get(name)?))));
        Ok(Contents { small_files: small_files.collect(), game_files, boards })
    })
}
