//! Checks that the search gives the same signature on the processor that phones have.

use std::env::consts::{ARCH, OS};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::detours::{self, Toolchain};

const TARGET: &str = "aarch64-unknown-linux-gnu";

pub(crate) fn check_signature(sh: &Shell) -> Result<()> {
    if ARCH == "aarch64" {
        println!("The tests have checked the signature on aarch64: this machine is one.");
        return Ok(());
    } else if OS != "linux" {
        println!("Skipped the signature on aarch64: qemu-user needs Linux.");
        ensure!(sh.var_os("CI").is_none(), "CI must not skip a check: run these on Linux");
        return Ok(());
    }
    let (linker, qemu, libraries) =
        match (which::which("aarch64-linux-gnu-gcc"), which::which("qemu-aarch64")) {
            (Ok(gcc), Ok(qemu)) => (gcc, qemu, "/usr/aarch64-linux-gnu".into()),
            _ => detours::arm_tools(sh)?,
        };
    let toolchain = Toolchain::with_target(sh, TARGET)?;
    (toolchain.cargo(sh)?.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", linker))
        .args(["build", "--locked", "--bin", "gomoku", "--target", TARGET])
        .run()?;
    let program = toolchain.target_folder().join(TARGET).join("debug/gomoku");
    let emulated = signature(&cmd!(sh, "{qemu} -L {libraries} {program} bench").read()?)?;
    let native = signature(&cmd!(sh, "cargo run --quiet --locked -- bench").read()?)?;
    ensure!(emulated == native, "aarch64 gives {emulated:?}, but this machine gives {native:?}");
    println!("{emulated}, here and on aarch64");
    Ok(())
}

fn signature(report: &str) -> Result<String> {
    let line = report.lines().find(|line| line.starts_with("Signature"));
    line.map(String::from).context("gomoku bench printed no signature")
}
