use anyhow::Result;
use xshell::{Shell, cmd};

use crate::arm;
use crate::detours::Toolchain;

pub(crate) fn format(sh: &Shell) -> Result<()> {
    Ok(cmd!(sh, "cargo fmt --all").run()?)
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?;
    cmd!(sh, "cargo test --locked").run()?;
    cmd!(sh, "cargo test --locked --package xtask").run()?;
    for (target, package) in
        [("wasm32-unknown-unknown", "gomoku-app"), ("aarch64-apple-ios", "gomoku-bindings")]
    {
        let cargo = Toolchain::with_target(sh, target)?.cargo(sh)?;
        cargo.args(["check", "--locked", "--package", package, "--target", target]).run()?;
    }
    arm::check_signature(sh)
}
