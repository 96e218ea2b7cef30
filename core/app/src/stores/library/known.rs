//! Telling which of the games that come in the library has already.
//!
//! A game is known if a kept game has its id, or says all that it does. The games of one backup are
//! not compared with each other.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::{DefaultHasher, Hash, Hasher};

use gomoku_rules::Player;

use super::facts::{DATE, Facts, GameResult, UsualNames};
use crate::database::{Collection, Id, NewRecord, Row};
use crate::game::GameSource;

/// A game on its way in.
pub(crate) struct Incoming {
    pub(crate) record: NewRecord,
    /// It comes from a backup that has ids, where two games may be alike and still be two.
    pub(crate) has_lasting_id: bool,
    pub(crate) states_rule: bool,
}

pub(crate) struct Known {
    ids: BTreeSet<Id>,
    /// By the hash of what makes them alike.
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

impl Known {
    pub(crate) fn new() -> Self {
        Self {
            ids: BTreeSet::new(),
            copies: BTreeMap::new(),
            usual_names: UsualNames::new(),
            next_page: 0,
        }
    }

    /// Takes in a moment's worth of the library's games. Returns whether it has them all.
    pub(crate) fn read_on(&mut self, games: &Collection) -> bool {
        let Some((number, page)) = games.page_from(self.next_page) else {
            // What is added from now on is noted as it comes.
            self.next_page = u32::MAX;
            return true;
        };
        for row in page.rows() {
            self.note(&row);
        }
        self.next_page = number + 1;
        false
    }

    /// The id of the library's copy of a game. If there is none, it counts as known from now on.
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

    fn find(&self, row: &Row, facts: &Facts, game: &Incoming) -> Option<Id> {
        let likeness = match facts.source {
            GameSource::Imported => likeness(facts, self.players_and_date(row, facts)),
            _ => likeness(facts, row.time_ms),
        };
        // A copy under another rule, or with a result or comments that the first lacks, says more.
        let says_all = |kept: &KeptGame| {
            let is_drawn = |result| result == GameResult::Drawn;
            let has_result = kept.result.winning_colour() == facts.result.winning_colour()
                && is_drawn(kept.result) == is_drawn(facts.result)
                && kept.result != GameResult::Unfinished;
            (kept.rule == facts.rule || kept.was_played_here && !game.states_rule)
                && (has_result || facts.result == GameResult::Unfinished)
                && (kept.sgf_checksum == facts.sgf_checksum || facts.sgf_checksum.is_none())
        };
        let alike = self.copies.range((likeness, Id(0))..=(likeness, Id(u64::MAX)));
        // A backup's game was kept beside any that says more, and so it is here too.
        let may_stand_in = |kept: &KeptGame| {
            let is_equal = kept.result == facts.result && kept.sgf_checksum == facts.sgf_checksum;
            says_all(kept) && (is_equal || !game.has_lasting_id)
        };
        let mut copies = alike.filter(|(_, kept)| may_stand_in(kept));
        let first = copies.next()?;
        // An equal copy comes before one that says more, since the user may go on to delete it.
        let mut few = [first].into_iter().chain(copies.take(8));
        let equal = few.find(|(_, kept)| kept.sgf_checksum == facts.sgf_checksum);
        Some(equal.unwrap_or(first).0.1)
    }

    fn note(&mut self, row: &Row) {
        self.ids.insert(row.id);
        let Some(facts) = Facts::of(row) else { return };
        let copy = KeptGame {
            rule: facts.rule,
            result: facts.result,
            sgf_checksum: facts.sgf_checksum,
            was_played_here: facts.source != GameSource::Imported,
        };
        let named = likeness(&facts, self.players_and_date(row, &facts));
        // Move text and .psq hold no names, and say nothing that a named game lacks.
        let nameless = likeness(&facts, [""; 3]);
        let timed = copy.was_played_here.then(|| likeness(&facts, row.time_ms));
        for likeness in [named, nameless].into_iter().chain(timed) {
            self.copies.insert((likeness, row.id), copy);
        }
    }

    fn players_and_date<'a>(&'a self, row: &Row<'a>, facts: &Facts) -> [&'a str; 3] {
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
