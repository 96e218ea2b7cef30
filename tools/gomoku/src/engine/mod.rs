//! `gomoku engine`: the Gomocup protocol. docs/command.md lists what it accepts.

mod brain;
mod info;

use std::io::{BufRead, Write};

use anyhow::Result;
use gomoku_rules::Size;

use self::brain::Brain;
use crate::args::EngineArgs;
use crate::input::next_line;

pub(crate) fn run(args: &EngineArgs, mut input: impl BufRead, out: &mut impl Write) -> Result<()> {
    let mut brain = Brain::new(args.rung.rung.unwrap_or(args.level.into()), args.seed.get());
    while let Some(line) = next_line(&mut input)? {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let (command, rest) = (command.to_ascii_uppercase(), rest.trim());
        let reply = match command.as_str() {
            "" => continue,
            "END" => break,
            "INFO" => {
                brain.info.set(rest);
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="Gomoku", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" => brain.start(rest),
            "RESTART" => brain.restart(),
            "TAKEBACK" => brain.take_back(rest),
            "BEGIN" => brain.begin(),
            "TURN" => brain.turn(rest),
            "BOARD" | "SWAP2BOARD" => match block(&mut input)? {
                None => break,
                Some(lines) if command == "BOARD" => brain.board(&lines),
                Some(lines) => brain.swap2_board(&lines),
            },
            _ => Ok(format!("UNKNOWN command {command:?}")),
        };
        writeln!(out, "{}", reply.unwrap_or_else(|error| format!("ERROR {error:#}")))?;
        out.flush()?;
    }
    Ok(())
}

/// The lines up to `DONE`, or nothing if the conversation ends first.
fn block(input: &mut impl BufRead) -> Result<Option<Vec<String>>> {
    let mut lines = Vec::new();
    while let Some(line) = next_line(input)? {
        if line.eq_ignore_ascii_case("DONE") {
            return Ok(Some(lines));
        } else if line.eq_ignore_ascii_case("END") {
            break;
        }
        // One line more than a board can hold is enough to draw an error.
        if !line.is_empty() && lines.len() <= Size::MAX.area() {
            lines.push(line);
        }
    }
    Ok(None)
}
