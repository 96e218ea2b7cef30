//! A puzzle's rating is the foot of the ladder, plus each step from a rung that fails it.
//! Expert searches more nodes than any proof takes, so the rating stops there.

use gomoku_engine::{Computer, Level, Rung};
use gomoku_rules::{Action, Game};

use super::proof::{Goal, Puzzle, best_without};

const TRIES: i32 = 3;
/// Once this many rungs in a row never fail, those above are not asked.
const SURE_RUNGS: usize = 2;

pub(super) fn of(puzzle: &Puzzle) -> i32 {
    let (mut rating, mut sure) = (Rung::from(Level::Easy).rating(), 0);
    for (rung, above) in
        Rung::all().take_while(|&rung| rung < Level::Expert.into()).zip(Rung::all().skip(1))
    {
        let fails =
            |&seed: &i32| !solves(Computer::at_rung(rung, seed.unsigned_abs().into()), puzzle);
        let failures = (0..TRIES).filter(fails).count() as i32;
        rating += (above.rating() - rung.rating()) * failures / TRIES;
        sure = if failures == 0 { sure + 1 } else { 0 };
        if sure == SURE_RUNGS {
            break;
        }
    }
    rating
}

/// A win must be played out to the five, as a person has to.
fn solves(computer: Computer, puzzle: &Puzzle) -> bool {
    let mut game = puzzle.game.clone();
    let play = |game: &mut Game, action| game.play(action).expect("it is legal");
    let Some(first @ Action::Place(point)) = computer.act(&game, None, &|_| false) else {
        return false;
    };
    if !puzzle.answers.contains(&point) {
        return false;
    }
    play(&mut game, first);
    while matches!(puzzle.goal, Goal::Win(_)) && game.outcome().is_none() {
        let Some((reply, _)) = best_without(game.board(), &[]).filter(|it| it.1.is_loss()) else {
            return false;
        };
        play(&mut game, Action::Place(reply));
        computer
            .act(&game, None, &|_| false)
            .into_iter()
            .for_each(|action| play(&mut game, action));
    }
    true
}
