//! Building `gomoku-bindings`, and generating foreign code from it.

use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::places;

pub(crate) const LIBRARY: &str = "gomoku_bindings";

/// Builds the shared library for this machine. It keeps its symbols, which the generator reads.
pub(crate) fn host_library(sh: &Shell) -> Result<PathBuf> {
    cmd!(sh, "cargo rustc --locked --package gomoku-bindings --crate-type cdylib").run()?;
    Ok(places::target().join(format!("debug/{DLL_PREFIX}{LIBRARY}{DLL_SUFFIX}")))
}

pub(crate) fn generate(sh: &Shell, library: &Path, language: &str, out: &Path) -> Result<()> {
    sh.remove_path(out)?;
    cmd!(sh, "cargo run --locked --package gomoku-bindgen -- generate {library}")
        .args(["--no-format", "--config", "bindings/bindgen.toml", "--language", language])
        .arg("--out-dir")
        .arg(out)
        .run()?;
    Ok(())
}
