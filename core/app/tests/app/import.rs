use std::io::Write;

use flate2::write::GzEncoder;
use gomoku_app::{Event, Figure, Screen};

use crate::shell::Shell;

fn launched() -> Shell {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.launch(1);
    shell
}

fn games(count: usize) -> Vec<u8> {
    let game = |number| format!("(;PB[Player {number}]C[{}];B[hh];W[ii])", " ".repeat(300));
    String::from_iter((0..count).map(game)).into()
}

#[test]
fn a_large_file_is_read_in_steps_and_one_of_its_games_can_be_deleted() {
    let mut shell = launched();
    shell.send(Event::Record { bytes: games(450) });
    shell.must_say(&["Reading…"]);
    shell.settle();
    shell.act("add-all open-library game-449 share delete yes");
    shell.relaunch();
    shell.must_say(&["449 games"]);
    shell.act("library");
    assert!(shell.says("Player 448 vs White") && !shell.says("Player 449 vs White"));
}

#[test]
fn several_files_are_added_and_each_refusal_names_its_file() {
    let mut shell = launched();
    let mut packed = GzEncoder::new(Vec::new(), Default::default());
    packed.write_all(&games(3)).unwrap();
    let packed = packed.finish().unwrap();
    shell.offer(&[
        ("a.txt", Some(b"h8 i9")),
        ("b.txt", Some(b"h8 h8")),
        ("c.sgf", None),
        ("d.txt", Some(b"h8 i9")),
        ("e.sgf.gz", Some(&packed)),
        ("f.sgf.gz", Some(&packed[..20])),
    ]);
    shell.act("add-all");
    shell.must_say(&[
        "Added: 4",
        "Already there: 1 · Refused: 3",
        "2. “c.sgf”",
        "The archive is damaged or cut short.",
    ]);
}

#[test]
fn a_long_file_is_added_as_it_is_read_and_can_be_stopped_and_opened_again() {
    let mut shell = launched();
    shell.open(games(11_000));
    shell.must_say(&["the rest is read as it is added"]);
    assert!(shell.store.is_empty() && !shell.offered[0].as_ref().unwrap().is_empty());
    shell.hold_disk = true;
    shell.act("add-all");
    while shell.records("game/").is_empty() {
        shell.step_disk();
        shell.settle();
    }
    shell.act("stop");
    shell.hold_disk = false;
    shell.settle();
    let added = shell.records("game/").len();
    assert!(added < 1_000);
    shell.must_say(&[&format!("Stopped. Added: {added}")]);
    shell.open(games(11_000));
    shell.act("add-all");
    shell.must_say(&[&format!("Already there: {added} ·")]);
    assert_eq!(shell.records("game/").len(), 11_000);
}

#[test]
fn an_import_goes_on_out_of_sight_and_a_second_must_wait() {
    let mut shell = launched();
    shell.open(games(900));
    shell.hold_disk = true;
    shell.act("add-all back");
    shell.open("h8 i9");
    assert_eq!(shell.alert(), "Another import is under way");
    shell.act("yes back");
    shell.hold_disk = false;
    shell.settle();
    shell.must_say(&["900 games"]);
}

#[test]
fn with_storage_full_an_import_says_so_and_can_be_done_again() {
    for (file, add) in [(games(1), "start"), (games(3), "add-all"), (b"(;AB[aa])".into(), "start")]
    {
        let mut shell = launched();
        shell.open(&file);
        shell.broken.push("writes".into());
        shell.act(add);
        shell.must_say(&["Adding failed. Added: 0", "(storage is full)"]);
        shell.broken.clear();
        shell.open(&file);
        shell.act(add);
        assert!(!shell.store.is_empty());
    }
}

#[test]
fn a_file_over_the_limit_is_refused_before_it_is_read() {
    let mut shell = launched();
    shell.offered.push(Some(games(1_000).into()));
    let file = gomoku_app::OfferedFile { id: 0, name: "all.sgf".into(), size: 201 << 20 };
    shell.send(Event::Files { files: vec![file] });
    shell.settle();
    shell.must_say(&["It is over the limit of 200 MB."]);
    assert!(!shell.offered[0].as_ref().unwrap().is_empty());
}

