//! The third-party notices, from the licences of the crates that a build contains.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const APPS_FILE: &str = "core/app/notices.txt";
const APP_BUILDS: [(&str, &str); 3] = [
    ("gomoku-bindings", "aarch64-linux-android"),
    ("gomoku-bindings", "aarch64-apple-ios"),
    ("gomoku-web", "wasm32-unknown-unknown"),
];
/// What the apps contain that Cargo does not know of. Keep these in step with Gradle and npm.
const APACHE_IN_APPS: [&str; 6] = [
    "AndroidX and Jetpack Compose (The Android Open Source Project)",
    "Kotlin and kotlinx (JetBrains)",
    "Java Native Access",
    "JSpecify",
    "Guava’s ListenableFuture (Google)",
    "libunwind (The LLVM Project)",
];
const MIT_IN_APPS: [(&str, &str); 2] = [
    ("Preact", "Copyright (c) 2015-present Jason Miller"),
    ("libffi", "Copyright (c) 1996-2024 Anthony Green, Red Hat, Inc and others"),
];

/// By licence and then by user: what must be said of that user alone.
#[derive(Default)]
struct Notices(BTreeMap<Licence, BTreeMap<String, String>>);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Licence {
    Apache,
    Mit,
    Mozilla,
    Bsd,
    Isc,
    Zlib,
    Unicode,
}

pub(crate) fn write(sh: &Shell) -> Result<()> {
    Ok(sh.write_file(APPS_FILE, of_the_apps(sh)?)?)
}

pub(crate) fn check(sh: &Shell) -> Result<()> {
    let is_current = sh.read_file(APPS_FILE)? == of_the_apps(sh)?;
    ensure!(is_current, "{APPS_FILE} is out of date: run `cargo xtask notices`");
    Ok(())
}

pub(crate) fn of_packages(sh: &Shell, packages: &[&str], target: &str) -> Result<String> {
    Notices::of(sh, &Vec::from_iter(packages.iter().map(|&package| (package, target))))?.text(sh)
}

fn of_the_apps(sh: &Shell) -> Result<String> {
    let mut notices = Notices::of(sh, &APP_BUILDS)?;
    APACHE_IN_APPS.iter().for_each(|user| notices.add(Licence::Apache, user, ""));
    MIT_IN_APPS.iter().for_each(|(user, holder)| notices.add(Licence::Mit, user, holder));
    notices.text(sh)
}

impl Notices {
    fn of(sh: &Shell, builds: &[(&str, &str)]) -> Result<Self> {
        let mut notices = Self::default();
        notices.add(Licence::Apache, "Rust’s standard library", "");
        for (package, target) in builds {
            let tree = cmd!(sh, "cargo tree --locked --package {package} --target {target}")
                .args(["--edges", "normal,no-proc-macro", "--prefix", "none"])
                .read()?;
            let used: BTreeSet<&str> = tree.lines().map(|it| it.trim_end_matches(" (*)")).collect();
            let metadata = cmd!(sh, "cargo metadata --locked --format-version 1");
            let metadata: Value =
                serde_json::from_str(&metadata.args(["--filter-platform", target]).read()?)?;
            for package in metadata["packages"].as_array().context("no packages")? {
                // Our own crates are followed by their paths, so they do not match.
                if used.contains(&*format!(
                    "{} v{}",
                    field(package, "name"),
                    field(package, "version")
                )) {
                    notices.add_crate(sh, package)?;
                }
            }
        }
        Ok(notices)
    }

    fn add(&mut self, licence: Licence, user: &str, words: &str) {
        self.0.entry(licence).or_default().insert(user.into(), words.into());
    }

    /// Where there is a choice of licence, it takes Apache and then MIT.
    fn add_crate(&mut self, sh: &Shell, package: &Value) -> Result<()> {
        let (name, version) = (field(package, "name"), field(package, "version"));
        let folder = PathBuf::from(field(package, "manifest_path")).with_file_name("");
        let file = |names: &[&str]| names.iter().find_map(|it| sh.read_file(folder.join(it)).ok());
        let terms = |names| file(names).with_context(|| format!("{name} has no licence file"));
        for choice in field(package, "license").split(" AND ") {
            let (licence, words) = if choice.contains("Apache-2.0") {
                (Licence::Apache, file(&["NOTICE"]).unwrap_or_default())
            } else if choice.contains("MIT") {
                (Licence::Mit, holder(file(&["LICENSE-MIT", "LICENSE"]), package))
            } else if choice == "MPL-2.0" {
                let repository = field(package, "repository");
                (Licence::Mozilla, format!("The source of {name} {version} is at {repository}"))
            } else if choice == "BSD-3-Clause" {
                (Licence::Bsd, terms(&["LICENSE-WHATWG", "LICENSE.httprouter", "LICENSE"])?)
            } else if choice == "ISC" {
                (Licence::Isc, terms(&["LICENSE-other-bits", "LICENSE.txt", "LICENSE"])?)
            } else if choice == "Zlib" {
                (Licence::Zlib, terms(&["LICENSE"])?)
            } else if choice == "Unicode-3.0" {
                (Licence::Unicode, terms(&["LICENSE-UNICODE", "LICENSE"])?)
            } else {
                bail!("{name} is under {choice:?}: see whether we may ship it, and add it here");
            };
            self.add(licence, name, words.trim());
        }
        Ok(())
    }

    /// For each licence: a line with its name, a line with its users, and its text.
    fn text(&self, sh: &Shell) -> Result<String> {
        let ours = |file: &str| sh.read_file(Path::new(file));
        let mut text = String::from("Third-party notices, written by `cargo xtask`.\n");
        for (licence, users) in &self.0 {
            let (title, terms) = match licence {
                Licence::Apache => ("Apache License 2.0", ours("LICENSE-APACHE")?),
                Licence::Mit => {
                    let ours = ours("LICENSE-MIT")?;
                    ("MIT License", ours.split_once("\n\n").context("no terms")?.1.into())
                }
                Licence::Mozilla => (
                    "Mozilla Public License 2.0",
                    "It is used unchanged. The licence is at https://mozilla.org/MPL/2.0/".into(),
                ),
                Licence::Bsd => ("BSD 3-Clause License", String::new()),
                Licence::Isc => ("ISC License", String::new()),
                Licence::Zlib => ("zlib License", String::new()),
                Licence::Unicode => ("Unicode License v3", String::new()),
            };
            let names = Vec::from_iter(users.keys().map(String::as_str)).join(", ");
            let all = Vec::from_iter(users.values().chain([&terms]).map(String::as_str));
            text += &format!("\n== {title}\n{names}\n\n{}\n", unwrap(&all.join("\n\n")));
        }
        Ok(text)
    }
}

fn field<'a>(package: &'a Value, name: &str) -> &'a str {
    package[name].as_str().unwrap_or_default()
}

/// The copyright lines of a licence file, or else the crate's authors.
fn holder(file: Option<String>, package: &Value) -> String {
    let file = file.unwrap_or_default();
    let lines: Vec<&str> = file.lines().filter(|line| line.starts_with("Copyright")).collect();
    let authors = package["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
    let authors: Vec<&str> = authors.filter_map(|author| author.split(" <").next()).collect();
    match lines[..] {
        [] => format!("Copyright (c) {}", authors.join(", ")),
        _ => lines.join("\n\n"),
    }
}

/// One line for each paragraph, so that a narrow screen can wrap it.
fn unwrap(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    Vec::from_iter(paragraphs.map(|lines| lines.join(" "))).join("\n\n")
}
