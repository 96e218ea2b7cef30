use serde_json::{Value, json};

use crate::{BLACK_WINS, drawn_game, gomoku};

fn show(flags: &str, moves: &str) -> Value {
    serde_json::from_str(&gomoku(&format!("show - --json {flags}"), moves).out).unwrap()
}

#[test]
fn json_lists_the_stones_and_the_result() {
    let swapped = show("--size 15 --opening swap2", "\u{feff}H8, h9\r\nh10 add a1 a2 BLACK a3");
    assert_eq!(swapped["size"], 15);
    assert_eq!(swapped["moves"], json!(["h8", "h9", "h10", "a1", "a2", "a3"]));
    assert_eq!(swapped["result"], Value::Null);
    assert_eq!(show("", BLACK_WINS)["result"], "black");
    assert_eq!(show("", &drawn_game())["result"], "draw");
    assert!(gomoku("show -", "").err.contains("no moves"));
}

#[test]
fn six_wins_only_under_freestyle() {
    let six = "c7 a1 d7 a3 e7 a5 g7 a9 h7 a11 f7";
    assert_eq!(show("", six)["result"], Value::Null);
    assert_eq!(show("--rule freestyle", six)["result"], "black");
    assert!(gomoku("show -", six).out.contains("Six in a row does not win"));
}

#[test]
fn the_board_has_row_one_at_the_bottom() {
    let out = gomoku("show - --size 9", "a1 b9").out;
    let lines: Vec<&str> = out.lines().collect();
    assert_eq!(lines[1], "    a  b  c  d  e  f  g  h  i");
    assert_eq!(lines[2], " 9  . (O) .  .  .  .  .  .  .  9");
    assert_eq!(lines[10], " 1  X  .  .  .  .  .  .  .  .  1");
}

#[test]
fn an_illegal_move_gives_its_number_its_point_and_the_cause() {
    for (flags, moves, message) in [
        ("", "g7 h8 G7", "Move 3 (G7): g7 is taken."),
        ("--size 13", "g7 n1", "Move 2 (n1): n1 is off the 13×13 board."),
        ("", &format!("{BLACK_WINS} a5"), "Move 10 (a5): The game is over."),
        ("--opening pro", "a1", "Move 1 (a1): The first stone must go on the centre, g7."),
        ("--opening pro", "g7 a1 e5", "Move 3 (e5): The third stone must go outside the square"),
        ("--opening swap", "g7 a1 e5 e6", "Move 4 (e6): Pick a colour first."),
        ("", "g7 pass", "Move 2 (pass): It is a pass"),
    ] {
        let run = gomoku(&format!("show - --json {flags}"), moves);
        assert_eq!((run.status, run.out.as_str()), (1, ""));
        assert!(run.err.contains(message), "{}", run.err);
    }
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    assert!(gomoku("show no-such-file", "").err.contains("can't read \"no-such-file\""));
    assert!(gomoku("show -", " ".repeat(201 << 20)).err.contains("limit of 200 MB"));
    assert!(gomoku("show -", b"\x89PNG\x01").err.contains("It is a picture"));
}

#[test]
fn forbidden_points_are_listed_while_black_is_to_move() {
    let fork = "f8 a1 g8 a3 h6 a5 h7 a7";
    assert_eq!(show("--rule renju", fork)["forbidden"], json!(["h8"]));
    assert_eq!(show("--rule renju", &format!("{fork} m13"))["forbidden"], json!([]));
    assert_eq!(show("--size 15", fork)["forbidden"], json!([]));
    assert_eq!(show("--rule renju", &format!("{fork} h8"))["result"], "white");
}
