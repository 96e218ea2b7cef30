use serde_json::{Value, json};

use crate::gomoku;

#[test]
fn each_move_gets_a_verdict_and_the_best_move() {
    let run = gomoku("review - --size 15 --json", "e7 e3 f7 f3 h7 g3 a15 h3");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    let moves = report["moves"].as_array().unwrap();
    assert_eq!((run.status, moves.len()), (0, 8));
    assert_eq!(moves[6], json!({"move": "a15", "best": "g7", "verdict": "missed-win"}));
    assert_eq!(moves[7], json!({"move": "h3", "best": "h3", "verdict": "good"}));
}

#[test]
fn an_empty_game_has_no_moves_and_a_bad_one_is_refused() {
    assert_eq!(gomoku("review - --json", "Gomoku 13x13").out, "{\"moves\":[]}\n");
    let run = gomoku("review -", "g7 g7");
    assert_eq!((run.status, run.err.as_str()), (1, "gomoku: Move 2 (g7): g7 is taken.\n"));
}
