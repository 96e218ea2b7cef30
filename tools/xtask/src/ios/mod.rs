//! The iOS app.

mod framework;
mod project;
mod swift;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

pub(crate) use self::swift::format;

const PROJECT: &str = "ios/Gomoku.xcodeproj";
/// What xtask makes for the Swift package. It is not committed.
const GENERATED: &str = "ios/GomokuKit/Generated";

/// Builds all that Xcode needs from Rust, and opens the project.
pub(crate) fn prepare(sh: &Shell) -> Result<()> {
    let is_mac = cfg!(target_os = "macos");
    if is_mac {
        (cmd!(sh, "xcodebuild -version").quiet().ignore_stdout().run()).context(
            "Xcode is missing. Install it from the App Store, open it once, and run \
             `sudo xcode-select --switch /Applications/Xcode.app`",
        )?;
    }
    framework::generate_bindings(sh)?;
    let mut slices = vec![framework::device(sh)?];
    match framework::simulator(sh) {
        Ok(slice) => slices.push(slice),
        Err(error) if !is_mac => println!("Skipped the simulator's library: {error:#}"),
        Err(error) => return Err(error),
    }
    framework::lay_out(sh, &slices)?;

    if !is_mac {
        println!("The bindings and the xcframework are in {GENERATED}. The rest needs a Mac:");
        println!("compiling the views, linking and signing. Run `cargo xtask ios` there.");
    } else if sh.var_os("CI").is_none() {
        println!("In Xcode, pick your team under Gomoku > Signing & Capabilities, and press Run.");
        cmd!(sh, "open {PROJECT}").run()?;
    }
    Ok(())
}

pub(crate) fn test(sh: &Shell) -> Result<()> {
    project::check(sh)?;
    let host_library = framework::generate_bindings(sh)?;
    swift::check(sh, &host_library)?;
    framework::device(sh).map(drop)
}
