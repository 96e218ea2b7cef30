//! The Android app. Gradle runs the build, and calls back here for the Rust parts.

mod apk;
mod dex;
mod gradle;
mod install;
mod jdk;
mod native;
mod sdk;
mod signing;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use self::gradle::Gradle;
pub(crate) use self::native::{Abi, build_libraries, generate_bindings};
use crate::server::TestServer;
use crate::{detours, places};

const README_SCREENSHOTS: [&str; 4] = ["home", "game", "review", "result-dark"];

pub(crate) fn package_and_install(sh: &Shell) -> Result<()> {
    let apk = package(sh, &[])?;
    install::if_attached(sh, &apk)
}

pub(crate) fn bundle(sh: &Shell) -> Result<()> {
    let gradle = Gradle::find(sh)?;
    release(sh, &gradle, &["bundleRelease"])?;
    let path = places::root().join("dist/gomoku.aab");
    sh.write_file(
        &path,
        sh.read_binary_file(
            places::android_build().join("outputs/bundle/release/app-release.aab"),
        )?,
    )?;
    // It exits with 0 for an unsigned file too.
    let jarsigner = gradle.jdk().join("bin/jarsigner");
    let verdict = cmd!(sh, "{jarsigner} -J-Duser.language=en -verify {path}").read()?;
    ensure!(verdict.contains("jar verified"), "the bundle is not signed: {verdict}");
    println!("Wrote {}", path.display());
    Ok(())
}

/// Runs tasks that build the signed release.
fn release(sh: &Shell, gradle: &Gradle, tasks: &[&str]) -> Result<()> {
    if sdk::ndk_tools().is_none() {
        // Fail now if it can't be had, not minutes into the build.
        detours::stand_in_ndk_compiler(sh)?;
    }
    let key = signing::Key::find_or_make(sh, gradle.jdk())?;
    (gradle.command(sh)?.args(tasks).arg(format!("-Pgomoku.abis={}", abi_names().join(","))))
        .env("GOMOKU_KEYSTORE", key.store)
        .env("GOMOKU_KEYSTORE_PASSWORD", key.password)
        .run()?;
    Ok(())
}

fn abi_names() -> Vec<&'static str> {
    Abi::buildable().iter().map(|abi| abi.name()).collect()
}

/// Other tasks can go first in the same run, since Gradle is slow to warm up.
fn package(sh: &Shell, other_tasks: &[&str]) -> Result<PathBuf> {
    release(
        sh,
        &Gradle::find(sh)?,
        &[other_tasks, &["assembleRelease", "verifyReleaseSignature"]].concat(),
    )?;
    let listing =
        sh.read_file(places::android_build().join("outputs/apk/release/output-metadata.json"))?;
    apk::check_version(&listing)?;
    let built =
        sh.read_binary_file(places::android_build().join("outputs/apk/release/app-release.apk"))?;
    apk::check(&built, Abi::buildable())?;
    let path = places::root().join("dist/gomoku.apk");
    sh.write_file(&path, &built)?;
    let megabytes = built.len() as f64 / 1e6;
    println!("Wrote {} ({megabytes:.1} MB, for {})", path.display(), abi_names().join(", "));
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
        sh.copy_file(
            places::android_build().join(format!("screenshots/sdk36/{name}.png")),
            &folder,
        )?;
    }
    Ok(())
}
