//! The browser app.

use std::path::PathBuf;

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Cmd, Shell, cmd};

use crate::detours::{self, Toolchain};
use crate::places;
use crate::server::TestServer;

const TARGET: &str = "wasm32-unknown-unknown";
const SITE: &str = "dist/web";
/// What xtask makes for the TypeScript to import. It is not committed.
const GENERATED: &str = "web/generated";

/// Returns the folder to serve.
pub(crate) fn build(sh: &Shell) -> Result<PathBuf> {
    let toolchain = Toolchain::with_target(sh, TARGET)?;
    (toolchain.cargo(sh)?.args(["rustc", "--locked", "--release", "--package", "gomoku-web"]))
        .args(["--lib", "--crate-type", "cdylib", "--target", TARGET])
        .run()?;
    let generated = places::root().join(GENERATED);
    sh.remove_path(&generated)?;
    Bindgen::new()
        .input_path(toolchain.target_folder().join(TARGET).join("release/gomoku_web.wasm"))
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .generate(&generated)?;
    // To the app, the file is an address and not a module.
    sh.remove_path(generated.join("gomoku_web_bg.wasm.d.ts"))?;
    cmd!(sh, "cargo run --locked --package gomoku-web --example typescript -- {generated}")
        .run()?;
    npm(sh, "build")?.run()?;
    Ok(site())
}

/// Where [`build`] puts the site.
pub(crate) fn site() -> PathBuf {
    places::root().join(SITE)
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    // Elsewhere their tests say that they were skipped.
    if sh.var_os("CI").is_some() {
        detours::other_browsers(sh)?;
    }
    in_chromium(sh, "test")?;
    Ok(npm(sh, "check")?.run()?)
}

pub(crate) fn monkey(sh: &Shell) -> Result<()> {
    in_chromium(sh, "monkey")
}

/// The phones' benchmark comes first, since it writes the files for both.
pub(crate) fn measure_library(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo bench --locked --package gomoku-bindings --bench library").run()?;
    in_chromium(sh, "bench")
}

fn in_chromium(sh: &Shell, script: &str) -> Result<()> {
    let named = sh.var_os("GOMOKU_CHROMIUM").map(PathBuf::from);
    let on_path = || {
        ["chromium", "chromium-browser", "google-chrome"]
            .iter()
            .find_map(|it| which::which(it).ok())
    };
    let chromium = named.or_else(on_path).map_or_else(|| detours::chromium(sh), Ok)?;
    let site = build(sh)?;
    let server = TestServer::start(sh, Some(&site))?;
    (npm(sh, script)?.env("GOMOKU_CHROMIUM", chromium).env(TestServer::VARIABLE, &server.address))
        .env("GOMOKU_SIGNATURE", gomoku_engine::signature().to_string())
        .run()?;
    Ok(())
}

pub(crate) fn format(sh: &Shell) -> Result<()> {
    Ok(npm(sh, "format")?.run()?)
}

/// One of the package's scripts, once its locked packages are installed.
fn npm<'a>(sh: &'a Shell, script: &str) -> Result<Cmd<'a>> {
    let npm = which::which("npm").context("npm is missing. Install Node.js 20.19 or later")?;
    let (lock, receipt) =
        (sh.read_file("web/package-lock.json")?, "web/node_modules/.installed-from");
    if sh.read_file(receipt).ok().as_ref() != Some(&lock) {
        cmd!(sh, "{npm} --prefix web ci --no-audit --no-fund --ignore-scripts --prefer-offline")
            .run()?;
        sh.write_file(receipt, lock)?;
    }
    Ok(cmd!(sh, "{npm} --prefix web run --silent {script}"))
}
