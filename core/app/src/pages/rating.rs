//! The page that shows the user's rating and the history of their rated games.

use gomoku_engine::{Level, Rung};

use crate::api::{Fact, MenuSection, MenuView, Screen};
use crate::game::{Side, date, rung_name};
use crate::stores::ladder::Ladder;
use crate::texts::{signed, text};

/// The bars' baseline is this far below the lowest rating, so that the shortest bar is visible.
const BAR_MARGIN: i32 = 50;

pub(crate) fn view(ladder: &Ladder) -> Screen {
    let results = vec![Fact::of(&ladder.standing()), scale()];
    let mut sections = vec![MenuSection::of_facts("heading-results", results)];
    let history = history(ladder);
    if !history.is_empty() {
        sections.push(MenuSection::of_facts("heading-history", history));
    }
    Screen::Menu { menu: MenuView::new(text("rating").say(), sections) }
}

/// A row that gives the rating of each computer level.
fn scale() -> Fact {
    let mut scale = text("rating-scale");
    for &level in Level::ALL.iter() {
        scale = scale.with(level.name(), Rung::from(level).rating());
    }
    Fact::of(&scale)
}

/// A row for each rated game, newest first, with a bar for the rating after it. The bars are scaled
/// to the range of the user's ratings, so that small changes are visible.
fn history(ladder: &Ladder) -> Vec<Fact> {
    let ratings = ladder.history.iter().map(|game| game.rating);
    let bottom = ratings.clone().min().unwrap_or(0).saturating_sub(BAR_MARGIN);
    let top = ratings.max().unwrap_or(0);

    let mut facts = Vec::new();
    let numbers = (1..=ladder.rating.results).rev();
    for (number, game) in numbers.zip(ladder.history.iter().rev()) {
        let result = text("kept-vs-computer")
            .with("level", rung_name(game.rung))
            .with("result", Side::result(game.winner));
        let about = text("rated-game-about")
            .with("rating", game.rating)
            .with("change", signed(game.change))
            .with("date", date(game.day));
        let height = game.rating.abs_diff(bottom) as usize;
        facts.push(Fact {
            label: text("rated-game").with("number", number).with("result", result).say(),
            value: about.say(),
            percent: Fact::percent(height, top.abs_diff(bottom) as usize),
        });
    }
    facts
}
