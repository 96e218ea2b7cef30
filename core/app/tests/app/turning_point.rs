//! The coach, after a game against the computer that a test has written out. The user is Black.

use gomoku_app::{BoardMark, Event};

use crate::shell::Shell;

/// White's open three on e3 to g3 is overlooked on move 9.
const OVERLOOKED_THREE: &str = "g7 f3 k10 g3 c10 m13 a13 e3 k6 h3 i3 d3";

fn after(moves: &str) -> Shell {
    let options =
        r#"{"size":13,"rule":"exact-five","opening":"standard","level":"easy","starter":1}"#;
    let game = format!(
        r#"{{"version":1,"options":{options},"seed":1,"moves":"{moves}","earlier_wins":[0,0],"earlier_draws":0}}"#
    );
    let mut shell = Shell::new();
    shell.files.insert("vs-computer.json".into(), game.into());
    shell.max_nodes = 20_000;
    shell.launch(1);
    shell.act("continue-vs-computer");
    shell
}

fn lines(shell: &Shell) -> Vec<String> {
    let line = |mark: &BoardMark| match mark {
        BoardMark::Threat { span, .. } => Some(format!("{}-{}", span.start, span.end)),
        _ => None,
    };
    shell.board().marks.iter().filter_map(line).collect()
}

#[test]
fn it_draws_what_was_overlooked_and_lets_the_player_find_the_move() {
    let mut shell = after(OVERLOOKED_THREE);
    shell.act("review");
    assert_eq!((shell.status().headline.as_str(), shell.stones()), ("This three was open", 8));
    assert_eq!((lines(&shell), shell.suggested()), (vec!["e3-g3".into()], None));
    shell.act("a1");
    assert_eq!((shell.status().headline.as_str(), shell.stones()), ("Not a1", 8));
    for block in ["d3", "h3"] {
        shell.act(&format!("back review {block}"));
        assert_eq!(shell.status().headline, format!("Yes, {block}!"));
    }
}

#[test]
fn it_waits_for_nobody_and_moves_nobody_who_has_gone_elsewhere() {
    let mut shell = after(OVERLOOKED_THREE);
    shell.hold_thinking = true;
    shell.act("review");
    while shell.stones() == 12 {
        let answer = shell.finish_job(0);
        shell.send(answer);
    }
    assert!(shell.titles().1.unwrap().starts_with("Analysing"));

    let mut shell = after(OVERLOOKED_THREE);
    shell.hold_thinking = true;
    shell.act("review previous");
    shell.hold_thinking = false;
    shell.settle();
    assert_eq!(shell.stones(), 11);
}

#[test]
fn the_computers_moves_are_named_and_counted_apart_and_no_win_is_too_long_to_see() {
    let mut shell = after(OVERLOOKED_THREE);
    shell.act("review");
    let faults = shell.study().unwrap().chart.clone().unwrap().faults;
    assert!(faults.iter().all(|number| number % 2 == 1));
    assert!(
        shell
            .titles()
            .1
            .unwrap()
            .starts_with(&format!("Mistakes: You {} · Computer ", faults.len()))
    );
    for stones in 1..=12 {
        shell.send(Event::Scrub { stones });
        assert!(
            shell.status().headline.starts_with(["Computer: ", "You: "][usize::from(stones % 2)])
        );
        let words = shell.status().detail.clone().unwrap();
        assert!((4..40).all(|moves| !words.contains(&format!("in {moves} moves"))), "{words}");
    }
}

#[test]
fn trying_again_from_the_last_move_goes_back_to_where_the_game_could_be_saved() {
    for holds_thinking in [false, true] {
        let mut shell = after(OVERLOOKED_THREE);
        shell.hold_thinking = holds_thinking;
        shell.act("review");
        shell.send(Event::Scrub { stones: 12 });
        shell.act("play-from-here");
        assert_eq!((shell.stones(), shell.status().headline.as_str()), (8, "Your turn · Black"));
    }
}

#[test]
fn an_overlooked_threat_becomes_a_puzzle_that_takes_either_block() {
    let mut shell = after("g7 f3 h8 g3 c10 m13 h2 e3 k6 h3 i3 d3");
    shell.act("review back back puzzles puzzles-own");
    assert_eq!(shell.status().headline, "Black to play and survive");
    shell.act("a1");
    assert_eq!(shell.status().headline, "That loses");
    for block in ["d3", "h3"] {
        shell.act(&format!("retry {block}"));
        assert_eq!((shell.status().headline.as_str(), lines(&shell).len()), ("Solved", 1));
    }
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn a_missed_win_that_the_review_withdraws_leaves_no_puzzle() {
    let mut shell = after("g7 h7 g8 g9 g6 f6 e8 i7 f8 h10 h8 i8 g5 d8 g4");
    shell.files.insert("rating.json".into(), br#"{"version":1,"rating":{"value":3600,"deviation":200,"streak":0,"results":9},"history":[]}"#.into());
    shell.max_nodes = u64::MAX;
    shell.relaunch();
    shell.act("review");
    assert!(shell.titles().1.unwrap().starts_with("Mistakes"));
    assert!(!String::from_utf8_lossy(&shell.files["progress.json"]).contains("win_in"));
}

#[test]
#[ignore = "long: `cargo xtask test` runs it"]
fn the_answer_is_never_a_four_that_only_puts_the_question_off() {
    for (moves, answer) in [
        (
            "g7 e9 g9 g6 i9 h8 h9 j9 i8 g10 i10 i7 i11 i12 j11 k12 h10 j12 g11 h12 g12 l12",
            "Blocks an open three",
        ),
        ("g7 e5 g5 g8 e7 f7 f6 d8 d5 e9 h9 d9 e8 f9 c9 d11 d10 e10 h7 c12", ""),
    ] {
        let mut shell = after(moves);
        shell.max_nodes = u64::MAX;
        shell.act("review show-move");
        let detail = shell.status().detail.clone().unwrap();
        assert!(
            shell.status().headline.starts_with("The move was")
                && detail.starts_with(answer)
                && !detail.contains("Makes a four"),
            "{detail}"
        );
    }
}

#[test]
fn full_depth_names_the_long_wins_too() {
    let mut shell = after("g7 f3 h8 g3 c10 m13 h2 e3 k6 h3 i3 d3");
    shell.max_nodes = 150_000;
    let mut names_a_long_win = |words| {
        shell.act(words);
        (1..12).any(|stones| {
            shell.send(Event::Scrub { stones });
            (4..40).any(|moves| shell.status().spoken.contains(&format!("in {moves} moves")))
        })
    };
    assert_eq!(["review", "share full-depth"].map(&mut names_a_long_win), [false, true]);
}

#[test]
fn a_review_is_the_same_whatever_its_engine_did_in_between() {
    let review = |interruptions: usize| {
        let mut shell = Shell::new();
        shell.launch(1);
        shell.act("same-screen g7 h8 h6 f8 g8 g9 resign yes");
        shell.hold_thinking = true;
        shell.act("review previous");
        for _ in 0..interruptions {
            shell.think();
            shell.act("share analyse");
            shell.think();
            shell.act("back");
        }
        shell.hold_thinking = false;
        shell.settle();
        (shell.study().unwrap().chart.clone(), shell.study().unwrap().lines.clone())
    };
    assert_eq!(review(0), review(2));
}
