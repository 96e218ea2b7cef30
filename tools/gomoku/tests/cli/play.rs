use crate::{BLACK_WINS, drawn_game, gomoku};

#[test]
fn a_same_screen_game_ends_with_its_result() {
    let white_wins = format!("m13 {BLACK_WINS}").replace("a1", "c1");
    for (moves, result) in
        [(BLACK_WINS, "Black wins"), (&white_wins, "White wins"), (&drawn_game(), "Draw")]
    {
        let run = gomoku("--two-players", moves.replace(' ', "\n"));
        assert_eq!((run.status, run.out.lines().last()), (0, Some(result)));
    }
}

#[test]
fn bad_input_is_explained_and_the_game_goes_on() {
    let input = format!("undo\nhello\u{1b}[2J\nn1\nblack\ng7\ng7\nUNDO\n{BLACK_WINS}");
    let out = gomoku("play --two-players", input).out;
    for expected in [
        "There is no move to take back.",
        "“hello\\u{1b}[2J” is not a move.",
        "n1 is off the 13×13 board.",
        "There is no colour to pick now.",
        "g7 is taken.",
        "Black wins",
    ] {
        assert!(out.contains(expected), "{expected} in {out}");
    }
}

#[test]
fn swap2_choices_are_typed() {
    let out = gomoku("--two-players --opening swap2", "g7 h8 i9\nadd\na1 a2\nwhite\n").out;
    assert!(out.contains("Type black / white / add."));
    assert!(out.ends_with("Player 1 took White.\nPlayer 1’s turn · White\n"), "{out}");
}

#[test]
fn the_computer_starts_on_the_centre_and_a_seed_repeats() {
    let args = "--second --level hard --size 15 --seed 4";
    let out = gomoku(args, "a1 a15 o1").out;
    assert!(out.contains("Computer played h8, Black."));
    assert_eq!(out.matches("Computer played").count(), 4);
    assert_eq!(out, gomoku(args, "a1 a15 o1").out);
}

#[test]
fn impossible_settings_name_their_cause() {
    let run = gomoku("--size 21", "");
    assert_eq!((run.status, run.err.as_str()), (1, "gomoku: a board has 9 to 20 lines, not 21\n"));
    assert!(gomoku("--size 14 --opening pro", "").err.contains("needs a centre"));
}

#[test]
fn a_rung_is_picked_by_its_number_and_a_level_is_one_of_them() {
    let play = |args: &str| gomoku(&format!("{args} --seed 4"), "g7 h7 f8 e9 c3").out;
    assert_eq!(play("--rung 1"), play("--level easy"));
    assert_eq!(play("play --rung 10"), play("--level medium"));
    assert_ne!(play("--rung 5"), play("--level medium"));
    let reply =
        gomoku("engine --rung 2", "START 15\nBOARD\n1,1,2\n2,1,2\n3,1,2\n4,1,2\n0,1,1\nDONE\n");
    assert_eq!(reply.out, "OK\n5,1\n");
    for args in ["--rung 0", "engine --rung 24", "--rung x"] {
        assert!(gomoku(args, "").err.contains("the rungs run from 1 to 23"), "{args}");
    }
    assert!(gomoku("--rung 3 --level hard", "").err.contains("cannot be used with"));
}
