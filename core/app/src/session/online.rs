//! What a person does at the board of an online game.

use gomoku_online::{Deed, Snapshot, Stage};
use gomoku_rules::{Action, Point, Turn};

use super::{App, Page};
use crate::Haptic;
use crate::command::Command;
use crate::library::Kept;
use crate::options::{Mode, Side};
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::study::Origin;
use crate::table::Table;
use crate::visit::Visit;

pub(super) const ONLINE: Page = Page::Game(Mode::Online);

impl App {
    /// The online game whose board is on the screen.
    pub(super) fn online_table(&self) -> Option<(Table, &Snapshot)> {
        let visit =
            self.visit.as_ref().filter(|visit| self.page == ONLINE && visit.lobby().is_none())?;
        visit.table(self.now.ms).zip(visit.seen())
    }

    pub(super) fn tap_online(&mut self, point: Point) -> Result<(), Refusal> {
        self.check_online(Action::Place(point))?;
        if self.confirm(point) {
            self.send(Deed::Move(Action::Place(point)));
            if self.visit.as_ref().and_then(Visit::last_stone_in_flight).is_none() {
                self.click();
                self.vibrate(Haptic::Stone);
            }
        }
        Ok(())
    }

    fn check_online(&self, action: Action) -> Result<(), Refusal> {
        let (_, seen) =
            self.online_table().filter(|_| self.prompts.is_empty()).ok_or(Refusal::Unavailable)?;
        let you = seen.you.ok_or(Refusal::Watching)?;
        let game = self.visit.as_ref().and_then(|visit| visit.client.expected_game());
        let game = game.ok_or(Refusal::Unavailable)?;
        if game.turn().map(Turn::player) == Some(you.other()) {
            return Err(Refusal::OpponentsTurn);
        }
        Ok(game.check(action)?)
    }

    pub(super) fn send(&mut self, deed: Deed) {
        self.moment.move_on();
        self.visit.iter_mut().for_each(|visit| visit.client.act(deed));
    }

    pub(super) fn press_online(&mut self, command: Command) -> Result<(), Refusal> {
        if let Some(lobby) = self.visit.as_ref().and_then(Visit::lobby) {
            return self.press_in_lobby(lobby, command);
        }
        let (table, seen) = self.online_table().ok_or(Refusal::Unavailable)?;
        let deed = command.deed().filter(|&deed| self.visit.iter().any(|visit| visit.allows(deed)));
        match (command, seen.stage, seen.you) {
            (Command::Back, ..) => self.go(Page::Home),
            (Command::OpenSettings, ..) => self.go(Page::Settings(Some(Mode::Online))),
            (Command::OpenReview, Stage::Over, _) => {
                self.open_review(Origin::Table(Mode::Online), Kept::played(&table, self.now));
            }
            (Command::NewGame, Stage::Over, _) if seen.is_quick => self.quick_match(),
            (Command::NewGame, Stage::Over, _) => self.open_online_options(),
            (.., None) => return Err(Refusal::Watching),
            (Command::PlacePending, ..) => {
                self.tap_online(self.moment.pending.ok_or(Refusal::Unavailable)?)?;
            }
            (Command::Choose(choice), ..) => {
                self.check_online(Action::Choose(choice))?;
                self.send(Deed::Move(Action::Choose(choice)));
            }
            (Command::Resign, ..) if deed.is_some() => {
                self.prompts.push_back(Prompt::Resign(Mode::Online, Side::One));
            }
            _ => self.send(deed.ok_or(Refusal::Unavailable)?),
        }
        Ok(())
    }
}
