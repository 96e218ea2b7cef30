//! The whole recipe, in miniature.

use std::path::Path;
use std::process::Command;

/// What it printed, as an error if it failed.
fn train(folder: &Path, threads: &str, arguments: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_gomoku-train"))
        .args(arguments.split(' ').map(|word| word.replace('@', folder.to_str().unwrap())))
        .current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
        .env("RAYON_NUM_THREADS", threads)
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    if output.status.success() { Ok(text) } else { Err(text) }
}

/// Runs some steps and then a duel, on one core and on three. Both must give the same `files` and
/// the same score, which must be a loss.
fn assert_repeats_and_loses(steps: &[&str], duel: &str, files: &[&str]) {
    let [one, three] = ["1", "3"].map(|threads| {
        let folder = tempfile::tempdir().unwrap();
        let run = |arguments| train(folder.path(), threads, arguments).unwrap();
        for &step in steps {
            run(step);
        }
        let read = |name| std::fs::read(folder.path().join(name)).unwrap();
        (run(duel), Vec::from_iter(files.iter().map(read)))
    });
    assert!(one == three);
    let score: f32 = one.0.split([',', '%']).nth(1).unwrap().trim().parse().unwrap();
    assert!(score < 50.0, "{}", one.0);
}

#[test]
fn a_generation_is_the_same_on_any_number_of_cores_and_a_tiny_one_loses() {
    assert_repeats_and_loses(
        &[
            "play @/games --games 26 --nodes 200",
            "fit @/fitted @/games --steps 3",
            "tune @/tuned --weights @/fitted --openings 3 --nodes 200",
        ],
        "duel @/tuned --openings 6 --nodes 200",
        &["tuned/weights.bin", "tuned/margins.txt"],
    );
}

#[test]
fn so_is_the_network() {
    assert_repeats_and_loses(
        &["play @/games --network --games 26 --nodes 200", "network @/trained @/games --epochs 1"],
        "duel @/trained --network --openings 6 --nodes 200",
        &["trained/network.bin"],
    );
}

#[test]
fn games_with_no_values_are_not_fitted() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("games"), "13 exact-five g7 h8\n".repeat(30) + "13 ex")
        .unwrap();
    for arguments in ["fit @/fitted @/games", "network @/fitted @/games"] {
        let error = train(folder.path(), "1", arguments).unwrap_err();
        assert!(error.contains("too few moves"), "{error}");
    }
    assert!(!folder.path().join("fitted").exists());
}
