use crate::api::Event;
use crate::game::Options;
use crate::page::Page;
use crate::runtime::{Context, Ticker};
use crate::stores::online::{OnlineGame, OnlineGames, running_clock};

#[derive(Clone, Debug, Default)]
pub(crate) struct OnlinePage {
    /// The options of the invitation that is being made.
    pub(super) draft: Option<Options>,
    ticker: Ticker,
}

impl OnlinePage {
    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.ticker.observe(event, cx);
    }

    /// Keeps a timer pending while a running clock is on the screen, so that its seconds are redrawn.
    pub(crate) fn schedule(&mut self, online: &OnlineGames, cx: &mut Context) {
        let seen = game_to_tick(online, cx).and_then(|game| game.at_board(cx.now.ms));
        // At zero the clock's display stops changing, and only the server can end the game, so stop
        // ticking.
        let seen = seen.filter(|seen| seen.due_in_ms != Some(0));
        let running = seen.as_ref().and_then(|seen| Some((&seen.game, running_clock(seen)?)));
        self.ticker.run(running, cx);
    }
}

/// The online game whose clock is on the screen, either on the game's page or in a list.
fn game_to_tick<'a>(online: &'a OnlineGames, cx: &Context) -> Option<&'a OnlineGame> {
    match cx.page() {
        Page::Home | Page::OnlineList => online.game_on_the_clock(),
        _ => online.open_game().filter(|game| online.is_in_view(game, cx)),
    }
}
