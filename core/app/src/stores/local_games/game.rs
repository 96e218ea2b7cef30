use gomoku_rules::{Action, Illegal, Outcome, Player};

use crate::database::Id;
use crate::game::{ArchiveState, LibraryGame, Now, Series, Side};
use crate::runtime::Handled;
use crate::stores::settings::UserSettings;
use crate::texts::{Refusal, text};

#[derive(Clone, Debug)]
pub(crate) struct LocalGame {
    pub(crate) series: Series,
    /// The computer's choices follow from it, and so does the game's id in the library.
    pub(crate) seed: u64,
    pub(super) archive: ArchiveState,
    /// The computer's clock stops here until it has moved. It never plans to think for longer, so
    /// any further wait is the device's fault.
    pub(crate) computer_floor_ms: Option<u64>,
}

impl LocalGame {
    pub(crate) fn new(series: Series, seed: u64) -> Self {
        Self { series, seed, archive: ArchiveState::NotAsked, computer_floor_ms: None }
    }

    /// A game that is taken back and ends the same way again keeps its id.
    pub(crate) fn library_game(&self, now: Now) -> LibraryGame {
        let history = self.series.game.history().iter();
        let actions = String::from_iter(history.map(|(_, action)| action.to_string()));
        let id = Id::in_family(&self.seed.to_le_bytes(), actions.as_bytes());
        LibraryGame::played(id, &self.series, now)
    }

    /// Whether it is the same game as another, and has come at least as far.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.series.game.history().starts_with(other.series.game.history())
    }

    pub(super) fn is_unassisted(&self) -> bool {
        self.series.is_unfinished() && !self.series.help.is_any()
    }

    /// Whether the user has moved in it, and it can still count for their rating.
    pub(crate) fn is_rated_and_begun(&self) -> bool {
        self.series.is_unaided() && self.series.has_moved(Side::One)
    }

    /// Turning Threats on in another game must not spoil a rated one that is under way.
    pub(crate) fn shows_threats(&self, settings: &UserSettings) -> bool {
        settings.show_threats && !self.is_rated_and_begun()
    }

    /// The time on the computer's clock, while it is to act.
    pub(crate) fn computer_left_ms(&self) -> Option<u64> {
        if !self.series.opponent_to_act() {
            return None;
        }
        Some(self.series.clock?.left_ms(self.series.game.to_act()?))
    }

    /// How many actions an undo would keep: all before the last one that a person took.
    pub(crate) fn undo_keeps(&self) -> Result<usize, Refusal> {
        let series = &self.series;
        match series.game.outcome() {
            Some(Outcome::Resignation { .. }) => return Err(text("refused-resigned")),
            Some(Outcome::Foul { .. } | Outcome::OutOfTime { .. } | Outcome::AgreedDraw) => {
                return Err(Illegal::GameOver.into());
            }
            Some(Outcome::Five { .. } | Outcome::Draw) | None => {}
        }
        let by_person =
            |&(player, _): &(Player, Action)| !series.is_opponent(series.options.side(player));
        series.game.history().iter().rposition(by_person).ok_or(text("refused-nothing-to-undo"))
    }

    pub(crate) fn undo(&mut self) -> Handled {
        let kept_actions = self.undo_keeps()?;
        let series = &mut self.series;
        if let Some(clock) = &mut series.clock {
            clock.rewind(&series.game, kept_actions);
        }
        series.game.rewind(kept_actions);
        series.help.undo = true;
        self.computer_floor_ms = None;
        self.archive = ArchiveState::NotAsked;
        Ok(())
    }
}
