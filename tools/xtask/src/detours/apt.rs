//! Programs from Debian's packages, on a machine where we may install them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

pub(super) const INSTALL: &str =
    "apt-get update -qq && apt-get install -qq --no-install-recommends";

/// Only in CI, since it changes the machine. `instead` names the usual way to get it.
fn install(sh: &Shell, packages: &str, instead: &str) -> Result<()> {
    let may = sh.var_os("CI").is_some() && which::which("apt-get").is_ok();
    ensure!(may, "a tool is missing. Install {instead}");
    let script = format!("{INSTALL} {packages}");
    (cmd!(sh, "sh -c {script}").env("DEBIAN_FRONTEND", "noninteractive").ignore_stdout().run())
        .with_context(|| format!("{packages} could not be fetched. Install {instead}"))
}

pub(crate) fn caddy(sh: &Shell) -> Result<PathBuf> {
    install(sh, "caddy curl", "Caddy and curl")?;
    Ok(which::which("caddy")?)
}

pub(crate) fn chromium(sh: &Shell) -> Result<PathBuf> {
    install(sh, "chromium fonts-dejavu-core", "Chromium, or name it in GOMOKU_CHROMIUM")?;
    Ok(which::which("chromium")?)
}

/// Does nothing if they are there.
pub(crate) fn other_browsers(sh: &Shell) -> Result<()> {
    let has = |names: &[&str]| names.iter().any(|name| which::which(name).is_ok());
    if has(&["firefox-esr", "firefox"]) && has(&["WebKitWebDriver"]) && has(&["Xvfb"]) {
        return Ok(());
    }
    install(sh, "firefox-esr webkit2gtk-driver xvfb", "Firefox, WebKitGTK's driver and Xvfb")
}

pub(crate) fn postgres(sh: &Shell) -> Result<()> {
    install(sh, "postgresql", "PostgreSQL, with initdb on the PATH")
}
