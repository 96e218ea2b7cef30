use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_rules::{Action, Colour, Game, Turn};

use crate::program::{Entrant, Program};

/// How one game went. Entrants are numbered 0 and 1.
#[derive(Default)]
pub(crate) struct GameReport {
    pub(crate) winner: Option<usize>,
    /// Why the loser lost, if it was not to a five.
    pub(crate) forfeit: Option<String>,
    pub(crate) times: [Vec<Duration>; 2],
}

/// Plays an opening with both colours. It is an error if a program can't even start.
pub(crate) fn play_pair(entrants: &[Entrant; 2], opening: &Game) -> Result<[GameReport; 2]> {
    Ok([play(entrants, opening, Colour::Black)?, play(entrants, opening, Colour::White)?])
}

fn play(entrants: &[Entrant; 2], opening: &Game, first_plays: Colour) -> Result<GameReport> {
    let start = |side: usize| {
        let program = Program::start(&entrants[side], opening.settings());
        program.with_context(|| format!("{} did not start", entrants[side]))
    };
    let side_of = |colour| usize::from(colour != first_plays);
    let (mut programs, mut game) = ([start(0)?, start(1)?], opening.clone());
    let mut report = GameReport::default();
    while let Some(Turn::Place { colour, .. }) = game.turn() {
        let side = side_of(colour);
        let moved = programs[side].ask(&game).and_then(|(point, time)| {
            report.times[side].push(time);
            Ok(game.play(Action::Place(point))?)
        });
        if let Err(cause) = moved {
            let moves: Vec<String> = game.stones().map(|point| point.to_string()).collect();
            let forfeit = format!("{}: {cause:#}, after {}", entrants[side], moves.join(" "));
            return Ok(GameReport { winner: Some(1 - side), forfeit: Some(forfeit), ..report });
        }
    }
    Ok(GameReport { winner: game.winning_colour().map(side_of), ..report })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    /// A program that runs `on_move` for each move, with the move's number from 0 in `$n`.
    fn script(on_move: &str) -> Entrant {
        let source = format!(
            "n=0; while read command rest; do case $command in START) echo OK;; \
             DONE|TURN) echo MESSAGE hello; {on_move}; n=$((n + 1));; esac; done"
        );
        let args = vec!["-c".into(), source];
        Entrant {
            path: "/bin/sh".into(),
            args,
            time: None,
            clock: None,
            grace: Duration::ZERO,
            nodes: 0,
            threads: 1,
        }
    }

    fn after_g7(entrants: [Entrant; 2]) -> Result<[GameReport; 2]> {
        let mut opening = Game::new(Default::default());
        opening.play("g7".parse()?)?;
        play_pair(&entrants, &opening)
    }

    #[test]
    fn each_program_gets_each_colour() {
        // Both fill a row, so whoever moves first wins.
        let reports = after_g7([script("echo $n,0"), script("echo $n,1")]).unwrap();
        assert_eq!(reports.each_ref().map(|report| report.winner), [Some(1), Some(0)]);
        assert_eq!(reports[0].times.each_ref().map(Vec::len), [4, 5]);
        assert!(reports.iter().all(|report| report.forfeit.is_none()));
    }

    #[test]
    fn a_bad_late_or_missing_move_loses() {
        let silent = Entrant { time: Some(Duration::from_millis(20)), ..script(":") };
        let on_a_clock = Entrant { clock: Some(Duration::from_millis(30)), ..script(":") };
        for (entrant, cause) in [
            (script("echo 6,6"), "g7 is taken"),
            (script("echo 13,0"), "\"13,0\" is not a point on the board"),
            (script("exit"), "it has exited"),
            (silent, "no answer in 20 ms"),
            (on_a_clock, "no answer in 30 ms"),
        ] {
            for report in after_g7([entrant, script("echo $n,1")]).unwrap() {
                assert_eq!(report.winner, Some(1));
                assert!(report.forfeit.unwrap().contains(cause));
            }
        }
    }

    #[test]
    fn a_program_that_refuses_the_board_stops_the_match() {
        let refuses =
            Entrant { args: vec!["-c".into(), "read l; echo ERROR".into()], ..script(":") };
        let error = after_g7([script(":"), refuses]).err().unwrap();
        assert!(format!("{error:#}").ends_with("did not start: it answered START with \"ERROR\""));
    }
}
