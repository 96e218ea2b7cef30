use std::path::PathBuf;

use anyhow::Result;
use xshell::{Cmd, Shell};

use super::cache::cached;

/// A folder that the Android Gradle plugin accepts as an SDK. `gradle` assembles it.
pub(crate) fn stand_in_sdk(sh: &Shell, gradle: Cmd) -> Result<PathBuf> {
    let project = "tools/xtask/stand-in-sdk";
    let recipe = sh.read_file(format!("{project}/build.gradle.kts"))?;
    cached(sh, "android-sdk", &recipe, |folder| {
        println!("No Android SDK was found, so a stand-in is being assembled.");
        let into = format!("-Pinto={}", folder.display());
        Ok(gradle.args(["--project-dir", project, "assembleSdk", &into]).run()?)
    })
}
