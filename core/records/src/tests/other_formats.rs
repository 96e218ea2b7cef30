use gomoku_rules::Colour;

use super::*;

const HEADER: &str = "Piskvorky 15x15, 11:11, 0\n";

#[test]
fn a_damaged_line_of_a_psq_is_named_wherever_it_is() {
    for line in ["10.8.10", "1O,8,10", "10,", ",8,10", "10 8 10", "10,8,107,9,10"] {
        for rest in ["7,9,10\n-1", "one.zip\ntwo.zip\n-1\n1,Standard", ""] {
            let fault = refusal(format!("{HEADER}8,8,0\n{line}\n{rest}"));
            assert_eq!(fault, Fault::Move(2, line.into(), Flaw::Damaged));
        }
    }
    assert!(matches!(refusal(format!("{HEADER}8,8,0\noops\n7,9,10")), Fault::Move(2, ..)));
}

#[test]
fn an_engine_that_plays_onto_a_stone_forfeits() {
    let (record, notes) = open(format!("{HEADER}8,8,0\n8,7,0\n8,8,5\nx.zip\n-1")).unwrap();
    assert_eq!(
        (record.game.winning_colour(), &*record.game.move_text()),
        (Some(Colour::White), "h8 h9")
    );
    assert_eq!(notes, [Note::Forfeit("h8".parse().unwrap())]);
    assert!(matches!(refusal(format!("{HEADER}8,8,0\n8,8,0\n8,7,5")), Fault::Move(2, ..)));
}

#[test]
fn yixin_counts_rows_from_the_top_and_its_moves() {
    assert_eq!(summary("15\r\n15\r\n3\r\n7 7\r\n6 7\r\n7 9\r\n"), "15 h8 h9 j8");
    assert_eq!(refusal("15\n15\n3\n7 7\n6 7"), Fault::CutShort);
    assert!(matches!(refusal("15\n15\n2\n7 7\n67"), Fault::Move(2, ..)));
    assert_eq!(refusal("15\n19\n0"), Fault::Size("19x15".into()));
}

