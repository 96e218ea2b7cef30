//! Proves the shipped puzzles again.

use std::collections::BTreeSet;

use gomoku_engine::Outlook;
use gomoku_rules::Point;

use super::attempt::{Attempt, Stage};
use super::progress::Progress;
use super::puzzle::{Goal, Puzzle, Set};
use crate::runtime::AnalysisRequest;

fn answer(request: &AnalysisRequest) -> gomoku_engine::Analysis {
    request.answer(&|_| false).unwrap()
}

#[test]
fn there_are_thirty_legal_puzzles_in_each_set_and_no_two_are_alike() {
    for set in Set::shipped() {
        let grades: Vec<_> = Progress::default().puzzles(set).iter().map(|it| it.grade).collect();
        assert!(grades.len() == 30 && grades.is_sorted() && grades[0] < grades[29]);
    }
    let (mut ids, mut positions) = (BTreeSet::new(), BTreeSet::new());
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
fn each_win_is_proved_and_can_be_played_through_to_the_five() {
    for puzzle in Puzzle::shipped() {
        let Goal::WinIn(promised) = puzzle.goal else { continue };
        let mut attempt = Attempt::new(Set::WinIn(promised), 0, puzzle.clone());
        let proof = answer(&AnalysisRequest::new(attempt.game(), 100_000));
        assert!(proof.outlook >= Outlook::Wins { moves: promised }, "{puzzle:?}");
        while attempt.stage == Stage::Trying {
            attempt.play(answer(&AnalysisRequest::new(attempt.game(), 100_000)).best).unwrap();
            if let Some(request) = attempt.request() {
                attempt.apply(answer(&request));
            }
        }
        assert_eq!(attempt.stage, Stage::Solved, "{puzzle:?}");
    }
}

#[test]
fn each_defence_holds_and_every_other_move_loses() {
    for puzzle in Puzzle::shipped() {
        let Goal::Defend(defence) = puzzle.goal else { continue };
        let request = AnalysisRequest::new(&puzzle.game(), 100_000);
        let best = answer(&request);
        assert!(best.best == defence && !best.outlook.is_loss(), "{puzzle:?}");
        let rest = answer(&AnalysisRequest { excluded: Some(defence), ..request });
        assert!(rest.outlook.is_loss(), "{puzzle:?}");

        let mut attempt = Attempt::new(Set::Defence, 0, puzzle.clone());
        attempt.play(rest.best).unwrap();
        attempt.apply(answer(&attempt.request().unwrap()));
        assert_eq!(attempt.shown().winning_colour(), Some(puzzle.game().to_move().other()));
        attempt.retry();
        attempt.play(defence).unwrap();
        assert_eq!(attempt.stage, Stage::Solved);
    }
}
