//! The archive of the command, for this machine.

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::version::VERSION;
use crate::{notices, places};

const PROGRAMS: [&str; 2] = ["gomoku", "pbrain-gomoku"];

pub(crate) fn package(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --release --package gomoku").run()?;
    let compiler = cmd!(sh, "rustc --version --verbose").read()?;
    let host = compiler.lines().find_map(|line| line.strip_prefix("host: ")).context("no host")?;
    let name = format!("gomoku-{VERSION}-{host}");
    let program = |name| format!("{name}{}", std::env::consts::EXE_SUFFIX);

    let scratch = sh.create_temp_dir()?;
    let (scratch, folder) = (scratch.path(), sh.create_dir(scratch.path().join(&name))?);
    for name in PROGRAMS {
        sh.copy_file(places::target().join("release").join(program(name)), &folder)?;
    }
    for file in ["LICENSE-APACHE", "LICENSE-MIT", "docs/command.md"] {
        sh.copy_file(file, &folder)?;
    }
    sh.write_file(folder.join("NOTICES.txt"), notices::of_package(sh, "gomoku", host)?)?;
    let archive = sh.create_dir("dist")?.join(format!("{name}.tar.gz"));
    cmd!(sh, "tar -czf {archive} -C {scratch} {name}").run()?;

    // What is handed out must play by itself, away from the checkout.
    sh.remove_path(&folder)?;
    let _away = sh.push_dir(scratch);
    cmd!(sh, "tar -xzf {archive}").quiet().run()?;
    let game = sh.cmd(folder.join(program("gomoku"))).args(["--level", "expert"]).stdin("g7");
    ensure!(game.read()?.contains("Computer played"), "the unpacked command does not play");
    println!("Wrote {}", archive.display());
    Ok(())
}
