use gomoku_online::{Client, Goal, Greeting, Server, SharedPolls, Token};

use super::game::OnlineGame;
use crate::api::Effect;
use crate::game::Options;
use crate::runtime::{Context, SaveState, Sight, Ticker};
use crate::texts::text;

/// The name of the file, and the key of the game on the page.
pub(super) const KEY: &str = "online";
pub(super) const MAX_GAMES: usize = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct Online {
    pub(super) games: Vec<OnlineGame>,
    /// The seat of the game that was last on the page.
    pub(super) open: Option<Token>,
    pub(super) page: Page,
    /// The games that have been left, until the server and the library know.
    pub(super) pending_leaves: Vec<OnlineGame>,
    pub(super) polls: SharedPolls,
    pub(super) news: Option<News>,
    /// The app is looking for news in the background.
    pub(super) is_refreshing: bool,
    /// What the tokens of seats are made from.
    pub(super) secret: Vec<u8>,
    pub(super) ticker: Ticker,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Page {
    #[default]
    Game,
    List,
    /// The options of an invitation.
    Options(Options),
}

#[derive(Clone, Debug)]
pub(super) struct News {
    pub(super) seat: Token,
    /// Its message.
    pub(super) key: &'static str,
    /// When it came into sight.
    pub(super) since_ms: u64,
}

impl Online {
    /// The game that the page shows.
    pub(super) fn shown(&self) -> Option<&OnlineGame> {
        self.games.iter().find(|game| self.shows(game))
    }

    pub(super) fn shown_mut(&mut self) -> Option<&mut OnlineGame> {
        let index = self.games.iter().position(|game| self.shows(game));
        self.games.get_mut(index?)
    }

    fn shows(&self, game: &OnlineGame) -> bool {
        self.page == Page::Game && self.open == Some(game.client.token())
    }

    /// Whether the game is on the page, or under the settings or its own review.
    pub(super) fn is_open(&self, game: &OnlineGame, cx: &Context) -> bool {
        self.shows(game) && cx.is_open::<Self>()
    }

    pub(super) fn is_in_view(&self, game: &OnlineGame, cx: &Context) -> bool {
        self.shows(game) && cx.is_showing::<Self>() && cx.sight == Sight::InView
    }

    pub(super) fn has_game_on_the_clock(&self) -> bool {
        self.games.iter().any(OnlineGame::is_on_the_clock)
    }

    pub(super) fn all_games(&mut self) -> impl Iterator<Item = &mut OnlineGame> {
        self.games.iter_mut().chain(&mut self.pending_leaves)
    }

    pub(super) fn turn_to(&mut self, page: Page, cx: &mut Context) {
        self.page = page;
        cx.open::<Self>();
    }

    pub(super) fn show(&mut self, seat: Token, cx: &mut Context) {
        if self.games.iter().any(|game| game.client.token() == seat) {
            self.open = Some(seat);
            self.turn_to(Page::Game, cx);
        }
    }

    pub(super) fn enter(
        &mut self,
        server: Server,
        goal: Goal,
        greeting: Option<Greeting>,
        cx: &mut Context,
    ) {
        let seat = Token::derive(&self.secret, cx.next_id());
        let mut client = Client::new(server, seat, goal);
        greeting.into_iter().for_each(|greeting| client.greet(greeting));
        self.games.push(OnlineGame::new(client, cx.now.ms));
        self.show(seat, cx);
    }

    /// Lets the requests for seats go once their tokens are saved, and drops them if that failed.
    pub(super) fn follow_save(&mut self, cx: &mut Context) {
        if !self.games.iter().any(OnlineGame::awaits_save) {
            return;
        }
        match cx.store.save_state(KEY) {
            SaveState::Saving => {}
            SaveState::Saved => {
                for game in &mut self.games {
                    game.is_token_saved = true;
                }
            }
            SaveState::Failed { cause } => {
                let alert = text("alert-no-seat").cause(cause);
                // That one says that the user can carry on.
                cx.dialogs.dismiss("alert-unsaved");
                cx.dialogs.alert(alert);
                for game in self.games.iter_mut().filter(|game| game.awaits_save()) {
                    game.client.cancel_join();
                }
                self.games.retain(|game| !game.awaits_save());
                if cx.is_open::<Self>() && self.page == Page::Game && self.shown().is_none() {
                    cx.go_home();
                }
            }
        }
    }

    /// Makes room for one more seat, or else says that there is none. Finished games give way: a
    /// stranger's at once, and a friend's only at the limit.
    pub(super) fn make_room(&mut self, cx: &mut Context) -> bool {
        let is_stranger = |game: &OnlineGame| game.seen().is_some_and(|seen| seen.is_quick);
        self.leave(|game| !game.is_active() && is_stranger(game), cx);
        let listed = Vec::from_iter(self.games.iter().filter(|game| game.is_listed(cx.now.ms)));
        if listed.len() < MAX_GAMES {
            return true;
        }
        let finished = listed.into_iter().filter(|game| !game.is_active());
        let oldest =
            finished.min_by_key(|game| game.result_seen_ms()).map(|game| game.client.token());
        self.leave(|game| Some(game.client.token()) == oldest, cx);
        cx.dialogs
            .alert(oldest.is_none().then(|| text("alert-games-full").with("limit", MAX_GAMES)));
        oldest.is_some()
    }

    pub(super) fn leave(&mut self, is_left: impl Fn(&OnlineGame) -> bool, cx: &mut Context) {
        for mut game in self.games.extract_if(.., |game| is_left(game)) {
            cx.effects.extend(game.client.leave().into_iter().map(Effect::from));
            self.pending_leaves.push(OnlineGame { since_ms: cx.now.ms, ..game });
        }
    }

    /// Notes a result that is in view, and lets go of the games that there is no more to see of.
    pub(super) fn tidy(&mut self, cx: &mut Context) {
        let (now_ms, shown) = (cx.now.ms, self.shown());
        let open = shown.filter(|game| self.is_open(game, cx)).map(|game| game.client.token());
        if shown.is_some_and(|game| self.is_in_view(game, cx)) {
            self.news.take_if(|news| Some(news.seat) == open);
            cx.should_save |= self.shown_mut().is_some_and(|game| game.note_result(now_ms));
        }
        self.leave(|game| Some(game.client.token()) != open && !game.is_listed(now_ms), cx);
        if cx.is_open::<Self>() && self.page == Page::Game && open.is_none() {
            cx.go_home();
        }
    }
}
