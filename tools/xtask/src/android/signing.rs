use std::fs::DirBuilder;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use xshell::{Shell, cmd};

use crate::places;

/// The key that signs the APK. Android updates an app, and keeps its saves, only for the same key.
pub(super) struct Key {
    pub(super) store: PathBuf,
    pub(super) password: String,
}

impl Key {
    pub(super) fn find_or_make(sh: &Shell, jdk: &Path) -> Result<Self> {
        let folder = places::home()?.join(".config/gomoku/signing");
        let (store, password_file) = (folder.join("android.p12"), folder.join("password"));
        if !store.exists() {
            let mut private = DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
            private.recursive(true).create(&folder)?;

            let mut secret = [0; 16];
            getrandom::fill(&mut secret).map_err(|error| anyhow!("no randomness: {error}"))?;
            sh.write_file(&password_file, format!("{:032x}", u128::from_le_bytes(secret)))?;
            let keytool = jdk.join("bin/keytool");
            cmd!(sh, "{keytool} -genkeypair -keystore {store} -storepass:file {password_file}")
                .args("-alias gomoku -dname CN=Gomoku -keyalg RSA -keysize 3072".split(' '))
                .args(["-validity", "36500"])
                .run()?;
            println!("Made a signing key in {}. Keep it: updates need it.", folder.display());
        }
        let password = sh.read_file(password_file).context("the signing key has no password")?;
        Ok(Self { store, password: password.trim().to_owned() })
    }
}
