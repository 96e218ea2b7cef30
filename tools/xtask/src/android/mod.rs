//! The Android app. Gradle runs the build, and calls back here for the Rust parts.

mod apk;
mod dex;
mod gradle;
mod install;
mod native;
mod sdk;
mod signing;

use std::path::PathBuf;

use anyhow::Result;
use xshell::Shell;

use self::gradle::Gradle;
pub(crate) use self::native::{Abi, build_libraries, generate_bindings};
use crate::server::TestServer;
use crate::{detours, places};

const README_SCREENSHOTS: [&str; 4] = ["home", "game", "review", "result-dark"];

fn build_folder() -> PathBuf {
    places::root().join("android/app/build")
}

pub(crate) fn package_and_install(sh: &Shell) -> Result<()> {
    let apk = package(sh, &[])?;
    install::if_attached(sh, &apk)
}

/// Other tasks can go first in the same run, since Gradle is slow to warm up.
fn package(sh: &Shell, other_tasks: &[&str]) -> Result<PathBuf> {
    let gradle = Gradle::find(sh)?;
    if sdk::ndk_tools().is_none() {
        // Fail now if it can't be had, not minutes into the build.
        detours::stand_in_ndk_compiler(sh)?;
    }
    let key = signing::Key::find_or_make(sh, gradle.jdk())?;
    let abis = Abi::buildable();
    let names: Vec<&str> = abis.iter().map(|abi| abi.name()).collect();
    (gradle.command(sh)?.args(other_tasks).args(["assembleRelease", "verifyReleaseSignature"]))
        .arg(format!("-Pgomoku.abis={}", names.join(",")))
        .env("GOMOKU_KEYSTORE", key.store)
        .env("GOMOKU_KEYSTORE_PASSWORD", key.password)
        .run()?;

    let built = sh.read_binary_file(build_folder().join("outputs/apk/release/app-release.apk"))?;
    apk::check(&built, abis)?;
    let path = places::root().join("dist/gomoku.apk");
    sh.write_file(&path, &built)?;
    let megabytes = built.len() as f64 / 1e6;
    println!("Wrote {} ({megabytes:.1} MB, for {})", path.display(), names.join(", "));
    Ok(path)
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    let server = TestServer::start(sh, None)?;
    let _server = sh.push_env(TestServer::VARIABLE, &server.address);
    package(sh, &["checkFormat", "testDebugUnitTest", "--rerun", "lintDebug"]).map(drop)
}

pub(crate) fn monkey(sh: &Shell) -> Result<()> {
    run_tests(sh, "*MonkeyTest")
}

fn run_tests(sh: &Shell, pattern: &str) -> Result<()> {
    let task = ["testDebugUnitTest", "--rerun", "--tests", pattern];
    Ok(Gradle::find(sh)?.command(sh)?.args(task).run()?)
}

pub(crate) fn format(sh: &Shell) -> Result<()> {
    Ok(Gradle::find(sh)?.command(sh)?.arg("format").run()?)
}

pub(crate) fn screenshots(sh: &Shell) -> Result<()> {
    run_tests(sh, "*ScreensTest")?;
    let folder = sh.create_dir("docs/screenshots")?;
    for name in README_SCREENSHOTS {
        sh.copy_file(build_folder().join(format!("screenshots/sdk36/{name}.png")), &folder)?;
    }
    Ok(())
}
