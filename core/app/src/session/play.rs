//! What a person does at the board.

use gomoku_rules::{Action, Point};

use super::App;
use crate::command::Command;
use crate::options::Mode;
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::table::Table;
use crate::{Effect, Haptic};

impl App {
    pub(super) fn tap(&mut self, point: Point) -> Result<(), Refusal> {
        let confirmed = !self.preferences.confirm_moves || self.moment.pending == Some(point);
        let table = self.persons_table()?;
        let mode = table.mode();
        table.game().check(Action::Place(point))?;
        if confirmed {
            self.play(mode, Action::Place(point))
        } else {
            self.moment.pending = Some(point);
            Ok(())
        }
    }

    pub(super) fn press_in_game(&mut self, mode: Mode, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Choose(choice) => {
                self.persons_table()?;
                self.play(mode, Action::Choose(choice))?;
            }
            Command::PlacePending => self.tap(self.moment.pending.ok_or(Refusal::Unavailable)?)?,
            Command::Undo => {
                // A stone that awaits its second tap is the first thing to take back.
                if self.moment.pending.take().is_none() {
                    self.table_mut(mode)?.undo()?;
                    self.moment.undone = true;
                }
            }
            Command::Resign => {
                let side = self.table_mut(mode)?.resigner()?;
                self.prompts.push_back(Prompt::Resign(mode, side));
            }
            Command::Rematch => {
                self.tables[mode].as_mut().ok_or(Refusal::Unavailable)?.rematch(&mut self.rng)?;
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    /// The table on the screen, provided that the computer is not the one to act.
    fn persons_table(&self) -> Result<&Table, Refusal> {
        let table = self.live_table().ok_or(Refusal::Unavailable)?;
        if table.computer_to_act() { Err(Refusal::NotYourTurn) } else { Ok(table) }
    }

    /// Takes an action, for a person or the computer, with its sound and its haptic.
    pub(super) fn play(&mut self, mode: Mode, action: Action) -> Result<(), Refusal> {
        let table = self.table_mut(mode)?;
        let by_person = !table.computer_to_act();
        table.play(action)?;
        let is_over = table.game().outcome().is_some();
        let is_stone = matches!(action, Action::Place(_));
        self.moment.pending = None;
        if is_stone && self.preferences.sound {
            self.effects.push(Effect::Click);
        }
        if is_over {
            self.vibrate(Haptic::GameOver);
        } else if is_stone && by_person {
            self.vibrate(Haptic::Stone);
        }
        Ok(())
    }
}
