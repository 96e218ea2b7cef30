//! Game records, as other programs write them and as we do. docs/formats.md lists the formats.
//!
//! ```
//! let draft = gomoku_records::read(b"1. h8 i9 2. j10").unwrap();
//! let (record, _notes) = draft.settle(Default::default()).unwrap();
//! assert_eq!(record.game.move_text(), "h8 i9 j10");
//! ```

mod contest;
mod draft;
mod encoding;
mod fault;
mod move_text;
mod note;
mod psq;
mod public;
mod record;
mod renjunet;
mod renlib;
mod settings;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;
mod yixin;

use std::sync::Arc;

pub use self::draft::Draft;
pub use self::fault::{Fault, Flaw, MAX_GAMES, MAX_NESTING};
pub use self::move_text::words;
pub use self::note::Note;
pub use self::public::{Format, MAX_RECORD_BYTES, Wishes};
pub use self::record::Record;
pub use self::tree::{MAX_TREE_MOVES, Move, NodeId, Notes, Tree};

/// One game of a file.
#[derive(Clone, Debug)]
pub struct Entry(Content);

#[derive(Clone, Debug)]
enum Content {
    Sgf(sgf::Unread),
    Read(Box<Result<Draft, Fault>>),
}

impl Entry {
    pub fn read(&self) -> Result<Draft, Fault> {
        match &self.0 {
            Content::Sgf(game) => game.read(),
            Content::Read(draft) => (**draft).clone(),
        }
    }
}

impl From<Result<Draft, Fault>> for Entry {
    fn from(draft: Result<Draft, Fault>) -> Self {
        Self(Content::Read(draft.and_then(Draft::keep_passes).into()))
    }
}

/// Reads the first game of a file.
pub fn read(bytes: &[u8]) -> Result<Draft, Fault> {
    let games = split(bytes)?;
    let mut draft = games.first().ok_or(Fault::NoMoves)?.read()?;
    draft.notes.extend((games.len() > 1).then_some(Note::SeveralGames));
    Ok(draft)
}

/// Finds the games of a file in any of the formats, which its content tells apart.
pub fn split(bytes: &[u8]) -> Result<Vec<Entry>, Fault> {
    if bytes.len() > MAX_RECORD_BYTES as usize {
        return Err(Fault::TooLarge);
    } else if let Some(draft) = renlib::read_lib(bytes) {
        return Ok(vec![draft.into()]);
    }
    if let Some(fault) = other_kind_of_file(bytes) {
        return Err(fault);
    }
    let text: Arc<str> = encoding::decode(bytes).into();
    let is_binary = || bytes.iter().any(|byte| matches!(byte, 0..=8 | 14..=25));
    let games = match split_text(&text) {
        Err(Fault::NoMoves) if is_binary() => Err(Fault::NotARecord),
        games => games,
    };
    // A .pos file has no mark of its own. A text of its length has one, or is mostly moves.
    let is_text = |games: &Vec<Entry>| {
        games[0].read().is_ok_and(|it| it.size.is_some() || 4 * it.stones() >= bytes.len())
    };
    match (renlib::read_pos(bytes), games) {
        (Some(draft), games) if !games.as_ref().is_ok_and(is_text) => Ok(vec![draft.into()]),
        (_, Ok(games)) if games.len() > MAX_GAMES => Err(Fault::TooManyGames),
        (_, games) => games,
    }
}

fn other_kind_of_file(bytes: &[u8]) -> Option<Fault> {
    use infer::{archive, image};
    let archives =
        [archive::is_zip, archive::is_gz, archive::is_rar, archive::is_7z, archive::is_xz];
    let pictures = [image::is_png, image::is_jpeg, image::is_webp, image::is_heif, image::is_gif];
    if archives.iter().any(|is_archive| is_archive(bytes)) {
        Some(Fault::Archive)
    } else if pictures.iter().any(|is_picture| is_picture(bytes)) {
        Some(Fault::Picture)
    } else {
        None
    }
}

fn split_text(text: &Arc<str>) -> Result<Vec<Entry>, Fault> {
    let entry = |game: Result<_, _>| {
        game.map_or_else(|fault| Err(fault).into(), |it| Entry(Content::Sgf(it)))
    };
    let games = Vec::from_iter(sgf::split(text).take(MAX_GAMES + 1).map(entry));
    if !games.is_empty() {
        return Ok(games);
    }
    let games = psq::read(text)
        .or_else(|| contest::read(text))
        .map(Ok)
        .or_else(|| renjunet::read(text))
        .or_else(|| Some(Ok(vec![yixin::read(text)?])));
    // Any long run of bytes has a letter before a digit somewhere.
    let is_noise = || {
        text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count() > 1 + text.len() / 100
    };
    let games = games.unwrap_or_else(|| {
        if is_noise() { Err(Fault::NotARecord) } else { move_text::read(text) }
    })?;
    if games.is_empty() {
        Err(Fault::NoMoves)
    } else {
        Ok(games.into_iter().map(Entry::from).collect())
    }
}
