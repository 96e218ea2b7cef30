//! The Rust parts of the app: its bindings, and the xcframework that holds its libraries.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use object::read::archive::ArchiveFile;
use object::{Object, ObjectSymbol};
use plist::{Dictionary, Value};
use xshell::{Shell, cmd};

use super::GENERATED;
use crate::bindings::{self, LIBRARY};
use crate::detours::Toolchain;
use crate::places;
use crate::version::{VERSION, build_number};

const MODULE: &str = "GomokuFFI";
const CRATES: [&str; 2] = ["gomoku_app", "gomoku_bindings"];
const OLDEST_IOS: &str = "17.0";

/// A static library for the device or for the simulator.
pub(super) struct Slice {
    library: PathBuf,
    architectures: &'static [&'static str],
    is_simulator: bool,
}

fn generated(name: &str) -> PathBuf {
    Path::new(GENERATED).join(name)
}

/// Writes the Swift bindings, their C module and the version. Returns the host's library, which they came from.
pub(super) fn generate_bindings(sh: &Shell) -> Result<PathBuf> {
    let library = bindings::host_library(sh)?;
    let (swift, module) = (generated("GomokuCore"), generated(MODULE));
    bindings::generate(sh, &library, "swift", &swift)?;
    let mut map = format!("module {MODULE} {{\n");
    for name in CRATES {
        let header = swift.join(format!("{name}.h"));
        sh.copy_file(&header, sh.create_dir(&module)?)?;
        sh.remove_path(header)?;
        map += &format!("    header \"{name}.h\"\n");
    }
    let settings =
        format!("MARKETING_VERSION = {VERSION}\nCURRENT_PROJECT_VERSION = {}\n", build_number());
    sh.write_file(generated("Version.xcconfig"), settings)?;
    sh.write_file(module.join("module.modulemap"), map + "    export *\n}\n")?;
    Ok(library)
}

pub(super) fn device(sh: &Shell) -> Result<Slice> {
    let library = build(sh, "aarch64-apple-ios")?;
    Ok(Slice { library, architectures: &["arm64"], is_simulator: false })
}

pub(super) fn simulator(sh: &Shell) -> Result<Slice> {
    let arm64 = build(sh, "aarch64-apple-ios-sim")?;
    if which::which("lipo").is_err() {
        println!(
            "Skipped the simulator's library for Intel Macs: joining it on needs Xcode's lipo."
        );
        return Ok(Slice { library: arm64, architectures: &["arm64"], is_simulator: true });
    }
    let x86_64 = build(sh, "x86_64-apple-ios")?;
    let library = sh.create_dir(places::target().join("ios-simulator"))?.join(library_name());
    cmd!(sh, "lipo -create {arm64} {x86_64} -output {library}").run()?;
    Ok(Slice { library, architectures: &["arm64", "x86_64"], is_simulator: true })
}

fn library_name() -> String {
    format!("lib{LIBRARY}.a")
}

fn build(sh: &Shell, target: &str) -> Result<PathBuf> {
    let toolchain = Toolchain::with_target(sh, target)?;
    (toolchain.cargo(sh)?.args(["rustc", "--locked", "--release", "--target", target]))
        .args(["--package", "gomoku-bindings", "--crate-type", "staticlib"])
        .env("IPHONEOS_DEPLOYMENT_TARGET", OLDEST_IOS)
        .run()?;
    let library = toolchain.target_folder().join(target).join("release").join(library_name());
    check_definitions(sh, &library)?;
    Ok(library)
}

/// A function that the headers declare and the library lacks would fail only when Xcode links.
fn check_definitions(sh: &Shell, library: &Path) -> Result<()> {
    let bytes = sh.read_binary_file(library)?;
    let mut defined = BTreeSet::new();
    for member in ArchiveFile::parse(&*bytes)?.members() {
        let object = object::File::parse(member?.data(&*bytes)?)?;
        let exported =
            object.symbols().filter(|symbol| symbol.is_definition() && symbol.is_global());
        defined.extend(exported.filter_map(|symbol| symbol.name().ok()?.strip_prefix('_')));
    }
    let mut count = 0;
    for name in CRATES {
        let header = sh.read_file(generated(MODULE).join(format!("{name}.h")))?;
        let declared = declared_functions(&header);
        ensure!(!declared.is_empty(), "{name}.h declares no function");
        for function in &declared {
            ensure!(defined.contains(function), "{} lacks {function}", library.display());
        }
        count += declared.len();
    }
    println!("{} defines all {count} functions of the headers.", library.display());
    Ok(())
}

