//! An online game that the app takes part in, or watches.

use gomoku_online::{Client, Goal, Invitation, RoomAction, Seen, Setup, Snapshot, Stage};
use gomoku_rules::{Action, Clock, Player, Point};

use crate::database::Id;
use crate::game::{
    ArchiveState, LibraryGame, Now, Opponent, Options, Score, Series, Side, write_name,
};
use crate::stores::library::Library;
use crate::texts::text;

/// How long the player waits for an opponent before the app offers a game against the computer.
const LONELY_IN_QUEUE_MS: u64 = 20_000;
const LONELY_WITH_LINK_MS: u64 = 60_000;
/// How long a finished game stays listed after its result was seen, so that a rematch is possible.
const LIVE_RESULT_MS: u64 = 60 * 60_000;
const SLOW_RESULT_MS: u64 = 7 * 24 * 60 * 60_000;
/// How long after its result was seen a game is still polled, on every page, for a rematch offer.
const AFTER_RESULT_MS: u64 = 5 * 60_000;

#[derive(Clone, Debug)]
pub(crate) struct OnlineGame {
    pub(crate) client: Client,
    /// Whether the seat token has been saved. No seat is requested until then, since a restart
    /// would lose the token, and with it the seat.
    pub(crate) is_token_saved: bool,
    /// When the app started to track this game or, once the player has left it, when they left.
    pub(crate) since_ms: u64,
    /// The progress of saving round `archived_round` to the library.
    pub(crate) archive: ArchiveState,
    pub(crate) archived_round: u32,
    /// The last round whose end the player has seen, and when.
    pub(crate) result_seen: Option<(u32, u64)>,
}

/// Why there is no board to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lobby {
    Connecting,
    Searching,
    /// The player is waiting for a friend to accept their invitation link.
    Inviting,
    /// The player has opened a link whose seat is free.
    Invited,
    CalledOff,
    Gone,
}

impl Lobby {
    /// Whether the player is waiting for the server or for an opponent.
    pub(crate) fn is_waiting(self) -> bool {
        matches!(self, Self::Connecting | Self::Searching | Self::Inviting)
    }
}

impl OnlineGame {
    pub(crate) fn new(client: Client, now_ms: u64) -> Self {
        Self {
            client,
            is_token_saved: false,
            since_ms: now_ms,
            archive: ArchiveState::NotAsked,
            archived_round: 0,
            result_seen: None,
        }
    }

    /// The last snapshot of the game that the server sent.
    pub(crate) fn seen(&self) -> Option<&Snapshot> {
        self.client.snapshot()
    }

    /// The server's last snapshot, with its clocks advanced to `now_ms`.
    pub(crate) fn at(&self, now_ms: u64) -> Option<Snapshot> {
        let Seen { snapshot, at_ms } = self.client.seen()?;
        Some(snapshot.clone().after(now_ms.saturating_sub(*at_ms)))
    }

    /// Like [`Self::at`], but `None` while the game shows a lobby instead of a board.
    pub(crate) fn at_board(&self, now_ms: u64) -> Option<Snapshot> {
        if self.lobby().is_some() { None } else { self.at(now_ms) }
    }

    pub(crate) fn invitation(&self) -> Option<Invitation> {
        let (Goal::Follow(game) | Goal::Join(game)) = self.client.goal() else { return None };
        Some(Invitation { server: self.client.server().clone(), game })
    }

    pub(crate) fn lobby(&self) -> Option<Lobby> {
        let seen = self.seen().map(|seen| (seen.stage, seen.you));
        Some(match (self.client.goal(), seen) {
            _ if self.client.is_outdated() => Lobby::Gone,
            (_, Some((Stage::Over, _))) => return None,
            _ if self.client.is_gone() => Lobby::Gone,
            (_, Some((Stage::Starting | Stage::Playing, _))) => return None,
            (_, Some((Stage::CalledOff, _))) => Lobby::CalledOff,
            (Goal::Queue, _) if self.client.is_connected() => Lobby::Searching,
            (Goal::Follow(_), Some((_, Some(_)))) => Lobby::Inviting,
            (Goal::Follow(_), Some((_, None))) => Lobby::Invited,
            _ => Lobby::Connecting,
        })
    }

    /// Whether leaving would let down an opponent, or a friend who has the link.
    pub(crate) fn is_expected(&self) -> bool {
        let is_over = self.seen().is_some_and(|seen| seen.stage == Stage::Over);
        self.client.is_unfinished()
            && !is_over
            && matches!(self.lobby(), None | Some(Lobby::Inviting))
    }

    pub(crate) fn opponents_name(&self) -> Option<String> {
        write_name(self.seen().and_then(|seen| seen.names[seen.you?.other() as usize]))
    }

    /// The title of notices about this game: the opponent's name, or else a generic title.
    pub(crate) fn title(&self) -> String {
        self.opponents_name().unwrap_or_else(|| text("online-game").say())
    }

    pub(crate) fn is_slow(&self) -> bool {
        self.options().is_some_and(|options| options.days.is_some())
    }

