//! The review of a game, and the ways to share one.

mod commands;
mod judge;
mod screen;
mod view;

use gomoku_rules::Game;

pub(crate) use self::commands::{ReviewCommand, Reviews};
pub(crate) use self::judge::{Review, Verdict};
use self::screen::ReviewScreen;
pub(crate) use self::view::move_status;
use crate::api::Screen;
use crate::puzzles::Puzzles;
use crate::runtime::{Answer, Context, Feature, Handled, Search, Ui};

impl Feature for Reviews {
    fn view(&self, ui: &Ui) -> Screen {
        match &self.0 {
            Some(screen) if screen.is_sharing => Screen::Menu { menu: view::sharing(screen, ui) },
            Some(screen) => Screen::Study { study: view::board(screen, ui) },
            None => Screen::Loading,
        }
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.0
            .as_mut()
            .is_some_and(|it| std::mem::take(&mut it.is_sharing) || it.line.take().is_some())
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        self.0.as_ref().filter(|screen| !screen.is_sharing).map(ReviewScreen::shown)
    }

    fn scrub(&mut self, stones: usize) -> Handled {
        self.0.iter_mut().for_each(|screen| screen.go_to(stones));
        Ok(())
    }

    fn search(&self, _: &Context) -> Option<Search> {
        let screen = self.0.as_ref().filter(|screen| !screen.is_stopped && !screen.is_sharing)?;
        screen.review.request().map(Search::from)
    }

    /// The wins that a person missed become puzzles as soon as they are found.
    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        if let (Some(ReviewScreen { review, game, .. }), Answer::Analysis(analysis)) =
            (&mut self.0, answer)
        {
            review.apply(analysis);
            for (position, moves) in review.missed_wins(&game.own_colours()) {
                cx.get_mut::<Puzzles>().add_missed_win(&position, moves);
            }
        }
        Ok(())
    }
}
