//! A folder of weights, laid out as `core/engine/weights` is.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use gomoku_engine::training::Searcher;

pub(crate) const SHIPPED: &str = "core/engine/weights";

#[derive(clap::Args, Clone, Copy)]
pub(crate) struct Judge {
    /// Judge by the network, in the games that it plays, and not by the tables
    #[arg(long)]
    pub(crate) network: bool,
}

pub(crate) struct Folder {
    pub(crate) weights: Vec<u8>,
    pub(crate) renju: Vec<u8>,
    pub(crate) margins: String,
    pub(crate) network: Vec<u8>,
    pub(crate) network_margins: String,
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
            network: read("network.bin")?,
            network_margins: String::from_utf8(read("network-margins.txt")?)?,
            source: path.into(),
        })
    }

    /// A stop at any moment leaves each file whole.
    pub(crate) fn write(&self, path: &Path) -> Result<()> {
        let write = |(name, bytes)| {
            fs::create_dir_all(path)?;
            fs::write(path.join("draft"), bytes)?;
            fs::rename(path.join("draft"), path.join(name))
        };
        self.files()
            .into_iter()
            .try_for_each(write)
            .with_context(|| format!("can't write into {path:?}"))
    }

    fn files(&self) -> [(&'static str, &[u8]); 5] {
        [
            ("weights.bin", &self.weights),
            ("renju.bin", &self.renju),
            ("margins.txt", self.margins.as_bytes()),
            ("network.bin", &self.network),
            ("network-margins.txt", self.network_margins.as_bytes()),
        ]
    }

    /// One that judges by the tables.
    pub(crate) fn searcher(&self) -> Result<Searcher> {
        self.searcher_from_margins(&self.margins)
    }

    pub(crate) fn network_searcher(&self) -> Result<Searcher> {
        self.searcher_from_margins(&self.network_margins).map(Searcher::with_network)
    }

    pub(crate) fn searcher_for(&self, Judge { network }: Judge) -> Result<Searcher> {
        if network { self.network_searcher() } else { self.searcher() }
    }

    pub(crate) fn margins_for(&mut self, Judge { network }: Judge) -> &mut String {
        if network { &mut self.network_margins } else { &mut self.margins }
    }

    fn searcher_from_margins(&self, margins: &str) -> Result<Searcher> {
        Searcher::new(&self.weights, &self.renju, &self.network, margins)
            .map_err(|cause| anyhow!("in {:?}, {cause}", self.source))
    }

    /// Tells one generation from another. It is the FNV-1a hash of the files.
    pub(crate) fn fingerprint(&self) -> u32 {
        let bytes = self.files().into_iter().flat_map(|(_, bytes)| bytes);
        bytes.fold(0x811C_9DC5, |hash, &byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
    }
}

#[cfg(test)]
pub(crate) fn shipped() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(SHIPPED)
}
