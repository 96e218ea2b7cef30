//! A player who does anything that is allowed.

use gomoku_online::{Client, Deed, Stage};
use gomoku_rules::{Action, Player, Point, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

pub(super) const ROUNDS: u32 = 2;

pub(super) fn next_deed(client: &Client, rng: &mut Pcg32) -> Option<Deed> {
    let ((seen, _), game) = client.seen().zip(client.expected_game())?;
    let you = seen.you?;
    let is_offered = |offer| offer == Some(you.other());
    Some(match (seen.stage, game.turn(), rng.random_range(0..150)) {
        (Stage::Over, ..) if seen.round + 1 < ROUNDS => Deed::Rematch,
        (stage, ..) if !stage.is_live() => return None,
        // The first actions earn no increment, so it matters that they are often taken back.
        (.., 0..=60) if seen.index() <= 4 && seen.may_ask_takeback(you) => Deed::AskTakeback,
        (.., 0) => Deed::Resign,
        (.., 1..=3) => Deed::OfferDraw,
        (.., 4..=20) if is_offered(seen.draw_offer) => Deed::AcceptDraw,
        (.., 21..=60) if is_offered(seen.draw_offer) => Deed::DeclineDraw,
        (.., 61..=68) => Deed::AskTakeback,
        (.., 69..=120) if is_offered(seen.takeback_offer) => Deed::GrantTakeback,
        (.., 121..=130) if is_offered(seen.takeback_offer) => Deed::DeclineTakeback,
        (_, Some(Turn::Choose { player, choices }), _) if player == you => {
            Deed::Move(Action::Choose(*choices.choose(rng)?))
        }
        (_, Some(Turn::Place { player, .. }), _) if player == you => {
            let row = if you == Player::First { 0 } else { 8 };
            let in_row = (0..9).map(|column| Point::new(column, row));
            let mut points = in_row.chain(game.board().size().points()).map(Action::Place);
            Deed::Move(points.find(|&action| game.check(action).is_ok())?)
        }
        _ => return None,
    })
}
