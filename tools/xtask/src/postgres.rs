//! A PostgreSQL of the tests' own, in a temporary folder, on a free port of loopback.

use std::net::TcpListener;
use std::path::PathBuf;

use anyhow::{Context, Result};
use tempfile::TempDir;
use xshell::{Cmd, Shell, cmd};

use crate::detours;

pub(crate) struct Postgres<'a> {
    sh: &'a Shell,
    programs: PathBuf,
    folder: TempDir,
    is_root: bool,
    pub(crate) address: String,
}

impl<'a> Postgres<'a> {
    pub(crate) fn start(sh: &'a Shell) -> Result<Self> {
        if installed(sh).is_none() {
            detours::postgres(sh)?;
        }
        let programs = installed(sh).context("PostgreSQL came without initdb")?;
        let port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
        let is_root = cmd!(sh, "id -u").read().is_ok_and(|id| id == "0");
        let address = format!("postgres://gomoku@127.0.0.1:{port}");
        let postgres = Self { sh, programs, folder: tempfile::tempdir()?, is_root, address };
        if is_root {
            sh.cmd("chown").arg("nobody").arg(postgres.folder.path()).quiet().run()?;
        }
        postgres
            .command("initdb")
            .args(["--username=gomoku", "--auth=trust", "--no-sync"])
            .run()?;
        let options = format!("-h 127.0.0.1 -p {port} -c unix_socket_directories=");
        let log = postgres.folder.path().join("log");
        postgres
            .command("pg_ctl")
            .args(["start", "--wait", "-o", &options, "--log"])
            .arg(log)
            .run()?;
        Ok(postgres)
    }

    /// PostgreSQL refuses to run as root.
    fn command(&self, name: &str) -> Cmd<'a> {
        let (sh, program) = (self.sh, self.programs.join(name));
        let command =
            if self.is_root { cmd!(sh, "runuser -u nobody -- {program}") } else { sh.cmd(program) };
        command.env("PGDATA", self.folder.path()).env("LC_ALL", "C").quiet().ignore_stdout()
    }
}

impl Drop for Postgres<'_> {
    fn drop(&mut self) {
        self.command("pg_ctl").args(["stop", "--mode=immediate"]).run().ok();
    }
}

/// Debian keeps the server's programs off the PATH.
fn installed(sh: &Shell) -> Option<PathBuf> {
    let on_path = which::which("initdb").ok().and_then(|it| Some(it.parent()?.to_owned()));
    let debian = sh.read_dir("/usr/lib/postgresql").unwrap_or_default();
    on_path.or_else(|| {
        debian.into_iter().map(|it| it.join("bin")).find(|it| it.join("initdb").exists())
    })
}
