//! A player who does anything that is allowed.

use gomoku_online::{Client, RoomAction, Stage};
use gomoku_rules::{Action, Player, Point, Turn};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;

pub(super) const ROUNDS: u32 = 2;

pub(super) fn next_action(client: &Client, rng: &mut Pcg32) -> Option<RoomAction> {
    let seen = client.snapshot()?;
    let game = client.expected_game()?;
    let you = seen.you?;
    let is_offered = |offer| offer == Some(you.other());
    Some(match (seen.stage, game.turn(), rng.random_range(0..150)) {
        (Stage::Over, ..) if seen.round + 1 < ROUNDS => RoomAction::Rematch,
        (stage, ..) if !stage.is_live() => return None,
        // The first actions earn no increment, so it matters that they are often taken back.
        (.., 0..=60) if seen.index() <= 4 && seen.may_ask_takeback(you) => RoomAction::AskTakeback,
        (.., 0) => RoomAction::Resign,
        (.., 1..=3) => RoomAction::OfferDraw,
        (.., 4..=20) if is_offered(seen.draw_offer) => RoomAction::AcceptDraw,
        (.., 21..=60) if is_offered(seen.draw_offer) => RoomAction::DeclineDraw,
        (.., 61..=68) => RoomAction::AskTakeback,
        (.., 69..=120) if is_offered(seen.takeback_offer) => RoomAction::GrantTakeback,
        (.., 121..=130) if is_offered(seen.takeback_offer) => RoomAction::DeclineTakeback,
        (_, Some(Turn::Choose { player, choices }), _) if player == you => {
            RoomAction::Move(Action::Choose(*choices.choose(rng)?))
        }
        (_, Some(Turn::Place { player, .. }), _) if player == you => {
            let row = if you == Player::First { 0 } else { 8 };
            let in_row = (0..9).map(|column| Point::new(column, row));
            let mut points = in_row.chain(game.board().size().points()).map(Action::Place);
            RoomAction::Move(points.find(|&action| game.check(action).is_ok())?)
        }
        _ => return None,
    })
}
