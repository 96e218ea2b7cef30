//! The numbered files of earlier releases, on their way into the store.

use std::collections::BTreeMap;

use gomoku_app::Effect;

use crate::shell::Shell;

macro_rules! sample {
    ($path:literal) => {
        include_str!(concat!("../../../../tests/saves/", $path))
    };
}

const GAME: &str = sample!("v1/game-0.json");

fn with_files(files: &[(&str, &str)]) -> Shell {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.files.extend(files.iter().map(|&(key, text)| (key.into(), text.into())));
    shell
}

/// Games that came in together, as version 3 kept them.
fn file_of(count: usize) -> String {
    let game = |number| sample!("v1/game-1.json").trim().replace("Zoë", &format!("Zoë {number}"));
    let games = Vec::from_iter((0..count).map(game)).join(",");
    format!(r#"{{"version":3,"game":null,"games":[{games}]}}"#)
}

/// It has every kind of file, and needs several transactions.
fn old_library() -> Shell {
    let board = sample!("v1/analysis-0.json");
    let mut shell = with_files(&[
        ("library.json", sample!("v1/library.json")),
        ("catalogue.json", sample!("v1/catalogue.json")),
        ("analyses.json", sample!("v1/analyses.json")),
        ("analysis-0.json", board),
        ("analysis-1.json", &board.replace("Better", "Worse")),
        ("analysis-2.json", "{"),
        ("game-0.json", &file_of(30)),
        ("game-1.json", sample!("v1/game-2.json")),
        ("game-2.json", "damaged"),
    ]);
    shell.files.extend((10..25).map(|number| (format!("game-{number}.json"), GAME.into())));
    shell
}

fn old_files(shell: &Shell) -> Vec<&String> {
    let starts = ["game-", "analysis-", "analyses", "catalogue"];
    shell.files.keys().filter(|key| starts.iter().any(|start| key.starts_with(start))).collect()
}

/// The games and the boards, whatever numbers they got.
fn library(shell: &Shell) -> Vec<String> {
    let mut records = ["game/", "board/", "board-part/"].map(|start| shell.records(start)).concat();
    records.sort();
    records
}

#[test]
fn version_1_opens_whole() {
    let mut shell = with_files(&[
        ("game-0.json", GAME),
        ("game-1.json", sample!("v1/game-1.json")),
        ("game-2.json", sample!("v1/game-2.json")),
        ("library.json", sample!("v1/library.json")),
    ]);
    shell.launch(1);
    shell.must_say(&["2 games"]);
    shell.act("library");
    shell.must_say(&[
        "Zoë drew with 王",
        "You beat Hard",
        "2026-12-26 · 15×15 · Freestyle · Swap · 5+3 · Assisted · 4 stones",
        "1 won · 0 lost · 0 drawn",
    ]);
    assert_eq!((shell.ids("game-").len(), old_files(&shell).len()), (2, 0));
}

#[test]
fn an_assisted_game_counts_in_the_results_only_if_version_1_counted_it() {
    let later = GAME.replace(r#""version":1"#, r#""version":2"#);
    let mut shell = with_files(&[("game-0.json", GAME), ("game-1.json", &later)]);
    shell.launch(1);
    shell.act("library");
    shell.must_say(&["1 won · 0 lost · 0 drawn"]);
    shell.act("game-0 share delete yes");
    assert!(shell.says("You beat Hard") && !shell.says("won ·"));
}

#[test]
fn version_3_and_a_game_that_only_the_cache_has_open_whole() {
    let mut shell = with_files(&[
        ("game-0.json", sample!("v3/game-0.json")),
        ("catalogue.json", sample!("v1/catalogue.json")),
    ]);
    shell.launch(1);
    shell.act("library");
    assert_eq!(shell.ids("game-"), ["game-1", "game-2", "game-0"]);
    shell.must_say(&["2020-01-02 · Open · 15×15"]);
    shell.act("game-1 share share-sgf");
    assert!(String::from_utf8_lossy(&shell.shared_file).contains("C[Kept]"));
}

#[test]
fn the_board_that_was_in_view_opens_at_its_place_and_keeps_its_date() {
    let mut shell = with_files(&[
        ("analyses.json", sample!("v1/analyses.json")),
        ("analysis-0.json", sample!("v1/analysis-0.json")),
        ("game-0.json", sample!("v2/game-2.json")),
    ]);
    for seed in [1, 2] {
        shell.launch(seed);
        assert_eq!((shell.stones(), shell.status().detail.as_deref()), (4, Some("Better")));
        assert_eq!(shell.study().unwrap().lines.len(), 2);
    }
    shell.act("back library");
    shell.must_say(&["2026-12-27 · 13×13"]);
    shell.act("game-0");
    assert_eq!(shell.stones(), 5);
}

#[test]
fn damage_to_one_game_of_a_file_costs_no_other() {
    let whole = file_of(200);
    let at = whole.find("Zoë 77").unwrap();
    let start = whole[..at].rfind(r#"{"version""#).unwrap();
    for damaged in [
        whole.replacen("Zoë 77\"", "Zoë 77", 1),
        format!("{}{}", &whole[..at], whole[at..].replacen("k11", "j10", 1)),
        format!("{}\0\0\0{}", &whole[..start], &whole[start + 3..]),
        whole[..whole.len() - 50].to_owned(),
    ] {
        let mut shell = with_files(&[("game-0.json", &damaged)]);
        shell.launch(1);
        shell.act("library backup back-up");
        shell.must_say(&["Games: 199 · Analysis boards: 0 · Unreadable, and left out: 1"]);
    }
}

#[test]
fn a_kill_or_a_full_disk_at_any_step_loses_nothing_and_doubles_nothing() {
    let mut whole = old_library();
    whole.launch(1);
    assert_eq!((whole.records("game/").len(), whole.records("board/").len()), (47, 3));
    let mut writes = 0;
    for (steps, is_disk_full) in (0..whole.storage_effects).flat_map(|it| [(it, false), (it, true)])
    {
        let mut shell = old_library();
        shell.hold_disk = true;
        shell.launch(1);
        for _ in 0..steps {
            shell.step_disk();
        }
        let is_write = |effect: &Effect| match effect {
            Effect::Transact { transaction } => !transaction.puts.is_empty(),
            other => matches!(other, Effect::Write { .. } | Effect::Remove { .. }),
        };
        writes += usize::from(shell.disk.front().is_some_and(is_write));
        shell.hold_disk = false;
        if is_disk_full {
            shell.broken.push("writes".into());
            shell.settle();
            shell.relaunch();
            shell.broken.clear();
        }
        shell.relaunch();
        assert_eq!(library(&shell), library(&whole), "after {steps} steps");
        assert_eq!(old_files(&shell), [""; 0]);
    }
    assert!(writes > 50, "{writes}");
}

#[test]
fn with_a_full_disk_the_library_says_so_and_goes_on_once_there_is_room() {
    let mut shell = with_files(&[("game-0.json", GAME)]);
    shell.broken.push("writes".into());
    shell.launch(1);
    shell.act("yes library");
    shell.must_say(&["could not be updated (storage is full). They are untouched"]);
    shell.broken.clear();
    shell.act("backup back");
    shell.must_say(&["You beat Hard"]);
}

#[test]
fn a_backup_has_what_a_full_disk_has_kept_from_being_moved() {
    let mut full = old_library();
    full.broken.push("writes".into());
    full.launch(1);
    for word in ["", "library", "backup", "back-up"] {
        full.act(word);
        while full.view.dialog.is_some() {
            full.act("yes");
        }
    }
    full.must_say(&["Games: 45 · Analysis boards: 2 · Unreadable, and left out: 2"]);
    let mut new = with_files(&[]);
    new.launch(2);
    new.open(&full.shared_file);
    new.act("merge-backup");
    new.must_say(&["Added: 47"]);
}

#[test]
fn a_file_that_cannot_be_read_today_holds_up_no_other_and_is_moved_later() {
    let mut shell = with_files(&[("game-0.json", GAME), ("game-1.json", GAME)]);
    shell.broken.push("game-0.json".into());
    shell.launch(1);
    shell.act("same-screen g7 resign yes back library");
    assert_eq!(shell.ids("game-").len(), 2);
    shell.must_say(&["Some games are not listed yet"]);
    shell.broken.clear();
    shell.relaunch();
    shell.must_say(&["3 games"]);
}

#[test]
fn old_files_that_the_system_restores_a_second_time_add_nothing() {
    let mut shell = old_library();
    let files: BTreeMap<_, _> = shell.files.clone();
    shell.launch(1);
    let once = library(&shell);
    shell.files.extend(files);
    shell.relaunch();
    assert_eq!(library(&shell), once);
}
