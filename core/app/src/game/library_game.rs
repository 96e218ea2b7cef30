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
    /// The Unix time at which it ended or was imported, and the zone that the user was in.
    pub(crate) time_ms: u64,
    pub(crate) utc_offset_minutes: i16,
    /// By player, if it came from a file.
    pub(crate) imported_names: Option<[String; 2]>,
    pub(crate) origin: Arc<Origin>,
    /// Whether it counts in the results against the computer.
    pub(crate) is_tallied: bool,
}

/// What else a file said of a game, as its [`Record`] has it.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) date: String,
    pub(crate) event: String,
    pub(crate) source: Option<Arc<str>>,
}

/// How far a finished game is on its way to the library. Only `Done` outlives a restart.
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

    /// A position to play on from.
    pub(crate) fn practice(game: Game, options: Options, now: Now) -> Self {
        let options = Options { settings: game.settings(), ..options };
        Self::played(Id::default(), &Series { game, ..Series::new(options, Score::default()) }, now)
    }

    pub(crate) fn winning_side(&self) -> Option<Side> {
        self.options.winning_side(&self.game)
    }

    /// A player's name, which is empty if an imported file gave none.
    pub(crate) fn name(&self, player: Player) -> String {
        match &self.imported_names {
            Some(names) => names[player as usize].clone(),
            None => {
                let side = self.options.side(player);
                self.options.names[side as usize]
                    .map_or_else(|| self.options.name(side), |it| it.to_string())
            }
        }
    }

    pub(crate) fn record(&self) -> Record {
        let (Origin { date, event, source }, names) =
            (&*self.origin, Player::ALL.map(|player| self.name(player)));
        Record {
            game: self.game.clone(),
            names,
            date: date.clone(),
            event: event.clone(),
            source: source.clone(),
        }
    }

    /// The colours that people played here.
    pub(crate) fn own_colours(&self) -> Vec<Colour> {
        let is_person = |&player: &Player| {
            self.options.mode() == Mode::SameScreen || self.options.side(player) == Side::One
        };
        let players = Player::ALL.into_iter().filter(|_| self.imported_names.is_none());
        players.filter(is_person).filter_map(|player| self.game.colour_of(player)).collect()
    }

    /// The day where the user was.
    pub(crate) fn date(&self) -> String {
        date(Now { ms: self.time_ms, utc_offset_minutes: self.utc_offset_minutes }.day())
    }
}
