//! Finding a JDK that suits the build.

use std::env;
use std::path::{Path, PathBuf};

use super::sdk::children;
use crate::places;

/// Robolectric needs it for Android 16.
const OLDEST_JAVA: u32 = 21;
/// The newest that our version of Gradle runs on.
const NEWEST_JAVA: u32 = 25;

/// Where JDKs are, Android Studio's first. A star is any one folder.
const USUAL: [&str; 13] = [
    "/Applications/Android Studio.app/Contents/jbr/Contents/Home",
    "~/Applications/*/Contents/jbr/Contents/Home",
    "C:/Program Files/Android/Android Studio/jbr",
    "~/AppData/Local/Programs/*/jbr",
    "/opt/android-studio/jbr",
    "~/android-studio/jbr",
    "~/.local/share/JetBrains/Toolbox/apps/*/jbr",
    "~/.local/share/JetBrains/Toolbox/apps/AndroidStudio/*/*/jbr",
    "/snap/android-studio/current/jbr",
    "/snap/android-studio/current/android-studio/jbr",
    "/var/lib/flatpak/app/com.google.AndroidStudio/current/active/files/extra/*/jbr",
    "/usr/lib/jvm/*",
    "/Library/Java/JavaVirtualMachines/*/Contents/Home",
];

pub(super) fn installed() -> Option<PathBuf> {
    let named = env::var_os("JAVA_HOME").map(PathBuf::from);
    // On Windows the standard library's answer starts with `\\?\`, which gradlew.bat can't run.
    let javac = which::which("javac").ok().and_then(|javac| dunce::canonicalize(javac).ok());
    let on_path = javac.and_then(|javac| Some(javac.parent()?.parent()?.to_owned()));
    let usual = usual(Path::new("/"), &places::home().unwrap_or_default());
    named.into_iter().chain(on_path).chain(usual).find(|jdk| suits(jdk))
}

fn usual(root: &Path, home: &Path) -> Vec<PathBuf> {
    let expand = |pattern: &str| {
        pattern.split('/').fold(Vec::new(), |paths: Vec<PathBuf>, name| match name {
            "" => vec![root.into()],
            "~" => vec![home.into()],
            "C:" => vec!["C:\\".into()],
            "*" => paths.into_iter().flat_map(children).collect(),
            name => paths.iter().map(|path| path.join(name)).collect(),
        })
    };
    USUAL.into_iter().flat_map(expand).filter(|path| path.is_dir()).collect()
}

fn suits(jdk: &Path) -> bool {
    java_version(jdk).is_some_and(|version| (OLDEST_JAVA..=NEWEST_JAVA).contains(&version))
}

fn java_version(jdk: &Path) -> Option<u32> {
    // A runtime without a compiler has a release file too.
    which::which_in("javac", Some(jdk.join("bin")), jdk).ok()?;
    let release = std::fs::read_to_string(jdk.join("release")).ok()?;
    let version = release.lines().find_map(|line| line.strip_prefix("JAVA_VERSION=\""))?;
    version.split(['.', '"', '-']).next()?.parse().ok()
}

#[test]
fn android_studio_is_found_under_toolbox_and_snap() {
    for jdk in [
        "home/.local/share/JetBrains/Toolbox/apps/android-studio/jbr",
        "home/.local/share/JetBrains/Toolbox/apps/AndroidStudio/ch-0/241.1/jbr",
        "home/Applications/Android Studio.app/Contents/jbr/Contents/Home",
        "home/AppData/Local/Programs/Android Studio/jbr",
        "snap/android-studio/current/jbr",
    ] {
        let root = tempfile::tempdir().unwrap();
        let jdk = root.path().join(jdk);
        std::fs::create_dir_all(&jdk).unwrap();
        assert!(usual(root.path(), &root.path().join("home")).contains(&jdk), "{jdk:?}");
    }
}
