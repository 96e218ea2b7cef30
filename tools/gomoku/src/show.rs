//! `gomoku show`: replays a game record.

use std::io::{Read, Write};

use anyhow::Result;
use gomoku_rules::{Colour, Game};
use serde_json::{Value, json};

use crate::args::ShowArgs;
use crate::{draw, record};

pub(crate) fn run(args: &ShowArgs, input: impl Read, out: &mut impl Write) -> Result<()> {
    let replay = record::read(&args.record, input)?;
    if args.json {
        writeln!(out, "{}", summary(&replay.game))?;
    } else {
        draw::game(&replay.view, out)?;
    }
    Ok(())
}

fn summary(game: &Game) -> Value {
    let (size, rule, opening) = game.settings().names();
    let is_blacks_turn = game.turn().is_some() && game.to_move() == Colour::Black;
    let forbidden = game.board().forbidden_points().filter(|_| is_blacks_turn);
    json!({
        "size": size,
        "rule": rule,
        "opening": opening,
        "moves": game.stones().map(|point| point.to_string()).collect::<Vec<_>>(),
        "forbidden": forbidden.map(|point| point.to_string()).collect::<Vec<_>>(),
        "result": game.outcome().map(|_| match game.winning_colour() {
            Some(Colour::Black) => "black",
            Some(Colour::White) => "white",
            None => "draw",
        }),
    })
}
