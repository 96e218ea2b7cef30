use gomoku_engine::{Level, Rung};

use super::state::{Ladder, RatedGame};
use crate::api::{Fact, MenuEntry, MenuSection, MenuView};
use crate::game::{Series, Side, date, rung_name};
use crate::runtime::{Command, Context, Handled, Ui};
use crate::texts::{Text, sentences, signed, text};

#[derive(Clone)]
struct Open;

impl Command for Open {
    type Feature = Ladder;

    fn update(self, _: &mut Ladder, cx: &mut Context) -> Handled {
        cx.open_over::<Ladder>();
        Ok(())
    }
}

impl Ladder {
    /// The row that leads to its page.
    pub(crate) fn entry(&self, ui: &Ui) -> MenuEntry {
        MenuEntry {
            about: Some(self.standing().say()),
            ..MenuEntry::new(ui.button("rating", Open))
        }
    }

    /// What a finished game against the computer did to the rating, and where a win leads.
    pub(crate) fn after(&self, series: &Series) -> Option<String> {
        let rung = series.options.rung().filter(|_| series.game.outcome().is_some())?;
        if series.help.is_any() {
            return Some(text("rating-unchanged").say());
        }
        let rating = self.history.last().map(|game| changed("rating-changed", game).say());
        let next = self.seat(series.rematch()).rung().filter(|&next| next > rung);
        let step = match (next, rung.above()) {
            (Some(next), _) => text("step-up").with("level", rung_name(next)),
            (None, Some(above)) => text("step-ahead").with("level", rung_name(above)),
            (None, None) => text("step-top"),
        };
        sentences([rating, (series.winning_side() == Some(Side::One)).then(|| step.say())])
    }

    fn standing(&self) -> Text {
        text("rating-standing").with("rating", self.rating.value).with("games", self.rating.results)
    }

    pub(super) fn page(&self) -> MenuView {
        let level = |level: Level| Rung::from(level).rating();
        let scale = Level::ALL
            .iter()
            .fold(text("rating-scale"), |scale, &it| scale.with(it.name(), level(it)));
        let top = self.history.iter().map(|game| game.rating).max().unwrap_or(0);
        let game = |(number, game): (u32, &RatedGame)| {
            let result = text("kept-vs-computer")
                .with("level", rung_name(game.rung))
                .with("result", Side::result(game.winner));
            Fact {
                label: text("rated-game").with("number", number).with("result", result).say(),
                value: changed("rated-game-about", game).with("date", date(game.day)).say(),
                percent: Fact::percent(game.rating.max(0) as usize, top.max(0) as usize),
            }
        };
        let section =
            |heading, facts| MenuSection { facts, ..MenuSection::new(heading, Vec::new()) };
        let newest_first = (1..=self.rating.results).rev().zip(self.history.iter().rev());
        let mut sections = vec![
            section("heading-results", vec![Fact::of(&self.standing()), Fact::of(&scale)]),
            section("heading-history", newest_first.map(game).collect()),
        ];
        sections.retain(|section| !section.facts.is_empty());
        MenuView { title: text("rating").say(), sections }
    }
}

fn changed(key: &'static str, game: &RatedGame) -> Text {
    text(key).with("rating", game.rating).with("change", signed(game.change))
}
