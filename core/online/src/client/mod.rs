//! One visit to one game: asking until the server answers, and listening for news.

mod lane;
mod message;
mod requests;
mod shared;

use std::collections::VecDeque;

use gomoku_rules::{Action, Game, WinRule};

use self::lane::{Lane, Sent};
use self::message::Meaning;
pub use self::message::{Order, Reply, Request, Trouble};
pub use self::shared::SharedPolls;
use crate::{Act, Deed, GameId, Greeting, Server, Setup, Snapshot, Stage, Token};

/// A poll that comes back sooner with no news must not be repeated at once.
const SHORTEST_HOLD_MS: u64 = 1_000;

/// What a visit is for. The first three become `Follow` once the server has met them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Create(Setup),
    Queue,
    Join(GameId),
    /// In a seat if the token has one, and otherwise as a watcher.
    Follow(GameId),
    /// To give up a seat, or else a place in the queue.
    Leave(Option<GameId>),
}

/// It sends nothing itself: [`step`](Self::step) gives orders, and the caller brings the answers.
#[derive(Clone, Debug)]
pub struct Client {
    server: Server,
    token: Token,
    goal: Goal,
    /// The latest snapshot, and when it came.
    seen: Option<(Snapshot, u64)>,
    /// What the player has done and the server has not yet confirmed, in order.
    acts: VecDeque<Act>,
    errands: Lane,
    polls: Lane,
    /// The server has answered since the last failure or pause.
    is_in_touch: bool,
    trouble: Option<Trouble>,
    was_refused: bool,
    is_gone: bool,
    /// What the server has said that the game needs.
    needs: Option<String>,
    greeting: Option<Greeting>,
    is_away: bool,
    /// What its last poll said of that.
    said_away: bool,
    /// [`SharedPolls`] listens for it.
    is_shared: bool,
}

impl Client {
    /// A client that has not yet heard from its server.
    pub fn new(server: Server, token: Token, goal: Goal) -> Self {
        Self {
            server,
            token,
            goal,
            seen: None,
            acts: VecDeque::new(),
            errands: Lane::default(),
            polls: Lane::default(),
            is_in_touch: false,
            trouble: None,
            was_refused: false,
            is_gone: false,
            needs: None,
            greeting: None,
            is_away: false,
            said_away: false,
            is_shared: false,
        }
    }

    /// With an earlier run's last snapshot and when it came, and the acts that it left unconfirmed.
    #[must_use]
    pub fn resumed(self, seen: Option<(Snapshot, u64)>, acts: Vec<Act>) -> Self {
        Self { seen, acts: acts.into(), ..self }
    }

    /// Sets what it says when it asks for a seat.
    pub fn greet(&mut self, greeting: Greeting) {
        self.greeting = Some(greeting);
    }

    /// What it says when it asks for a seat.
    pub fn greeting(&self) -> Option<Greeting> {
        self.greeting
    }

