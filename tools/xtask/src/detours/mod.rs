//! Ways round a tool that a machine lacks. With the ordinary tools installed, none is taken.

mod apt;
mod arm;
mod conda;
mod ndk;
mod sdk;
mod swift;
mod toolchain;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::Shell;

pub(crate) use self::apt::{caddy, chromium, other_browsers, postgres};
pub(crate) use self::arm::arm_tools;
pub(crate) use self::conda::{actionlint, gradle, is_forced as conda_is_forced, jdk};
pub(crate) use self::ndk::{link_without_ndk, stand_in_ndk_compiler};
pub(crate) use self::sdk::stand_in_sdk;
pub(crate) use self::swift::Swift;
pub(crate) use self::toolchain::Toolchain;
use crate::places;

/// Waits until no other xtask is installing this. The turn lasts until the file is dropped.
fn take_turn(sh: &Shell, name: &str) -> Result<File> {
    let file = File::create(sh.create_dir(places::cache()?)?.join(format!("{name}.lock")))?;
    file.lock()?;
    Ok(file)
}

/// A folder in the cache. `make` fills it the first time, and again whenever `recipe` changes.
fn cached(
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
