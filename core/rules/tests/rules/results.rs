use gomoku_rules::{
    Action, BadSettings, Board, Colour, Direction, Illegal, Opening, Outcome, Player, Point, Size,
    WinRule,
};

use crate::{board, game, point, points};

#[test]
fn every_five_point_line_wins_whichever_stone_comes_last() {
    for lines in 9..=20 {
        let size = Size::new(lines).unwrap();
        let fives: Vec<Vec<Point>> = (size.points())
            .flat_map(|from| Direction::ALL.map(|direction| (from, direction)))
            .filter_map(|(from, way)| (0..5).map(|step| size.walk(from, way, step)).collect())
            .collect();
        assert_eq!(fives.len() as u32, 4 * (lines - 4) * (lines - 2));
        for five in &fives {
            for (rule, colour) in
                WinRule::ALL.iter().copied().flat_map(|r| Colour::ALL.map(|c| (r, c)))
            {
                for &last in five {
                    let mut board = Board::new(size, rule);
                    for &stone in five.iter().filter(|&&stone| stone != last) {
                        assert!(!board.wins_at(stone, colour));
                        board.place(stone, colour).unwrap();
                    }
                    assert!(board.wins_at(last, colour), "{five:?}");
                    assert!(!board.wins_at(last, colour.other()));
                }
            }
        }
    }
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    let board = board(WinRule::Freestyle, "k1 l1 m1 a2", "");
    assert_eq!(board.winning_points(Colour::Black).count(), 0);
}

#[test]
fn a_closed_five_wins() {
    let won = game(13, Opening::Standard, "f7 a7 m1 b7 m3 c7 m5 d7 m9 e7");
    assert_eq!(won.outcome(), Some(Outcome::Five { winner: Player::Second }));
    assert_eq!(won.winning_colour(), Some(Colour::White));
}

#[test]
fn a_five_made_by_the_last_stone_is_a_win() {
    let size = Size::MIN;
    let (mut black, mut white): (Vec<_>, Vec<_>) =
        size.points().partition(|at| (at.column / 2 + at.row) % 2 == 0);
    // Trade two stones of the drawn pattern, so that Black holds a1 to e1, and save c1 for last.
    let (gained, lost) = (points("d1 c1"), points("f1 i1"));
    black.retain(|stone| !lost.contains(stone));
    white.retain(|stone| !gained.contains(stone));
    black.extend(gained);
    white.extend(lost);
    let mut game = game(9, Opening::Standard, "");
    for stone in 0..size.area() {
        game.play(Action::Place([&black, &white][stone % 2][stone / 2])).unwrap();
    }
    assert!(game.board().is_full());
    assert_eq!(game.winning_colour(), Some(Colour::Black));
}

#[test]
fn an_illegal_action_changes_nothing_and_names_its_cause() {
    for (opening, moves, word, cause) in [
        (Opening::Standard, "g7", "g7", Illegal::Taken(point("g7"))),
        (Opening::Standard, "", "n1", Illegal::OffBoard(point("n1"), Size::DEFAULT)),
        (Opening::Standard, "", "a14", Illegal::OffBoard(point("a14"), Size::DEFAULT)),
        (Opening::Standard, "g7 h7 h8", "black", Illegal::NothingToChoose),
        (Opening::Standard, "a1 b1 a2 b2 a3 b3 a4 b4 a5", "b5", Illegal::GameOver),
        (Opening::Pro, "", "a1", Illegal::NotOnCentre(point("g7"))),
        (Opening::Swap, "g7 h7", "white", Illegal::NothingToChoose),
        (Opening::Swap, "g7 h7 h8", "a1", Illegal::MustChoose),
        (Opening::Swap, "g7 h7 h8", "add", Illegal::CannotAdd),
        (Opening::Swap2, "g7 h7 h8 add a1 a2", "add", Illegal::CannotAdd),
    ] {
        let mut game = game(13, opening, moves);
        let before = game.clone();
        assert_eq!(game.play(word.parse().unwrap()), Err(cause));
        assert_eq!(game, before);
    }
}

#[test]
fn a_player_may_resign_out_of_turn_and_before_having_a_colour() {
    let mut game = game(13, Opening::Swap, "g7");
    game.play(Action::Resign(Player::Second)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Resignation { winner: Player::First }));
    assert_eq!(game.winning_colour(), None);
    assert_eq!(game.play(Action::Resign(Player::First)), Err(Illegal::GameOver));
}

#[test]
fn sizes_run_from_9_to_20() {
    for lines in [0, 8, 21, 256 + 13] {
        assert_eq!(Size::new(lines), Err(BadSettings::Size(lines)));
    }
    assert_eq!(Size::DEFAULT.centre(), point("g7"));
    assert_eq!(Size::TOURNAMENT.centre(), point("h8"));
}

#[test]
fn points_are_read_as_they_are_written() {
    for at in Size::MAX.points() {
        assert_eq!(at.to_string().parse(), Ok(at));
    }
    for word in ["", "g", "7", "g0", "g+7", "g-7", "7g", "gg7", "g7x", "é7", "g999"] {
        assert!(word.parse::<Action>().is_err(), "{word}");
    }
}
