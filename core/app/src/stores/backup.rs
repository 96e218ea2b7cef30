//! The backup format: lines of JSON, written and read one at a time. docs/storage.md describes it.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use gomoku_records::Tree;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::game::LibraryGame;
use crate::saves::{Damage, SmallFile, decode_up_to, encode};
use crate::stores::boards::{Head, PartsDecoder};
use crate::stores::library::{MAX_GAME_BYTES, read_game};
use crate::stores::migration;

const VERSION: u64 = 2;
const MARK: &[u8] = br#"{"gomoku":"backup","#;
const PART_START: &[u8] = br#"{"part":"#;
const BOARD_START: &[u8] = br#"{"board":"#;
pub(crate) const LAST_LINE: &[u8] = b"{\"end\":true}\n";

/// The small files that a backup includes: all but those that describe only this device.
pub(crate) const BACKED_UP_FILES: [SmallFile; 7] = [
    SmallFile::Settings,
    SmallFile::Rating,
    SmallFile::Progress,
    SmallFile::Training,
    SmallFile::VsComputer,
    SmallFile::SameScreen,
    SmallFile::Online,
];

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Header {
    gomoku: String,
    version: u64,
    /// Version 1 only: the number of game lines that follow. `boards` is the number of board lines.
    #[serde(default, skip_serializing)]
    game_files: u32,
    #[serde(default, skip_serializing)]
    boards: u32,
    files: BTreeMap<String, Value>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PartLine<'a> {
    part: u32,
    base64: &'a str,
}

/// The contents, in a backup, of one of the small files that are read at launch.
#[derive(Clone, Debug)]
pub(crate) struct BackedUpFile {
    pub(crate) file: SmallFile,
    pub(crate) bytes: Vec<u8>,
}

/// One item read from a backup.
pub(crate) enum Item {
    SmallFiles(Vec<BackedUpFile>),
    Game {
        game: Box<LibraryGame>,
        has_lasting_id: bool,
    },
    /// An analysis board. `head` is `None` in a version 1 backup.
    Board {
        tree: Arc<Tree>,
        head: Option<Box<Head>>,
    },
}

pub(crate) fn first_line(small_files: &[BackedUpFile]) -> Vec<u8> {
    let mut files = BTreeMap::new();
    for BackedUpFile { file, bytes } in small_files {
        if let Ok(json) = serde_json::from_slice(bytes) {
            files.insert(file.name().to_owned(), json);
        }
    }
    encode(&Header { gomoku: "backup".into(), version: VERSION, game_files: 0, boards: 0, files })
}

pub(crate) fn part_line(part: u32, bytes: &[u8]) -> Vec<u8> {
    encode(&PartLine { part, base64: &BASE64_STANDARD.encode(bytes) })
}

/// The backup line for a board's head. It is written after the lines for the board's parts.
pub(crate) fn board_line(head: &Head) -> Vec<u8> {
    [BOARD_START, head.write().trim_ascii_end(), b"}\n"].concat()
}

/// Whether a file that starts with these bytes is a backup.
pub(crate) fn is_backup(start: &[u8]) -> bool {
    trim(start).starts_with(MARK)
}

