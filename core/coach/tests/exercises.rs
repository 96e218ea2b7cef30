use gomoku_coach::{Depth, Exercise, Goal, KnownMoves, Scope, Stage, Verdict, judge};
use gomoku_engine::Outlook;
use gomoku_rules::{Game, Point, Settings};

/// Black is to move, and has an open three from e7 to g7.
const OWN_THREE: &str = "e7 a1 f7 a13 g7 m1";
/// Black is to move, and faces an open three from e7 to g7. Its own three in the corner is closed.
const FACING_THREE: &str = "a1 e7 b1 f7 c1 g7";

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn exercise(moves: &str, goal: Goal, scope: Scope, known: KnownMoves) -> Exercise {
    let mut game = Game::new(Settings::default());
    for word in moves.split(' ') {
        game.play(word.parse().unwrap()).unwrap();
    }
    Exercise::new(game, goal, scope, known)
}

fn try_move(exercise: &mut Exercise, name: &str) {
    exercise.play(at(name)).unwrap();
    if let Some(request) = exercise.request() {
        exercise.apply(&request.answer(&|nodes| nodes >= 20_000).unwrap());
    }
}

#[test]
fn each_goal_fails_with_its_own_verdict() {
    let ahead = Outlook::Open { lead: 70 };
    assert_eq!(judge(Goal::WIN, Outlook::Wins { moves: 9 }), Verdict::Good);
    assert_eq!(judge(Goal::WIN, ahead), Verdict::MissedWin);
    assert_eq!(judge(Goal::Win { or_lead: Some(70) }, ahead), Verdict::Good);
    assert_eq!(judge(Goal::KeepLead { least: 70 }, ahead), Verdict::Good);
    assert_eq!(judge(Goal::KeepLead { least: 71 }, ahead), Verdict::Mistake);

    let defend = Goal::Defend { depth: Depth::new(3) };
    assert_eq!(judge(defend, Outlook::Loses { moves: 3 }), Verdict::Losing);
    assert_eq!(judge(defend, Outlook::Loses { moves: 4 }), Verdict::Good);
}

#[test]
fn a_whole_line_is_played_through_to_the_five() {
    let mut exercise = exercise(OWN_THREE, Goal::WIN, Scope::WholeLine, KnownMoves::default());
    try_move(&mut exercise, "h7");
    assert_eq!(exercise.stage, Stage::Trying);
    assert_eq!(exercise.moves_left, Some(1));

    let end = if exercise.game().allows(at("i7")) { "i7" } else { "d7" };
    try_move(&mut exercise, end);
    assert_eq!(exercise.solving_move(), Some(at(end)));
}

#[test]
fn a_wrong_move_stays_on_the_board_only_in_a_whole_line() {
    for scope in [Scope::WholeLine, Scope::OneMove] {
        let mut exercise = exercise(FACING_THREE, Goal::DEFEND, scope, KnownMoves::default());
        try_move(&mut exercise, "m13");
        assert!(matches!(exercise.stage, Stage::Refuted { loses: true, .. }));
        assert_eq!(exercise.takes_move(), scope == Scope::OneMove);
        assert_eq!(exercise.shown() == *exercise.start(), scope == Scope::OneMove);
    }
}

#[test]
fn a_four_that_only_delays_solves_no_defence() {
    let goal = Goal::Defend { depth: Depth::new(2) };
    let mut one_move = exercise(FACING_THREE, goal, Scope::OneMove, KnownMoves::default());
    try_move(&mut one_move, "d1");
    assert_eq!(one_move.stage, Stage::Delayed(at("d1")));
    assert!(!one_move.has_moved());

    let mut whole_line = exercise(FACING_THREE, goal, Scope::WholeLine, KnownMoves::default());
    try_move(&mut whole_line, "d1");
    assert_eq!(whole_line.stage, Stage::Trying);
    assert!(whole_line.has_moved());
}

#[test]
fn known_moves_need_no_search() {
    let known = KnownMoves { right: vec![at("h7")], wrong: Some(at("m13")), others_lose: false };
    let mut exercise = exercise(FACING_THREE, Goal::DEFEND, Scope::OneMove, known);
    exercise.play(at("m13")).unwrap();
    assert_eq!(exercise.rejected_move(), Some(at("m13")));
    exercise.hint();
    assert_eq!(exercise.stage, Stage::Hinted(at("h7")));
    exercise.play(at("h7")).unwrap();
    assert_eq!(exercise.stage, Stage::Solved);
}
