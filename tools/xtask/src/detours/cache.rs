//! The folder of tools that xtask has fetched or made.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

use crate::places;

/// Waits until no other xtask is installing this. The turn lasts until the file is dropped.
pub(super) fn take_turn(sh: &Shell, name: &str) -> Result<File> {
    let file = File::create(sh.create_dir(places::cache()?)?.join(format!("{name}.lock")))?;
    file.lock()?;
    Ok(file)
}

/// A folder in the cache. `make` fills it the first time, and again whenever `recipe` changes.
pub(super) fn cached(
    sh: &Shell,
    name: &str,
    recipe: &str,
    make: impl FnOnce(&Path) -> Result<()>,
) -> Result<PathBuf> {
    let (cache, _turn) = (places::cache()?, take_turn(sh, name)?);
    let (folder, receipt) = (cache.join(name), cache.join(format!("{name}.recipe")));
    if !folder.is_dir() || sh.read_file(&receipt).ok().as_deref() != Some(recipe) {
        sh.remove_path(&receipt)?;
        sh.remove_path(&folder)?;
        make(&folder)?;
        sh.write_file(receipt, recipe)?;
    }
    Ok(folder)
}
