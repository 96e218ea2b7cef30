use std::env;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::cache::take_turn;
use super::conda;
use crate::places;

/// The one version for which conda-forge has all of these targets, and Rust's source.
const CONDA_VERSION: &str = "1.93.1";
const CONDA_TARGETS: [&str; 4] = [
    "aarch64-apple-ios",
    "aarch64-linux-android",
    "aarch64-unknown-linux-gnu",
    "wasm32-unknown-unknown",
];

/// A Rust that builds for another target.
pub(crate) enum Toolchain {
    Rustup,
    Conda(PathBuf),
}

impl Toolchain {
    pub(crate) fn with_target(sh: &Shell, target: &str) -> Result<Self> {
        let _turn = take_turn(sh, "rustup")?;
        let rustup = cmd!(sh, "rustup --quiet target add {target}").quiet();
        if !conda::is_forced() && rustup.run().is_ok() {
            let library = cmd!(sh, "rustc --print target-libdir --target {target}").read()?;
            ensure!(
                sh.path_exists(library),
                "rustup added {target}, but another Rust comes first on PATH. Put ~/.cargo/bin before it"
            );
            return Ok(Self::Rustup);
        }
        let instead = format!("rustup and run `rustup target add {target}`");
        ensure!(CONDA_TARGETS.contains(&target), "Rust lacks {target}. Install {instead}");
        let packages = ["rust".into(), "rust-src".into()].into_iter();
        let packages = packages.chain(CONDA_TARGETS.map(|target| format!("rust-std-{target}")));
        let pinned: Vec<String> = packages.map(|name| format!("{name}={CONDA_VERSION}")).collect();
        conda::install(sh, "rust", &pinned.join(" "), &instead).map(Self::Conda)
    }

    pub(crate) fn cargo<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        let Self::Conda(prefix) = self else { return Ok(sh.cmd("cargo")) };
        let path = env::var_os("PATH").unwrap_or_default();
        let path =
            env::join_paths([prefix.join("bin")].into_iter().chain(env::split_paths(&path)))?;
        let cargo = sh.cmd(prefix.join("bin/cargo")).env("PATH", path);
        Ok(cargo.env("CARGO_TARGET_DIR", self.target_folder()))
    }

    pub(crate) fn target_folder(&self) -> PathBuf {
        match self {
            Self::Rustup => places::target(),
            Self::Conda(_) => places::target().join("conda"),
        }
    }

    /// The source of Rust's standard library, and of what it bundles.
    pub(super) fn source(&self, sh: &Shell) -> Result<PathBuf> {
        let sysroot = match self {
            Self::Rustup => {
                let _turn = take_turn(sh, "rustup")?;
                cmd!(sh, "rustup --quiet component add rust-src").run()?;
                cmd!(sh, "rustc --print sysroot").read()?.into()
            }
            Self::Conda(prefix) => prefix.clone(),
        };
        Ok(sysroot.join("lib/rustlib/src/rust"))
    }
}