    /// Notes that the player is looking at something else, or is back.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
    }

    /// The server that it talks to.
    pub fn server(&self) -> &Server {
        &self.server
    }

    /// The secret that holds its seat.
    pub fn token(&self) -> Token {
        self.token
    }

    /// The game that it is after.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// What the server last said, and when.
    pub fn seen(&self) -> Option<(&Snapshot, u64)> {
        self.seen.as_ref().map(|(snapshot, at_ms)| (snapshot, *at_ms))
    }

    /// Whether the server's word is fresh.
    pub fn is_in_touch(&self) -> bool {
        self.is_in_touch
    }

    /// Why the last request failed, if it did.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.trouble.as_ref()
    }

    /// Whether the server turned down the last thing that the player did.
    pub fn was_refused(&self) -> bool {
        self.was_refused
    }

    /// Whether there is nothing more to ask: the server has no such game, or knows that it was left.
    pub fn is_gone(&self) -> bool {
        self.is_gone
    }

    /// Whether the game needs something that this client does not know of.
    pub fn is_outdated(&self) -> bool {
        self.needs.as_deref().is_some_and(|name| WinRule::from_name(name).is_none())
    }

    /// The player's acts that the server has yet to confirm.
    pub fn unconfirmed(&self) -> impl Iterator<Item = Act> {
        self.acts.iter().copied()
    }

    /// The game with the player's unconfirmed moves on it.
    pub fn expected_game(&self) -> Option<Game> {
        let (snapshot, _) = self.seen()?;
        let mut game = snapshot.game.clone();
        for act in self.acts.iter().filter(|act| act.round == snapshot.round) {
            if let Deed::Move(action @ (Action::Place(_) | Action::Choose(_))) = act.deed
                && act.index == snapshot.index_after(&game)
                && game.play(action).is_err()
            {
                break;
            }
        }
        Some(game)
    }

    /// Asks for the free seat of the game that it follows.
    pub fn join(&mut self) {
        if let Goal::Follow(game) = self.goal {
            (self.goal, self.was_refused) = (Goal::Join(game), false);
        }
    }

    /// Goes back to watching. The request to join must not have been sent.
    pub fn cancel_join(&mut self) {
        if let Goal::Join(game) = self.goal {
            self.goal = Goal::Follow(game);
        }
    }

    /// Queues a deed for the server.
    pub fn act(&mut self, deed: Deed) {
        if let Some(((snapshot, _), game)) = self.seen().zip(self.expected_game()) {
            let act = Act { round: snapshot.round, index: snapshot.index_after(&game), deed };
            self.acts.extend((!self.acts.contains(&act)).then_some(act));
            self.was_refused = false;
        }
    }

    /// What to do now. Acts are always sent, but news is asked for only while `is_listening`.
    pub fn step(&mut self, is_listening: bool, now_ms: u64, last_id: &mut u64) -> Vec<Order> {
        let version = self.version();
        let mut stamp = || {
            *last_id += 1;
            Sent { id: *last_id, at_ms: now_ms, version }
        };
        self.is_in_touch &= is_listening;
        let errand = self.errand(is_listening).filter(|_| !self.is_gone);
        let poll = self.poll().filter(|_| is_listening && !self.is_gone && !self.is_shared);
        let says_away = self.says_away();
        let is_stale = std::mem::replace(&mut self.said_away, says_away) != says_away;
        let orders = [
            is_stale.then(|| self.polls.abort()).flatten(),
            self.errands.step(errand, &mut stamp),
            self.polls.step(poll, &mut stamp),
        ];
        orders.into_iter().flatten().collect()
    }

    /// Gives up on what is out, so that the next step asks afresh. For a change of network.
    pub fn start_over(&mut self) -> Vec<Order> {
        (self.is_in_touch, self.trouble) = (false, None);
        self.errands.abort().into_iter().chain(self.polls.abort()).collect()
    }

    /// Sets about telling the server that the player has gone, unless it has no need to know.
    pub fn leave(&mut self) -> Vec<Order> {
        self.is_gone = !self.is_unfinished();
        self.goal = match self.goal {
            Goal::Queue => Goal::Leave(None),
            Goal::Create(_) => Goal::Leave(Some(self.token.key().game())),
            Goal::Join(game) | Goal::Follow(game) => Goal::Leave(Some(game)),
            leaving @ Goal::Leave(_) => leaving,
        };
        self.acts.clear();
        let orders = self.start_over();
        self.errands = Lane::default();
        orders
    }

    /// Whether the player has a seat in a game that may yet be played, or is asking for one.
    pub fn is_unfinished(&self) -> bool {
        let is_seated = |(seen, _): (&Snapshot, u64)| {
            let wants_rematch = seen.rematch_offer == seen.you
                || self.acts.iter().any(|act| act.deed == Deed::Rematch);
            let has_ended = matches!(seen.stage, Stage::Over | Stage::CalledOff);
            seen.you.is_some() && (!has_ended || seen.is_between_games() && wants_rematch)
        };
        !self.is_gone
            && (!matches!(self.goal, Goal::Follow(_)) || self.seen().is_some_and(is_seated))
    }

    /// Asks nothing more. The server's deadlines do the rest.
    pub fn give_up(&mut self) {
        self.is_gone = true;
    }

    /// Takes the end of a wait that it ordered.
    pub fn timer_done(&mut self, id: u64) {
        self.errands.wake(id);
        self.polls.wake(id);
    }

    /// Takes a reply. One that is no longer awaited is dropped.
    pub fn answered(&mut self, id: u64, reply: Reply, now_ms: u64) {
        let errand = self.errands.take(id);
        let Some(sent) = errand.or_else(|| self.polls.take(id)) else { return };
        let was_held = self.is_in_touch && (errand.is_none() || self.goal == Goal::Queue);
        let (goal, version) = (self.goal, self.version());
        self.trouble = None;
        match (Meaning::from(reply), goal) {
            (Meaning::Game(snapshot), _) => self.adopt(*snapshot, sent.version, now_ms),
            (Meaning::StillQueued, Goal::Queue | Goal::Leave(None)) => {}
            (Meaning::Needs(what), _) => {
                let was_told = self.needs.replace(what).is_some();
                self.is_gone = self.is_outdated();
                let lane = if errand.is_some() { &mut self.errands } else { &mut self.polls };
                return lane.note(!was_told);
            }
            (Meaning::NoGame, _) | (Meaning::Refused, Goal::Create(_) | Goal::Queue) => {
                self.is_gone = true;
            }
            (Meaning::Refused, _) if errand.is_some() => self.was_refused = true,
            (Meaning::Refused, _) => self.trouble = Some(Trouble::Strange(400)),
            (Meaning::StillQueued, _) => self.trouble = Some(Trouble::Strange(204)),
            (Meaning::Trouble(trouble), _) => self.trouble = Some(trouble),
        }
        self.is_in_touch = self.trouble.is_none();
        if errand.is_some() && self.is_in_touch {
            self.errand_done();
        }
        let is_hasty = was_held
            && self.version() == version
            && version == sent.version
            && now_ms < sent.at_ms.saturating_add(SHORTEST_HOLD_MS);
        let lane = if errand.is_some() { &mut self.errands } else { &mut self.polls };
        lane.note(self.is_in_touch && !is_hasty);
    }

    /// Replies overtake each other. An older version counts only if it was asked for after the
    /// newer one came, as when a server is restored from a backup.
    fn adopt(&mut self, snapshot: Snapshot, version_then: Option<u32>, now_ms: u64) {
        if Some(snapshot.version) > self.version() || version_then == self.version() {
            self.seen = Some((snapshot, now_ms));
        }
    }

    fn errand_done(&mut self) {
        match (self.goal, self.seen()) {
            (Goal::Follow(_), _) => drop(self.acts.pop_front()),
            (Goal::Leave(_), _) => self.is_gone = true,
            (_, Some((snapshot, _))) => self.goal = Goal::Follow(snapshot.id),
            (Goal::Join(game), None) => self.goal = Goal::Follow(game),
            (Goal::Create(_) | Goal::Queue, None) => {}
        }
    }

    fn version(&self) -> Option<u32> {
        self.seen().map(|(snapshot, _)| snapshot.version)
    }
}
