use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// The repository. Cargo names it at run time, so one build of xtask serves any checkout.
pub(crate) fn root() -> PathBuf {
    let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    Path::new(&xtask).ancestors().nth(2).expect("xtask is in tools/").to_owned()
}

/// Where Cargo builds.
pub(crate) fn target() -> PathBuf {
    root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where Gradle builds.
pub(crate) fn android_build() -> PathBuf {
    root().join("android/app/build")
}

pub(crate) fn home() -> Result<PathBuf> {
    env::home_dir().context("there is no home folder: set HOME")
}

/// Tools that xtask has fetched or made. It is safe to delete.
pub(crate) fn cache() -> Result<PathBuf> {
    Ok(home()?.join(".cache/gomoku"))
}
