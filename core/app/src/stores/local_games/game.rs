use gomoku_rules::{Action, Illegal, Outcome, Player};

use crate::database::Id;
use crate::game::{ArchiveState, LibraryGame, Now, Series, Side};
use crate::runtime::Handled;
use crate::stores::settings::UserSettings;
use crate::texts::{Refusal, text};

#[derive(Clone, Debug)]
pub(crate) struct LocalGame {
    pub(crate) series: Series,
    /// The random seed for the computer's moves. The game's id in the library is also derived from
    /// it.
    pub(crate) seed: u64,
    pub(super) archive: ArchiveState,
    /// The computer's clock does not drop below this during the current move. The computer never
    /// plans to think for longer, so any further delay comes from a slow device.
    pub(crate) computer_floor_ms: Option<u64>,
}

impl LocalGame {
    pub(crate) fn new(series: Series, seed: u64) -> Self {
        Self { series, seed, archive: ArchiveState::NotAsked, computer_floor_ms: None }
    }

    /// This game as a library record. Its id comes from the seed and the moves, so undoing and
    /// replaying the same ending gives the same id.
    pub(crate) fn library_game(&self, now: Now) -> LibraryGame {
        let history = self.series.game.history().iter();
        let actions = String::from_iter(history.map(|(_, action)| action.to_string()));
        let id = Id::in_family(&self.seed.to_le_bytes(), actions.as_bytes());
        LibraryGame::played(id, &self.series, now)
    }

    /// Whether this is the same game as `other`, at the same move or a later one.
    pub(super) fn follows(&self, other: &Self) -> bool {
        self.seed == other.seed
            && self.series.game.history().starts_with(other.series.game.history())
    }

    pub(super) fn is_unassisted(&self) -> bool {
        self.series.is_unfinished() && !self.series.help.is_any()
    }

    /// Whether the user has moved in this game, and it can still count for their rating.
    pub(crate) fn is_rated_and_begun(&self) -> bool {
        self.series.is_unaided() && self.series.has_moved(Side::One)
    }

    /// Whether to mark threats on the board. The setting is ignored in a rated game that has begun,
    /// so that turning it on in another game does not make this one unrated.
    pub(crate) fn shows_threats(&self, settings: &UserSettings) -> bool {
        settings.show_threats && !self.is_rated_and_begun()
    }

    /// The time left on the computer's clock, or `None` unless it is the computer's turn in a timed
    /// game.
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
