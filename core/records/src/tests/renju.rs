use gomoku_rules::{Colour, Foul, Illegal, WinRule};

use super::{open, refusal};
use crate::{Fault, Flaw, Format, Tree, read};

const FOUL: &str = "f8 a1 g8 a3 h6 a5 h7 a7 h8";

#[test]
fn a_record_that_ends_on_a_foul_is_whites_win_in_every_format() {
    let (record, notes) = open(format!("Renju\n{FOUL}")).unwrap();
    let foul = Some(("h8".parse().unwrap(), Foul::DoubleThree));
    assert_eq!(
        (record.game.winning_colour(), record.game.foul(), notes),
        (Some(Colour::White), foul, vec![])
    );
    assert!(record.write(Format::Sgf).contains("RU[renju]XO[standard]RE[W+F]"));
    for format in [Format::Moves, Format::Sgf] {
        assert_eq!(open(record.write(format)).unwrap(), (record.clone(), vec![]));
    }
    assert_eq!(open(record.write(Format::Psq) + "2,Renju").unwrap().0.game, record.game);
}

#[test]
fn a_game_that_goes_on_after_a_foul_is_refused_at_the_foul() {
    let illegal = Illegal::Forbidden("h8".parse().unwrap(), Foul::DoubleThree);
    assert_eq!(
        refusal(format!("Renju\n{FOUL} a9")),
        Fault::Move(9, "h8".into(), Flaw::Illegal(illegal))
    );
}

#[test]
fn the_rule_has_many_names() {
    for text in ["(;RU[Renju];B[hh])", "(;RU[4];B[hh])", "(;RU[RIF];B[hh])", "連珠 g7 h8"] {
        assert_eq!(
            open(text).unwrap().0.game.settings().names(),
            (15, "renju".into(), "standard".into()),
            "{text}"
        );
    }
    assert_eq!(
        open("(;SZ[19]RU[Renju];B[hh])").unwrap().0.game.settings().rule(),
        WinRule::ExactFive
    );
}

#[test]
fn a_game_that_goes_on_after_a_pass_is_kept_whole_as_a_tree() {
    for text in ["Renju: h8 i9 pass j10", "(;RU[Renju];B[hh];W[ig];B[];W[jf])"] {
        let draft = read(text.as_bytes()).unwrap();
        let tree = draft.tree().filter(|_| draft.is_study()).unwrap();
        let end = tree.position(tree.line(Tree::ROOT).pop().unwrap());
        assert_eq!(
            (tree.moves(), end.board().stone("j10".parse().unwrap())),
            (4, Some(Colour::White))
        );
    }
}
