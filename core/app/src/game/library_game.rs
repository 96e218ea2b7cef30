use std::sync::Arc;

use gomoku_records::Record;
use gomoku_rules::{Colour, Game, Player};

use super::now::{Now, date};
use super::options::{Mode, Opponent, Options, Side};
use super::series::{Help, Score, Series};
use crate::database::Id;

/// A game as the library keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LibraryGame {
    pub(crate) id: Id,
    pub(crate) game: Game,
    pub(crate) options: Options,
    pub(crate) help: Help,
    /// The Unix time at which the game ended or was imported. `utc_offset_minutes` is the user's
    /// time zone at that moment.
    pub(crate) time_ms: u64,
    pub(crate) utc_offset_minutes: i16,
    /// The names of the first and second player, if the game was imported.
    pub(crate) imported_names: Option<[String; 2]>,
    pub(crate) origin: Arc<Origin>,
    /// Whether the game counts in the user's totals of wins, losses and draws against the computer.
    pub(crate) is_tallied: bool,
}

/// The date, event and SGF source of an imported game, copied from its [`Record`].
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) date: String,
    pub(crate) event: String,
    pub(crate) source: Option<Arc<str>>,
}

/// The progress of saving a finished game to the library. `Asked` means that the game is queued,
/// and becomes `NotAsked` after a restart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum ArchiveState {
    #[default]
    NotAsked,
    Asked,
    Done,
}

impl LibraryGame {
    pub(crate) fn played(id: Id, series: &Series, now: Now) -> Self {
        let Series { game, options, help, .. } = series.clone();
        let Now { ms: time_ms, utc_offset_minutes } = now;
        let is_tallied = series.is_rated();
        Self {
            id,
            game,
            options,
            help,
            time_ms,
            utc_offset_minutes,
            imported_names: None,
            origin: Arc::default(),
            is_tallied,
        }
    }

    pub(crate) fn imported(id: Id, record: Record, now: Now) -> Self {
        let Record { game, names, date, event, source } = record;
        Self {
            id,
            imported_names: Some(names),
            origin: Origin { date, event, source }.into(),
            ..Self::practice(game, Options::new(Opponent::Friend), now)
        }
    }

    /// Wraps a position that the user can play on from. The result has no id of its own.
    pub(crate) fn practice(game: Game, options: Options, now: Now) -> Self {
        let options = Options { settings: game.settings(), ..options };
        Self::played(Id::default(), &Series { game, ..Series::new(options, Score::default()) }, now)
    }

    pub(crate) fn winning_side(&self) -> Option<Side> {
        self.options.winning_side(&self.game)
    }

    /// A player's name, which is empty if an imported file gave none.
    pub(crate) fn name(&self, player: Player) -> String {
        if let Some(names) = &self.imported_names {
            return names[player as usize].clone();
        }
        let side = self.options.side(player);
        match self.options.names[side as usize] {
            Some(name) => name.to_string(),
            None => self.options.name(side),
        }
    }

    pub(crate) fn record(&self) -> Record {
        Record {
            game: self.game.clone(),
            names: Player::ALL.map(|player| self.name(player)),
            date: self.origin.date.clone(),
            event: self.origin.event.clone(),
            source: self.origin.source.clone(),
        }
    }

    /// The colours that people played on this device. An imported game has none.
    pub(crate) fn own_colours(&self) -> Vec<Colour> {
        let mut colours = Vec::new();
        if self.imported_names.is_some() {
            return colours;
        }
        for player in Player::ALL {
            if self.options.mode() == Mode::SameScreen || self.options.side(player) == Side::One {
                colours.extend(self.game.colour_of(player));
            }
        }
        colours
    }

    /// The date on which the game ended or was imported, in the user's time zone.
    pub(crate) fn date(&self) -> String {
        date(Now { ms: self.time_ms, utc_offset_minutes: self.utc_offset_minutes }.day())
    }
}
