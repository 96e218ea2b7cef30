use std::collections::BTreeMap;

use gomoku_rules::{Action, Illegal, Outcome, Player};

use super::hint::Hint;
use crate::api::Haptic;
use crate::game::{ArchiveState, LibraryGame, Now, Options, Series, Side};
use crate::ladder::Ladder;
use crate::runtime::{Context, Handled, Ticker};
use crate::settings::Preferences;
use crate::store::Id;
use crate::texts::{Refusal, Text, text};

/// What a game is known by. It names the game's file, and its button on the home screen.
pub(super) type GameKey = &'static str;

/// The games on this device: against the computer, or on the same screen.
#[derive(Clone, Debug, Default)]
pub(crate) struct Play {
    pub(super) games: BTreeMap<GameKey, LocalGame>,
    /// The game on the page, or under the options.
    pub(super) open: Option<GameKey>,
    /// The options that are being chosen.
    pub(super) draft: Option<Options>,
    pub(super) hint: Hint,
    pub(super) question: Option<Question>,
    pub(super) ticker: Ticker,
}

/// Face to face it stands on the side of the player who is asked, since a dialog can't be turned.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub(super) asked: Side,
    pub(super) message: Text,
    pub(super) ending: Action,
}

#[derive(Clone, Debug)]
pub(super) struct LocalGame {
    pub(super) series: Series,
    /// The computer's.
    pub(super) seed: u64,
    pub(super) archive: ArchiveState,
    /// The computer's clock stops here until it has moved. It never plans to think for longer, so
    /// any further wait is the device's fault.
    pub(super) computer_floor_ms: Option<u64>,
}

/// A new game takes the place of the last one of its mode.
pub(super) fn key_for(options: Options) -> GameKey {
    options.mode().name()
}

impl Play {
    /// The game whose board is on the page.
    pub(super) fn game(&self) -> Option<&LocalGame> {
        self.games.get(self.open.filter(|_| self.draft.is_none())?)
    }

    pub(super) fn game_mut(&mut self) -> Result<&mut LocalGame, Refusal> {
        self.open.and_then(|key| self.games.get_mut(key)).ok_or(text("refused-unavailable"))
    }

    pub(super) fn show(&mut self, key: GameKey, cx: &mut Context) {
        (self.open, self.draft, self.hint) = (Some(key), None, Hint::Unasked);
        self.question = None;
        cx.open::<Self>();
    }

    /// Whether help would now turn a rated game into one that is not. The terminal keeps no rating.
    pub(super) fn is_rating_at_stake(&self, cx: &Context) -> bool {
        let Some(local) = self.game() else { return false };
        let is_live = local.series.game.outcome().is_none();
        is_live && local.series.is_unaided() && !local.shows_threats(cx) && cx.store.is_in_use()
    }

    /// Takes an action, for a person or the computer, with its sound and its haptic.
    pub(super) fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        let local = self.game_mut()?;
        let shows_threats = local.shows_threats(cx);
        let series = &mut local.series;
        let by_person = !series.opponent_to_act();
        let is_stone = matches!(action, Action::Place(_));
        series.game.play(action)?;
        local.computer_floor_ms = None;
        series.help.hints |= shows_threats && series.is_unaided() && series.has_moved(Side::One);
        series.clock.iter_mut().for_each(|clock| clock.hand_over(&series.game));
        if is_stone {
            cx.click();
        }
        if series.game.outcome().is_some() {
            cx.vibrate(Haptic::GameOver);
            let now = cx.now;
            cx.get_mut::<Ladder>().rate(series, now);
        } else if is_stone && by_person {
            cx.vibrate(Haptic::Stone);
        }
        self.hint = Hint::Unasked;
        self.question = None;
        Ok(())
    }
}

impl LocalGame {
    /// A game that is taken back and ends the same way again keeps its id.
    pub(super) fn library_game(&self, now: Now) -> LibraryGame {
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

    /// Turning them on in another game must not spoil a rated one that is under way.
    pub(super) fn shows_threats(&self, cx: &Context) -> bool {
        let is_spared = self.series.is_unaided() && self.series.has_moved(Side::One);
        cx.get::<Preferences>().shows_threats() && !is_spared
    }

    /// The time on the computer's clock, while it is to act.
    pub(super) fn computer_left_ms(&self) -> Option<u64> {
        if !self.series.opponent_to_act() {
            return None;
        }
        Some(self.series.clock?.left_ms(self.series.game.to_act()?))
    }

    /// How many actions an undo would keep: all before the last one that a person took.
    pub(super) fn undo_keeps(&self) -> Result<usize, Refusal> {
        let series = &self.series;
        match series.game.outcome() {
            Some(Outcome::Resignation { .. }) => return Err(text("refused-resigned")),
            Some(Outcome::OutOfTime { .. } | Outcome::AgreedDraw) => {
                return Err(Illegal::GameOver.into());
            }
            Some(Outcome::Five { .. } | Outcome::Draw) | None => {}
        }
        let by_person =
            |&(player, _): &(Player, Action)| !series.is_opponent(series.options.side(player));
        series.game.history().iter().rposition(by_person).ok_or(text("refused-nothing-to-undo"))
    }

    pub(super) fn undo(&mut self) -> Handled {
        let (keeps, series) = (self.undo_keeps()?, &mut self.series);
        series.clock.iter_mut().for_each(|clock| clock.rewind(&series.game, keeps));
        series.game.rewind(keeps);
        self.computer_floor_ms = None;
        (series.help.undo, self.archive) = (true, ArchiveState::NotAsked);
        Ok(())
    }
}
