//! A folder of weights, laid out as `core/engine/weights` is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gomoku_engine::training::Brain;

pub(crate) const SHIPPED: &str = "core/engine/weights";

pub(crate) struct Folder {
    pub(crate) weights: Vec<u8>,
    pub(crate) renju: Vec<u8>,
    pub(crate) margins: String,
    source: PathBuf,
}

impl Folder {
    pub(crate) fn read(path: &Path) -> Result<Self> {
        let read = |name| {
            fs::read(path.join(name)).with_context(|| format!("can't read {:?}", path.join(name)))
        };
        Ok(Self {
            weights: read("weights.bin")?,
            renju: read("renju.bin")?,
            margins: String::from_utf8(read("margins.txt")?)?,
            source: path.into(),
        })
    }

    /// A stop at any moment leaves each file whole.
    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        let write = |name, bytes: &[u8]| {
            fs::create_dir_all(path)?;
            fs::write(path.join("draft"), bytes)?;
            fs::rename(path.join("draft"), path.join(name))
        };
        (write("weights.bin", &self.weights)
            .and_then(|()| write("renju.bin", &self.renju))
            .and_then(|()| write("margins.txt", self.margins.as_bytes())))
        .with_context(|| format!("can't write into {path:?}"))
    }

    pub(crate) fn brain(&self) -> Result<Brain> {
        Brain::new(&self.weights, &self.renju, &self.margins)
            .map_err(|cause| anyhow!("in {:?}, {cause}", self.source))
    }

    /// Tells one generation from another. It is the FNV-1a hash of the files.
    pub(crate) fn fingerprint(&self) -> u32 {
        let bytes = self.weights.iter().chain(&self.renju).chain(self.margins.as_bytes());
        bytes.fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

#[cfg(test)]
pub(crate) fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(SHIPPED)
}
