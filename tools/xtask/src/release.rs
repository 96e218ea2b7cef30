//! The archive of the command, the server and the site, for this machine.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::version::VERSION;
use crate::{notices, places, proxy, web};

const PACKAGES: [&str; 2] = ["gomoku", "gomoku-server"];
const PROGRAMS: [&str; 3] = ["gomoku", "pbrain-gomoku", "gomoku-server"];
const FILES: [&str; 6] = [
    "LICENSE-APACHE",
    "LICENSE-MIT",
    "docs/command.md",
    "docs/hosting.md",
    "server/hosting/Caddyfile",
    "server/hosting/gomoku-server.service",
];

pub(crate) fn package(sh: &Shell) -> Result<()> {
    let site = web::build(sh)?;
    for package in PACKAGES {
        cmd!(sh, "cargo build --locked --release --package {package}").run()?;
    }
    let archive = pack(sh, "release", &site, &sh.create_dir("dist")?)?;
    unpack(sh, &archive, sh.create_temp_dir()?.path())?;
    println!("Wrote {}", archive.display());
    Ok(())
}

/// Runs an archive of the tests' builds, as docs/hosting.md has an operator do.
pub(crate) fn test(sh: &Shell, site: &Path) -> Result<()> {
    println!("Running the release archive behind a TLS proxy");
    // As the tests build them, so that there is seldom anything to do.
    cmd!(sh, "cargo test --locked --no-run").run()?;
    cmd!(sh, "cargo test --locked --no-run --package gomoku-server --test=server").run()?;
    let scratch = sh.create_temp_dir()?;
    let archive = pack(sh, "debug", site, scratch.path())?;
    proxy::check(sh, &unpack(sh, &archive, scratch.path())?)
}

fn program(name: &str) -> String {
    format!("{name}{}", std::env::consts::EXE_SUFFIX)
}

fn pack(sh: &Shell, profile: &str, site: &Path, into: &Path) -> Result<PathBuf> {
    let compiler = cmd!(sh, "rustc --version --verbose").read()?;
    let host = compiler.lines().find_map(|line| line.strip_prefix("host: ")).context("no host")?;
    let name = format!("gomoku-{VERSION}-{host}");
    let scratch = sh.create_temp_dir()?;
    let (scratch, folder) = (scratch.path(), sh.create_dir(scratch.path().join(&name))?);
    for name in PROGRAMS {
        sh.copy_file(places::target().join(profile).join(program(name)), &folder)?;
    }
    FILES.iter().try_for_each(|file| sh.copy_file(file, &folder))?;
    copy_folder(sh, site, &folder.join("web"))?;
    sh.write_file(folder.join("NOTICES.txt"), notices::of_packages(sh, &PACKAGES, host)?)?;
    let archive = into.join(format!("{name}.tar.gz"));
    cmd!(sh, "tar -czf {archive} -C {scratch} {name}").run()?;
    Ok(archive)
}

fn copy_folder(sh: &Shell, from: &Path, to: &Path) -> Result<()> {
    sh.create_dir(to)?;
    sh.read_dir(from)?.iter().try_for_each(|path| match path.is_dir() {
        true => copy_folder(sh, path, &to.join(path.strip_prefix(from)?)),
        false => Ok(sh.copy_file(path, to)?),
    })
}

/// What is handed out must play by itself, away from the checkout.
fn unpack(sh: &Shell, archive: &Path, scratch: &Path) -> Result<PathBuf> {
    let folder = sh.create_dir(scratch.join("unpacked"))?;
    let _away = sh.push_dir(&folder);
    cmd!(sh, "tar -xzf {archive} --strip-components=1").quiet().run()?;
    let game = sh.cmd(folder.join(program("gomoku"))).args(["--level", "expert"]).stdin("g7");
    ensure!(game.read()?.contains("Computer played"), "the unpacked command does not play");
    Ok(folder)
}
