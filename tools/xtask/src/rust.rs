use anyhow::Result;
use xshell::{Cmd, Shell, cmd};

use crate::{arm, notices};

/// Cargo, without the variables that describe xtask's own package. The server's TLS library
/// watches them, so it would be built again for every checkout.
pub(crate) fn cargo(sh: &Shell) -> Cmd<'_> {
    let names = std::env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let ours =
        names.filter(|name| name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_"));
    ours.fold(sh.cmd("cargo"), Cmd::env_remove)
}

pub(crate) fn format(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo fmt --all").run()?)
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cargo(sh)
        .args(["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"])
        .run()?;
    notices::check(sh)?;
    cmd!(sh, "cargo test --locked -- --include-ignored").run()?;
    cmd!(sh, "cargo test --locked --package xtask --package gomoku-elo --package gomoku-match")
        .run()?;
    cmd!(sh, "cargo test --locked --package gomoku-train --package gomoku-engine --lib --test recipe --bins")
        .run()?;
    arm::check_signature(sh)
}
