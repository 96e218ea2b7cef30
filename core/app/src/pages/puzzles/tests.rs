//! Proves the sets again, and a seeded sample of the rated puzzles. `cargo xtask puzzles` proves all.

use std::collections::BTreeSet;

use gomoku_coach::{AnalysisRequest, Stage, followed_by};
use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Point, Threat};
use rand::SeedableRng;
use rand::seq::IndexedRandom;

use crate::exercises::{Puzzle, Rated, Set, Solution};
use crate::stores::progress::Progress;

const SAMPLE: usize = 80;

fn answer(request: &AnalysisRequest) -> Analysis {
    request.answer(&|_| false).unwrap()
}

fn to_prove() -> Vec<&'static Puzzle> {
    let count = if std::env::var_os("GOMOKU_ALL_PUZZLES").is_some() { usize::MAX } else { SAMPLE };
    let rated = Rated::all().sample(&mut rand_pcg::Pcg32::seed_from_u64(1), count);
    let renju = Puzzle::renju().sample(&mut rand_pcg::Pcg32::seed_from_u64(1), count);
    Puzzle::shipped().iter().chain(renju).chain(rated.map(|rated| &rated.puzzle)).collect()
}

#[test]
fn there_are_thirty_legal_puzzles_in_each_set_and_no_two_are_alike() {
    for set in Set::shipped() {
        let grades: Vec<_> =
            Progress::default().puzzles(set).iter().map(|puzzle| puzzle.grade).collect();
        assert!(grades.len() == 30 && grades.is_sorted() && grades[0] < grades[29]);
    }
    let mut ids = BTreeSet::new();
    let mut positions = BTreeSet::new();
    for puzzle in Puzzle::shipped() {
        assert!(ids.insert(puzzle.id()));
        assert!(puzzle.game().stones().eq(puzzle.stones.iter().copied()));
        let mut stones = puzzle.stones.clone();
        let mut turned = BTreeSet::new();
        for turn in 0..8 {
            // Mirroring in a diagonal and in a side by turns gives every symmetry.
            for at in &mut stones {
                *at = if turn % 2 == 0 {
                    Point::new(at.row, at.column)
                } else {
                    Point::new(12 - at.column, at.row)
                };
            }
            turned.insert(
                stones
                    .iter()
                    .zip([true, false].into_iter().cycle())
                    .map(|(&at, black)| (at, black))
                    .collect::<BTreeSet<_>>(),
            );
        }
        assert!(turned.into_iter().all(|position| positions.insert(position)));
    }
}

#[test]
fn each_of_renjus_sets_has_a_hundred_legal_puzzles_for_its_colour() {
    for (set, colour) in Set::RENJU.into_iter().zip([Colour::Black, Colour::White, Colour::Black]) {
        let games =
            Vec::from_iter(Progress::default().puzzles(set).iter().map(|puzzle| puzzle.game()));
        assert!(
            games.len() == 100
                && games.iter().all(|game| game.to_act().is_some() && game.to_move() == colour)
        );
    }
    assert!(
        Puzzle::renju()
            .iter()
            .all(|puzzle| puzzle.game().stones().eq(puzzle.stones.iter().copied()))
    );
    let others = Rated::all().iter().map(|rated| &rated.puzzle).chain(Puzzle::shipped());
    let ids = BTreeSet::from_iter(others.chain(Puzzle::renju()).map(Puzzle::id));
    assert_eq!(ids.len(), Rated::all().len() + 540);
}

#[test]
fn the_rated_puzzles_are_many_legal_and_varied() {
    let all = Rated::all();
    let ids = BTreeSet::from_iter(
        all.iter().map(|rated| &rated.puzzle).chain(Puzzle::shipped()).map(Puzzle::id),
    );
    assert!(all.len() >= 3_000 && ids.len() == all.len() + 240);
    for theme in [
        "four-three",
        "three-three",
        "double-four",
        "fours",
        "quiet",
        "stop-fork",
        "counter-four",
        "six",
    ] {
        crate::texts::text(format!("puzzle-theme-{theme}")).say();
        for lines in [13, 15] {
            let on_board = all.iter().filter(|rated| rated.puzzle.settings.size().lines() == lines);
            assert!(on_board.filter(|rated| rated.themes[0] == theme).count() >= 40, "{theme}");
        }
    }
    for Rated { puzzle, themes, .. } in all {
        let game = puzzle.game();
        let has_three = |colour: Colour| {
            game.board()
                .empty_points()
                .any(|at| game.board().threat(at, colour) == Threat::OpenFour)
        };
        assert!(game.stones().eq(puzzle.stones.iter().copied()) && !has_three(game.to_move()));
        assert!(!themes.contains(&"stop-fork") || !has_three(game.to_move().other()));
    }
    let days = BTreeSet::from_iter((0..365).map(|day| Rated::of_day(day).id));
    assert_eq!(days.len(), 365);
}

#[test]
fn each_win_is_proved_and_can_be_played_through_to_the_five() {
    for puzzle in to_prove() {
        let Solution::WinIn(promised) = puzzle.solution else { continue };
        let mut attempt = puzzle.exercise();
        let proof = answer(&AnalysisRequest::new(attempt.game(), 100_000));
        // Only a set tells the length.
        let promised = if puzzle.grade.is_some() { promised } else { u8::MAX };
        assert!(proof.outlook >= Outlook::Wins { moves: promised }, "{puzzle:?}");
        while attempt.stage == Stage::Trying {
            attempt.play(answer(&AnalysisRequest::new(attempt.game(), 100_000)).best).unwrap();
            if let Some(request) = attempt.request() {
                attempt.apply(&answer(&request));
            }
        }
        assert_eq!(attempt.stage, Stage::Solved, "{puzzle:?}");
    }
}

#[test]
fn each_defence_holds_and_every_other_move_loses() {
    for puzzle in to_prove() {
        let Solution::Defend(defences) = &puzzle.solution else { continue };
        let game = puzzle.game();
        let best_of = |among: &[Point], nodes| {
            gomoku_engine::analyse(game.board(), game.to_move(), among, &|searched| {
                searched >= nodes
            })
            .unwrap()
        };
        assert!(
            defences.iter().all(|&point| !best_of(&[point], 100_000).outlook.is_loss()),
            "{puzzle:?}"
        );
        let rest = best_of(
            &Vec::from_iter(game.legal_points().filter(|at| !defences.contains(at))),
            3_000_000,
        );
        assert!(rest.outlook.is_loss(), "{puzzle:?}");

        let mut attempt = puzzle.exercise();
        attempt.play(rest.best).unwrap();
        attempt.apply(&answer(&attempt.request().unwrap()));
        assert!(matches!(attempt.stage, Stage::Refuted { loses: true, .. }));
        let is_played_out = attempt.shown().winning_colour() == Some(game.to_move().other());
        assert!(is_played_out || puzzle.grade.is_none(), "{puzzle:?}");
        attempt.retry();
        attempt.play(defences[0]).unwrap();
        assert_eq!(
            (&attempt.stage, attempt.shown()),
            (&Stage::Solved, followed_by(&game, &defences[..1]))
        );
    }
}
