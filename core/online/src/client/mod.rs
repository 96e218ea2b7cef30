//! The client for one online game. It retries requests until the server answers, and polls for
//! changes to the game.
//!
//! A client has up to two requests in flight. A *command* changes something on the server, as by
//! opening a game or making a move. A *poll* waits for the game to change.

mod http;
mod replies;
mod requests;
mod shared;
mod slot;

use std::collections::VecDeque;

use gomoku_rules::{Action, Game};

pub use self::http::{ClientEffect, Reply, Request, Trouble};
pub use self::shared::SharedPolls;
use self::slot::RequestSlot;
use crate::{Act, GameId, Greeting, RoomAction, Server, Setup, Snapshot, Token};

/// What a client is trying to do. `Create`, `Queue` and `Join` change to `Follow` once they
/// succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Create a game that an opponent joins through a link.
    Create(Setup),
    /// Wait for a Quick match.
    Queue,
    /// Take a game's free seat.
    Join(GameId),
    /// Play in this game if the client's secret token holds one of its seats. Otherwise watch it.
    Follow(GameId),
    /// Give up the seat in a game or, with no game, the place in the queue.
    Leave(Option<GameId>),
}

/// A snapshot, and the time at which it was received.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seen {
    pub snapshot: Snapshot,
    pub at_ms: u64,
}

/// One device's connection to one online game.
///
/// The client does no I/O. [`step`](Self::step) returns the requests and timers to start, and the
/// caller passes their results to [`answered`](Self::answered) and
/// [`timer_done`](Self::timer_done).
#[derive(Clone, Debug)]
pub struct Client {
    server: Server,
    token: Token,
    goal: Goal,
    greeting: Option<Greeting>,
    seen: Option<Seen>,
    /// What the player has done and the server has not yet confirmed, in order.
    unconfirmed: VecDeque<Act>,

    commands: RequestSlot,
    polls: RequestSlot,
    /// [`SharedPolls`] is polling for this client, so it sends no poll of its own.
    uses_shared_poll: bool,
    /// Whether the player is away from this game's board.
    is_away: bool,
    /// Whether the last poll told the server that the player is away.
    reported_away: bool,

    is_connected: bool,
    trouble: Option<Trouble>,
    was_refused: bool,
    is_gone: bool,
    is_outdated: bool,
}

impl Client {
    /// A client that has not yet heard from its server.
    pub fn new(server: Server, token: Token, goal: Goal) -> Self {
        Self {
            server,
            token,
            goal,
            greeting: None,
            seen: None,
            unconfirmed: VecDeque::new(),
            commands: RequestSlot::default(),
            polls: RequestSlot::default(),
            uses_shared_poll: false,
            is_away: false,
            reported_away: false,
            is_connected: false,
            trouble: None,
            was_refused: false,
            is_gone: false,
            is_outdated: false,
        }
    }

    /// Restores the snapshot and the unconfirmed actions that an earlier run of the app saved.
    #[must_use]
    pub fn resumed(self, seen: Option<Seen>, unconfirmed: Vec<Act>) -> Self {
        Self { seen, unconfirmed: unconfirmed.into(), ..self }
    }

    /// Sets the greeting (the player's name and options) to send when creating or joining a game.
    pub fn greet(&mut self, greeting: Greeting) {
        self.greeting = Some(greeting);
    }

    /// The greeting that the client sends when creating or joining a game.
    pub fn greeting(&self) -> Option<Greeting> {
        self.greeting
    }