#[test]
fn renjunet_has_its_players_and_tournaments_in_tables() {
    let text = r#"<?xml version="1.0"?><database>
        <rules><rule id="1" name="Gomoku - Swap2"/></rules>
        <players><player id="1" name="Zoë" surname="A &amp; B"/><player id="2" surname="Wang"/></players>
        <tournaments><tournament id="1" name="Open" start="2020-01-02"/></tournaments>
        <games><game id="1" tournament="1" rule="1" black="1" white="2" bresult="0"><move>h8 h9</move></game>
        <game id="2"><move>h8 h99x</move></game></games></database>"#;
    let (record, notes) = open(text).unwrap();
    assert_eq!(record.names, ["Zoë A & B", "Wang"]);
    assert_eq!(
        (&*record.date, &*record.event, record.game.winning_colour()),
        ("2020-01-02", "Open", Some(Colour::White))
    );
    assert_eq!(notes, [Note::SeveralGames, Note::ResignationAssumed]);
    assert!(matches!(read_all(text.as_bytes()).nth(1), Some(Err(Fault::Move(2, ..)))));
    let cut = &text[..text.len() - "</database>".len()];
    assert_eq!(read_all(cut.as_bytes()).last(), Some(Err(Fault::CutShort)));
    let typed =
        text.replacen("<database>", r#"<!DOCTYPE database [<!ENTITY a "b">]><database>"#, 1);
    assert_eq!(open(typed.replace("Wang", "&a;")).unwrap().0.names[1], "&a;");
}

#[test]
fn a_pass_in_a_pos_file_is_called_that() {
    assert_eq!(refusal(b"\x04\x70\x61\xf0\x72"), Fault::Move(3, "pass".into(), Flaw::Pass));
    assert_eq!(summary(b"\x03p9a"), "15 h8 m12 h9");
}

#[test]
fn a_contest_record_gives_its_players_result_and_moves() {
    let text = "{[C5][红队][蓝队][后手胜][2025.04.12][校内赛];B(H,8)MARK[1];W(H,9);B(J,10)}";
    let (record, _) = open(encoding_rs::GBK.encode(text).0).unwrap();
    assert_eq!(record.game.move_text(), "h8 h9 j10");
    assert_eq!(record.game.winning_colour(), Some(Colour::White));
    assert_eq!(record.names, ["红队", "蓝队"]);
    assert_eq!(read_all(text.repeat(2).as_bytes()).flatten().count(), 2);
    assert_eq!(refusal(text.replace('}', "")), Fault::CutShort);
    assert!(matches!(refusal(text.replace(";W", "W")), Fault::Move(1, ..)));
    assert!(matches!(refusal(text.replace("W(", "B(")), Fault::Move(2, _, Flaw::OutOfTurn(_))));
    assert_eq!(refusal(text.replace("C5", "C6")), Fault::OtherGame("Connect6".into()));
}

#[test]
fn playok_gives_its_size_and_the_seat_that_won() {
    let text = |result: &str, choice: &str| {
        format!(
            "[Result \"{result}\"]\n[GameType \"61,19\"]\n\n1. j10 k11 2. l9 {choice} 3. -- k9 {result}"
        )
    };
    for (result, choice, winner) in [
        ("1-0", "white", Some(Colour::Black)),
        ("1-0", "black", Some(Colour::White)),
        ("0-1", "white", Some(Colour::White)),
        ("1/2-1/2", "white", None),
    ] {
        let game = open(text(result, choice)).unwrap().0.game;
        assert_eq!(game.board().size().lines(), 19);
        assert!(game.outcome().is_some());
        assert_eq!(game.winning_colour(), winner, "{result} {choice}");
    }
    assert_eq!(summary("https://www.playok.com/p/?g=gm.MS4gaDggaDkgMi4gajg=#3"), "15 h8 h9 j8");
}

#[test]
fn go_is_refused_but_gomoku_from_a_go_editor_is_not() {
    for text in [
        "(;GM[1]SZ[19]RE[B+R];B[pd];W[dp])",
        "(;KM[6.5];B[pd];W[dp])",
        "(;SZ[9]RU[Chinese];B[ee];W[cc])",
        "(;GM[1]SZ[19]HA[2]AB[pd][dp];W[dd])",
        "(;GM[1]SZ[9];B[ba];W[aa];B[ab];W[ee];B[aa])",
    ] {
        assert_eq!(refusal(text), Fault::Go, "{text}");
    }
    assert_eq!(refusal("(;GM[11]SZ[11];B[ff])"), Fault::OtherGame("GM[11]".into()));
    for text in [
        "(;GM[1]SZ[15]KM[6.5]RU[Japanese];B[cc])",
        "(;GM[1]SZ[19];B[jj];W[kk])",
        "(;GM[1]SZ[19]RU[freestyle];B[cc])",
        "(;GM[1]SZ[19]KM[6.5];B[aa];W[ba];B[ab];W[bb];B[ac];W[bc];B[ad];W[bd];B[ae])",
        "(;SZ[13];B[cc])",
    ] {
        assert!(open(text).is_ok(), "{text}");
    }
}

#[test]
fn a_property_of_no_use_does_not_cost_the_game() {
    for property in ["PL[X]", "PL[]", "XC[7]", "XO[?]", "XE[?]", "SZ[]", "GM[five]", "CA[none]"] {
        assert_eq!(summary(format!("(;{property};B[hh];W[ig])")), "15 h8 i9", "{property}");
    }
}

#[test]
fn a_flood_of_properties_or_attributes_is_refused() {
    let sgf = format!("(;B[hh]XX{})", "[a]".repeat(250_001));
    assert_eq!(refusal(sgf), Fault::TooManyProperties);
    let attributes = String::from_iter((0..101).map(|number| format!(" a{number}=''")));
    assert_eq!(refusal(format!("<database{attributes}/>")), Fault::TooManyProperties);
}
