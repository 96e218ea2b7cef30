use gomoku_app::{App, Effect, Event, MenuView, Screen};

use crate::shell::Shell;

const GAME: &str = include_str!("../../../../tests/saves/v4/game.json");

fn key(number: usize) -> String {
    format!("game/{number:010}")
}

/// The index is made from the records when the library is first opened.
fn with_games(count: usize) -> Shell {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    for number in 0..count {
        let game = GAME.replace("0123456789abcdef", &format!("{number:016x}"));
        shell.store.insert(key(number), game.into());
    }
    shell.launch(1);
    shell.act("library back");
    shell
}

fn menu(shell: &Shell) -> &MenuView {
    let Screen::Menu { menu } = &shell.view.screen else { panic!("not a menu") };
    menu
}

fn games(shell: &Shell) -> Vec<String> {
    shell.ids("game-")
}

#[test]
fn version_4_opens_whole_and_is_written_back_the_same() {
    let practice = include_str!("../../../../tests/saves/v4/game-from-position.json");
    let matched = include_str!("../../../../tests/saves/v4/game-matched.json");
    let samples = [GAME, practice, matched];
    let mut shell = Shell::new();
    shell.store.extend((0..3).map(|number| (key(number), samples[number].into())));
    shell.files.insert(
        "library.json".into(),
        include_bytes!("../../../../tests/saves/v2/library.json").into(),
    );
    shell.launch(1);
    shell.must_say(&["3 games"]);
    shell.act("library");
    shell.must_say(&["You beat Hard", "2020-01-02 · Open · 15×15", "1 won · 0 lost · 0 drawn"]);
    shell.act("backup back-up");
    assert!(String::from_utf8_lossy(&shell.shared_file).contains(&samples.concat()));
}

#[test]
fn a_lost_or_damaged_index_is_made_again_and_no_game_is_written_over() {
    let page = "game-index/0000000001";
    for is_lost in [false, true] {
        let mut shell = with_games(4_200);
        let index = shell.store[page].clone();
        shell.store.get_mut(page).unwrap()[100] ^= 1;
        if is_lost {
            shell.store.retain(|key, _| !key.starts_with("game-index/"));
        }
        shell.relaunch();
        shell.act("same-screen g7 resign yes back library");
        shell.must_say(&["4200 won · 0 lost · 0 drawn"]);
        assert_eq!((shell.records("game/").len(), &shell.store[page]), (4_201, &index));
    }
}

#[test]
fn a_damaged_game_costs_no_other_in_the_list_a_backup_or_a_deletion() {
    let mut shell = with_games(450);
    shell.store.get_mut(&key(440)).unwrap().truncate(100);
    shell.relaunch();
    shell.act("library");
    let unreadable = shell.texts().into_iter().filter(|it| *it == "This game can’t be opened");
    assert_eq!((unreadable.count(), games(&shell).len()), (1, 20));
    shell.act("backup back-up");
    shell.must_say(&["Games: 449 · Analysis boards: 0 · Unreadable, and left out: 1"]);
    shell.act("back game-440 yes");
    shell.must_say(&["449 won · 0 lost · 0 drawn"]);
    assert_eq!(shell.records("game/").len(), 449);
}

#[test]
fn a_game_can_be_deleted_as_soon_as_it_has_ended() {
    let mut shell = with_games(1);
    shell.act("same-screen g7 resign");
    shell.hold_disk = true;
    shell.act("yes review share delete yes");
    shell.hold_disk = false;
    shell.settle();
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell), ["game-0"]);
}

#[test]
fn a_game_that_could_not_be_written_is_kept_later_and_only_once() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 resign");
    shell.broken.push("writes".into());
    shell.act("yes");
    assert_eq!(shell.alert(), "Saving failed");
    shell.broken.clear();
    while shell.view.dialog.is_some() {
        shell.act("yes");
    }
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell).len(), 1);
}

#[test]
fn a_kill_at_either_side_of_the_write_neither_loses_nor_doubles_a_game() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 resign");
    shell.broken.push("store".into());
    shell.act("yes");
    let unkept = shell.files.clone();
    assert!(shell.store.is_empty());
    shell.broken.clear();
    shell.relaunch();
    assert_eq!(shell.records("game/").len(), 1);

    shell.files.extend(unkept);
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell), ["game-0"]);
}

#[test]
fn playing_the_winning_stone_again_adds_no_game() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 a1 h7 a2 i7 a3 j7 a4 k7 undo k7 undo f7 back library");
    assert_eq!(games(&shell), ["game-1", "game-0"]);
}

#[test]
fn nor_does_it_after_a_restart_another_ending_or_another_game() {
    let mut shell = with_games(0);
    shell.hold_thinking = false;
    shell.act("same-screen g7 a1 h7 a2 i7 a3 j7 a4 k7 undo f7 undo back vs-computer g7 resign yes");
    shell.relaunch();
    shell.act("back continue-same-screen k7 back library");
    assert_eq!(games(&shell), ["game-2", "game-1", "game-0"]);
}

