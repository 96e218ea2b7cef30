//! The user's rating, and the games that made it.

use gomoku_engine::{Level, Rung};

use crate::api::{Fact, MenuSection, MenuView, Screen};
use crate::game::{Side, date, rung_name};
use crate::stores::ladder::Ladder;
use crate::texts::{signed, text};

/// The bars start this far under the lowest rating, so that even its bar can be seen.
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

/// What each level is rated.
fn scale() -> Fact {
    let mut scale = text("rating-scale");
    for &level in Level::ALL.iter() {
        scale = scale.with(level.name(), Rung::from(level).rating());
    }
    Fact::of(&scale)
}

/// The newest game first. The bars span only the ratings that the user has had, to show their shape.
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
