//! `cargo match`: two Gomocup programs play each opening with both colours.

mod args;
mod openings;
mod program;
mod referee;
mod tally;

use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

use anyhow::Result;
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};

use crate::args::MatchArgs;
use crate::program::Entrant;
use crate::referee::GameReport;
use crate::tally::Tally;

/// A log has no progress bar, and a match that is cut short should still have left a score in it.
const GAMES_A_LINE: u64 = 20;

fn main() -> ExitCode {
    match run(&MatchArgs::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("match: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(args: &MatchArgs) -> Result<()> {
    let entrants = args.entrants()?;
    let openings = openings::select(&args.boards()?, args.openings.as_deref(), args.pairs()?)?;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} left  {msg}")?;
    let bar = ProgressBar::new(2 * openings.len() as u64).with_style(style);
    let next = AtomicUsize::new(0);
    let mut tally = Tally::default();

    std::thread::scope(|scope| {
        let (sender, pairs) = mpsc::channel();
        for _ in 0..args.jobs.get() {
            let (sender, openings, entrants, next) = (sender.clone(), &openings, &entrants, &next);
            // A worker stops when the openings run out, or when nobody listens any more.
            scope.spawn(move || {
                while let Some(opening) = openings.get(next.fetch_add(1, Ordering::Relaxed))
                    && sender.send(referee::play_pair(entrants, opening)).is_ok()
                {}
            });
        }
        drop(sender);
        for pair in pairs {
            let reports: [GameReport; 2] = pair?;
            for forfeit in reports.iter().filter_map(|report| report.forfeit.as_ref()) {
                bar.suspend(|| eprintln!("Forfeit: {forfeit}"));
            }
            tally.add(&reports);
            bar.set_message(tally.results.to_string());
            bar.inc(2);
            if bar.is_hidden() && bar.position().is_multiple_of(GAMES_A_LINE) {
                eprintln!("So far: {}", tally.results);
            }
            if args.sprt.is_some_and(|bounds| tally.results.sequential_test(bounds.0).is_decided())
            {
                break;
            }
        }
        anyhow::Ok(())
    })?;

    bar.finish_and_clear();
    summarise(&entrants, &tally, args);
    Ok(())
}

fn summarise(entrants: &[Entrant; 2], tally: &Tally, args: &MatchArgs) {
    println!("{} against {}: {}", entrants[0], entrants[1], tally.results);
    for (entrant, times) in entrants.iter().zip(&tally.times) {
        println!("{entrant}: {times}");
    }
    if let Some(bounds) = args.sprt {
        println!("{}", tally.results.sequential_test(bounds.0));
    }
}
