//! One page of a collection's index: the searchable summaries of a range of record numbers.
//!
//! An index of 250,000 rows must load quickly, so a page makes few allocations and stores each
//! distinct string once.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::id::Id;

/// The version of the page format. A stored page with another version is rebuilt from its records.
/// Raise this whenever the contents of a summary change.
const LAYOUT: u8 = 1;
const WORDS: usize = 4;

/// What the index keeps of one record.
#[derive(Clone, Debug, Default)]
pub(crate) struct Summary {
    pub(crate) id: Id,
    /// The time by which lists are sorted.
    pub(crate) time_ms: u64,
    /// Strings that many records share, such as players' names. A page stores each only once.
    pub(crate) words: [String; WORDS],
    /// Bytes whose format depends on the kind of record. They are empty if the record is
    /// unreadable.
    pub(crate) details: Vec<u8>,
}

/// A record's [`Summary`] as it is stored in an index page, with the record's number.
#[derive(Clone, Copy)]
pub(crate) struct IndexRow<'a> {
    /// The number in the record's database key. Unlike `id`, it is valid only on this device.
    pub(crate) number: u32,
    pub(crate) id: Id,
    pub(crate) time_ms: u64,
    /// Indexes into `all_words`.
    pub(crate) words: [u16; WORDS],
    all_words: &'a [String],
    pub(crate) details: &'a [u8],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct IndexPage {
    words: Vec<String>,
    rows: Vec<StoredRow>,
    #[serde(with = "serde_bytes")]
    details: Vec<u8>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredRow {
    number: u32,
    #[serde(with = "postcard::fixint::le")]
    id: u64,
    time_ms: u64,
    words: [u16; WORDS],
    details_length: u32,
}

impl Summary {
    pub(crate) fn of_unreadable(bytes: &[u8]) -> Self {
        Self { id: Id::derive(&[bytes]), ..Self::default() }
    }

    pub(crate) fn row(&self, number: u32) -> IndexRow<'_> {
        IndexRow {
            number,
            id: self.id,
            time_ms: self.time_ms,
            words: [0, 1, 2, 3],
            all_words: &self.words,
            details: &self.details,
        }
    }
}

impl<'a> IndexRow<'a> {
    pub(crate) fn word(&self, index: usize) -> &'a str {
        self.all_words.get(usize::from(self.words[index])).map_or("", String::as_str)
    }
}

impl IndexPage {
    pub(super) fn of<'a>(rows: impl Iterator<Item = IndexRow<'a>>) -> Self {
        let mut page = Self::default();
        let mut places = BTreeMap::new();
        for row in rows {
            let words = std::array::from_fn(|index| {
                let word = row.word(index);
                *places.entry(word).or_insert_with(|| {
                    page.words.push(word.into());
                    page.words.len() as u16 - 1
                })
            });
            page.details.extend(row.details);
            page.rows.push(StoredRow {
                number: row.number,
                id: row.id.0,
                time_ms: row.time_ms,
                words,
                details_length: row.details.len() as u32,
            });
        }
        page
    }

    pub(crate) fn len(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn words(&self) -> &[String] {
        &self.words
    }

    /// The page's rows, in order of record number.
    pub(crate) fn rows(&self) -> impl Iterator<Item = IndexRow<'_>> {
        let mut rest = &self.details[..];
        self.rows.iter().map(move |row| IndexRow {
            number: row.number,
            id: Id(row.id),
            time_ms: row.time_ms,
            words: row.words,
            all_words: &self.words,
            details: rest.split_off(..row.details_length as usize).unwrap_or_default(),
        })
    }

    pub(super) fn write(&self) -> Vec<u8> {
        let mut bytes = postcard::to_extend(self, vec![LAYOUT]).expect("a vector takes any value");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Decodes a stored page. Returns `None` if it is damaged or has another `LAYOUT` version.
    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (content, checksum) = bytes.split_last_chunk()?;
        if crc32fast::hash(content) != u32::from_le_bytes(*checksum) {
            return None;
        }
        postcard::from_bytes(content.strip_prefix(&[LAYOUT])?).ok()
    }
}
