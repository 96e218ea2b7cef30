//! The project's chores: `cargo xtask --help`.

mod android;
mod arm;
mod bindings;
mod checks;
mod click;
mod detours;
mod ios;
#[cfg(test)]
mod layout;
mod notices;
mod places;
mod postgres;
mod proxy;
mod release;
mod rust;
mod server;
mod version;
mod web;
mod workflows;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use crate::android::Abi;
use crate::checks::Part;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Build and check dist/gomoku.apk, and install it if a phone is attached
    Android {
        /// Write a signed dist/gomoku.aab for Google Play instead
        #[arg(long)]
        bundle: bool,
    },
    /// Build what the iOS app needs from Rust, and open it in Xcode
    Ios,
    /// Build the browser app into dist/web
    Web,
    /// Build the browser app and the server, and serve both. --help lists the server's flags
    #[command(disable_help_flag = true)]
    Serve {
        #[arg(allow_hyphen_values = true)]
        flags: Vec<String>,
    },
    /// Pack the command, the server and the site into an archive in dist/, and check that it plays from there
    Release,
    /// Send a million random events to the session, and some thousands through two shells
    Monkey,
    /// Measure the server with 2,000 live games, on SQLite and on PostgreSQL
    Load,
    /// Measure the library at real sizes, as a phone runs it and in Chromium
    Library,
    /// Run the format checks, lints and tests of one part, or of all
    Test { part: Option<Part> },
    /// Prove every puzzle again. The tests prove a sample
    Puzzles,
    /// Write the apps' third-party notices again
    Notices,
    /// Format all source code
    Format,
    /// Render the README's screenshots again
    Screenshots,
    /// Synthesise the sound of a stone again
    Click,
    /// For Gradle: generate the Kotlin bindings, and the library that its tests load
    #[command(hide = true)]
    AndroidBindings,
    /// For Gradle: build the libraries that go in the APK
    #[command(hide = true)]
    AndroidLibraries { abis: Vec<Abi> },
}

fn main() -> ExitCode {
    match run(Chore::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(chore: Chore) -> Result<()> {
    let sh = &Shell::new()?;
    sh.change_dir(places::root());
    // Cargo's own settings could otherwise send its output where we would not look.
    sh.set_var("CARGO_TARGET_DIR", places::target());
    match chore {
        Chore::Android { bundle: false } => android::package_and_install(sh),
        Chore::Android { bundle: true } => android::bundle(sh),
        Chore::Ios => ios::prepare(sh),
        Chore::Web => web::build(sh).map(drop),
        Chore::Serve { flags } => server::serve(sh, &web::build(sh)?, &flags),
        Chore::Release => release::package(sh),
        Chore::Monkey => checks::monkey(sh),
        Chore::Notices => notices::write(sh),
        Chore::Load => server::load(sh),
        Chore::Library => web::measure_library(sh),
        Chore::Test { part } => checks::run(sh, part),
        Chore::Format => [rust::format, web::format, android::format, ios::format]
            .iter()
            .try_for_each(|format| format(sh)),
        Chore::Puzzles => checks::prove_puzzles(sh),
        Chore::Screenshots => android::screenshots(sh),
        Chore::Click => click::write(),
        Chore::AndroidBindings => android::generate_bindings(sh),
        Chore::AndroidLibraries { abis } => android::build_libraries(sh, &abis),
    }
}
