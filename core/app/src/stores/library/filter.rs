//! Finding the games that pass a filter.

use std::sync::Arc;

use gomoku_engine::Rung;
use gomoku_rules::Player;
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::facts::{EVENT, Facts, GameResult, UsualNames, rule_number};
use crate::database::{Collection, Row};
use crate::game::{Ending, Filter, GameSource, Side, rung_name};

/// In small letters and without accents. Most of a name is ASCII, which needs no tables.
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
    /// The numbers of the games that pass it, the newest first.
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

    fn passes(&self, row: &Row, facts: &Facts, name: &NameSearch, found_in_word: &[bool]) -> bool {
        let is_in_word =
            |index: usize| found_in_word.get(usize::from(row.words[index])) == Some(&true);
        let is_named = |&player: &Player| match name.usual_names.of(row, facts, player) {
            Some(usual) => usual.contains(&name.text),
            None => is_in_word(player as usize),
        };
        let has_name = !name.text.is_empty();
        let named = if has_name { Player::ALL.into_iter().find(is_named) } else { None };
        let subject = match facts.source {
            GameSource::Imported | GameSource::SameScreen => named,
            GameSource::VsComputer | GameSource::Online => {
                Player::ALL.into_iter().find(|&player| facts.side(player) == Side::One)
            }
        };
        let has_result = |wanted| match wanted {
            Ending::Won => subject.is_some() && facts.result.winner() == subject,
            Ending::Lost => {
                subject.is_some() && facts.result.winner() == subject.map(Player::other)
            }
            Ending::Drawn => facts.result == GameResult::Drawn,
            Ending::WonBy(colour) => facts.result.winning_colour() == Some(colour),
        };
        let is_rung_named = facts.rung.is_some_and(|rung| name.rungs.contains(&rung));
        self.source.is_none_or(|source| source == facts.source)
            && self.rule.is_none_or(|rule| rule_number(rule) == facts.rule)
            && self.result.is_none_or(has_result)
            && (!has_name || named.is_some() || is_in_word(EVENT) || is_rung_named)
    }
}

/// A part of a name, with what is known of it before any game is looked at.
struct NameSearch {
    text: String,
    usual_names: UsualNames,
    /// The numbers of the rungs whose names have it.
    rungs: Vec<u8>,
}

impl NameSearch {
    fn new(name: &str) -> Self {
        let text = folded(name);
        let named = Rung::all().filter(|&rung| folded(&rung_name(rung).say()).contains(&text));
        let rungs = named.map(Rung::number).collect();
        Self { usual_names: UsualNames::new().map(folded), rungs, text }
    }

    fn found_in_each(&self, words: &[String]) -> Vec<bool> {
        if self.text.is_empty() {
            return Vec::new();
        }
        words.iter().map(|word| folded(word).contains(&self.text)).collect()
    }
}
