//! Tests the rating with simulated players, whose results follow the Elo curve for a hidden
//! strength.

use gomoku_engine::{Level, Rung};
use gomoku_rules::Action;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use super::state::{Ladder, strength};
use crate::game::{Now, Opponent, Options, Score, Series, Side};

const PLAYERS: u64 = 200;

/// Simulates a game against the rung that the ladder picks. Returns the player's chance of winning.
fn play(ladder: &mut Ladder, skill: i32, starter: Side, rng: &mut Pcg32) -> f64 {
    let options =
        ladder.with_rung_picked(Options { starter, ..Options::new(Opponent::Friend).matched() });
    let chance = 1.0
        / (1.0
            + 10_f64.powf(f64::from(strength(options.rung().unwrap(), options) - skill) / 400.0));
    let loser = if rng.random_bool(chance) { Side::Two } else { Side::One };
    ladder.rate(&resigned(options, "g7 h8", loser), Now::default());
    chance
}

fn resigned(options: Options, moves: &str, loser: Side) -> Series {
    let mut series = Series::new(options, Score::default());
    for word in moves.split_whitespace() {
        series.game.play(word.parse().unwrap()).unwrap();
    }
    series.game.play(Action::Resign(options.player(loser))).unwrap();
    series
}

/// Simulates `games` games for each player. Returns the chances of winning, by game and then
/// player.
fn chances(
    skill: impl Fn(usize) -> i32,
    games: usize,
    starter: fn(usize) -> Side,
) -> Vec<Vec<f64>> {
    let mut players =
        Vec::from_iter((0..PLAYERS).map(|seed| (Ladder::default(), Pcg32::seed_from_u64(seed))));
    let round = |game| {
        players
            .iter_mut()
            .map(|(ladder, rng)| play(ladder, skill(game), starter(game), rng))
            .collect()
    };
    (0..games).map(round).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

#[test]
fn a_player_of_any_strength_scores_35_to_65_percent_from_the_tenth_game() {
    // Only test strengths for which the ladder has both a weaker and a stronger opponent.
    let (foot, top) = (Rung::from(Level::Easy), Rung::all().nth_back(1).unwrap());
    let (least, most) =
        (foot.rating() + foot.first_move_edge(), top.rating() - top.first_move_edge());
    for skill in (least..most).step_by(200).chain([most]) {
        for starter in [|_| Side::One, |game: usize| Side::ALL[game % 2]] {
            let games = chances(|_| skill, 20, starter);
            let scores = Vec::from_iter(games[9..].iter().map(|game| (100.0 * mean(game)).round()));
            let own =
                |player: usize| mean(&Vec::from_iter(games[9..].iter().map(|game| game[player])));
            let even = (0..PLAYERS as usize)
                .filter(|&player| (0.35..=0.65).contains(&own(player)))
                .count();
            println!("{skill}: {even} of {PLAYERS} players even, {scores:?}");
            assert!(
                scores.iter().all(|score| (35.0..=65.0).contains(score))
                    && 2 * even > PLAYERS as usize
            );
        }
    }
}

#[test]
fn it_catches_up_with_a_player_who_has_learnt_something() {
    let games = chances(|game| if game < 40 { 1_000 } else { 1_400 }, 55, |_| Side::One);
    assert!(mean(&games[40]) > 0.8 && mean(&games[54]) < 0.65, "{}", mean(&games[54]));
}

#[test]
fn who_starts_changes_the_rung_and_the_worth_of_a_win() {
    let after_a_win = |starter| {
        let options = Options { starter, ..Options::new(Opponent::Computer(Level::Expert.into())) };
        let mut ladder = Ladder::default();
        ladder.rating.value = Rung::from(Level::Expert).rating();
        let rung = ladder.rung_for(options);
        ladder.rate(&resigned(options, "g7 h8", Side::Two), Now::default());
        (rung, ladder.rating.value)
    };
    let (first, second) = (after_a_win(Side::One), after_a_win(Side::Two));
    assert!(first.0 > second.0 && first.1 < second.1, "{first:?} {second:?}");
}

#[test]
fn a_game_counts_once_both_have_moved_and_one_loss_never_wipes_a_rating_out() {
    for starter in Side::ALL {
        let options = Options { starter, ..Options::new(Opponent::Computer(Level::Easy.into())) };
        for (moves, rating) in [("", 800), ("g7", 800), ("g7 h8", 500)] {
            let mut ladder = Ladder::default();
            ladder.rate(&resigned(options, moves, Side::One), Now::default());
            assert_eq!(ladder.rating.value, rating, "{moves}");
        }
    }
}
