use skillratings::Outcomes;

use super::training::Training;
use crate::exercises::Rated;

#[test]
fn a_failed_puzzle_comes_back_after_five_others_and_is_rated_once() {
    let mut training = Training::default();
    let failed = training.next();
    assert!(training.record(failed, Outcomes::LOSS).unwrap() < 0);
    for _ in 0..5 {
        let other = training.next();
        assert!(other.id != failed.id && training.record(other, Outcomes::WIN).unwrap() > 0);
    }
    assert_eq!((training.next().id, training.record(failed, Outcomes::WIN)), (failed.id, None));
    assert!(training.next().id != failed.id && training.next().rating > failed.rating);
}

#[test]
fn whoever_fails_every_puzzle_still_gets_a_new_one_every_other_time() {
    let mut training = Training::default();
    let results = Vec::from_iter((0..60).map(|_| training.record(training.next(), Outcomes::LOSS)));
    assert!(results.contains(&None) && !results.windows(2).any(|two| two == [None, None]));
}

#[test]
fn a_streak_lasts_through_the_next_day_and_no_longer() {
    let mut training = Training::default();
    [10, 11, 11, 10].into_iter().for_each(|day| training.solve_day(day));
    assert_eq!([11, 12, 13].map(|day| training.streak_on(day)), [2, 2, 0]);
    assert_eq!([9, 10, 11, 12].map(|day| training.has_solved_day(day)), [false, true, true, false]);
    [43, 13].into_iter().for_each(|day| training.solve_day(day));
    assert!(training.has_solved_day(13));
    assert_eq!(training.streak_on(13), 1);
}

#[test]
fn the_most_training_fits_in_its_file() {
    let mut training = Training::default();
    for rated in &Rated::all()[1..] {
        training.record(rated, Outcomes::LOSS);
        training.reveal(rated.id, 20_000);
    }
    assert_eq!(Training::read(&training.contents().unwrap()), Ok(training));
}
