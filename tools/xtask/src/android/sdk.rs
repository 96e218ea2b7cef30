//! Finding the real Android SDK and NDK, where Android Studio and CI images put them.

use std::env;
use std::path::PathBuf;

use crate::places;

pub(super) fn sdk() -> Option<PathBuf> {
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(env::var_os);
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
    let usual = usual.into_iter().filter_map(|path| Some(places::home().ok()?.join(path)));
    let properties = std::fs::read_to_string(places::root().join("android/local.properties"));
    let recorded = sdk_dir(&properties.unwrap_or_default());
    recorded.into_iter().chain(named.map(PathBuf::from)).chain(usual).find(|path| path.is_dir())
}

/// The folder that Android Studio recorded for this project.
fn sdk_dir(properties: &str) -> Option<PathBuf> {
    let value = properties.lines().find_map(|line| line.strip_prefix("sdk.dir="))?;
    Some(value.trim().replace(r"\:", ":").replace(r"\\", r"\").into())
}

/// The folder that holds the NDK's compilers.
pub(super) fn ndk_tools() -> Option<PathBuf> {
    let named = ["ANDROID_NDK_HOME", "ANDROID_NDK_ROOT"].into_iter().filter_map(env::var_os);
    let mut installed = sdk().map(|sdk| children(sdk.join("ndk"))).unwrap_or_default();
    // The folders are named for their versions, which all start with two digits.
    installed.sort();
    (named.map(PathBuf::from).chain(installed.into_iter().rev()))
        .flat_map(|ndk| children(ndk.join("toolchains/llvm/prebuilt")))
        .map(|host| host.join("bin"))
        .find(|tools| tools.is_dir())
}

pub(super) fn children(folder: PathBuf) -> Vec<PathBuf> {
    folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

#[test]
fn the_recorded_folder_is_unescaped() {
    assert_eq!(sdk_dir("# x\nsdk.dir=/opt/my sdk\n"), Some("/opt/my sdk".into()));
    assert_eq!(sdk_dir(r"sdk.dir=C\:\\Sdk"), Some(r"C:\Sdk".into()));
    assert_eq!(sdk_dir(""), None);
}
