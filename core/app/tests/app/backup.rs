use gomoku_app::{Event, Theme};

use crate::shell::Shell;

const SAMPLE: &str = include_str!("../../../../tests/saves/v1/backup.txt");

fn launched() -> Shell {
    let mut shell = Shell::new();
    shell.launch(1);
    shell
}

fn restore(shell: &mut Shell, bytes: &[u8]) {
    shell.send(Event::Record { bytes: bytes.into() });
    shell.settle();
    shell.act("merge-backup open-library");
}

fn says(shell: &Shell, words: &str) -> bool {
    shell.texts().iter().any(|it| it.contains(words))
}

#[test]
fn a_backup_merges_with_what_is_there_and_twice_is_the_same_as_once() {
    let mut old = launched();
    old.act("vs-computer g7 resign yes back learn lesson-four-three e5 back back settings theme-dark back");
    old.hold_thinking = true;
    old.act("analysis h8 back library backup back-up");
    let mut new = launched();
    new.now = 5_000;
    new.act("same-screen a1 resign yes back learn lesson-five g5 back back");
    restore(&mut new, &old.shared_file);
    assert!(
        ["You lost to Rung 3", "Player 1 beat Player 2", "h8", "after 1 game"]
            .iter()
            .all(|it| says(&new, it))
    );
    let once = new.files.clone();
    restore(&mut new, &old.shared_file);
    assert_eq!(new.files, once);
    new.relaunch();
    assert!(
        new.view.theme == Theme::Dark && says(&new, "2 of 23 lessons") && says(&new, "2 games")
    );
}

#[test]
fn the_sample_opens_whole_even_as_an_editor_saves_it() {
    for text in [SAMPLE.to_owned(), format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"))] {
        let mut shell = launched();
        restore(&mut shell, text.as_bytes());
        assert!(
            ["Ann vs Bo", "Zoë drew with 王", "g7 h8", "1105 after 2 games"]
                .iter()
                .all(|it| says(&shell, it))
        );
        shell.act("back");
        assert!(says(&shell, "Puzzle rating 1234"));
    }
}

#[test]
fn a_backup_that_is_cut_short_or_newer_changes_nothing() {
    let first_lines = Vec::from_iter(SAMPLE.lines().take(2)).join("\n");
    for (text, cause) in [
        (first_lines, "cut short"),
        (SAMPLE.replacen("\"version\":1", "\"version\":9", 1), "newer"),
    ] {
        let mut shell = launched();
        shell.send(Event::Record { bytes: text.into() });
        assert!(says(&shell, cause), "{:?}", shell.texts());
    }
}
