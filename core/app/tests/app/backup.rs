use gomoku_app::Theme;

use crate::shell::Shell;

const VERSION_1: &str = include_str!("../../../../tests/saves/v1/backup.txt");
const VERSION_2: &str = include_str!("../../../../tests/saves/v2/backup.txt");
const DAY_MS: u64 = 86_400_000;

/// Each device has its own seed.
fn device(seed: u64) -> Shell {
    let mut shell = Shell::new();
    shell.launch(seed);
    shell
}

fn go_home(shell: &mut Shell) {
    while shell.view.back.is_some() {
        shell.act("back");
    }
}

fn back_up(shell: &mut Shell) -> Vec<u8> {
    go_home(shell);
    shell.act("library backup back-up");
    go_home(shell);
    std::mem::take(&mut shell.shared_file)
}

fn restore(shell: &mut Shell, bytes: &[u8]) {
    shell.open(bytes);
    shell.act("merge-backup open-library");
}

#[test]
fn a_backup_merges_with_what_is_there_and_twice_is_the_same_as_once() {
    let mut old = device(100);
    old.act("vs-computer g7 resign yes back learn lesson-four-three e5 back back settings theme-dark back");
    old.hold_thinking = true;
    old.act("analysis h8");
    let backup = back_up(&mut old);
    let mut new = device(200);
    new.now = 5_000;
    new.act("same-screen a1 resign yes back learn lesson-five g5 back back");
    restore(&mut new, &backup);
    new.must_say(&["You lost to Rung 3", "Player 1 beat Player 2", "h8", "after 1 game"]);
    let once = (new.files.clone(), new.records("game/"), new.records("board/").len());
    restore(&mut new, &backup);
    assert_eq!((new.files.clone(), new.records("game/"), new.records("board/").len()), once);
    new.relaunch();
    assert_eq!(new.view.theme, Theme::Dark);
    new.must_say(&["2 of 23 lessons", "2 games"]);
}

#[test]
fn games_keep_their_ids_and_two_that_are_alike_stay_two() {
    let mut old = device(100);
    old.act("same-screen g7 resign yes rematch g7 resign yes rematch g7 resign yes");
    let backup = back_up(&mut old);
    let mut new = device(200);
    restore(&mut new, &backup);
    assert_eq!((new.records("game/").len(), new.records("game/")), (3, old.records("game/")));
}

#[test]
fn a_board_is_not_doubled_by_an_older_copy_and_a_newer_one_takes_its_place() {
    let mut phone = device(100);
    (phone.hold_thinking, phone.now) = (true, DAY_MS);
    phone.act("analysis h8");
    let older = back_up(&mut phone);
    phone.relaunch();
    phone.now += DAY_MS;
    phone.act("analysis i9");
    let newer = back_up(&mut phone);
    restore(&mut phone, &older);
    assert_eq!(phone.ids("board-").len(), 1);
    phone.must_say(&["h8 i9", "1970-01-03"]);

    let mut tablet = device(200);
    (tablet.hold_thinking, tablet.now) = (true, 9 * DAY_MS);
    restore(&mut tablet, &older);
    tablet.must_say(&["1970-01-02"]);
    restore(&mut tablet, &newer);
    assert_eq!(tablet.ids("board-").len(), 1);
    tablet.must_say(&["h8 i9", "1970-01-03"]);
}

#[test]
fn a_board_that_was_changed_on_both_devices_is_kept_twice() {
    let (mut phone, mut tablet) = (device(100), device(200));
    (phone.hold_thinking, tablet.hold_thinking) = (true, true);
    phone.act("analysis h8");
    restore(&mut tablet, &back_up(&mut phone));
    tablet.act("board-0 last-move a1");
    phone.act("analysis i9");
    let backup = back_up(&mut phone);
    for _ in 0..2 {
        restore(&mut tablet, &backup);
        assert_eq!(tablet.ids("board-").len(), 2);
        tablet.must_say(&["h8 i9", "h8 a1"]);
    }
}

#[test]
fn games_in_progress_and_online_seats_come_along() {
    let mut old = Shell::new();
    old.hold_clock = true;
    let seats = include_bytes!("../../../../tests/saves/v2/online.json");
    old.files.insert("online.json".into(), seats.into());
    old.launch(100);
    old.act("same-screen g7 h8");
    let backup = back_up(&mut old);
    let mut new = device(200);
    new.hold_clock = true;
    restore(&mut new, &backup);
    new.relaunch();
    new.act("continue-same-screen");
    assert_eq!(new.stones(), 2);
    new.act("back continue-online");
    assert_eq!((new.stones(), new.game().seats[1].name.as_str()), (2, "Bob"));
}

#[test]
fn a_game_in_progress_here_stays_and_the_backups_goes_to_the_library() {
    let mut old = device(100);
    old.act("same-screen g7 h8");
    let backup = back_up(&mut old);
    let mut new = device(200);
    new.act("same-screen a1 a2 a3 back");
    restore(&mut new, &backup);
    new.must_say(&["Player 1 vs Player 2", "2 stones"]);
    new.act("back continue-same-screen");
    assert_eq!(new.stones(), 3);
}

