//! Checks on the Xcode project, which is kept by hand.

use std::collections::BTreeSet;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use plist::{Dictionary, Value};
use walkdir::{DirEntry, WalkDir};
use xshell::Shell;

use super::PROJECT;
use crate::places;

/// What is in `ios/` and must not be in the app's target.
const NOT_IN_THE_APP: [&str; 3] = ["Gomoku.xcodeproj", "GomokuKit", "StandIn"];

pub(super) fn check(sh: &Shell) -> Result<()> {
    let text = sh.read_file(format!("{PROJECT}/project.pbxproj"))?;
    check_project(&text).context("the Xcode project is not sound")?;
    check_resources(sh)
}

pub(super) fn files(folder: &Path) -> Vec<PathBuf> {
    let is_visible = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let entries =
        WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_visible).flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

fn check_project(text: &str) -> Result<()> {
    let project = Value::from_reader_ascii(Cursor::new(text))?;
    let objects = field(&project, "objects")?.as_dictionary().context("no objects")?;

    // Every reference has its object, and every object can be reached.
    let mut reached = BTreeSet::new();
    let mut waiting = vec![field(&project, "rootObject")?];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Array(items) => waiting.extend(items),
            Value::Dictionary(fields) => waiting.extend(fields.values()),
            Value::String(id) if is_id(id) && reached.insert(id) => {
                waiting.push(objects.get(id).with_context(|| format!("{id} refers to nothing"))?);
            }
            _ => {}
        }
    }
    for id in objects.keys() {
        ensure!(reached.contains(id), "nothing refers to {id}");
    }

    for setting in ["MARKETING_VERSION", "CURRENT_PROJECT_VERSION"] {
        ensure!(!text.contains(setting), "{setting} must come from the workspace's version");
    }

    // Every file that it names exists. Its groups have no paths of their own.
    let ios = places::root().join("ios");
    for object in objects
        .values()
        .filter(|&object| text_of(object, "sourceTree") != Some("BUILT_PRODUCTS_DIR"))
    {
        if let Some(path) = text_of(object, "path").or(text_of(object, "relativePath")) {
            ensure!(ios.join(path).exists(), "{path} does not exist");
        }
    }

    // The target has every source and resource.
    let included = included_paths(objects)?;
    let elsewhere =
        |file: &Path| NOT_IN_THE_APP.iter().any(|name| file.starts_with(ios.join(name)));
    let is_setting = |file: &Path| {
        file.parent() == Some(&ios) && file.extension().is_none_or(|end| end != "swift")
    };
    for file in files(&ios).into_iter().chain(files(&ios.join("../assets/raw"))) {
        let is_included = included.iter().any(|path| file.starts_with(ios.join(path)));
        let is_wanted = !elsewhere(&file) && !is_setting(&file);
        ensure!(is_included || !is_wanted, "{} is not in the target", file.display());
        ensure!(!is_included || is_wanted, "{} must not be in the target", file.display());
    }
    Ok(())
}

/// The folders that Xcode keeps in step with the target, and the files in its build phases.
fn included_paths(objects: &Dictionary) -> Result<Vec<&str>> {
    let follow = |object: &Value, key: &str| -> Vec<&Value> {
        let ids = field(object, key).map_or(&[][..], |value| {
            value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
        });
        ids.iter().filter_map(|id| objects.get(id.as_string()?)).collect()
    };
    let is_target = |object: &&Value| text_of(object, "isa") == Some("PBXNativeTarget");
    let target = objects.values().find(is_target).context("no target")?;
    let built = follow(target, "buildPhases").into_iter().flat_map(|phase| follow(phase, "files"));
    let included = built.flat_map(|file| follow(file, "fileRef"));
    let included = included.chain(follow(target, "fileSystemSynchronizedGroups"));
    Ok(included.filter_map(|object| text_of(object, "path")).collect())
}

fn check_resources(sh: &Shell) -> Result<()> {
    for (file, key) in [
        ("ios/Info.plist", "UILaunchScreen"),
        ("ios/App/PrivacyInfo.xcprivacy", "NSPrivacyAccessedAPITypes"),
    ] {
        let list = Value::from_reader_xml(Cursor::new(sh.read_file(file)?)).context(file)?;
        field(&list, key).context(file)?;
    }

    // Bytes 16 to 25 of a PNG: its width, height, bit depth and colour type, where 2 is opaque RGB.
    let icon = sh.read_binary_file("ios/App/Assets.xcassets/AppIcon.appiconset/icon.png")?;
    let is_fit = icon.get(16..26) == Some(&[0, 0, 4, 0, 0, 0, 4, 0, 8, 2]);
    ensure!(is_fit, "the app's icon must be an opaque PNG of 1024×1024");

    for named in sh.read_file("ios/App/Colours.swift")?.split("Color(\"").skip(1) {
        let name = named.split('"').next().unwrap_or(named);
        let set = format!("ios/App/Assets.xcassets/{name}.colorset/Contents.json");
        serde_json::from_str::<serde_json::Value>(&sh.read_file(&set)?).context(set)?;
    }
    Ok(())
}

fn is_id(text: &str) -> bool {
    text.len() == 24 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn field<'a>(object: &'a Value, key: &str) -> Result<&'a Value> {
    object.as_dictionary().and_then(|fields| fields.get(key)).with_context(|| format!("no {key}"))
}

fn text_of<'a>(object: &'a Value, key: &str) -> Option<&'a str> {
    field(object, key).ok()?.as_string()
}

#[test]
fn each_kind_of_fault_in_the_project_is_found() {
    let path = places::root().join(PROJECT).join("project.pbxproj");
    let text = std::fs::read_to_string(path).unwrap();
    check_project(&text).unwrap();
    assert!(check_project(&text[..text.len() / 2]).is_err());
    for (from, to, fault) in [
        ("mainGroup = A", "mainGroup = B", "refers to nothing"),
        ("A00000000000000000000001 /* stone.wav in Resources */,", "", "nothing refers to"),
        ("PRODUCT_NAME =", "MARKETING_VERSION =", "the workspace's version"),
        ("path = Info.plist", "path = Other.plist", "Other.plist does not exist"),
        ("path = App;", "path = App/Game;", "is not in the target"),
        ("path = App;", "path = .;", "must not be in the target"),
    ] {
        let error = check_project(&text.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(fault), "{error}");
    }
}
