use serde_json::{Value, json};

use crate::{BLACK_WINS, drawn_game, gomoku};

fn lines(args: &str) -> Vec<Value> {
    let json: Value =
        serde_json::from_str(&gomoku(&format!("analyse {args} --json"), "").out).unwrap();
    json["lines"].as_array().unwrap().clone()
}

#[test]
fn each_line_has_a_chance_or_a_proof_and_the_best_comes_first() {
    let open = lines("g7 h8 --ms 30 --lines 5");
    let chances = Vec::from_iter(open.iter().rev().map(|line| line["chance"].as_u64().unwrap()));
    assert!(chances.len() == 5 && chances.is_sorted() && open[0].as_object().unwrap().len() == 2);
    let three = lines("e7 a1 f7 a13 h7 m1 --ms 30 --lines 1");
    assert_eq!((&three[0]["wins_in"], &three[0]["moves"][0]), (&json!(2), &json!("g7")));
    let four = lines("e7 d7 f7 a13 g7 m1 h7 --ms 0");
    assert_eq!(
        (&four[0]["moves"][0], &four[1]["loses_in"], &four[2]["moves"][1]),
        (&json!("i7"), &json!(1), &json!("i7"))
    );
}

#[test]
fn it_gives_as_many_lines_as_there_are_moves_and_none_for_a_finished_game() {
    assert_eq!(lines("--ms 0 --size 9 --lines 500").len(), 81);
    let nearly_full = Vec::from_iter(drawn_game().lines().take(167).map(String::from)).join(" ");
    let last = lines(&nearly_full);
    assert_eq!((last.len(), &last[0]["chance"]), (2, &json!(50)));
    assert_eq!(
        gomoku(&format!("analyse {BLACK_WINS}"), "").err,
        "gomoku: the game is over: Black wins\n"
    );
    assert_eq!(gomoku("analyse g7 --lines 0", "").status, 2);
}

#[test]
fn the_text_has_the_same_lines() {
    let out = gomoku("analyse e7 d7 f7 a13 g7 m1 h7 m13 --lines 1", "").out;
    assert_eq!(out, "Black to move, depth 4\n  wins in 1  i7\n");
}