#[test]
fn there_is_room_for_more_than_500_boards() {
    let mut shell = launched();
    shell.open(String::from_iter((0..520).map(|number| format!("(;GN[Board {number}]AB[aa])"))));
    shell.act("add-all");
    shell.must_say(&["Added: 520"]);
}

#[test]
fn a_game_shows_its_board_first_and_keeps_its_variations_for_the_analysis_board() {
    let mut shell = launched();
    shell.send(Event::Record { bytes: b"(;PB[Ann];B[hh](;W[ii]C[Main])(;W[jj]))".into() });
    let Screen::Options { options } = &shell.view.screen else { panic!("no preview") };
    let figures = &options.picture.as_ref().unwrap().drawing.figures;
    let [_, Figure::Grid { xs, .. }, _, Figure::Stones { centres: white, .. }] = &figures[..]
    else {
        panic!("not a sketch: {figures:?}");
    };
    assert_eq!((xs.len(), white.len()), (15, 1));
    shell.act("start share analyse");
    assert_eq!(shell.status().detail.as_deref(), Some("Main"));
    assert!(shell.study().unwrap().moves.iter().any(|it| it.is_variation && it.text == "2. j6"));
}

fn paste(shell: &mut Shell, text: &str) {
    shell.send(Event::Record { bytes: text.into() });
    shell.act("start");
}

#[test]
fn deleting_a_game_that_was_there_already_spares_its_commented_copy() {
    let mut shell = launched();
    paste(&mut shell, "(;B[hh];W[ii])");
    paste(&mut shell, "(;B[hh];W[ii]C[My only note])");
    paste(&mut shell, "(;B[hh];W[ii])");
    shell.act("yes share delete yes");
    shell.relaunch();
    shell.must_say(&["1 game"]);
    assert!(shell.records("game/")[0].contains("only note"));
}

#[test]
fn a_game_of_ones_own_that_comes_back_as_a_file_is_not_doubled_and_can_be_deleted() {
    for format in ["sgf", "psq"] {
        let mut shell = launched();
        shell.act(&format!("same-screen a1 b1 a2 b2 a3 b3 a4 b4 a5 review share share-{format}"));
        shell.open(shell.shared_file.clone());
        shell.act("start");
        assert_eq!(shell.alert(), "It was in your library already");
        shell.act("yes share delete yes");
        shell.relaunch();
        assert_eq!(shell.records("game/"), [""; 0]);
    }
}

#[test]
fn a_psq_without_its_result_is_shared_only_on_yes() {
    let mut shell = launched();
    paste(&mut shell, "(;RE[W+R];B[hh];W[ii])");
    shell.act("share share-psq no");
    assert!(shell.shared_file.is_empty());
    shell.act("share-psq yes");
    assert!(shell.shared_file.starts_with(b"Piskvorky"));
}

#[test]
fn a_large_board_that_fills_the_store_leaves_no_parts_behind() {
    let line = |number| format!("(;B[hh]C[{number} {}])", "x".repeat(9_000));
    let file = format!("(;AB[aa]PL[B]{})", String::from_iter((0..70).map(line)));
    for parts in [1, 2] {
        let mut shell = launched();
        shell.open(&file);
        shell.hold_disk = true;
        shell.act("start");
        while shell.records("board-part/").len() < parts {
            shell.step_disk();
        }
        shell.broken.push("writes".into());
        shell.hold_disk = false;
        shell.settle();
        shell.must_say(&["Adding failed"]);
        assert!(shell.store.is_empty());
    }
}

#[test]
fn the_launch_after_a_kill_says_once_that_an_import_was_cut_short() {
    let mut shell = launched();
    shell.open(games(900));
    shell.hold_disk = true;
    shell.act("add-all");
    while shell.records("game/").is_empty() {
        shell.step_disk();
    }
    shell.hold_disk = false;
    for alert in ["An import was cut short", ""] {
        shell.relaunch();
        assert_eq!(shell.alert(), alert);
    }
}
