use gomoku_app::{Event, NamedFile, Screen};

use crate::shell::Shell;

fn launched() -> Shell {
    let mut shell = Shell::new();
    shell.hold_thinking = true;
    shell.launch(1);
    shell
}

fn says(shell: &Shell, words: &str) -> bool {
    shell.texts().iter().any(|it| *it == words)
}

fn games(count: usize) -> Vec<u8> {
    let game = |number| format!("(;PB[Player {number}]C[{}];B[hh];W[ii])", " ".repeat(300));
    String::from_iter((0..count).map(game)).into()
}

#[test]
fn a_large_file_is_read_in_steps_and_one_of_its_games_can_be_deleted() {
    let mut shell = launched();
    shell.send(Event::Record { bytes: games(450) });
    assert!(says(&shell, "Games: 0 · Analysis boards: 0 · Refused: 0"));
    shell.settle();
    shell.act("add-all open-library game-2-49 share delete yes");
    shell.relaunch();
    assert!(says(&shell, "449 games"));
    shell.act("library");
    assert!(says(&shell, "Player 448 vs White") && !says(&shell, "Player 449 vs White"));
}

#[test]
fn several_files_are_added_and_each_refusal_names_its_file() {
    let mut shell = launched();
    let file = |name: &str, text: Option<&str>| NamedFile {
        name: name.into(),
        bytes: text.map(Vec::from),
    };
    let files = vec![
        file("a.txt", Some("h8 i9")),
        file("b.txt", Some("h8 h8")),
        file("c.sgf", None),
        file("d.txt", Some("h8 i9")),
    ];
    shell.send(Event::Records { files });
    shell.act("add-all");
    assert!(says(&shell, "Already there: 1 · Refused: 2"));
    assert!(format!("{:?}", shell.view).contains("2. “c.sgf”"));
}

#[test]
fn too_many_games_are_refused_and_none_is_added() {
    let mut shell = launched();
    shell.send(Event::Record { bytes: games(10_001) });
    shell.settle();
    assert!(says(&shell, "It is over the limit of 10000 games at once."));
    assert!(!shell.files.contains_key("game-0.json"));
}

#[test]
fn an_import_that_is_saved_on_a_retry_shows_at_once() {
    let mut shell = launched();
    shell.broken.push("game-0.json".into());
    shell.send(Event::Record { bytes: b"h8 i9".into() });
    shell.act("start yes back");
    shell.broken.clear();
    shell.act("paste yes");
    assert!(says(&shell, "Black vs White"));
}

#[test]
fn a_game_shows_its_board_first_and_keeps_its_variations_for_the_analysis_board() {
    let mut shell = launched();
    shell.send(Event::Record { bytes: b"(;PB[Ann];B[hh](;W[ii]C[Main])(;W[jj]))".into() });
    let Screen::Options { options } = &shell.view.screen else { panic!("no preview") };
    assert_eq!(options.picture.as_ref().map(|it| (it.columns, it.white.len())), Some((15, 1)));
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
    assert!(says(&shell, "1 game"));
    assert!(shell.files.values().any(|file| String::from_utf8_lossy(file).contains("only note")));
}

#[test]
fn a_game_of_ones_own_that_comes_back_as_a_file_can_be_deleted() {
    let mut shell = launched();
    shell.act("same-screen a1 b1 a2 b2 a3 b3 a4 b4 a5 review share share-sgf");
    let file = String::from_utf8(shell.shared_file.clone()).unwrap();
    paste(&mut shell, &file);
    assert_eq!(shell.view.dialog.as_ref().unwrap().title, "It was in your library already");
    shell.act("yes share delete yes");
    shell.relaunch();
    shell.act("library");
    assert!(!format!("{:?}", shell.view).contains("game-0"));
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