    /// Whether an opponent may come, or a clock may run out, at any moment.
    pub(crate) fn is_waiting_by_the_clock(&self) -> bool {
        let is_due = match (self.lobby(), self.seen()) {
            (Some(lobby), _) => lobby.is_waiting(),
            (None, Some(seen)) => {
                seen.stage == Stage::Starting || (seen.is_running() && seen.clock.is_some())
            }
            (None, None) => false,
        };
        is_due && !self.is_slow()
    }

    /// Whether the player has a seat in a game that has begun, and not ended.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_expected() && self.lobby().is_none()
    }

    /// Whether the player has a seat in an unfinished game that this version of the app can't read.
    pub(crate) fn awaits_update(&self) -> bool {
        let is_seated = self.seen().is_some_and(|seen| seen.you.is_some());
        self.client.is_outdated() && is_seated && self.client.is_unfinished()
    }

    /// Whether a clock is running, so that the game could be lost or called off within minutes.
    pub(crate) fn is_on_the_clock(&self) -> bool {
        self.is_under_way() && self.seen().and_then(running_clock).is_some()
    }

    /// Whether this game's request for a seat must wait for its token to be saved.
    pub(crate) fn awaits_save(&self) -> bool {
        !self.is_token_saved && !matches!(self.client.goal(), Goal::Follow(_))
    }

    /// Whether the player had a seat in a game that is over, called off, or lost by its server.
    pub(crate) fn has_ended(&self) -> bool {
        self.seen().is_some_and(|seen| {
            seen.you.is_some()
                && (matches!(seen.stage, Stage::Over | Stage::CalledOff) || self.client.is_gone())
        })
    }

    pub(crate) fn result_seen_ms(&self) -> Option<u64> {
        let (round, at_ms) = self.result_seen?;
        (self.has_ended() && self.seen()?.round == round).then_some(at_ms)
    }

    /// Whether the player saw its result so long ago that a rematch is no longer expected.
    pub(super) fn ended_long_ago(&self, now_ms: u64) -> bool {
        self.result_seen_ms().is_some_and(|at_ms| now_ms >= at_ms + AFTER_RESULT_MS)
    }

    /// Marks the game's result as seen. Returns whether there was a result that had not been seen.
    pub(crate) fn note_result(&mut self, now_ms: u64) -> bool {
        let is_new = self.has_unseen_result();
        if is_new {
            self.result_seen = self.seen().map(|seen| (seen.round, now_ms));
        }
        is_new
    }

    fn has_unseen_result(&self) -> bool {
        self.has_ended() && self.result_seen_ms().is_none()
    }

    /// Whether the game is unfinished or is waiting for the player. A Quick match search does not
    /// count, so it ends when its page is closed.
    pub(crate) fn is_active(&self) -> bool {
        (self.client.is_unfinished() && self.client.goal() != Goal::Queue)
            || self.waits_for_player()
    }

    pub(crate) fn is_listed(&self, now_ms: u64) -> bool {
        let kept_ms = if self.is_slow() { SLOW_RESULT_MS } else { LIVE_RESULT_MS };
        let is_fresh =
            self.result_seen_ms().is_some_and(|at_ms| now_ms < at_ms.saturating_add(kept_ms));
        self.is_active() || (is_fresh && self.seen().is_some_and(Snapshot::is_between_games))
    }

    /// Whether there is a move to make, an offer to answer or a result to see.
    pub(crate) fn waits_for_player(&self) -> bool {
        let is_to_act = self.seen().is_some_and(|seen| {
            let to_act = || self.client.expected_game().and_then(|game| game.to_act());
            seen.stage.is_live() && seen.you.is_some() && !self.has_ended() && to_act() == seen.you
        });
        let answers =
            [RoomAction::DeclineDraw, RoomAction::DeclineTakeback, RoomAction::DeclineRematch];
        (is_to_act && !self.is_giving_up())
            || answers.into_iter().any(|action| self.allows(action))
            || self.has_unseen_result()
    }

    /// The id that the current round has in the library.
    pub(crate) fn record_id(&self) -> Id {
        let round = self.seen().map_or(0, |seen| seen.round);
        Id::derive(&[self.client.token().to_string().as_bytes(), &round.to_le_bytes()])
    }

    /// Saves the current round to the library, if the player took part and it is over or the server
    /// has lost it. Returns whether that save is still in progress.
    pub(crate) fn archive(&mut self, library: &mut Library, now: Now) -> bool {
        let Some((seen, options)) = self.seen().zip(self.options()) else { return false };
        let is_cut_short = seen.stage == Stage::Playing && self.client.is_gone();
        if seen.you.is_none() || !(seen.stage == Stage::Over || is_cut_short) {
            return false;
        }
        let so_far =
            if seen.round == self.archived_round { self.archive } else { ArchiveState::NotAsked };
        let series = Series { game: seen.game.clone(), ..Series::new(options, Score::default()) };
        let game = LibraryGame::played(self.record_id(), &series, now);
        self.archived_round = seen.round;
        self.archive = library.archive(game, so_far);
        self.archive != ArchiveState::Done
    }

    pub(crate) fn offers_computer(&self, now_ms: u64) -> bool {
        let waited_ms = now_ms.saturating_sub(self.since_ms);
        match self.lobby() {
            Some(Lobby::Searching | Lobby::Connecting) => waited_ms >= LONELY_IN_QUEUE_MS,
            Some(Lobby::Inviting) => waited_ms >= LONELY_WITH_LINK_MS,
            Some(Lobby::CalledOff | Lobby::Gone) => true,
            Some(Lobby::Invited) | None => false,
        }
    }

    /// Whether the player may now resign, call off, or make or answer an offer.
    pub(crate) fn allows(&self, action: RoomAction) -> bool {
        let Some((seen, you)) = self.seen().and_then(|seen| Some((seen, seen.you?))) else {
            return false;
        };
        let is_sending = |action| self.client.unconfirmed().any(|act| act.action == action);
        let fits = match action {
            RoomAction::CallOff => seen.stage == Stage::Starting,
            RoomAction::Resign => seen.stage == Stage::Playing,
            RoomAction::OfferDraw => seen.may_offer_draw(you),
            RoomAction::AcceptDraw | RoomAction::DeclineDraw => {
                seen.draw_offer == Some(you.other())
                    && !is_sending(RoomAction::AcceptDraw)
                    && !is_sending(RoomAction::DeclineDraw)
            }
            RoomAction::Rematch => {
                let is_unwanted = seen.rematch_declined == Some(you.other());
                seen.is_between_games() && seen.rematch_offer.map_or(!is_unwanted, |by| by != you)
            }
            RoomAction::DeclineRematch => {
                seen.rematch_offer == Some(you.other()) && !is_sending(RoomAction::Rematch)
            }
            RoomAction::AskTakeback => seen.may_ask_takeback(you),
            RoomAction::GrantTakeback | RoomAction::DeclineTakeback => {
                seen.takeback_offer == Some(you.other())
                    && self.client.unconfirmed().next().is_none()
            }
            _ => false,
        };
        fits && !is_sending(action) && !self.is_giving_up() && !self.client.has_stopped()
    }

    /// Whether the player has resigned or called off, and the server has yet to confirm it.
    pub(crate) fn is_giving_up(&self) -> bool {
        self.client
            .unconfirmed()
            .any(|act| matches!(act.action, RoomAction::Resign | RoomAction::CallOff))
            && self.seen().is_some_and(|seen| seen.stage.is_live())
    }

    /// The player's unconfirmed stone, if it would end the game. Such a stone is left off the board
    /// until the server confirms it.
    pub(crate) fn last_stone_in_flight(&self) -> Option<Point> {
        let would_end = self.client.expected_game()?.outcome().is_some();
        if !would_end || !self.seen()?.stage.is_live() {
            return None;
        }
        self.client.unconfirmed().find_map(|act| match act.action {
            RoomAction::Move(Action::Place(point)) => Some(point),
            _ => None,
        })
    }

    pub(crate) fn options(&self) -> Option<Options> {
        let (setup, you) = match (self.client.goal(), self.seen()) {
            (_, Some(seen)) => (seen.setup, seen.you),
            (Goal::Create(setup), None) => (setup, Some(setup.host)),
            (Goal::Queue, None) => (Setup::quick(), Some(Player::First)),
            _ => return None,
        };
        // A watcher sees two numbered players, who take turns to start.
        let is_odd_round = self.seen().is_some_and(|seen| seen.round % 2 == 1);
        let starts = you.map_or(!is_odd_round, |you| you == Player::First);
        let mut options = Options {
            settings: setup.settings,
            starter: if starts { Side::One } else { Side::Two },
            clock: setup.clock,
            days: self.client.greeting().and_then(|greeting| greeting.days),
            ..Options::new(if you.is_some() { Opponent::Online } else { Opponent::Friend })
        };
        if let Some(seen) = self.seen() {
            options.names = Side::ALL.map(|side| seen.names[options.player(side) as usize]);
            options.days = seen.days_a_move;
        }
        Some(options)
    }

    /// The game as it is shown, with the player's own moves on it before they are confirmed.
    pub(crate) fn series(&self, now_ms: u64) -> Option<Series> {
        let seen = self.at(now_ms)?;
        let options = self.options()?;
        let wins = Side::ALL.map(|side| seen.earlier_wins[options.player(side) as usize]);
        let game = self.client.expected_game().filter(|game| game.outcome().is_none());
        let earlier = Score { wins, draws: seen.earlier_draws };
        Some(Series {
            game: game.unwrap_or(seen.game),
            clock: seen.clock,
            ..Series::new(options, earlier)
        })
    }
}

/// The game's clock, if it is running. In a Quick match, the time limit for the first move is also
/// returned as a clock.
pub(crate) fn running_clock(seen: &Snapshot) -> Option<Clock> {
    if seen.stage == Stage::Starting && seen.is_quick {
        return Some(Clock::resumed(seen.setup.clock?, [seen.due_in_ms?; 2]));
    }
    if seen.is_running() { seen.clock } else { None }
}
