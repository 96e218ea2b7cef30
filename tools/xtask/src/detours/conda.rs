//! Programs from conda-forge.

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use xshell::{Shell, cmd};

use super::cache::cached;

/// Lets a machine where rustup and the Gradle wrapper work test the way round them.
pub(crate) fn is_forced() -> bool {
    std::env::var_os("GOMOKU_USE_CONDA").is_some()
}

/// Installs packages in a folder of their own. `instead` names the usual way to get them.
pub(super) fn install(sh: &Shell, name: &str, packages: &str, instead: &str) -> Result<PathBuf> {
    cached(sh, name, packages, |folder| {
        let micromamba = which::which("micromamba").map_err(|_| {
            anyhow!("a tool is missing. Install {instead}, or install micromamba to get round that")
        })?;
        cmd!(sh, "{micromamba} create --yes --quiet --channel conda-forge --prefix {folder}")
            .args(packages.split(' '))
            .run()
            .map_err(|error| anyhow!("{name} could not be fetched ({error}). Install {instead}"))
    })
}

pub(crate) fn gradle(sh: &Shell) -> Result<PathBuf> {
    let instead = "Gradle by running android/gradlew once, with a network";
    Ok(install(sh, "gradle", "--no-deps gradle=9.3.1", instead)?.join("bin/gradle"))
}

pub(crate) fn jdk(sh: &Shell) -> Result<PathBuf> {
    Ok(install(sh, "java", "openjdk=25", "a JDK from 21 to 25 and set JAVA_HOME")?.join("lib/jvm"))
}

pub(crate) fn actionlint(sh: &Shell) -> Result<PathBuf> {
    Ok(install(sh, "actionlint", "actionlint", "actionlint")?.join("bin/actionlint"))
}
