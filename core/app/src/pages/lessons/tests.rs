//! Holds each lesson's words to the rules: its right moves are exactly those that do what it asks.

use std::collections::BTreeSet;

use gomoku_coach::fouls::FalseFork;
use gomoku_coach::{AnalysisRequest, followed_by, threats};
use gomoku_engine::{Computer, Level, Outlook};
use gomoku_rules::{Action, Game, Size};
use gomoku_rules::{
    Board, Choice, Colour::Black, Colour::White, Direction, Point, Run, Shape, Threat,
};

use super::reading::{Reading, Try};
use crate::exercises::lessons;

fn with(board: &Board, point: Point) -> Board {
    let mut board = board.clone();
    board.place(point, Black).unwrap();
    board
}

fn can_make(board: &Board, colour: gomoku_rules::Colour, threat: Threat) -> bool {
    board.empty_points().any(|point| board.threat(point, colour) == threat)
}

fn fives_through(point: Point) -> usize {
    let fits = |direction, start: i8| {
        (start..start + 5).all(|at| Size::MIN.walk(point, direction, at).is_some())
    };
    Direction::ALL.iter().map(|&way| (-4..=0).filter(|&start| fits(way, start)).count()).sum()
}

fn outlook(game: &Game) -> Outlook {
    AnalysisRequest::new(game, 60_000).answer(&|_| false).unwrap().outlook
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

/// Whether a stone does what the lesson asks.
fn does_the_task(name: &str, game: &Game, point: Point) -> bool {
    let board = game.board();
    let (made, after) = (board.threat(point, Black), with(board, point));
    let stops_the_three = !can_make(&after, White, Threat::OpenFour);
    match name {
        "five" | "six" => made == Threat::Five,
        "six-cancels" | "open-four" => made == Threat::OpenFour,
        "three-and-pair" => {
            made == Threat::OpenThree && board.shapes(point, Black).contains(&Shape::OpenTwo)
        }
        "quiet" => made == Threat::None && can_make(&after, Black, Threat::FourThree),
        "four" => after.winning_points(White).next().is_none(),
        "open-three" => made == Threat::OpenThree,
        "closed-three" | "block" => stops_the_three,
        "four-three" => made == Threat::FourThree,
        "three-three" => made == Threat::ThreeThree,
        "centre" => board.empty_points().all(|other| fives_through(other) <= fives_through(point)),
        "block-well" => stops_the_three && made == Threat::OpenThree,
        "keep-the-move" => made == Threat::Four,
        "crossing" => threats::doubles(board, White).any(|double| double == point),
        "hard" => outlook(&followed_by(game, &[point])).is_loss(),
        "master" => !can_make(&after, White, Threat::FourThree),
        "forbidden" => made == Threat::FourThree,
        "trap" => threats::traps(board, point),
        "false-three" => FalseFork::at(board, point).is_some(),
        "standard" | "pro" | "long-pro" => game.check(Action::Place(point)).is_ok(),
        _ => panic!("no claim for {name}"),
    }
}

fn open(name: &str) -> Reading {
    Reading::open(lessons().position(|lesson| lesson.name == name).unwrap()).unwrap()
}

fn is_accepted(reading: &Reading, action: Action) -> bool {
    let mut reading = reading.clone();
    reading.play(action).is_ok() && reading.outcome == Some(Try::Right)
}

#[test]
fn the_right_moves_are_those_that_do_the_task() {
    for lesson in lessons().filter(|lesson| !lesson.name.starts_with("swap")) {
        let reading = open(lesson.name);
        let those = |keep: &dyn Fn(Point) -> bool| -> BTreeSet<String> {
            reading
                .game
                .board()
                .empty_points()
                .filter(|&point| keep(point))
                .map(|point| point.to_string())
                .collect()
        };
        let right = those(&|point| does_the_task(lesson.name, &reading.game, point));
        assert_eq!(
            those(&|point| is_accepted(&reading, Action::Place(point))),
            right,
            "{}",
            lesson.name
        );
        assert!(
            !right.is_empty() && (reading.game.to_move() == Black || lesson.name == "trap"),
            "{}",
            lesson.name
        );
    }
}

#[test]
fn each_win_that_is_shown_is_forced_and_ends_in_five() {
    for name in
        ["six-cancels", "open-four", "four-three", "three-three", "hard", "forbidden", "trap"]
    {
        for answer in open(name).lesson.answers {
            let (mut reading, first) = (open(name), at(answer.split(' ').next().unwrap()));
            assert!(outlook(&followed_by(&reading.game, &[first])).is_loss(), "{name}");
            let reader = reading.game.to_move();
            reading.play(Action::Place(first)).unwrap();
            assert_eq!(reading.game.winning_colour(), Some(reader), "{name}");
        }
    }
}

#[test]
fn no_right_move_loses() {
    for lesson in lessons() {
        for answer in lesson.answers {
            let (mut reading, first) = (open(lesson.name), answer.split(' ').next().unwrap());
            reading.play(first.parse().unwrap()).unwrap();
            if reading.game.outcome().is_none() && reading.game.to_move() == White {
                assert!(!outlook(&reading.game).is_win(), "{}: {answer}", lesson.name);
            }
        }
    }
}

#[test]
fn the_boards_show_what_the_words_say() {
    let board = |name| open(name).game.board().clone();
    let rows = |name, colour| {
        let rows = threats::rows(&board(name)).into_iter().filter(|row| row.colour == colour);
        let say = |row: threats::Row| {
            let Run { from, to } = row.stones;
            format!("{} {from}-{to}", if row.is_four { "four" } else { "three" })
        };
        rows.map(say).collect::<Vec<_>>().join(", ")
    };
    assert!(threats::makes_six(&board("six"), at("e5"), Black));
    assert!(threats::makes_six(&board("six-cancels"), at("e3"), White));
    for (name, white) in [
        ("six-cancels", ""),
        ("four", "four c6-g6"),
        ("closed-three", "three e6-g6"),
        ("block", "three c6-f6"),
        ("block-well", "three d6-f6"),
        ("keep-the-move", "three d7-f7"),
        ("three-and-pair", ""),
        ("quiet", ""),
        ("hard", "three g6-g8, three e8-g8"),
        ("crossing", ""),
        ("master", ""),
    ] {
        assert_eq!(rows(name, White), white, "{name}");
    }
    assert_eq!(board("closed-three").shapes(at("b2"), White)[0], Shape::Three);
    assert!(!can_make(&with(&board("block-well"), at("c6")), White, Threat::OpenFour));
    assert_eq!(board("crossing").threat(at("e5"), White), Threat::ThreeThree);
    assert_eq!(board("master").threat(at("e5"), White), Threat::FourThree);
    assert_eq!((fives_through(at("e5")), fives_through(at("a1"))), (20, 3));

    assert_eq!(outlook(&open("hard").game), Outlook::Wins { moves: 4 });
    assert!(!can_make(&board("quiet"), Black, Threat::FourThree));
    let mut kept = open("keep-the-move");
    kept.play(Action::Place(at("d1"))).unwrap();
    assert!(!can_make(kept.game.board(), White, Threat::OpenFour));
}

#[test]
fn the_levels_play_as_the_words_say() {
    let reply = |level, seed, game: &Game| {
        Computer::new(level, seed).act(game, None, &|nodes| nodes > 20_000)
    };
    let unguarded = followed_by(&open("master").game, &[at("i9")]);
    for level in [Level::Expert, Level::Master] {
        let Some(Action::Place(point)) = reply(level, 1, &unguarded) else { panic!("no move") };
        assert!(outlook(&followed_by(&unguarded, &[point])).is_loss());
    }
}

#[test]
fn the_openings_stand_as_the_words_say() {
    let [standard, pro, long_pro] =
        ["standard", "pro", "long-pro"].map(|name| outlook(&open(name).game).lead());
    assert!(standard > 15 && standard > pro && pro > long_pro, "{standard} {pro} {long_pro}");
    assert!(outlook(&open("swap").game).lead() < -30);
    assert!(outlook(&open("swap2").game).lead().abs() < 15);
    for (name, right) in [("swap", Choice::Take(Black)), ("swap2", Choice::AddTwo)] {
        for choice in [Choice::Take(Black), Choice::Take(White), Choice::AddTwo] {
            assert_eq!(is_accepted(&open(name), Action::Choose(choice)), choice == right);
        }
    }
}
