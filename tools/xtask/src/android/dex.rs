//! Just enough of the dex format to list the names that a file holds.

use std::collections::BTreeSet;

use anyhow::{Context, Result};

/// Where the header keeps the length of each table. The table's offset follows it.
const STRINGS: usize = 0x38;
const TYPES: usize = 0x40;
const FIELDS: usize = 0x50;
const METHODS: usize = 0x58;
const CLASSES: usize = 0x60;

/// The classes that a dex file defines (`Lcom/x/Y;`), and their members (`Lcom/x/Y;name`).
pub(super) fn names(bytes: &[u8]) -> Result<BTreeSet<String>> {
    Dex(bytes).names().context("a dex file is cut short")
}

struct Dex<'a>(&'a [u8]);

impl Dex<'_> {
    fn names(&self) -> Option<BTreeSet<String>> {
        let classes = self.entries(CLASSES, 32)?.map(|entry| self.type_name(self.number(entry)?));
        let mut names: BTreeSet<String> = classes.collect::<Option<_>>()?;
        for entry in self.entries(FIELDS, 8)?.chain(self.entries(METHODS, 8)?) {
            let class = self.type_name(self.number(entry)? & 0xFFFF)?;
            if names.contains(&class) {
                names.insert(class + &self.string(self.number(entry + 4)?)?);
            }
        }
        Some(names)
    }

    fn number(&self, at: usize) -> Option<usize> {
        Some(u32::from_le_bytes(*self.0.get(at..)?.first_chunk()?) as usize)
    }

    fn entries(&self, table: usize, size: usize) -> Option<impl Iterator<Item = usize>> {
        let start = self.number(table + 4)?;
        Some((0..self.number(table)?).map(move |index| start + index * size))
    }

    fn type_name(&self, index: usize) -> Option<String> {
        self.string(self.number(self.number(TYPES + 4)? + 4 * index)?)
    }

    fn string(&self, index: usize) -> Option<String> {
        let data = self.0.get(self.number(self.number(STRINGS + 4)? + 4 * index)?..)?;
        // The length comes first, in bytes of which all but the last have their top bit set.
        let text = &data[data.iter().position(|byte| byte & 0x80 == 0)? + 1..];
        Some(String::from_utf8_lossy(text.split(|&byte| byte == 0).next()?).into_owned())
    }
}
