//! The workspace's version, which is the apps' too.

pub(crate) const VERSION: &str = env!("CARGO_PKG_VERSION");

/// It grows with every release, as the stores demand. Gradle does the same sum, and is held to this.
pub(crate) fn build_number() -> u64 {
    number_of(VERSION)
}

fn number_of(version: &str) -> u64 {
    let parts = version.split(['.', '-']).take(3);
    parts.fold(0, |number, part| number * 1_000 + part.parse::<u64>().expect("Cargo checks it"))
}

#[test]
fn later_versions_have_greater_numbers() {
    assert_eq!(
        ["0.1.0", "0.9.12", "0.10.0", "1.0.0-rc.1"].map(number_of),
        [1_000, 9_012, 10_000, 1_000_000]
    );
}
