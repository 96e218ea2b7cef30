//! Finding the games that pass a filter.

use std::sync::Arc;

use gomoku_engine::Rung;
use gomoku_rules::Player;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::facts::{EVENT, Facts, GameResult, UsualNames, rule_number};
use crate::database::{Collection, IndexRow};
use crate::game::{Ending, Filter, GameSource, Side, rung_name};

/// Returns `text` in lower case and without accents. ASCII letters skip the slower Unicode lookup.
fn folded(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_ascii() {
            plain.push(letter.to_ascii_lowercase());
            continue;
        }
        decompose_canonical(letter, |part| match part {
            'ł' | 'Ł' => plain.push('l'),
            _ if is_combining_mark(part) => {}
            _ => plain.extend(part.to_lowercase()),
        });
    }
    plain
}

impl Filter {
    /// Returns the record numbers of the games that pass this filter, newest first.
    pub(crate) fn apply(&self, games: &Collection) -> Arc<[u32]> {
        if !self.is_set() {
            return Collection::newest_first(games.rows());
        }
        let name = NameSearch::new(&self.name);
        let rows = games.pages().flat_map(|page| {
            let name = &name;
            let found_in_word = name.found_in_each(page.words());
            page.rows().filter(move |row| {
                Facts::of(row).is_some_and(|facts| self.passes(row, &facts, name, &found_in_word))
            })
        });
        Collection::newest_first(rows)
    }

    fn passes(
        &self,
        row: &IndexRow,
        facts: &Facts,
        name: &NameSearch,
        found_in_word: &[bool],
    ) -> bool {
        if self.source.is_some_and(|source| source != facts.source)
            || self.rule.is_some_and(|rule| rule_number(rule) != facts.rule)
        {
            return false;
        }
        let mut named_player = None;
        if !name.text.is_empty() {
            named_player = name.player_in(row, facts, found_in_word);
            let is_rung_named = facts.rung.is_some_and(|rung| name.rungs.contains(&rung));
            if named_player.is_none() && !is_rung_named && !is_found(row, EVENT, found_in_word) {
                return false;
            }
        }
        self.result.is_none_or(|ending| has_ending(facts, ending, named_player))
    }
}

/// Whether the row's word at index `word` contains the search text. `found_in_word` has that answer
/// for every word of the row's index page.
fn is_found(row: &IndexRow, word: usize, found_in_word: &[bool]) -> bool {
    found_in_word.get(usize::from(row.words[word])) == Some(&true)
}

/// Whether the game ended as `ending` describes. `Won` and `Lost` are from the user's point of view
/// or, in an imported or same-screen game, from `named_player`'s.
fn has_ending(facts: &Facts, ending: Ending, named_player: Option<Player>) -> bool {
    let player = match facts.source {
        GameSource::Imported | GameSource::SameScreen => named_player,
        GameSource::VsComputer | GameSource::Online => {
            Player::ALL.into_iter().find(|&player| facts.side(player) == Side::One)
        }
    };
    match ending {
        Ending::Won => player.is_some() && facts.result.winner() == player,
        Ending::Lost => player.is_some() && facts.result.winner() == player.map(Player::other),
        Ending::Drawn => facts.result == GameResult::Drawn,
        Ending::WonBy(colour) => facts.result.winning_colour() == Some(colour),
    }
}

/// The text to search for in names, with the lookups that are the same for every game.
struct NameSearch {
    text: String,
    usual_names: UsualNames,
    /// The numbers of the rungs (the computer's strengths) whose names contain the search text.
    rungs: Vec<u8>,
}

impl NameSearch {
    fn new(name: &str) -> Self {
        let text = folded(name);
        let named = Rung::all().filter(|&rung| folded(&rung_name(rung).say()).contains(&text));
        let rungs = named.map(Rung::number).collect();
        Self { usual_names: UsualNames::new().map(folded), rungs, text }
    }

    /// The first of the game's two players whose name contains the search text.
    fn player_in(&self, row: &IndexRow, facts: &Facts, found_in_word: &[bool]) -> Option<Player> {
        Player::ALL.into_iter().find(|&player| match self.usual_names.of(row, facts, player) {
            Some(usual) => usual.contains(&self.text),
            None => is_found(row, player as usize, found_in_word),
        })
    }

    fn found_in_each(&self, words: &[String]) -> Vec<bool> {
        if self.text.is_empty() {
            return Vec::new();
        }
        words.iter().map(|word| folded(word).contains(&self.text)).collect()
    }
}
