//! `gomoku engine`: the Gomocup protocol, and Yixin-Board's dialect of it. docs/command.md lists what
//! it accepts.

mod brain;
mod inbox;
mod info;
mod report;
mod stones;
mod swap2;
mod yixin;

use std::cell::RefCell;
use std::io::{BufRead, Write};

use anyhow::Result;

use self::brain::Brain;
use self::inbox::Inbox;
use crate::args::EngineArgs;

/// After one of these, a repeatable search owes nothing to the earlier ones.
const NEW_POSITIONS: [&str; 4] = ["START", "RESTART", "TAKEBACK", "BOARD"];

pub(crate) fn run(
    args: &EngineArgs,
    input: impl BufRead + Send + 'static,
    out: &mut impl Write,
) -> Result<()> {
    let (inbox, out) = (Inbox::of(input), RefCell::new(out));
    let say = |text: &str| {
        let mut out = out.borrow_mut();
        let is_wanted = !text.is_empty() && !inbox.has_hung_up();
        if is_wanted { writeln!(out, "{text}").and_then(|()| out.flush()) } else { Ok(()) }
    };
    // If the manager has gone, writing the answer will find that out.
    let tell = |text: &str| drop(say(text));
    let mut brain =
        Brain::new(args.rung.rung.unwrap_or(args.level.into()), args.seed.get(), &inbox, &tell);
    while let Some(line) = inbox.line()? {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let (command, rest) = (command.to_ascii_uppercase(), rest.trim());
        brain.info.is_yixin |= command.starts_with("YX");
        if brain.info.is_repeatable() && NEW_POSITIONS.contains(&command.as_str()) {
            brain.forget();
        }
        let reply = match command.as_str() {
            idle if idle.is_empty() || inbox::is_stop(idle) => {
                continue;
            }
            "INFO" => {
                brain.info.set(rest);
                continue;
            }
            "YXHASHCLEAR" => {
                brain.forget();
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="Gomoku", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" => brain.start(rest),
            "RESTART" => brain.restart(),
            "TAKEBACK" => brain.take_back(rest),
            "BEGIN" => brain.begin(),
            "TURN" => brain.turn(rest),
            "BOARD" | "YXBOARD" | "SWAP2BOARD" => match (inbox.block()?, command.as_str()) {
                (None, _) => break,
                (Some(lines), "BOARD") => brain.board(&lines),
                (Some(lines), "YXBOARD") => brain.set_board(&lines),
                (Some(lines), _) => brain.swap2_board(&lines),
            },
            "YXSHOWINFO" => Ok(report::capacities()),
            "YXSHOWFORBID" => brain.forbidden(),
            "YXNBEST" => brain.best_lines(rest),
            "YXSWAP2STEP1" => brain.swap2_step(0),
            "YXSWAP2STEP2" => brain.swap2_step(3),
            "YXSWAP2STEP3" => brain.swap2_step(5),
            other if yixin::is_unsupported(other) => yixin::pass_over(other, &inbox),
            _ => Ok(format!("UNKNOWN command {command:?}")),
        };
        say(&reply.unwrap_or_else(|error| format!("ERROR {error:#}")))?;
    }
    Ok(())
}
