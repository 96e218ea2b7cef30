//! Checks for the faults that would show only on a phone. Gradle has verified the signature.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use object::{Object, ObjectSegment, ObjectSymbol};
use zip::{CompressionMethod, ZipArchive};

use super::dex;
use super::native::Abi;
use crate::bindings::LIBRARY;
use crate::version::{VERSION, build_number};

const MAX_BYTES_FOR_ARM64: usize = 7_000_000;
const PAGE: u64 = 16 * 1024;

/// A sample of what JNA finds by name, and so of what the shrinker must leave alone.
const REFLECTED: [&str; 9] = [
    "Lcom/sun/jna/Native;fromNative",
    "Lcom/sun/jna/Pointer;peer",
    "Lcom/sun/jna/Structure;memory",
    "Lcom/sun/jna/Structure$ByValue;",
    "Lcom/sun/jna/Structure$FieldOrder;",
    "Lcom/sun/jna/CallbackReference;getCallback",
    "Lorg/gomoku/core/RustBuffer;capacity",
    "Lorg/gomoku/core/RustBuffer$ByValue;<init>",
    "Lorg/gomoku/core/ffi/UniffiRustCallStatus;error_buf",
];

pub(super) fn check(apk: &[u8], abis: &[Abi]) -> Result<()> {
    ensure!(
        abis != [Abi::Arm64] || apk.len() <= MAX_BYTES_FOR_ARM64,
        "the APK has {} bytes, over the limit of {MAX_BYTES_FOR_ARM64}",
        apk.len()
    );
    let (libraries, names) = unpack(apk)?;

    for path in libraries.keys() {
        let is_ours = abis.iter().any(|abi| path.starts_with(&format!("lib/{}/", abi.name())));
        ensure!(is_ours, "{path} would let the app install on a phone that we have no library for");
    }
    for abi in abis {
        let library = |name| {
            let path = format!("lib/{}/lib{name}.so", abi.name());
            libraries.get(&path).with_context(|| format!("the APK lacks {path}"))
        };
        library("jnidispatch")?;
        check_exports(library(LIBRARY)?, &names).with_context(|| abi.name())?;
    }
    for name in REFLECTED {
        ensure!(names.contains(name), "the shrinker removed or renamed {name}, which JNA needs");
    }
    Ok(())
}

/// `listing` is what Gradle says that it built.
pub(super) fn check_version(listing: &str) -> Result<()> {
    let built = &serde_json::from_str::<serde_json::Value>(listing)?["elements"][0];
    let is_ours = built["versionName"] == VERSION && built["versionCode"] == build_number();
    ensure!(is_ours, "the APK is not version {VERSION}: {built}");
    Ok(())
}

type Libraries = BTreeMap<String, Vec<u8>>;

/// The native libraries, checked for alignment, and the names in the dex files.
fn unpack(apk: &[u8]) -> Result<(Libraries, BTreeSet<String>)> {
    let mut archive = ZipArchive::new(Cursor::new(apk))?;
    let (mut libraries, mut names) = (Libraries::new(), BTreeSet::new());
    for index in 0..archive.len() {
        let mut file = archive.by_index(index)?;
        let (path, mut bytes) = (file.name()?.to_string(), Vec::new());
        file.read_to_end(&mut bytes)?;
        let is_stored = file.compression() == CompressionMethod::Stored;
        let starts_on = |boundary| file.data_start().is_some_and(|start| start % boundary == 0);
        ensure!(!is_stored || starts_on(4), "{path} is not aligned");
        if path.ends_with(".dex") {
            names.extend(dex::names(&bytes)?);
        } else if path.starts_with("lib/") {
            ensure!(is_stored && starts_on(PAGE), "{path} does not start on a 16 KB page");
            let elf = object::File::parse(&*bytes)?;
            let fits = !elf.is_64() || elf.segments().all(|segment| segment.align() >= PAGE);
            ensure!(fits, "{path} is not linked for 16 KB pages");
            libraries.insert(path, bytes);
        }
    }
    Ok((libraries, names))
}

/// JNA binds every declared function at start, and fails if the library lacks one.
fn check_exports(library: &[u8], names: &BTreeSet<String>) -> Result<()> {
    let elf = object::File::parse(library)?;
    let defined = elf.dynamic_symbols().filter(ObjectSymbol::is_definition);
    let exports: BTreeSet<&str> = defined.filter_map(|symbol| symbol.name().ok()).collect();
    let members = names.iter().filter_map(|name| Some(name.split_once(';')?.1));
    let is_ours = |name: &&str| name.starts_with("uniffi_gomoku") || name.starts_with("ffi_gomoku");
    let declared: Vec<&str> = members.filter(is_ours).collect();
    ensure!(!declared.is_empty(), "the shrinker removed the bindings' functions");
    for name in declared {
        ensure!(exports.contains(name), "the library lacks {name}");
    }
    Ok(())
}
