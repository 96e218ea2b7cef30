//! The Rust parts of the app.

use std::env::consts::EXE_SUFFIX;
use std::path::Path;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use xshell::Shell;

use super::sdk;
use crate::bindings::{self, LIBRARY};
use crate::detours::{self, Toolchain};
use crate::places;

/// The lowest API level that the app installs on.
const MIN_SDK: u32 = 28;

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Abi {
    #[value(name = "arm64-v8a")]
    Arm64,
    #[value(name = "armeabi-v7a")]
    Armv7,
    #[value(name = "x86_64")]
    X86_64,
}

impl Abi {
    /// All with an NDK, and arm64 alone with its stand-in.
    pub(super) fn buildable() -> &'static [Self] {
        if sdk::ndk_tools().is_some() { Self::value_variants() } else { &[Self::Arm64] }
    }

    pub(super) fn name(self) -> &'static str {
        self.names().0
    }

    /// Clang itself, since the wrappers that name a target are broken on Windows in NDK r25.
    fn link_with_ndk(self, tools: &Path) -> Vec<String> {
        let clang = tools.join(format!("clang{EXE_SUFFIX}"));
        vec![
            format!("-Clinker={}", clang.display()),
            format!("-Clink-arg=--target={}{MIN_SDK}", self.names().2),
        ]
    }

    /// What Android, Rust and Clang call it.
    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Arm64 => ("arm64-v8a", "aarch64-linux-android", "aarch64-linux-android"),
            Self::Armv7 => ("armeabi-v7a", "armv7-linux-androideabi", "armv7a-linux-androideabi"),
            Self::X86_64 => ("x86_64", "x86_64-linux-android", "x86_64-linux-android"),
        }
    }
}

pub(crate) fn generate_bindings(sh: &Shell) -> Result<()> {
    let library = bindings::host_library(sh)?;
    sh.copy_file(&library, sh.create_dir(places::android_build().join("core/host"))?)?;
    bindings::generate(sh, &library, "kotlin", &places::android_build().join("core/kotlin"))
}

pub(crate) fn build_libraries(sh: &Shell, abis: &[Abi]) -> Result<()> {
    let out = places::android_build().join("core/jniLibs");
    sh.remove_path(&out)?;
    for &abi in abis {
        let (name, target, _) = abi.names();
        ensure!(
            Abi::buildable().contains(&abi),
            "{name} needs the NDK: install it with Android Studio's SDK Manager, or set ANDROID_NDK_HOME"
        );
        let toolchain = Toolchain::with_target(sh, target)?;
        let linking = match sdk::ndk_tools() {
            Some(tools) => abi.link_with_ndk(&tools),
            None => detours::link_without_ndk(sh, &toolchain)?,
        };
        // `-z name=value` reads the same to Clang and to a bare linker.
        (toolchain.cargo(sh)?.args(["rustc", "--locked", "--release", "--target", target]))
            .args(["--package", "gomoku-bindings", "--crate-type", "cdylib", "--"])
            .args(["-Cstrip=symbols", "-Clink-args=-z max-page-size=16384 -z defs"])
            .args(linking)
            .run()?;
        let built = toolchain.target_folder().join(format!("{target}/release/lib{LIBRARY}.so"));
        sh.copy_file(built, sh.create_dir(out.join(name))?)?;
    }
    Ok(())
}

#[test]
fn the_ndk_links_with_no_wrapper_script() {
    let flags = Abi::Armv7.link_with_ndk(Path::new(""));
    assert_eq!(
        flags,
        [
            format!("-Clinker=clang{EXE_SUFFIX}"),
            "-Clink-arg=--target=armv7a-linux-androideabi28".into()
        ]
    );
}
