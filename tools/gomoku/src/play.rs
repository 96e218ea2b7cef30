//! `gomoku play`: the smallest shell over the session.

use std::collections::VecDeque;
use std::io::{BufRead, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, bail};
use gomoku_app::{
    App, Effect, Event, GameView, Opponent, Options, Phase, Screen, Side, Thinker, terminal,
};
use gomoku_rules::Action;

use crate::args::PlayArgs;
use crate::{draw, input, threads};

pub(crate) fn run(
    args: &PlayArgs,
    mut input: impl BufRead + IsTerminal,
    out: &mut impl Write,
) -> Result<()> {
    let computer = Opponent::Computer(args.rung.rung.unwrap_or(args.level.into()));
    let mut options = Options::new(if args.two_players { Opponent::Friend } else { computer });
    options.settings = args.game.settings()?;
    options.starter = if args.second { Side::Two } else { Side::One };
    let mut app = App::with_game(args.seed.get(), options);
    let thinker = Thinker::with_helpers(threads::on_spare_cores());

    writeln!(out, "{}", terminal::help())?;
    let mut game =
        settle(&mut app, &thinker, Event::Launch { secret: Vec::new(), server: None }, out)?;
    show(&game, out)?;
    loop {
        if input.is_terminal() {
            write!(out, "> ")?;
        }
        out.flush()?;
        let Some(line) = input::next_line(&mut input)? else { return Ok(()) };
        for word in terminal::words(&line) {
            let event = match terminal::read_move(word) {
                _ if word.eq_ignore_ascii_case("quit") => return Ok(()),
                _ if word.eq_ignore_ascii_case("help") => {
                    writeln!(out, "{}", terminal::help())?;
                    continue;
                }
                _ if word.eq_ignore_ascii_case("undo") => Event::Press { id: "undo".into() },
                Ok(Action::Place(point)) => Event::Tap { point },
                // A choice's word is the id of its button.
                Ok(_) => Event::Press { id: word.to_ascii_lowercase() },
                Err(cause) => {
                    writeln!(out, "{cause}")?;
                    continue;
                }
            };
            let next = settle(&mut app, &thinker, event, out)?;
            match &next.status.notice {
                Some(refusal) if next.board == game.board => writeln!(out, "{refusal}")?,
                _ => show(&next, out)?,
            }
            game = next;
            if game.phase == Phase::Over {
                return Ok(());
            }
        }
    }
}

fn show(game: &GameView, out: &mut impl Write) -> Result<()> {
    draw::game(game, out)?;
    if game.phase == Phase::Acting && !game.choices.is_empty() {
        writeln!(out, "{}", terminal::ask_for(&game.choices))?;
    }
    Ok(())
}

/// Sends an event, and lets the computer act until it is a person's turn again.
fn settle(
    app: &mut App,
    thinker: &Thinker,
    event: Event,
    out: &mut impl Write,
) -> Result<GameView> {
    let mut events = VecDeque::from([event]);
    let mut latest = None;
    while let Some(event) = events.pop_front() {
        let computer_acts = matches!(event, Event::TimerDone { .. });
        // The time matters only to saves, and this shell keeps none.
        let update = app.update(event, 0);
        events.extend(update.effects.into_iter().filter_map(|effect| match effect {
            Effect::Think { job } => {
                let start = Instant::now();
                Some(thinker.run(&job, &|_| start.elapsed().as_millis() as u64, &|_| false))
            }
            Effect::Timer { id, .. } => Some(Event::TimerDone { id }),
            _ => None,
        }));
        let Screen::Game { game } = update.view.screen else { continue };
        if let Some(happened) = game.status.happened.as_ref().filter(|_| computer_acts) {
            writeln!(out, "{happened}")?;
        }
        latest = Some(game);
    }
    let Some(game) = latest else { bail!("the session left the game") };
    Ok(game)
}
