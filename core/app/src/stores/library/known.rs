//! Detects which of the games in an import or a backup are already in the library.
//!
//! A game is a duplicate if a library game has the same id, or contains all of its information. The
//! games within one backup are not compared with each other.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use gomoku_rules::Player;

use super::facts::{DATE, Facts, GameResult, UsualNames};
use crate::database::{Collection, Id, IndexRow, NewRecord};
use crate::game::GameSource;

/// The most duplicates to examine in search of an exact copy. A file may hold thousands of them.
const MAX_COMPARED: usize = 9;

/// A game that is being imported or restored from a backup.
pub(crate) struct Incoming {
    pub(crate) record: NewRecord,
    /// Whether the game comes from a backup that stores ids. Two games in such a backup are
    /// distinct even if they look the same.
    pub(crate) has_lasting_id: bool,
    pub(crate) states_rule: bool,
}

pub(crate) struct Known {
    ids: BTreeSet<Id>,
    /// The library's games, keyed by their `likeness` hash and then by id.
    copies: BTreeMap<(u64, Id), KeptGame>,
    usual_names: UsualNames,
    next_page: u32,
}

#[derive(Clone, Copy)]
struct KeptGame {
    rule: u8,
    result: GameResult,
    sgf_checksum: Option<u32>,
    was_played_here: bool,
}

impl KeptGame {
    /// Whether the incoming `game`, which has the same moves and players as this library game,
    /// contains no information that the library game lacks.
    fn is_duplicate_of(&self, facts: &Facts, game: &Incoming) -> bool {
        // Every game in a backup was kept by the device that made it, even one with less
        // information than another. So a game from a backup is a duplicate only of an exact copy.
        let is_equal = self.result == facts.result && self.sgf_checksum == facts.sgf_checksum;
        if game.has_lasting_id && !is_equal {
            return false;
        }
        // An export of a game that was played here may not state its rule.
        let has_rule = self.rule == facts.rule || (self.was_played_here && !game.states_rule);
        let has_comments = facts.sgf_checksum.is_none() || self.sgf_checksum == facts.sgf_checksum;
        has_rule && has_comments && self.has_result(facts.result)
    }

    /// Whether `result` is unfinished or agrees with this game's result. Wins are compared by
    /// colour, since a record may not state who placed the first stone.
    fn has_result(&self, result: GameResult) -> bool {
        match (self.result, result) {
            (_, GameResult::Unfinished) | (GameResult::Drawn, GameResult::Drawn) => true,
            (GameResult::Won { .. }, GameResult::Won { .. }) => {
                self.result.winning_colour() == result.winning_colour()
            }
            _ => false,
        }
    }
}

impl Known {
    pub(crate) fn new() -> Self {
        Self {
            ids: BTreeSet::new(),
            copies: BTreeMap::new(),
            usual_names: UsualNames::new(),
            next_page: 0,
        }
    }

    /// Reads the next page of the library's index. Returns `true` once every page has been read.
    pub(crate) fn read_on(&mut self, games: &Collection) -> bool {
        let Some((number, page)) = games.page_from(self.next_page) else {
            // Read no more pages: `copy_of` records each game that is added from now on.
            self.next_page = u32::MAX;
            return true;
        };
        for row in page.rows() {
            self.note(&row);
        }
        self.next_page = number + 1;
        false
    }

    /// Returns the id of the library's copy of `game`. If there is none, remembers `game`, so that
    /// later copies of it are recognised.
    pub(crate) fn copy_of(&mut self, game: &Incoming) -> Option<Id> {
        let row = game.record.summary.row(0);
        if self.ids.contains(&row.id) {
            return Some(row.id);
        }
        let found = Facts::of(&row).and_then(|facts| self.find(&row, &facts, game));
        if found.is_none() && !game.has_lasting_id {
            self.note(&row);
        } else if found.is_none() {
            self.ids.insert(row.id);
        }
        found
    }

    fn find(&self, row: &IndexRow, facts: &Facts, game: &Incoming) -> Option<Id> {
        let likeness = match facts.source {
            GameSource::Imported => likeness(facts, self.players_and_date(row, facts)),
            _ => likeness(facts, row.time_ms),
        };
        let alike = self.copies.range((likeness, Id(0))..=(likeness, Id(u64::MAX)));
        let duplicates = alike.filter(|(_, kept)| kept.is_duplicate_of(facts, game));
        // Prefer an exact copy to one with more information, since the user may go on to delete the
        // game that is returned.
        let mut first = None;
        for (&(_, id), kept) in duplicates.take(MAX_COMPARED) {
            if kept.sgf_checksum == facts.sgf_checksum {
                return Some(id);
            }
            first.get_or_insert(id);
        }
        first
    }

    fn note(&mut self, row: &IndexRow) {
        self.ids.insert(row.id);
        let Some(facts) = Facts::of(row) else { return };
        let copy = KeptGame {
            rule: facts.rule,
            result: facts.result,
            sgf_checksum: facts.sgf_checksum,
            was_played_here: facts.source != GameSource::Imported,
        };
        let named = likeness(&facts, self.players_and_date(row, &facts));
        // Also index the game without its names, to match imports from plain move text and .psq
        // files, which contain no names.
        let nameless = likeness(&facts, [""; 3]);
        let timed = copy.was_played_here.then(|| likeness(&facts, row.time_ms));
        for likeness in [named, nameless].into_iter().chain(timed) {
            self.copies.insert((likeness, row.id), copy);
        }
    }

    fn players_and_date<'a>(&'a self, row: &IndexRow<'a>, facts: &Facts) -> [&'a str; 3] {
        let [first, second] = Player::ALL.map(|player| {
            self.usual_names.of(row, facts, player).unwrap_or(row.word(player as usize))
        });
        [first, second, row.word(DATE)]
    }
}

fn likeness(facts: &Facts, more: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    (facts.lines, facts.is_set_up, facts.stones, more).hash(&mut hasher);
    hasher.finish()
}
