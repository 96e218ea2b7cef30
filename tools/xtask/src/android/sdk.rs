//! Finding the real Android SDK and NDK, where Android Studio and CI images put them.

use std::env;
use std::path::PathBuf;

use crate::places;

pub(super) fn sdk() -> Option<PathBuf> {
    let named = ["ANDROID_HOME", "ANDROID_SDK_ROOT"].into_iter().filter_map(env::var_os);
    let usual = ["Android/Sdk", "Library/Android/sdk", "AppData/Local/Android/Sdk"];
    let usual = usual.into_iter().filter_map(|path| Some(places::home().ok()?.join(path)));
    named.map(PathBuf::from).chain(usual).find(|path| path.is_dir())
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
