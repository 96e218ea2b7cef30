//! The computer's turn: asking for a move, and letting it land exactly once.

use gomoku_rules::Action;

use super::App;
use crate::options::Mode;
use crate::refusal::Refusal;
use crate::{Effect, Job};

/// The least time before the computer's stone lands, so that the player sees it arrive.
const PAUSE_MS: u32 = 350;

/// A move that has been asked for. It lands once it is found and the pause is over.
#[derive(Clone, Debug)]
pub(super) struct Reply {
    id: u64,
    found: Option<Action>,
    pause_over: bool,
}

impl App {
    /// Starts or stops the computer, so that it thinks exactly while its turn is on the screen.
    ///
    /// Every update ends here. Undo, leaving and loading need no code of their own for it.
    pub(super) fn keep_computer_in_step(&mut self) {
        let has_failed = self.moment.refusal == Some(Refusal::ComputerFailed);
        let waiting = self.live_table().filter(|table| table.computer_to_act() && !has_failed);
        match (waiting, &self.reply) {
            (Some(table), None) => {
                let id = self.last_id + 1;
                let job = Job::computer_move(id, table, self.preferences.thinking_time);
                self.effects
                    .extend([Effect::Think { job }, Effect::Timer { id, millis: PAUSE_MS }]);
                self.reply = Some(Reply { id, found: None, pause_over: false });
                self.last_id = id;
            }
            (None, Some(reply)) => {
                self.effects.push(Effect::Cancel { id: reply.id });
                self.reply = None;
            }
            (Some(_), Some(_)) | (None, None) => {}
        }
    }

    pub(super) fn reply_found(&mut self, id: u64, output: &[u8]) {
        let Some(reply) = self.reply.as_mut().filter(|reply| reply.id == id) else { return };
        reply.found = str::from_utf8(output).ok().and_then(|word| word.parse().ok());
        if reply.found.is_none() {
            self.moment.refusal = Some(Refusal::ComputerFailed);
        }
        self.land_if_ready();
    }

    pub(super) fn pause_over(&mut self, id: u64) {
        let Some(reply) = self.reply.as_mut().filter(|reply| reply.id == id) else { return };
        reply.pause_over = true;
        self.land_if_ready();
    }

    fn land_if_ready(&mut self) {
        if let Some(Reply { found: Some(action), pause_over: true, .. }) = self.reply {
            self.reply = None;
            let landed = self.play(Mode::VsComputer, action);
            self.moment.refusal = landed.err().map(|_| Refusal::ComputerFailed);
        }
    }
}
