use gomoku_engine::{Level, Rung};

use super::state::{Ladder, RatedGame};
use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Status};
use crate::game::{Series, Side, date, rung_name};
use crate::runtime::{Command, Context, Handled, Ui};
use crate::texts::{Text, signed, text};

const BAR_MARGIN: i32 = 50;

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

    /// The rating, once there is one.
    pub(crate) fn summary(&self) -> Option<Text> {
        self.has_rating().then(|| text("rating-is").with("rating", self.rating.value))
    }

    /// Says what a finished game against the computer did to the rating, and where a win leads.
    pub(crate) fn report(&self, series: &Series, status: &mut Status) {
        let Some(rung) = series.options.rung().filter(|_| series.game.outcome().is_some()) else {
            return;
        };
        if !series.is_rated() {
            return status.add_detail(Some(text("rating-unchanged").say()));
        }
        status.add_detail(self.history.last().map(|game| changed("rating-changed", game).say()));
        match (self.seat(series.rematch()).rung().filter(|&next| next > rung), rung.above()) {
            _ if series.winning_side() != Some(Side::One) => {}
            (Some(next), _) => {
                status.add_notice(Some(text("step-up").with("level", rung_name(next)).say()));
            }
            (None, Some(above)) => {
                status.add_detail(Some(text("step-ahead").with("level", rung_name(above)).say()));
            }
            (None, None) => status.add_notice(Some(text("step-top").say())),
        }
    }

    fn standing(&self) -> Text {
        text("rating-standing").with("rating", self.rating.value).with("games", self.rating.results)
    }

    pub(super) fn page(&self) -> MenuView {
        let level = |level: Level| Rung::from(level).rating();
        let scale = Level::ALL
            .iter()
            .fold(text("rating-scale"), |scale, &it| scale.with(it.name(), level(it)));
        // The bars span the history, so that they show its shape.
        let ratings = || self.history.iter().map(|game| game.rating);
        let (foot, top) =
            (ratings().min().unwrap_or(0).saturating_sub(BAR_MARGIN), ratings().max().unwrap_or(0));
        let game = |(number, game): (u32, &RatedGame)| {
            let result = text("kept-vs-computer")
                .with("level", rung_name(game.rung))
                .with("result", Side::result(game.winner));
            Fact {
                label: text("rated-game").with("number", number).with("result", result).say(),
                value: changed("rated-game-about", game).with("date", date(game.day)).say(),
                percent: Fact::percent(
                    game.rating.abs_diff(foot) as usize,
                    top.abs_diff(foot) as usize,
                ),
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
        MenuView::new(text("rating").say(), sections)
    }
}

fn changed(key: &'static str, game: &RatedGame) -> Text {
    text(key).with("rating", game.rating).with("change", signed(game.change))
}