    /// Records whether the player is away from this game's board.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
    }

    pub fn server(&self) -> &Server {
        &self.server
    }

    /// The secret that identifies this player to the server.
    pub fn token(&self) -> Token {
        self.token
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The latest snapshot from the server, with the time at which it was received.
    pub fn seen(&self) -> Option<&Seen> {
        self.seen.as_ref()
    }

    /// The latest snapshot from the server.
    pub fn snapshot(&self) -> Option<&Snapshot> {
        self.seen().map(|seen| &seen.snapshot)
    }

    /// Whether the last request was answered, and the client has been listening ever since.
    pub fn is_connected(&self) -> bool {
        self.is_connected
    }

    /// Why the last request failed, if it did.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Whether the server refused the player's last action.
    pub fn was_refused(&self) -> bool {
        self.was_refused
    }

    /// Whether the client is finished with the game: the server has no such game, or the player
    /// left.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Whether the game uses a value that this version does not know, so the app must be updated.
    /// The player keeps their seat, and can continue after the update.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Whether the client has stopped sending requests, because the game is gone or the app is too
    /// old.
    pub fn has_stopped(&self) -> bool {
        self.is_gone || self.is_outdated
    }

    /// Whether the player has a seat in a game that may yet be played, or is asking for one.
    pub fn is_unfinished(&self) -> bool {
        if self.is_gone {
            return false;
        }
        if !matches!(self.goal, Goal::Follow(_)) {
            return true;
        }
        let Some(snapshot) = self.snapshot() else { return false };
        let Some(you) = snapshot.you else { return false };
        if !snapshot.stage.has_ended() {
            return true;
        }
        let is_sending_rematch = self.unconfirmed().any(|act| act.action == RoomAction::Rematch);
        let wants_rematch = snapshot.rematch_offer == Some(you) || is_sending_rematch;
        snapshot.is_between_games() && wants_rematch
    }

    /// The player's acts that the server has yet to confirm.
    pub fn unconfirmed(&self) -> impl Iterator<Item = Act> {
        self.unconfirmed.iter().copied()
    }

    /// The latest snapshot's game, with the player's unconfirmed moves played on it.
    pub fn expected_game(&self) -> Option<Game> {
        let snapshot = self.snapshot()?;
        let mut game = snapshot.game.clone();
        for act in self.unconfirmed() {
            let RoomAction::Move(action) = act.action else { continue };
            let is_move = matches!(action, Action::Place(_) | Action::Choose(_));
            // Skip a move that is already in the snapshot, or that was made in an outdated
            // position.
            let is_next = act.round == snapshot.round && act.index == snapshot.index_of(&game);
            if !is_move || !is_next {
                continue;
            }
            if game.play(action).is_err() {
                break;
            }
        }
        Some(game)
    }

    /// Asks to take the free seat in the game that the client is watching.
    pub fn join(&mut self) {
        if let Goal::Follow(game) = self.goal {
            self.goal = Goal::Join(game);
            self.was_refused = false;
        }
    }

    /// Cancels [`join`](Self::join), and goes back to watching. Call it only before the request is
    /// sent.
    pub fn cancel_join(&mut self) {
        if let Goal::Join(game) = self.goal {
            self.goal = Goal::Follow(game);
        }
    }

    /// Queues an action to send to the server. The action is ignored if no snapshot has arrived
    /// yet.
    pub fn act(&mut self, action: RoomAction) {
        let Some(snapshot) = self.snapshot() else { return };
        let Some(game) = self.expected_game() else { return };
        let act = Act { round: snapshot.round, index: snapshot.index_of(&game), action };
        if !self.unconfirmed.contains(&act) {
            self.unconfirmed.push_back(act);
        }
        self.was_refused = false;
    }

    /// Returns the requests and timers to start or abort now. The player's actions are always sent,
    /// but the client polls for changes only while `is_listening`.
    ///
    /// Each new request or timer increments `last_id`, and uses the result as its id.
    pub fn step(
        &mut self,
        is_listening: bool,
        now_ms: u64,
        last_id: &mut u64,
    ) -> Vec<ClientEffect> {
        let mut effects = Vec::new();
        if !is_listening {
            self.is_connected = false;
        }
        // The poll in flight has an outdated `away` flag, so abort it to send a new one.
        if self.reported_away != self.reports_away() {
            self.reported_away = self.reports_away();
            effects.extend(self.polls.abort());
        }

        let version = self.version();
        let command = self.wanted_command(is_listening);
        effects.extend(self.commands.step(command, version, now_ms, last_id));

        let poll = if is_listening && !self.uses_shared_poll { self.wanted_poll() } else { None };
        effects.extend(self.polls.step(poll, version, now_ms, last_id));
        effects
    }

    /// Aborts the requests in flight, so that the next step sends them afresh. Call it when they may
    /// never be answered, as after the device has slept or changed its network.
    pub fn start_over(&mut self) -> Vec<ClientEffect> {
        self.is_connected = false;
        self.trouble = None;
        let mut effects = Vec::new();
        effects.extend(self.commands.abort());
        effects.extend(self.polls.abort());
        effects
    }

    /// Leaves the game. If the player is in an unfinished game or in the queue, later steps tell
    /// the server. Otherwise the client stops at once.
    pub fn leave(&mut self) -> Vec<ClientEffect> {
        self.is_gone = !self.is_unfinished();
        // Even an outdated client must send the request to leave, so that no opponent is kept
        // waiting.
        self.is_outdated = false;
        self.goal = match self.goal {
            Goal::Queue => Goal::Leave(None),
            Goal::Create(_) => Goal::Leave(Some(self.token.key().game())),
            Goal::Join(game) | Goal::Follow(game) => Goal::Leave(Some(game)),
            Goal::Leave(game) => Goal::Leave(game),
        };
        self.unconfirmed.clear();
        let effects = self.start_over();
        // Reset the backoff, so that earlier failures do not delay retries of the request to leave.
        self.commands = RequestSlot::default();
        effects
    }

    /// Stops all requests without telling the server, whose own timeouts will end the game.
    pub fn give_up(&mut self) {
        self.is_gone = true;
    }

    /// Tells the client that the timer of a [`ClientEffect::Wait`] has expired.
    pub fn timer_done(&mut self, id: u64) {
        self.commands.timer_done(id);
        self.polls.timer_done(id);
    }

    fn version(&self) -> Option<u32> {
        self.snapshot().map(|snapshot| snapshot.version)
    }
}