#[test]
fn a_game_that_was_finished_since_does_not_come_back_unfinished() {
    let mut shell = device(100);
    shell.act("same-screen g7 h8");
    let backup = back_up(&mut shell);
    shell.act("continue-same-screen g8 resign yes back");
    restore(&mut shell, &backup);
    shell.act("back continue-same-screen");
    assert_eq!((shell.records("game/").len(), shell.stones()), (1, 3));
}

#[test]
fn the_samples_open_whole_even_as_an_editor_saves_them() {
    for sample in [VERSION_1, VERSION_2] {
        for text in [sample.to_owned(), format!("\u{feff}{}", sample.replace('\n', "\r\n"))] {
            let mut shell = device(1);
            shell.hold_thinking = true;
            restore(&mut shell, text.as_bytes());
            shell.must_say(&["Ann vs Bo", "Zoë drew with 王", "g7 h8", "1105 after 2 games"]);
            shell.act("board-0 yes last-move");
            assert_eq!(shell.stones(), 4);
            go_home(&mut shell);
            shell.must_say(&["Puzzle rating 1234"]);
        }
    }
}

#[test]
fn a_newer_backup_changes_nothing() {
    let mut shell = device(1);
    shell.open(VERSION_2.replacen("\"version\":2", "\"version\":9", 1));
    shell.must_say(&["it needs a newer Gomoku"]);
    assert!(shell.store.is_empty());
}

#[test]
fn a_backup_that_is_damaged_or_cut_short_says_so_and_gives_the_rest() {
    let lines = Vec::from_iter(VERSION_2.lines());
    for (text, cause, games) in [
        (lines[..3].join("\n"), "its end is missing", 2),
        (VERSION_2.replace("\"Zoë\"", "Zoë"), "cut short or garbled", 1),
    ] {
        let mut shell = device(1);
        shell.open(text);
        shell.must_say(&[cause, "Refused: 1"]);
        shell.act("merge-backup");
        assert_eq!(shell.records("game/").len(), games);
    }
}

#[test]
fn a_backup_that_is_stopped_or_has_no_room_shares_nothing() {
    let mut shell = device(1);
    shell.act("same-screen g7 resign yes back library backup");
    shell.hold_disk = true;
    shell.act("back-up stop");
    shell.hold_disk = false;
    shell.broken.push("exports".into());
    shell.act("back-up");
    assert_eq!(shell.alert(), "The file could not be written");
    assert!(shell.shared_file.is_empty() && shell.export.is_empty());
}

#[test]
fn what_a_full_store_has_refused_is_in_the_backup() {
    let mut full = device(100);
    full.hold_thinking = true;
    full.broken.push("writes".into());
    for word in "same-screen g7 resign back analysis h8 back library backup back-up".split(' ') {
        full.act(word);
        while full.view.dialog.is_some() {
            full.act("yes");
        }
    }
    let mut new = device(200);
    new.open(&full.shared_file);
    new.hold_disk = true;
    new.act("merge-backup");
    new.hold_disk = false;
    new.settle();
    new.act("open-library");
    assert_eq!(new.records("game/").len(), 1);
    new.must_say(&["Player 1 beat Player 2", "h8"]);
}

#[test]
fn of_two_backups_that_are_restored_together_the_newer_board_stays() {
    let mut phone = device(100);
    phone.hold_thinking = true;
    phone.act("analysis h8");
    let older = back_up(&mut phone);
    phone.act("analysis i9");
    let newer = back_up(&mut phone);
    let mut new = device(200);
    restore(&mut new, &[newer, older].concat());
    assert_eq!(new.ids("board-").len(), 1);
    new.must_say(&["h8 i9"]);
}

#[test]
fn a_game_in_progress_comes_back_though_another_game_began_as_it_does() {
    let mut old = device(100);
    old.act("same-screen g7 h8");
    let backup = back_up(&mut old);
    let mut new = device(200);
    new.act("same-screen g7 h8 g8 resign yes back");
    restore(&mut new, &backup);
    new.must_say(&["Player 1 vs Player 2", "2 stones"]);
}

#[test]
fn a_backup_brings_back_a_game_that_was_found_damaged() {
    for finds_it in ["library", "library backup back-up"] {
        let mut shell = device(100);
        shell.hold_thinking = true;
        shell.open(String::from_iter((0..30).map(|number| format!("(;PB[Ann {number}];B[hh])"))));
        shell.act("add-all");
        let backup = back_up(&mut shell);
        let number = if finds_it == "library" { 29 } else { 0 };
        shell.store.insert(format!("game/{number:010}"), "damaged".into());
        shell.act(finds_it);
        shell.relaunch();
        shell.open(&backup);
        shell.act("merge-backup");
        shell.must_say(&["Added: 1", "Already there: 29"]);
    }
}

#[test]
fn a_deleted_game_comes_back_beside_its_commented_copy() {
    let mut shell = device(100);
    shell.hold_thinking = true;
    shell.open("(;B[hh];W[ii])(;B[hh];W[ii]C[A note])");
    shell.act("add-all");
    let backup = back_up(&mut shell);
    shell.act("library game-0 share delete yes");
    restore(&mut shell, &backup);
    assert_eq!(shell.records("game/").len(), 2);
}
