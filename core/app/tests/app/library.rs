use gomoku_app::{App, Effect, Event, MenuView, Screen};

use crate::shell::Shell;

const GAME: &str = include_str!("../../../../tests/saves/v1/game-0.json");
const IMPORTED: &str = include_str!("../../../../tests/saves/v1/game-1.json");
const DELETED: &str = include_str!("../../../../tests/saves/v1/game-2.json");
const INDEX: &str = include_str!("../../../../tests/saves/v1/library.json");

fn with_games(count: usize) -> Shell {
    let mut shell = Shell::new();
    shell.files.extend((0..count).map(|number| (format!("game-{number}.json"), GAME.into())));
    shell.launch(1);
    shell
}

fn menu(shell: &Shell) -> &MenuView {
    let Screen::Menu { menu } = &shell.view.screen else { panic!("not a menu") };
    menu
}

fn games(shell: &Shell) -> Vec<String> {
    shell
        .buttons()
        .iter()
        .map(|(button, _)| button.id.clone())
        .filter(|id| id.starts_with("game-"))
        .collect()
}

#[test]
fn version_1_opens_whole() {
    let mut shell = Shell::new();
    for (name, text) in
        [("game-0", GAME), ("game-1", IMPORTED), ("game-2", DELETED), ("library", INDEX)]
    {
        shell.files.insert(format!("{name}.json"), text.into());
    }
    shell.launch(1);
    shell.act("library");
    assert_eq!(games(&shell), ["game-1", "game-0"]);
    for text in [
        "Zoë drew with 王",
        "You beat Hard",
        "2026-12-26 · 15×15 · Freestyle · Swap · 5+3 · Assisted · 4 stones",
        "1 won · 0 lost · 0 drawn",
    ] {
        assert!(shell.texts().iter().any(|shown| *shown == text), "{text} in {:?}", shell.texts());
    }
    assert_eq!(shell.files["library.json"], INDEX.as_bytes());
}

#[test]
fn a_lost_or_damaged_index_is_rebuilt_and_no_game_is_written_over() {
    let mut shell = with_games(3);
    shell.files.insert("game-1.json".into(), "damaged".into());
    shell.files.insert("library.json".into(), "damaged".into());
    shell.relaunch();
    shell.act("yes same-screen g7 resign yes back library");
    assert_eq!(games(&shell), ["game-3", "game-2", "game-1", "game-0"]);
    assert_eq!(menu(&shell).sections[1].facts[0].value, "2 won · 0 lost · 0 drawn");
    assert_eq!(shell.files["game-1.json"], b"damaged");
    assert!(shell.texts().iter().any(|it| it.starts_with("Its index was lost")));
}

#[test]
fn many_games_take_one_read_and_a_deletion_that_the_cache_missed_is_noticed() {
    let mut shell = with_games(300);
    shell.hold_thinking = true;
    shell.act("library");
    let cache = shell.files["catalogue.json"].clone();
    shell.relaunch();
    shell.storage_effects = 0;
    shell.act("library");
    assert_eq!((shell.storage_effects, &*games(&shell)[0]), (1, "game-299"));
    shell.act("game-299 share delete yes");
    shell.files.insert("catalogue.json".into(), cache);
    shell.relaunch();
    shell.act("library");
    assert_eq!(games(&shell)[0], "game-298");
}

#[test]
fn a_game_can_be_deleted_as_soon_as_it_has_ended() {
    let mut shell = with_games(1);
    shell.hold_thinking = true;
    shell.act("same-screen g7 resign yes review share delete yes");
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell), ["game-0"]);
}

#[test]
fn version_3_and_the_cache_open_whole() {
    let mut shell = with_games(0);
    shell.hold_thinking = true;
    shell.files.insert(
        "game-0.json".into(),
        include_bytes!("../../../../tests/saves/v3/game-0.json").into(),
    );
    shell.files.insert(
        "catalogue.json".into(),
        include_bytes!("../../../../tests/saves/v1/catalogue.json").into(),
    );
    shell
        .files
        .insert("library.json".into(), r#"{"version":1,"next":200,"games":3,"results":{}}"#.into());
    shell.relaunch();
    shell.act("library");
    assert_eq!(games(&shell), ["game-7", "game-0-1", "game-0"]);
    assert!(shell.texts().iter().any(|it| it.starts_with("2020-01-02 · Open · 15×15")));
    shell.act("game-0 share share-sgf");
    assert!(String::from_utf8_lossy(&shell.shared_file).contains("C[Kept]"));
}

#[test]
fn a_game_that_could_not_be_written_is_kept_later_and_only_once() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 resign");
    shell.broken.push("writes".into());
    shell.act("yes");
    assert_eq!(shell.view.dialog.as_ref().unwrap().title, "Saving failed");
    shell.broken.clear();
    while shell.view.dialog.is_some() {
        shell.act("yes");
    }
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell), ["game-0"]);
}

