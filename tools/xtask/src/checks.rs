//! `cargo xtask test`.

use std::io::Seek;
use std::process::Command;

use anyhow::{Result, ensure};
use xshell::{Shell, cmd};

use crate::{android, ios, release, rust, server, web, workflows};

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Part {
    Rust,
    Server,
    Web,
    Android,
    Ios,
}

pub(crate) fn run(sh: &Shell, part: Option<Part>) -> Result<()> {
    match part {
        Some(Part::Rust) => rust::test(sh),
        Some(Part::Server) => server::test(sh),
        Some(Part::Web) => {
            web::test(sh)?;
            release::test(sh, &web::site())
        }
        Some(Part::Android) => android::test(sh),
        Some(Part::Ios) => workflows::lint(sh).and_then(|()| ios::test(sh)),
        None => all(sh),
    }
}

/// The monkeys that `run` includes, for much longer.
pub(crate) fn monkey(sh: &Shell) -> Result<()> {
    const STEPS: &str = "GOMOKU_MONKEY_STEPS";
    cmd!(sh, "cargo test --locked --profile monkey --package gomoku-app --test app")
        .args(["--", "monkey", "--nocapture"])
        .env(STEPS, "1000000")
        .run()?;
    sh.set_var(STEPS, "2000");
    web::monkey(sh)?;
    android::monkey(sh)
}

pub(crate) fn prove_puzzles(sh: &Shell) -> Result<()> {
    let test = cmd!(sh, "cargo test --locked --profile monkey --package gomoku-app --lib puzzles");
    Ok(test.env("GOMOKU_ALL_PUZZLES", "1").run()?)
}

/// Android takes as long as the rest together, and each often leaves a core idle. So it runs beside
/// them, and its output follows theirs.
fn all(sh: &Shell) -> Result<()> {
    let mut log = tempfile::tempfile()?;
    let mut android = Command::from(sh.cmd(std::env::current_exe()?).args(["test", "android"]));
    let mut android = android.stdout(log.try_clone()?).stderr(log.try_clone()?).spawn()?;
    let others = [Part::Rust, Part::Server, Part::Web, Part::Ios]
        .into_iter()
        .try_for_each(|part| run(sh, Some(part)));
    println!("Waiting for Android's checks");
    let status = android.wait()?;
    log.rewind()?;
    std::io::copy(&mut log, &mut std::io::stdout())?;
    others?;
    ensure!(status.success(), "Android's checks failed");
    Ok(())
}
