//! Games through a server, by link or by Quick match.

mod background;
mod commands;
mod game;
mod list;
mod lobby;
mod network;
mod news;
mod positions;
mod state;
mod stored;
mod view;

use gomoku_online::{Deed, Goal};
use gomoku_rules::{Action, Board, Game};

pub(crate) use self::commands::OnlineCommand;
use self::game::{OnlineGame, running_clock};
pub(crate) use self::state::Online;
use self::state::{KEY, MAX_GAMES, Page};
use crate::api::{Event, Fact, Haptic, LobbyView, OptionsView, Screen};
use crate::board;
use crate::runtime::{Context, Feature, Handled, Ui};
use crate::saves::Damage;
use crate::settings::Preferences;
use crate::texts::{Refusal, text};

impl Online {
    /// Whether the engine's word on this position would help in a game that the user is playing.
    pub(crate) fn is_playing(&self, position: &Board) -> bool {
        let games = self.games.iter().filter(|game| game.is_under_way());
        games.filter_map(OnlineGame::seen).any(|seen| positions::belongs_to(position, &seen.game))
    }

    /// The game whose seconds are on the screen: on its own page, or in a list.
    fn game_to_tick(&self, cx: &Context) -> Option<&OnlineGame> {
        if cx.is_home() || cx.is_showing::<Self>() && self.page == Page::List {
            return self.games.iter().find(|game| game.is_on_the_clock());
        }
        self.shown().filter(|game| self.is_in_view(game, cx))
    }
}

impl Feature for Online {
    fn view(&self, ui: &Ui) -> Screen {
        let screen = |game: &OnlineGame| match game.lobby() {
            Some(lobby) => Some(Screen::Lobby { lobby: LobbyView::of(game, lobby, ui) }),
            None => Some(Screen::Game { game: view::game(game, ui)? }),
        };
        match self.page {
            Page::Game => self.shown().and_then(screen).unwrap_or_default(),
            Page::List => Screen::Menu { menu: self.list(ui) },
            Page::Options(draft) => {
                let label = text("two-facts").with("first", text("create-link"));
                let label =
                    draft.pace().map_or(text("create-link"), |pace| label.with("second", pace));
                let start = ui.labelled("start", label, OnlineCommand::Invite(draft));
                let limits = text("link-limits").with("pace", lobby::time_limit(draft));
                let options = OptionsView {
                    intro: Some(Fact::of(&limits.with("games", MAX_GAMES))),
                    entries: vec![ui.get::<Preferences>().name_entry(ui)],
                    ..board::options_page(draft, None, OnlineCommand::Draft, start, ui)
                };
                Screen::Options { options }
            }
        }
    }

    fn shown_game(&self, cx: &Context) -> Option<Game> {
        Some(self.shown().filter(|game| game.lobby().is_none())?.series(cx.now.ms)?.game)
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        let both = self.shown().and_then(|it| it.at_board(0).zip(it.client.expected_game()));
        let (seen, game) = both.ok_or(text("refused-unavailable"))?;
        let you = seen.you.ok_or(text("refused-watching"))?;
        if self.shown().is_some_and(OnlineGame::is_giving_up) {
            Err(text("refused-unavailable"))
        } else if game.to_act() == Some(you.other()) {
            Err(text("refused-opponents-turn"))
        } else {
            Ok(game)
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        let game = self.shown_mut().ok_or(text("refused-unavailable"))?;
        game.client.act(Deed::Move(action));
        if matches!(action, Action::Place(_)) && game.last_stone_in_flight().is_none() {
            cx.click();
            cx.vibrate(Haptic::Stone);
        }
        Ok(())
    }

    fn keeps_screen_awake(&self, _: &Context) -> bool {
        self.shown().is_some_and(OnlineGame::is_waiting_by_the_clock)
    }

    fn files(&self) -> &'static [&'static str] {
        &[KEY]
    }

    fn load(&mut self, _: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        stored::read(bytes, self, cx.now.ms)?;
        self.leave_queue(cx);
        Ok(())
    }

    /// Takes the seats that this device lacks.
    fn merge(&mut self, _: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        let mut theirs = Self::default();
        stored::read(bytes, &mut theirs, cx.now.ms)?;
        for game in theirs.games {
            let is_here = self.all_games().any(|ours| ours.client.token() == game.client.token());
            if is_here || game.client.goal() == Goal::Queue {
                continue;
            }
            if self.games.len() >= MAX_GAMES {
                return Err(Damage::TooManySeats);
            }
            self.games.push(game);
        }
        Ok(())
    }

    fn save(&self, _: &str, _: &Context) -> Option<Vec<u8>> {
        Some(stored::write(self))
    }

    fn game_key(&self) -> Option<&'static str> {
        self.shown().map(|_| KEY)
    }

    fn resume(&mut self, key: &str, cx: &mut Context) {
        if let Some(seat) = self.open.filter(|_| key == KEY) {
            self.show(seat, cx);
        }
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.ticker.observe(event, cx);
        self.age_news(event, cx);
        match *event {
            Event::Launch { ref secret, .. } => self.secret.clone_from(secret),
            Event::Foreground { .. } => self.start_over(cx),
            Event::Refresh => {
                self.is_refreshing = true;
                self.start_over(cx);
            }
            Event::Fetched { id, status, ref body } => {
                self.fetched(id, Ok((status, body.clone())), cx);
            }
            Event::FetchFailed { id, ref cause } => self.fetched(id, Err(cause.clone()), cx),
            Event::TimerDone { id } => {
                self.polls.timer_done(id);
                self.all_games().for_each(|game| game.client.timer_done(id));
            }
            _ => {}
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        self.tidy(cx);
        self.archive_games(cx);
    }

    fn schedule(&mut self, cx: &mut Context) {
        self.follow_save(cx);
        let seen = self.game_to_tick(cx).and_then(|game| game.at_board(cx.now.ms));
        // Only the server ends an online game, so at zero there is nothing left to wake for.
        let seen = seen.filter(|seen| seen.due_in_ms != Some(0));
        let face = seen.as_ref().and_then(|seen| Some((&seen.game, running_clock(seen)?)));
        self.ticker.run(face, cx);
        self.schedule_requests(cx);
    }
}
