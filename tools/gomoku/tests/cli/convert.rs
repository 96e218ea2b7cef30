use crate::gomoku;

#[test]
fn a_game_survives_every_format() {
    let moves = "Gomoku 19x19 exact-five standard\nj10 k11 a1\n";
    for format in ["sgf", "psq", "moves"] {
        let there = gomoku(&format!("convert - --to {format}"), moves);
        let back = gomoku("convert - --to moves", &there.out);
        assert_eq!((back.out.as_str(), there.err.as_str(), back.err.as_str()), (moves, "", ""));
    }
    assert_eq!(
        gomoku("convert - --to psq", "h8 a15").out,
        "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n1,1,0\r\n-1\r\n"
    );
}

#[test]
fn what_was_assumed_is_said_beside_the_output() {
    let run = gomoku("convert - --to moves", "h8 i9");
    assert_eq!(run.err, "gomoku: It names no board size, so 15×15 was assumed.\n");
    let run = gomoku("convert - --to moves --size 19", "h8 i9");
    assert!(run.err.is_empty() && run.out.starts_with("Gomoku 19x19"));
    assert!(
        gomoku("show - --size 19", "(;SZ[13];B[aa])").err.contains("its own board size, 13×13")
    );
}

#[test]
fn sgf_stays_whole_even_with_no_game_in_it() {
    let tree = "(;FF[4]GM[4]CA[UTF-8]SZ[15]AB[aa]XY[kept]C[Top]\n(;W[hh]\n;B[])\n(;W[ii]))\n";
    assert_eq!(gomoku("convert - --to sgf", tree).out, tree);
    assert!(gomoku("convert - --to moves", tree).err.contains("sets stones up"));
}
