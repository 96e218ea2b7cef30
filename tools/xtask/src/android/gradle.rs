use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

use super::{jdk, sdk};
use crate::{detours, places};

/// Gradle, with a JDK that suits it.
pub(super) struct Gradle {
    program: PathBuf,
    jdk: PathBuf,
}

impl Gradle {
    pub(super) fn find(sh: &Shell) -> Result<Self> {
        let jdk = jdk::installed().map_or_else(|| detours::jdk(sh), Ok)?;
        let wrapper = if cfg!(windows) { "android/gradlew.bat" } else { "android/gradlew" };
        let gradle = Self { program: places::root().join(wrapper), jdk };
        gradle.or_else(sh, || detours::gradle(sh))
    }

    /// The wrapper's first run downloads Gradle, so its progress and its errors are shown.
    fn or_else(self, sh: &Shell, detour: impl FnOnce() -> Result<PathBuf>) -> Result<Self> {
        if detours::conda_is_forced() {
            return Ok(Self { program: detour()?, ..self });
        }
        let Err(failure) = self.bare(sh).arg("--version").run() else { return Ok(self) };
        println!("The Gradle wrapper failed, as shown above. Trying conda-forge's Gradle.");
        Ok(Self { program: detour().with_context(|| failure.to_string())?, ..self })
    }

    pub(super) fn jdk(&self) -> &Path {
        &self.jdk
    }

    /// A command that builds `android/`.
    pub(super) fn command<'a>(&self, sh: &'a Shell) -> Result<Cmd<'a>> {
        let gradle = self.bare(sh).args(["--project-dir", "android"]);
        Ok(match sdk::sdk() {
            Some(sdk) => gradle.env("ANDROID_HOME", sdk),
            None => (gradle.env("ANDROID_HOME", detours::stand_in_sdk(sh, self.bare(sh))?))
                .arg("-Pandroid.builder.sdkDownload=false"),
        })
    }

    fn bare<'a>(&self, sh: &'a Shell) -> Cmd<'a> {
        sh.cmd(&self.program).env("JAVA_HOME", &self.jdk)
    }
}

#[test]
fn a_wrapper_that_fails_is_named_even_if_the_way_round_fails_too() {
    let gradle = Gradle { program: "no-such-gradlew".into(), jdk: PathBuf::new() };
    let error =
        gradle.or_else(&Shell::new().unwrap(), || anyhow::bail!("no micromamba")).err().unwrap();
    assert!(
        ["no-such-gradlew", "no micromamba"].iter().all(|it| format!("{error:#}").contains(it))
    );
}