/// Strips the byte-order mark and the line endings that a text editor may have added to a line.
fn trim(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

/// Parses a backup from chunks of bytes. A damaged line loses only the game or board that it holds.
#[derive(Default)]
pub(crate) struct BackupReader {
    /// The bytes so far of a line that is still incomplete.
    line: Vec<u8>,
    section: Section,
    parts: PartsDecoder,
    items: VecDeque<Result<Item, Damage>>,
}

#[derive(Default, PartialEq, Eq)]
enum Section {
    #[default]
    Header,
    /// The body of a version 1 backup, with the number of lines of each kind that remain.
    Version1 {
        game_files: u32,
        boards: u32,
    },
    Records,
    /// The end marker has been read. Reading continues, since two backups may be concatenated.
    Whole,
    Done,
}

impl BackupReader {
    pub(crate) fn push(&mut self, bytes: &[u8]) {
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(piece);
            if piece.ends_with(b"\n") {
                self.end_line();
            }
        }
        if self.line.len() > MAX_GAME_BYTES {
            self.give_up(Damage::TooLarge);
        }
    }

    pub(crate) fn finish(&mut self) {
        self.end_line();
        match self.section {
            Section::Whole | Section::Version1 { game_files: 0, boards: 0 } | Section::Done => {
                self.section = Section::Done;
            }
            _ => self.give_up(Damage::CutShort),
        }
    }

    pub(crate) fn next_item(&mut self) -> Option<Result<Item, Damage>> {
        self.items.pop_front()
    }

    /// Whether every item has been taken, and no more of the file is wanted.
    pub(crate) fn is_done(&self) -> bool {
        self.section == Section::Done && self.items.is_empty()
    }

    fn give_up(&mut self, damage: Damage) {
        self.items.push_back(Err(damage));
        self.line.clear();
        self.section = Section::Done;
    }

    fn end_line(&mut self) {
        let whole = std::mem::take(&mut self.line);
        let line = trim(&whole);
        match &mut self.section {
            Section::Done => {}
            _ if line.is_empty() => {}
            _ if line.starts_with(MARK) => self.read_header(line),
            Section::Version1 { game_files: left @ 1.., .. } => {
                *left -= 1;
                for game in migration::read_games(*left, line) {
                    let item = |game| Item::Game { game: Box::new(game), has_lasting_id: false };
                    self.items.push_back(game.map(item).map_err(|remains| remains.damage));
                }
            }
            Section::Version1 { boards, .. } => {
                *boards = boards.saturating_sub(1);
                let tree = migration::read_board(line).transpose();
                self.items.extend(tree.map(|tree| Ok(Item::Board { tree: tree?, head: None })));
            }
            Section::Header | Section::Records | Section::Whole => self.read_record(line),
        }
    }

    fn read_header(&mut self, line: &[u8]) {
        self.section = Section::Records;
        let header: Header = match decode_up_to(MAX_GAME_BYTES, line, VERSION) {
            Ok(header) => header,
            Err(Damage::Newer) => return self.give_up(Damage::Newer),
            Err(damage) => return self.items.push_back(Err(damage)),
        };
        if header.version == 1 {
            self.section =
                Section::Version1 { game_files: header.game_files, boards: header.boards };
        }
        let mut files = Vec::new();
        for file in BACKED_UP_FILES {
            if let Some(json) = header.files.get(file.name()) {
                files.push(BackedUpFile { file, bytes: encode(json) });
            }
        }
        self.items.push_back(Ok(Item::SmallFiles(files)));
    }

    fn read_record(&mut self, line: &[u8]) {
        if line == LAST_LINE.trim_ascii_end() {
            self.section = Section::Whole;
        } else if line.starts_with(PART_START) {
            self.read_part(line);
        } else if let Some(rest) = line.strip_prefix(BOARD_START) {
            let parts = std::mem::take(&mut self.parts);
            let head = Head::read(rest.strip_suffix(b"}").unwrap_or_default());
            self.items.push_back(head.and_then(|head| {
                Ok(Item::Board { tree: parts.finish(&head)?, head: Some(head.into()) })
            }));
        } else {
            let item = |game| Item::Game { game: Box::new(game), has_lasting_id: true };
            self.items.push_back(read_game(line).map(item));
        }
    }

    /// Adds one part to the current board's tree. A damaged part is reported later, when the
    /// checksum in the board's head fails to match.
    fn read_part(&mut self, line: &[u8]) {
        let Ok(PartLine { part, base64 }) = serde_json::from_slice(line) else { return };
        if part == 0 {
            self.parts = PartsDecoder::default();
        }
        self.parts.push(&BASE64_STANDARD.decode(base64).unwrap_or_default());
    }
}
