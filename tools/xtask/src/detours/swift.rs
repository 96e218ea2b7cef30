//! Swift on a Linux machine that has none: Debian's build, in a root folder of its own.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use xshell::{Cmd, Shell, cmd};

use super::apt::INSTALL;
use super::cache::cached;
use crate::places;

const RELEASE: &str = "trixie";
const PACKAGES: &str = "swiftlang swiftlang-dev libc6-dev libstdc++-14-dev";
const ENTER: &str = "tools/xtask/src/detours/enter-root.sh";

/// A way to run Swift's tools.
pub(crate) enum Swift {
    Installed,
    InRoot(PathBuf),
}

impl Swift {
    pub(crate) fn find(sh: &Shell) -> Result<Self> {
        if which::which("swiftc").is_ok() {
            return Ok(Self::Installed);
        }
        let recipe = format!("{RELEASE} {PACKAGES}");
        cached(sh, "swift", &recipe, |root| bootstrap(sh, root)).map(Self::InRoot)
    }

    /// One of the tools, with the repository and the target folder where they always are.
    pub(crate) fn command<'a>(&self, sh: &'a Shell, tool: &str) -> Cmd<'a> {
        match self {
            Self::Installed => sh.cmd(tool),
            Self::InRoot(root) => {
                let (repository, target) = (places::root(), places::target());
                cmd!(sh, "unshare --mount sh {ENTER} {root} {repository} {target} {tool}").quiet()
            }
        }
    }
}

fn bootstrap(sh: &Shell, root: &Path) -> Result<()> {
    let may_mount = cmd!(sh, "unshare --mount true").quiet().ignore_stderr().run().is_ok();
    ensure!(
        may_mount && which::which("apt-get").is_ok(),
        "Swift is missing. Install Swift 6 from swift.org or Xcode, or run this as root on Debian \
         or Ubuntu to have it fetched"
    );
    println!("No Swift was found, so Debian's is being fetched. It takes 3.4 GB.");
    let _unattended = sh.push_env("DEBIAN_FRONTEND", "noninteractive");
    if which::which("debootstrap").is_err() {
        let script = format!("{INSTALL} debootstrap debian-archive-keyring");
        cmd!(sh, "sh -c {script}").ignore_stdout().run()?;
    }
    cmd!(sh, "debootstrap --variant=minbase {RELEASE} {root}").ignore_stdout().run()?;
    let script = format!("{INSTALL} {PACKAGES}");
    Ok(cmd!(sh, "chroot {root} sh -c {script}").ignore_stdout().run()?)
}
