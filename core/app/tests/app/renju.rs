use gomoku_app::{BoardMark, Event};
use gomoku_rules::Colour;

use crate::shell::Shell;

const FORK: &str = "same-screen-options rule-renju start f8 j10 g8 k11 h6 l12 h7 e5";

fn after(words: &str) -> Shell {
    let mut shell = Shell::new();
    shell.launch(1);
    shell.act(words);
    shell
}

#[test]
fn a_trap_is_marked_and_once_sprung_no_move_is_said_to_stop_it() {
    let mut shell = after(&format!("{FORK} m13 threats"));
    let trap = BoardMark::Fork { point: "i9".parse().unwrap(), colour: Colour::White };
    assert!(shell.board().marks.contains(&trap));
    shell.act("i9 hint");
    let advice = shell.status().detail.clone().unwrap();
    assert!(!advice.contains("forcing a foul"), "{advice}");
}

#[test]
fn the_reason_for_a_foul_outlasts_the_engines_next_lines() {
    let mut shell = after(&format!("{FORK} resign yes"));
    shell.hold_thinking = true;
    shell.act("review");
    shell.send(Event::Scrub { stones: 8 });
    shell.act("a1 a3 h8");
    shell.think();
    assert_eq!(
        shell.status().notice.as_deref(),
        Some("h8 is forbidden to Black: it makes two threes.")
    );
}

#[test]
fn a_stored_game_that_ends_on_a_foul_opens_as_whites_win() {
    let mut shell = Shell::new();
    shell.files.insert(
        "game-0.json".into(),
        include_bytes!("../../../../tests/saves/v2/game-3.json").into(),
    );
    shell.launch(1);
    shell.act("library");
    assert!(shell.texts().iter().any(|it| *it == "Bo beat Ann"), "{:?}", shell.texts());
}
