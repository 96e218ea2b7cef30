use gomoku_online::{Client, Goal, Server, Token};

use super::game::OnlineGame;
use crate::api::Effect;
use crate::game::Options;
use crate::runtime::{Context, Ticker};

/// The name of the file, and the key of the one game.
pub(super) const KEY: &str = "online";

#[derive(Clone, Debug, Default)]
pub(crate) struct Online {
    pub(super) game: Option<OnlineGame>,
    /// The games that have been left, until the server and the library know.
    pub(super) pending_leaves: Vec<OnlineGame>,
    /// The options of an invitation, while they are being chosen.
    pub(super) draft: Option<Options>,
    /// What the tokens of seats are made from.
    pub(super) secret: Vec<u8>,
    pub(super) ticker: Ticker,
}

impl Online {
    /// The game that the page shows, unless options are being chosen.
    pub(super) fn shown(&self) -> Option<&OnlineGame> {
        self.game.as_ref().filter(|_| self.draft.is_none())
    }

    pub(super) fn is_in_view(&self, cx: &Context) -> bool {
        cx.is_showing::<Self>() && self.draft.is_none()
    }

    pub(super) fn all_games(&mut self) -> impl Iterator<Item = &mut OnlineGame> {
        self.game.iter_mut().chain(&mut self.pending_leaves)
    }

    pub(super) fn show(&mut self, cx: &mut Context) {
        if self.game.is_some() {
            self.draft = None;
            cx.open::<Self>();
        }
    }

    pub(super) fn enter(&mut self, server: Server, goal: Goal, cx: &mut Context) {
        self.leave(cx);
        let client = Client::new(server, Token::derive(&self.secret, cx.next_id()), goal);
        self.game = Some(OnlineGame::new(client, cx.now.ms));
        self.show(cx);
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        if let Some(mut game) = self.game.take() {
            cx.effects.extend(game.client.leave().into_iter().map(Effect::from));
            self.pending_leaves.push(OnlineGame { since_ms: cx.now.ms, ..game });
        }
    }
}
