//! Running and testing the server.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result};
use tempfile::TempDir;
use xshell::{Cmd, Shell};

use crate::postgres::Postgres;
use crate::{places, rust};

const POSTGRES_VARIABLE: &str = "GOMOKU_TEST_POSTGRES";

/// A server for a shell's tests, on a free port of loopback. It ends when this is dropped.
pub(crate) struct TestServer {
    _process: Process,
    _folder: TempDir,
    pub(crate) address: String,
}

/// It ends when this is dropped.
pub(crate) struct Process(pub(crate) Child);

pub(crate) fn serve(sh: &Shell, site: &Path, flags: &[String]) -> Result<()> {
    cargo(sh, "build").arg("--release").run()?;
    let mut server: Command = sh.cmd(program("release")).arg("--web").arg(site).args(flags).into();
    // In its place, so that Ctrl+C is the server's to handle.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut server).into());
    #[cfg(not(unix))]
    return server.status()?.success().then_some(()).context("the server failed");
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    let suite = || cargo(sh, "test").arg("--test=server");
    println!("Testing the server on SQLite");
    suite().env_remove(POSTGRES_VARIABLE).run()?;
    println!("Testing the server on PostgreSQL");
    let postgres = Postgres::start(sh)?;
    Ok(suite().args(["--", "--include-ignored"]).env(POSTGRES_VARIABLE, &postgres.address).run()?)
}

pub(crate) fn load(sh: &Shell) -> Result<()> {
    let bench = || cargo(sh, "bench").arg("--bench=load");
    bench().env_remove(POSTGRES_VARIABLE).run()?;
    let postgres = Postgres::start(sh)?;
    Ok(bench().env(POSTGRES_VARIABLE, &postgres.address).run()?)
}

fn cargo<'a>(sh: &'a Shell, verb: &str) -> Cmd<'a> {
    rust::cargo(sh).args([verb, "--locked", "--package", "gomoku-server"])
}

fn program(profile: &str) -> PathBuf {
    places::target().join(profile).join("gomoku-server")
}

impl TestServer {
    /// The variable in which the tests look for its address.
    pub(crate) const VARIABLE: &str = "GOMOKU_TEST_SERVER";

    pub(crate) fn start(sh: &Shell, site: Option<&Path>) -> Result<Self> {
        // The build that its own tests use, so that there is only one.
        cargo(sh, "test").args(["--test=server", "--no-run"]).run()?;
        let folder = tempfile::tempdir()?;
        let (process, address) = start_server(
            Command::new(program("debug"))
                .args(["--port", "0", "--log", "warn", "--requests-a-second", "1000", "--database"])
                .arg(folder.path().join("games.sqlite"))
                .args(site.into_iter().flat_map(|site| [Path::new("--web"), site])),
        )?;
        Ok(Self { _process: process, _folder: folder, address })
    }
}

/// Also returns the address that it serves on.
pub(crate) fn start_server(command: &mut Command) -> Result<(Process, String)> {
    let mut process = Process(command.stdout(Stdio::piped()).spawn()?);
    let first_line = process.0.stdout.take().and_then(|out| BufReader::new(out).lines().next());
    Ok((process, first_line.context("the server did not start")??.replace("Serving on ", "")))
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}
