//! Which of the games the list shows.

use gomoku_rules::{Colour, Player, WinRule};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::game::{LibraryGame, Mode, Side, rung_name};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Filter {
    pub(super) opponent: Option<Kind>,
    pub(super) result: Option<Ending>,
    pub(super) rule: Option<WinRule>,
    /// A part of a player's name, a rung's or an event's, in any letter case and without accents.
    pub(super) name: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Played(Mode),
    Imported,
}

/// A win or a loss is the user's or, in an imported game, the named player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ending {
    Won,
    Lost,
    Drawn,
    WonBy(Colour),
}

impl Kind {
    pub(super) const ALL: [Self; 4] = [
        Self::Played(Mode::VsComputer),
        Self::Played(Mode::SameScreen),
        Self::Played(Mode::Online),
        Self::Imported,
    ];

    pub(super) fn name(self) -> &'static str {
        if let Self::Played(mode) = self { mode.name() } else { "imported" }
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

fn folded(text: &str) -> String {
    text.to_lowercase()
        .replace('ł', "l")
        .nfd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect()
}

impl Filter {
    pub(super) fn is_any(&self) -> bool {
        *self != Self::default()
    }

    pub(super) fn matcher(&self) -> impl Fn(&LibraryGame) -> bool {
        let name = folded(&self.name);
        move |kept| {
            let has_name = |text: &str| folded(text).contains(&name);
            let kind = if kept.imported_names.is_some() {
                Kind::Imported
            } else {
                Kind::Played(kept.options.mode())
            };
            let named = || {
                Player::ALL
                    .into_iter()
                    .find(|&player| !name.is_empty() && has_name(&kept.name(player)))
            };
            let subject = || match kind {
                Kind::Imported | Kind::Played(Mode::SameScreen) => named(),
                Kind::Played(_) => Some(kept.options.player(Side::One)),
            };
            let winner = kept.game.outcome().map(|outcome| outcome.winner());
            let has_result = |result| match result {
                Ending::Won => subject().is_some_and(|it| winner == Some(Some(it))),
                Ending::Lost => subject().is_some_and(|it| winner == Some(Some(it.other()))),
                Ending::Drawn => winner == Some(None),
                Ending::WonBy(colour) => kept.game.winning_colour() == Some(colour),
            };
            let is_rung =
                || kept.options.rung().is_some_and(|rung| has_name(&rung_name(rung).say()));
            self.opponent.is_none_or(|it| it == kind)
                && self.rule.is_none_or(|it| it == kept.options.settings.rule())
                && self.result.is_none_or(has_result)
                && (name.is_empty()
                    || named().is_some()
                    || has_name(&kept.origin.event)
                    || is_rung())
        }
    }
}
