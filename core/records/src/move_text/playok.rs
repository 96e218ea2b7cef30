//! What PlayOK adds to move text: tags for the size and the result, and links that hold a whole text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gomoku_rules::{Action, Player};

use super::scan::{Kind, Token};
use crate::draft::{Draft, Ending};
use crate::fault::Fault;
use crate::settings::read_size;

fn tag<'a>(tokens: &[Token<'a>], wanted: &str) -> Option<&'a str> {
    tokens.iter().find_map(|token| match token.kind {
        Kind::Tag(name, value) if name == wanted => Some(value),
        _ => None,
    })
}

pub(super) fn read_tags(tokens: &[Token], draft: &mut Draft) -> Result<(), Fault> {
    let game_type = tag(tokens, "GameType");
    if let Some((_, lines)) = game_type.and_then(|numbers| numbers.rsplit_once(',')) {
        draft.size = Some(read_size(lines)?);
    }
    // Elsewhere `1-0` may mean Black, or White as in chess. Here it means the first player.
    let site = tag(tokens, "Site").unwrap_or_default().to_lowercase();
    if game_type.is_some() || site.contains("playok") {
        let score = tokens.iter().rfind(|token| token.kind == Kind::Result).map(|token| token.text);
        draft.ending = match tag(tokens, "Result").or(score) {
            Some("1-0") => Some(Ending::PlayerLost(Player::Second)),
            Some("0-1") => Some(Ending::PlayerLost(Player::First)),
            Some("1/2-1/2") => Some(Ending::Exactly(Action::AgreeDraw)),
            _ => None,
        };
    }
    Ok(())
}

/// Decodes the Base64 game text in a PlayOK link.
pub(super) fn text_in(link: &str) -> Option<String> {
    let (_, rest) = link.split_once("g=gm.")?;
    let rest = rest.replace("%2B", "+").replace("%2F", "/").replace('-', "+").replace('_', "/");
    let code = rest.split(['=', '%', '#', '&', '.', ',']).next()?;
    String::from_utf8(STANDARD_NO_PAD.decode(code).ok()?).ok()
}
