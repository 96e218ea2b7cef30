use std::path::Path;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use super::sdk;

pub(super) fn if_attached(sh: &Shell, apk: &Path) -> Result<()> {
    let in_sdk = sdk::sdk().and_then(|sdk| which::which(sdk.join("platform-tools/adb")).ok());
    let Some(adb) = in_sdk.or_else(|| which::which("adb").ok()) else {
        println!("Not installed: adb is missing. Copy the APK to a phone and open it there,");
        println!("or install Android's platform tools and run this again.");
        return Ok(());
    };
    let listing = cmd!(sh, "{adb} devices").read()?;
    let devices = devices(&listing);
    if devices.is_empty() {
        println!("Not installed: no phone is attached. Turn on USB debugging and plug one in,");
        println!("or copy the APK to a phone and open it there.");
    }
    for (serial, state) in devices {
        if state == "device" {
            (cmd!(sh, "{adb} -s {serial} install -r {apk}").run())
                .with_context(|| format!("{serial} refused the APK; see docs/building.md"))?;
        } else {
            println!("Not installed on {serial}: it is {state}. Unlock it and allow debugging.");
        }
    }
    Ok(())
}

/// The serial number and the state on each line of `adb devices`.
fn devices(listing: &str) -> Vec<(&str, &str)> {
    listing.lines().filter_map(|line| line.split_once('\t')).collect()
}

#[test]
fn devices_are_read_from_the_listing() {
    let listing = "* daemon started\r\nList of devices attached\r\nR5\tdevice\r\nZY\tunauthorized";
    assert_eq!(devices(listing), [("R5", "device"), ("ZY", "unauthorized")]);
}
