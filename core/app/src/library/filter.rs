//! Which of the games the list shows.

use std::sync::Arc;

use gomoku_engine::Rung;
use gomoku_rules::{Colour, Player, WinRule};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};

use super::facts::{EVENT, Facts, GameResult, Source, UsualNames, rule_number};
use crate::game::{Mode, Side, rung_name};
use crate::store::{Collection, Row};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(super) opponent: Option<Source>,
    pub(super) result: Option<Ending>,
    pub(super) rule: Option<WinRule>,
    /// A part of a player's name, a rung's or an event's, in any letter case and without accents.
    pub(super) name: String,
}

/// A win or a loss is the user's or, in an imported game, the named player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Lost,
    Drawn,
    WonBy(Colour),
}

impl Source {
    pub(super) const ALL: [Self; 4] =
        [Self::VsComputer, Self::SameScreen, Self::Online, Self::Imported];

    pub(super) fn name(self) -> &'static str {
        let mode = Mode::ALL.into_iter().find(|&mode| Self::from(mode) == self);
        mode.map_or("imported", Mode::name)
    }
}

impl Ending {
    pub(super) const ALL: [Self; 5] = [
        Self::Won,
        Self::Lost,
        Self::Drawn,
        Self::WonBy(Colour::Black),
        Self::WonBy(Colour::White),
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Drawn => "drawn",
            Self::WonBy(Colour::Black) => "black",
            Self::WonBy(Colour::White) => "white",
        }
    }
}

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
    pub(super) fn is_any(&self) -> bool {
        *self != Self::default()
    }

    /// The numbers of the games that pass it, the newest first.
    pub(super) fn apply(&self, games: &Collection) -> Arc<[u32]> {
        if !self.is_any() {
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
            Source::Imported | Source::SameScreen => named,
            Source::VsComputer | Source::Online => {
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
        self.opponent.is_none_or(|source| source == facts.source)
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
