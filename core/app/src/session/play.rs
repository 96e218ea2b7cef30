//! What a person does at the board.

use gomoku_engine::Analysis;
use gomoku_rules::{Action, Point};

use super::App;
use crate::Haptic;
use crate::coach::Hint;
use crate::command::Command;
use crate::library::Kept;
use crate::options::Mode;
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::study::Origin;
use crate::table::Table;

impl App {
    pub(super) fn tap_at_table(&mut self, point: Point) -> Result<(), Refusal> {
        let table = self.persons_table()?;
        let mode = table.mode();
        table.game().check(Action::Place(point))?;
        if self.confirm(point) { self.play(mode, Action::Place(point)) } else { Ok(()) }
    }

    /// Whether a tap places its stone. Otherwise the stone awaits a second tap.
    pub(super) fn confirm(&mut self, point: Point) -> bool {
        let is_confirmed = !self.preferences.confirm_moves || self.moment.pending == Some(point);
        self.moment.pending = (!is_confirmed).then_some(point);
        is_confirmed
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
                    self.moment.move_on();
                    self.moment.undone = true;
                }
            }
            Command::Hint if Hint::is_possible(self.persons_table()?.game()) => {
                (self.moment.pending, self.moment.hint) = (None, Hint::Asked);
            }
            Command::ShowThreats => self.preferences.show_threats ^= true,
            Command::OpenReview => {
                let table = self.live_table().filter(|table| table.game().outcome().is_some());
                self.open_review(
                    Origin::Table(mode),
                    Kept::played(table.ok_or(Refusal::Unfinished)?, self.now),
                );
            }
            Command::OfferDraw if mode == Mode::SameScreen => {
                let side = self.table_mut(mode)?.resigner()?;
                self.prompts.push_back(Prompt::OfferDraw(mode, side));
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

    pub(super) fn give_hint(&mut self, mode: Mode, analysis: &Analysis) -> Result<(), Refusal> {
        let table = self.table_mut(mode)?;
        table.help.hints = true;
        (self.moment.hint, self.moment.query) = (Hint::from_analysis(table.game(), analysis), None);
        Ok(())
    }

    /// The table on the screen, provided that the computer is not the one to act.
    fn persons_table(&self) -> Result<&Table, Refusal> {
        let table = self.live_table().ok_or(Refusal::Unavailable)?;
        if table.opponent_to_act() { Err(Refusal::NotYourTurn) } else { Ok(table) }
    }

    /// Takes an action, for a person or the computer, with its sound and its haptic.
    pub(super) fn play(&mut self, mode: Mode, action: Action) -> Result<(), Refusal> {
        let table = self.table_mut(mode)?;
        let by_person = !table.opponent_to_act();
        table.play(action)?;
        let is_over = table.game().outcome().is_some();
        let is_stone = matches!(action, Action::Place(_));
        self.moment.move_on();
        if is_stone {
            self.click();
        }
        if is_over {
            self.vibrate(Haptic::GameOver);
        } else if is_stone && by_person {
            self.vibrate(Haptic::Stone);
        }
        Ok(())
    }
}