#[test]
fn a_game_that_may_be_whole_cannot_be_deleted_unseen() {
    let mut shell = with_games(2);
    shell.store.insert(key(0), r#"{"version":99}"#.into());
    shell.act("library game-0");
    assert_eq!((games(&shell).len(), shell.alert()), (2, ""));
    shell.act("back");
    shell.broken.push("store".into());
    shell.act("library game-1");
    assert_eq!((games(&shell).len(), shell.alert()), (2, ""));
}

#[test]
fn a_store_that_cannot_be_read_says_so_and_is_tried_again() {
    let mut shell = with_games(2);
    shell.broken.push("store".into());
    shell.relaunch();
    shell.act("library");
    shell.must_say(&["The library can’t be read"]);
    shell.broken.clear();
    shell.act("back library");
    assert_eq!(games(&shell).len(), 2);
}

#[test]
fn it_is_shown_a_page_at_a_time() {
    let mut shell = with_games(45);
    shell.act("library");
    assert_eq!((games(&shell).len(), &*games(&shell)[0]), (20, "game-44"));
    shell.act("next next");
    assert_eq!(games(&shell), ["game-4", "game-3", "game-2", "game-1", "game-0"]);
    shell.act("previous game-24 share delete yes");
    assert_eq!((&*games(&shell)[0], &*games(&shell)[19]), ("game-23", "game-4"));
    assert_eq!(menu(&shell).place.as_deref(), Some("game-23"));
    shell.act("previous");
    shell.must_say(&["44 won · 0 lost · 0 drawn"]);
}

#[test]
fn a_full_store_still_deletes() {
    let mut shell = with_games(3);
    shell.broken.push("writes".into());
    shell.act("library game-1 share delete yes");
    assert_eq!(shell.records("game/").len(), 2);
    assert_eq!(shell.alert(), "");
    shell.relaunch();
    shell.act("library");
    assert_eq!(games(&shell), ["game-2", "game-0"]);
}

#[test]
fn a_deletion_that_fails_says_so() {
    let mut shell = with_games(3);
    shell.act("library game-1 share delete");
    shell.broken.push("store".into());
    shell.act("yes");
    assert_eq!((shell.alert(), shell.records("game/").len()), ("Deleting failed", 3));
}

#[test]
fn the_games_that_a_filter_finds_are_shared_or_deleted_together() {
    let mut shell = with_games(2_500);
    shell.act("same-screen g7 resign yes back library filter against-vs-computer export-games");
    shell.must_say(&["Games: 2500 ·"]);
    assert_eq!(String::from_utf8_lossy(&shell.shared_file).matches("(;").count(), 2_500);
    shell.act("back delete-games");
    assert_eq!(shell.alert(), "Delete 2500 games?");
    shell.act("yes clear-filter");
    assert_eq!((games(&shell), shell.records("game/").len()), (vec!["game-2500".into()], 1));
}

#[test]
fn deleting_many_can_be_stopped() {
    let mut shell = with_games(5_000);
    shell.act("library filter delete-games");
    shell.hold_disk = true;
    shell.act("yes stop");
    shell.hold_disk = false;
    shell.settle();
    shell.relaunch();
    shell.must_say(&["2952 games"]);
    assert_eq!(shell.records("game/").len(), 2_952);
}

#[test]
fn launching_and_moving_do_not_open_the_store() {
    let mut shell = with_games(300);
    shell.broken.push("store".into());
    shell.hold_disk = true;
    shell.relaunch();
    for words in ["", "same-screen g7"] {
        shell.act(words);
        while let Some(effect) = shell.disk.front() {
            assert!(!matches!(effect, Effect::Transact { .. }));
            shell.step_disk();
        }
    }
    shell.act("back");
    shell.must_say(&["300 games"]);
}

#[test]
fn a_record_that_starts_the_app_waits_for_the_saves() {
    let mut app = App::new(1);
    let reads = app.update(Event::Launch { secret: Vec::new(), server: None }, 0).effects;
    let mut view = app.update(Event::Record { bytes: b"h8 i9".to_vec() }, 0).view;
    for read in reads {
        assert_eq!(view.screen, Screen::Loading);
        let Effect::Read { key } = read else { panic!("{read:?}") };
        view = app.update(Event::Loaded { key, bytes: None }, 0).view;
    }
    assert!(matches!(view.screen, Screen::Options { options } if options.title == "Import"));
}

#[test]
fn a_finished_game_can_be_deleted_after_a_restart() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 resign yes");
    shell.relaunch();
    shell.act("review share delete yes");
    assert_eq!(shell.records("game/"), [""; 0]);
}

#[test]
fn a_value_that_the_store_cannot_read_holds_up_neither_the_list_nor_a_backup() {
    let mut shell = with_games(300);
    shell.broken.push("game-index/0000000000".into());
    shell.relaunch();
    shell.act("library");
    shell.must_say(&["300 won"]);
    shell.broken.push(key(7));
    shell.act("backup back-up");
    shell.must_say(&["Games: 299 · Analysis boards: 0 · Unreadable, and left out: 1"]);
}
