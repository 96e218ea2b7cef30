use anyhow::Result;
use xshell::{Shell, cmd};

use crate::detours;

/// Checks the GitHub Actions workflow.
pub(crate) fn lint(sh: &Shell) -> Result<()> {
    let actionlint = which::which("actionlint").or_else(|_| detours::actionlint(sh))?;
    Ok(cmd!(sh, "{actionlint} .github/workflows/apps.yml").run()?)
}
