use gomoku_online::{Client, Goal, Greeting, Server, SharedPolls, Token};
use gomoku_rules::Board;

use super::game::OnlineGame;
use super::positions;
use crate::api::Effect;
use crate::page::Page;
use crate::runtime::{Context, SaveState, Sight};
use crate::saves::SmallFile;
use crate::texts::text;

pub(crate) const MAX_GAMES: usize = 20;

#[derive(Clone, Debug, Default)]
pub(crate) struct OnlineGames {
    pub(crate) games: Vec<OnlineGame>,
    /// The seat token of the game that was opened last.
    pub(super) open: Option<Token>,
    /// Games that the player has left, kept until the server is told and the library has saved
    /// them.
    pub(super) pending_leaves: Vec<OnlineGame>,
    pub(super) polls: SharedPolls,
    pub(crate) news: Option<News>,
    /// The app is looking for news in the background.
    pub(super) is_refreshing: bool,
    /// The random bytes from which seat tokens are derived.
    pub(super) secret: Vec<u8>,
}

/// A notice of the latest event in an online game that was not on the screen.
#[derive(Clone, Debug)]
pub(crate) struct News {
    pub(crate) seat: Token,
    /// The key of the notice's text.
    pub(crate) key: &'static str,
    /// When the notice first became visible to the user.
    pub(super) since_ms: u64,
}

impl OnlineGames {
    pub(crate) fn with_seat(&self, seat: Token) -> Option<&OnlineGame> {
        self.games.iter().find(|game| game.client.token() == seat)
    }

    /// The game that was opened last. It is the one that [`Page::OnlineGame`] shows.
    pub(crate) fn open_game(&self) -> Option<&OnlineGame> {
        self.with_seat(self.open?)
    }

    pub(crate) fn open_game_mut(&mut self) -> Option<&mut OnlineGame> {
        let seat = self.open?;
        self.games.iter_mut().find(|game| game.client.token() == seat)
    }

    /// Whether the game's page is on the page stack. Another page, such as Settings, may cover it.
    pub(super) fn is_open(&self, game: &OnlineGame, cx: &Context) -> bool {
        self.open == Some(game.client.token()) && cx.is_open(Page::OnlineGame)
    }

    pub(crate) fn is_in_view(&self, game: &OnlineGame, cx: &Context) -> bool {
        self.is_open(game, cx) && cx.is_showing(Page::OnlineGame) && cx.sight == Sight::InView
    }

    pub(crate) fn game_on_the_clock(&self) -> Option<&OnlineGame> {
        self.games.iter().find(|game| game.is_on_the_clock())
    }

    /// Whether analysing this position would help the user in an online game that they are playing.
    pub(crate) fn is_playing(&self, position: &Board) -> bool {
        let games = self.games.iter().filter(|game| game.is_under_way() || game.awaits_update());
        games.filter_map(OnlineGame::seen).any(|seen| positions::belongs_to(position, &seen.game))
    }

    pub(super) fn all_games(&mut self) -> impl Iterator<Item = &mut OnlineGame> {
        self.games.iter_mut().chain(&mut self.pending_leaves)
    }

    pub(crate) fn show(&mut self, seat: Token, cx: &mut Context) {
        if self.with_seat(seat).is_some() {
            self.open = Some(seat);
            cx.open(Page::OnlineGame);
        }
    }

    /// Shows the game that was opened last.
    pub(crate) fn reopen(&mut self, cx: &mut Context) {
        if let Some(seat) = self.open {
            self.show(seat, cx);
        }
    }

    /// Adds a game with a new seat, and shows it.
    pub(crate) fn enter(
        &mut self,
        server: Server,
        goal: Goal,
        greeting: Option<Greeting>,
        cx: &mut Context,
    ) {
        let seat = Token::derive(&self.secret, cx.next_id());
        let mut client = Client::new(server, seat, goal);
        if let Some(greeting) = greeting {
            client.greet(greeting);
        }
        self.games.push(OnlineGame::new(client, cx.now.ms));
        self.show(seat, cx);
    }

    /// Checks on the save of new seat tokens. If it succeeded, their games may now ask the server
    /// for seats. If it failed, those games are dropped and the user is alerted.
    pub(crate) fn follow_save(&mut self, cx: &mut Context) {
        if !self.games.iter().any(OnlineGame::awaits_save) {
            return;
        }
        match cx.files.save_state(SmallFile::Online) {
            SaveState::Saving => {}
            SaveState::Saved => {
                for game in &mut self.games {
                    game.is_token_saved = true;
                }
            }
            SaveState::Failed { cause } => {
                let alert = text("alert-no-seat").cause(cause);
                // Replace the usual failed-save alert, which tells the user that they can carry on.
                cx.dialogs.dismiss("alert-unsaved");
                cx.dialogs.alert(alert);
                for game in self.games.iter_mut().filter(|game| game.awaits_save()) {
                    game.client.cancel_join();
                }
                self.games.retain(|game| !game.awaits_save());
                if cx.is_open(Page::OnlineGame) && self.open_game().is_none() {
                    cx.go_home();
                }
            }
        }
    }

    /// Makes room for one more game by leaving finished ones: all Quick match games, and at
    /// `MAX_GAMES` also the oldest other one. If there is still no room, alerts the user and
    /// returns `false`.
    pub(crate) fn make_room(&mut self, cx: &mut Context) -> bool {
        let is_stranger = |game: &OnlineGame| game.seen().is_some_and(|seen| seen.is_quick);
        self.leave(|game| !game.is_active() && is_stranger(game), cx);
        let listed = Vec::from_iter(self.games.iter().filter(|game| game.is_listed(cx.now.ms)));
        if listed.len() < MAX_GAMES {
            return true;
        }
        let finished = listed.into_iter().filter(|game| !game.is_active());
        let Some(oldest) = finished.min_by_key(|game| game.result_seen_ms()) else {
            cx.dialogs.alert(text("alert-games-full").with("limit", MAX_GAMES));
            return false;
        };
        let seat = oldest.client.token();
        self.leave(|game| game.client.token() == seat, cx);
        true
    }

    pub(super) fn leave_queue(&mut self, cx: &mut Context) {
        self.leave(|game| game.client.goal() == Goal::Queue, cx);
    }

    pub(crate) fn leave_open_game(&mut self, cx: &mut Context) {
        let open = self.open;
        self.leave(|game| Some(game.client.token()) == open, cx);
    }

    pub(super) fn leave(&mut self, is_left: impl Fn(&OnlineGame) -> bool, cx: &mut Context) {
        for mut game in self.games.extract_if(.., |game| is_left(game)) {
            cx.effects.extend(game.client.leave().into_iter().map(Effect::from));
            self.pending_leaves.push(OnlineGame { since_ms: cx.now.ms, ..game });
        }
    }

    /// Marks the result of the game on the screen as seen, and leaves every game that is neither
    /// open nor listed any more.
    pub(super) fn tidy(&mut self, cx: &mut Context) {
        let now_ms = cx.now.ms;
        let mut open_seat = None;
        if let Some(game) = self.open_game()
            && self.is_open(game, cx)
        {
            open_seat = self.open;
            if self.is_in_view(game, cx) {
                self.news.take_if(|news| Some(news.seat) == open_seat);
                cx.should_save |= self.open_game_mut().is_some_and(|game| game.note_result(now_ms));
            }
        }
        self.leave(|game| Some(game.client.token()) != open_seat && !game.is_listed(now_ms), cx);
        if cx.is_open(Page::OnlineGame) && open_seat.is_none() {
            cx.go_home();
        }
    }
}
