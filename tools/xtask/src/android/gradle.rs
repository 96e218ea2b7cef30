use std::env;
use std::path::{Path, PathBuf};

use anyhow::Result;
use xshell::{Cmd, Shell};

use super::sdk;
use crate::{detours, places};

/// Robolectric needs it for Android 16.
const OLDEST_JAVA: u32 = 21;
/// The newest that our version of Gradle runs on.
const NEWEST_JAVA: u32 = 25;

/// Gradle, with a JDK that suits it.
pub(super) struct Gradle {
    program: PathBuf,
    jdk: PathBuf,
}

impl Gradle {
    pub(super) fn find(sh: &Shell) -> Result<Self> {
        let jdk = installed_jdk().map_or_else(|| detours::jdk(sh), Ok)?;
        let wrapper = if cfg!(windows) { "android/gradlew.bat" } else { "android/gradlew" };
        let gradle = Self { program: places::root().join(wrapper), jdk };
        let try_wrapper = gradle.bare(sh).arg("--version").quiet().ignore_stdout().ignore_stderr();
        if !detours::conda_is_forced() && try_wrapper.run().is_ok() {
            return Ok(gradle);
        }
        Ok(Self { program: detours::gradle(sh)?, ..gradle })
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

fn installed_jdk() -> Option<PathBuf> {
    let named = env::var_os("JAVA_HOME").map(PathBuf::from);
    let javac = which::which("javac").ok().and_then(|javac| javac.canonicalize().ok());
    let on_path = javac.and_then(|javac| Some(javac.parent()?.parent()?.to_owned()));
    let studio = [
        "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "/opt/android-studio/jbr",
        "C:/Program Files/Android/Android Studio/jbr",
    ];
    let on_mac = sdk::children("/Library/Java/JavaVirtualMachines".into());
    (named.into_iter().chain(on_path).chain(studio.map(PathBuf::from)))
        .chain(sdk::children("/usr/lib/jvm".into()))
        .chain(on_mac.into_iter().map(|bundle| bundle.join("Contents/Home")))
        .find(|jdk| java_version(jdk).is_some_and(|n| (OLDEST_JAVA..=NEWEST_JAVA).contains(&n)))
}

fn java_version(jdk: &Path) -> Option<u32> {
    // A runtime without a compiler has a release file too.
    which::which_in("javac", Some(jdk.join("bin")), jdk).ok()?;
    let release = std::fs::read_to_string(jdk.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(['.', '"', '-']).next()?.parse().ok()
}