fn declared_functions(header: &str) -> Vec<&str> {
    let names = header.lines().filter_map(|line| line.split_once('(')?.0.rsplit([' ', '*']).next());
    names.filter(|name| name.starts_with("uniffi_") || name.starts_with("ffi_")).collect()
}

/// An xcframework is a folder for each slice and a property list, so no Xcode is needed to make one.
pub(super) fn lay_out(sh: &Shell, slices: &[Slice]) -> Result<()> {
    let framework = generated(&format!("{MODULE}.xcframework"));
    sh.remove_path(&framework)?;
    let mut entries = Vec::new();
    for slice in slices {
        let variant = if slice.is_simulator { "-simulator" } else { "" };
        let identifier = format!("ios-{}{variant}", slice.architectures.join("_"));
        // Xcode pools the headers of all xcframeworks, so ours go in a folder named for the module.
        let headers = sh.create_dir(framework.join(&identifier).join("Headers").join(MODULE))?;
        for file in sh.read_dir(generated(MODULE))? {
            sh.copy_file(file, &headers)?;
        }
        sh.copy_file(&slice.library, framework.join(&identifier))?;

        let architectures = slice.architectures.iter().map(|&name| name.into()).collect();
        let mut entry = Dictionary::from_iter([
            ("BinaryPath", Value::from(library_name())),
            ("HeadersPath", "Headers".into()),
            ("LibraryIdentifier", identifier.into()),
            ("LibraryPath", library_name().into()),
            ("SupportedArchitectures", Value::Array(architectures)),
            ("SupportedPlatform", "ios".into()),
        ]);
        if slice.is_simulator {
            entry.insert("SupportedPlatformVariant".into(), "simulator".into());
        }
        entries.push(entry.into());
    }
    let info = Dictionary::from_iter([
        ("AvailableLibraries", Value::Array(entries)),
        ("CFBundlePackageType", "XFWK".into()),
        ("XCFrameworkFormatVersion", "1.0".into()),
    ]);
    Ok(Value::from(info).to_file_xml(sh.current_dir().join(framework).join("Info.plist"))?)
}

#[test]
fn functions_are_told_from_types_and_macros() {
    let header = "#define UNIFFI_X\ntypedef void (*UniffiCallback)(uint64_t\n);\n\
                  void*_Nonnull ffi_a(int x\n);\nRustBuffer uniffi_b(void\n);";
    assert_eq!(declared_functions(header), ["ffi_a", "uniffi_b"]);
}

#[test]
fn the_xcframework_describes_each_slice_that_it_holds() {
    let sh = &Shell::new().unwrap();
    let scratch = sh.create_temp_dir().unwrap();
    sh.change_dir(scratch.path());
    sh.write_file(generated("GomokuFFI/module.modulemap"), "").unwrap();
    sh.write_file(library_name(), "").unwrap();
    let slice = |architectures, is_simulator| Slice {
        library: library_name().into(),
        architectures,
        is_simulator,
    };
    lay_out(sh, &[slice(&["arm64"], false), slice(&["arm64", "x86_64"], true)]).unwrap();

    sh.change_dir(generated("GomokuFFI.xcframework"));
    let info: Value = Value::from_file(sh.current_dir().join("Info.plist")).unwrap();
    let entries = info.as_dictionary().unwrap()["AvailableLibraries"].as_array().unwrap();
    let expected = [("ios-arm64", None), ("ios-arm64_x86_64-simulator", Some("simulator"))];
    assert_eq!(entries.len(), expected.len());
    for (entry, (folder, variant)) in entries.iter().zip(expected) {
        let text = |key| entry.as_dictionary().unwrap().get(key).and_then(Value::as_string);
        assert_eq!(
            (text("LibraryIdentifier"), text("SupportedPlatformVariant")),
            (Some(folder), variant)
        );
        assert!(sh.path_exists(format!("{folder}/{}", text("LibraryPath").unwrap())));
        assert!(sh.path_exists(format!("{folder}/Headers/GomokuFFI/module.modulemap")));
    }
}
