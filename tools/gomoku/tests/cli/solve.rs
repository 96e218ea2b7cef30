use crate::{BLACK_WINS, gomoku};

#[test]
fn a_win_is_played_out_to_the_five() {
    let moves = "c7 a1 d7 m1 e7 a13 g7 m13 h7 b7";
    let run = gomoku(&format!("solve {moves} --rule freestyle"), "");
    assert_eq!((run.status, run.out.as_str()), (0, "Black wins by force: f7\n"));

    let moves = "e7,a1,f7,a15,g5,o1,g6,o15";
    let json = gomoku(&format!("solve {moves} --size 15 --json"), "").out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    let line: Vec<&str> =
        json["line"].as_array().unwrap().iter().flat_map(|at| at.as_str()).collect();
    assert_eq!(line.len(), 5);
    assert!(
        gomoku("show - --size 15", format!("{moves} {}", line.join(" ")))
            .out
            .contains("Black wins")
    );
}

#[test]
fn no_win_is_an_empty_line() {
    assert_eq!(gomoku("solve g7 --ms 20 --json", "").out, "{\"line\":[]}\n");
    assert_eq!(gomoku("solve g7 --ms 0", "").out, "No forced win was found for White.\n");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    for (moves, cause) in
        [("g7 g7", "Move 2 (g7): g7 is taken."), (BLACK_WINS, "the game is over: Black wins")]
    {
        let run = gomoku(&format!("solve {moves}"), "");
        assert_eq!((run.status, run.err), (1, format!("gomoku: {cause}\n")));
    }
}

#[test]
fn under_renju_white_wins_on_a_forbidden_block() {
    let moves = "f8 j10 g8 k11 h6 l12 h7 e5 m13";
    assert!(gomoku(&format!("solve {moves} --rule renju --json"), "").out.contains(r#"["i9","#));
    assert!(gomoku(&format!("solve {moves} --rule renju --size 13"), "").err.contains("15"));
}
