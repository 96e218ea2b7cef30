//! Yixin-Board's commands for what this engine does not have: a database, blocked points, saved
//! tables and the Soosõrv opening. Their lines must be read, or each would pass for a command.

use anyhow::{Result, bail};

use super::inbox::Inbox;

/// What follows a command.
enum Body {
    Nothing,
    FileName,
    /// Points, up to `DONE`.
    Points,
}

/// It sends these by itself, after every move, so they get no answer.
const ROUTINE: [&str; 4] =
    ["YXBLOCKRESET", "YXBLOCKPATHRESET", "YXQUERYDATABASEALL", "YXQUERYDATABASEALLT"];

fn body_of(command: &str) -> Option<Body> {
    Some(match command {
        "YXBLOCKRESET" | "YXBLOCKPATHRESET" | "YXSOOSORVSTEP1" => Body::Nothing,
        "YXHASHDUMP" | "YXHASHLOAD" | "YXSETDATABASE" | "YXDBTOPOS" | "YXDBTOTXT"
        | "YXDBTOTXTALL" | "YXTXTTODB" | "YXLIBTODB" | "YXDBMERGE" | "YXDBSPLIT" => Body::FileName,
        "YXSETBESTMOVEDATABASE" | "YXCLEARBESTMOVEDATABASE" => Body::Points,
        _ => {
            let families =
                ["YXBLOCK", "YXQUERYDATABASE", "YXDELETEDATABASE", "YXEDIT", "YXSOOSORV"];
            if !families.iter().any(|family| command.starts_with(family)) {
                return None;
            }
            Body::Points
        }
    })
}

pub(super) fn is_unsupported(command: &str) -> bool {
    body_of(command).is_some()
}

/// Reads the rest of such a command, and returns its answer.
pub(super) fn pass_over(command: &str, inbox: &Inbox) -> Result<String> {
    match body_of(command) {
        Some(Body::FileName) => drop(inbox.line()?),
        Some(Body::Points) => drop(inbox.block()?),
        Some(Body::Nothing) | None => {}
    }
    if !ROUTINE.contains(&command) {
        bail!("{command} is not supported");
    }
    Ok(String::new())
}
