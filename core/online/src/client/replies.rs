//! How a client updates its state from the server's replies.

use super::http::Answer;
use super::slot::Sent;
use super::{Client, Goal, Reply, Seen, Trouble};
use crate::Snapshot;

impl Client {
    /// Handles the reply to request `id`. A reply to a request that was aborted is ignored.
    pub fn answered(&mut self, id: u64, reply: &Reply, now_ms: u64) {
        if let Some(sent) = self.commands.take(id) {
            self.command_answered(sent, reply.answer(), now_ms);
        } else if let Some(sent) = self.polls.take(id) {
            self.poll_answered(sent, reply.answer(), now_ms);
        }
    }

    fn command_answered(&mut self, sent: Sent, answer: Answer, now_ms: u64) {
        let was_long_poll = self.is_connected && self.goal == Goal::Queue;
        let version_before = self.version();
        let mut trouble = None;
        match answer {
            Answer::Game(snapshot) => self.adopt(*snapshot, sent.version, now_ms),
            // The request to leave succeeded, so it does not matter that the game can't be parsed.
            Answer::TooNew if matches!(self.goal, Goal::Leave(_)) => {}
            Answer::TooNew => self.is_outdated = true,
            Answer::NoContent if matches!(self.goal, Goal::Queue | Goal::Leave(None)) => {}
            Answer::NoContent => trouble = Some(Trouble::UnexpectedStatus(204)),
            Answer::NoGame => self.is_gone = true,
            Answer::Refused if matches!(self.goal, Goal::Create(_) | Goal::Queue) => {
                self.is_gone = true;
            }
            Answer::Refused => self.was_refused = true,
            Answer::Trouble(cause) => trouble = Some(cause),
        }
        self.set_trouble(trouble);
        // An outdated client keeps its command, so that it can carry on once the app is updated.
        if self.is_connected && !self.is_outdated {
            self.finish_command();
        }

        let was_cut_short = was_long_poll && self.is_early_and_empty(sent, version_before, now_ms);
        if self.is_connected && !was_cut_short {
            self.commands.note_success();
        } else {
            self.commands.note_failure();
        }
    }

    fn poll_answered(&mut self, sent: Sent, answer: Answer, now_ms: u64) {
        let was_long_poll = self.is_connected;
        let version_before = self.version();
        let mut trouble = None;
        match answer {
            Answer::Game(snapshot) => self.adopt(*snapshot, sent.version, now_ms),
            Answer::TooNew => self.is_outdated = true,
            Answer::NoGame => self.is_gone = true,
            Answer::NoContent => trouble = Some(Trouble::UnexpectedStatus(204)),
            Answer::Refused => trouble = Some(Trouble::UnexpectedStatus(400)),
            Answer::Trouble(cause) => trouble = Some(cause),
        }
        self.set_trouble(trouble);

        let was_cut_short = was_long_poll && self.is_early_and_empty(sent, version_before, now_ms);
        if self.is_connected && !was_cut_short {
            self.polls.note_success();
        } else {
            self.polls.note_failure();
        }
    }

    /// Whether a reply came at once, though the game has not changed since the request was sent.
    fn is_early_and_empty(&self, sent: Sent, version_before: Option<u32>, now_ms: u64) -> bool {
        let is_unchanged = version_before == sent.version && self.version() == sent.version;
        is_unchanged && sent.was_answered_early(now_ms)
    }

    /// Records why the last request failed, or `None` if it succeeded.
    pub(super) fn set_trouble(&mut self, trouble: Option<Trouble>) {
        self.is_connected = trouble.is_none();
        self.trouble = trouble;
    }

    /// Stores a snapshot, unless a newer one arrived while this one's request was in flight.
    ///
    /// If the client's version has not changed since the request was sent, even a lower version is
    /// accepted. A server that was restored from a backup sends such a version.
    pub(super) fn adopt(
        &mut self,
        snapshot: Snapshot,
        version_when_sent: Option<u32>,
        now_ms: u64,
    ) {
        let is_newer = self.version().is_none_or(|version| snapshot.version > version);
        let nothing_came_meanwhile = self.version() == version_when_sent;
        if is_newer || nothing_came_meanwhile {
            self.seen = Some(Seen { snapshot, at_ms: now_ms });
        }
    }

    /// Updates the goal, or drops the confirmed action, after the server accepts or refuses a
    /// command.
    fn finish_command(&mut self) {
        let seen_game = self.snapshot().map(|snapshot| snapshot.id);
        match self.goal {
            Goal::Create(_) | Goal::Queue => {
                if let Some(game) = seen_game {
                    self.goal = Goal::Follow(game);
                }
            }
            Goal::Join(game) => self.goal = Goal::Follow(seen_game.unwrap_or(game)),
            Goal::Follow(_) => {
                self.unconfirmed.pop_front();
            }
            Goal::Leave(_) => self.is_gone = true,
        }
    }
}