#[test]
fn a_kill_at_either_side_of_the_write_neither_loses_nor_doubles_a_game() {
    let mut shell = with_games(0);
    shell.act("same-screen g7 resign");
    let unfinished = shell.files.clone();
    shell.broken.push("game-0.json".into());
    shell.act("yes");
    let unkept = shell.files.clone();
    assert!(unkept != unfinished && !unkept.contains_key("game-0.json"));
    shell.broken.clear();
    shell.relaunch();
    assert!(shell.files.contains_key("game-0.json"));

    shell.files.extend(unkept);
    shell.relaunch();
    shell.act("back library");
    assert_eq!(games(&shell), ["game-0"]);
}

#[test]
fn a_file_that_stays_unreadable_holds_up_no_later_game() {
    let mut shell = Shell::new();
    shell.broken.push("game-0.json".into());
    shell.launch(1);
    shell.act("same-screen g7 resign yes yes back library");
    assert_eq!(games(&shell), ["game-1", "game-0"]);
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
    shell.act("same-screen g7 a1 h7 a2 i7 a3 j7 a4 k7 undo f7 undo back vs-computer g7 resign yes");
    shell.relaunch();
    shell.act("back continue-same-screen k7 back library");
    assert_eq!(games(&shell), ["game-2", "game-1", "game-0"]);
}

#[test]
fn deleting_a_damaged_game_takes_it_out_of_the_results() {
    let mut shell = with_games(3);
    shell.act("settings back");
    shell.files.insert("game-1.json".into(), "damaged".into());
    shell.relaunch();
    shell.act("library game-1 yes");
    assert_eq!(games(&shell), ["game-2", "game-0"]);
    assert_eq!(menu(&shell).sections[1].facts[0].value, "2 won · 0 lost · 0 drawn");
}

#[test]
fn counting_again_passes_over_a_missing_file() {
    let mut shell = with_games(4);
    shell.act("settings back");
    shell.files.remove("game-1.json");
    shell.files.insert("game-3.json".into(), "damaged".into());
    shell.relaunch();
    shell.act("library game-3 yes back library");
    assert_eq!(games(&shell), ["game-2", "game-0"]);
    assert_eq!(menu(&shell).sections[1].facts[0].value, "2 won · 0 lost · 0 drawn");
}

#[test]
fn a_game_that_may_be_whole_cannot_be_deleted_unseen() {
    let mut shell = with_games(2);
    shell.act("settings back");
    shell.files.insert("game-0.json".into(), r#"{"version":99}"#.into());
    shell.broken.push("game-1.json".into());
    shell.relaunch();
    shell.act("library game-0 game-1");
    assert_eq!((games(&shell).len(), &shell.view.dialog), (2, &None));
}

#[test]
fn it_is_shown_a_page_at_a_time() {
    let mut shell = with_games(45);
    shell.hold_thinking = true;
    shell.act("library");
    assert_eq!((games(&shell).len(), &*games(&shell)[0]), (20, "game-44"));
    shell.act("next next");
    assert_eq!(games(&shell), ["game-4", "game-3", "game-2", "game-1", "game-0"]);
    shell.act("previous game-24 share delete yes");
    assert_eq!((&*games(&shell)[0], &*games(&shell)[19]), ("game-23", "game-4"));
    assert_eq!(menu(&shell).place.as_deref(), Some("game-23"));
    shell.act("previous");
    assert_eq!(menu(&shell).sections[1].facts[0].value, "44 won · 0 lost · 0 drawn");
}

#[test]
fn launching_and_moving_touch_no_more_files_in_a_large_library() {
    let traffic = |count| {
        let mut shell = with_games(count);
        shell.act("settings back");
        shell.storage_effects = 0;
        shell.relaunch();
        shell.act("same-screen g7");
        shell.storage_effects
    };
    assert_eq!(traffic(10), traffic(300));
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
