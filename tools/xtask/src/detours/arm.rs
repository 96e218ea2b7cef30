//! Linking for aarch64 Linux, and running the result, with no cross compiler installed.

use std::path::PathBuf;

use anyhow::Result;
use xshell::{Shell, cmd};

use super::cache::cached;
use super::conda;
use super::ndk::stand_in_ndk_compiler;

/// A linker, qemu-user, and the folder of the C library that qemu must load.
pub(crate) fn arm_tools(sh: &Shell) -> Result<(PathBuf, PathBuf, PathBuf)> {
    let instead = "qemu-user and gcc-aarch64-linux-gnu";
    let qemu = conda::install(sh, "qemu", "qemu-execve-aarch64=10.2.2", instead)?;
    let zig = stand_in_ndk_compiler(sh)?;
    let script = format!("#!/bin/sh\nexec {zig:?} cc -target aarch64-linux-gnu.2.28 \"$@\"\n");
    let folder = cached(sh, "arm-linker", &script, |folder| {
        sh.write_file(folder.join("cc"), &script)?;
        Ok(cmd!(sh, "chmod +x {folder}/cc").run()?)
    })?;
    let libraries = qemu.join("aarch64-conda-linux-gnu/sysroot");
    Ok((folder.join("cc"), qemu.join("bin/qemu-execve-aarch64"), libraries))
}
