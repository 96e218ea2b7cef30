//! The review of a game, and the ways to share one.

mod coach;
mod commands;
mod judge;
mod list;
mod screen;
mod status;
mod turning_point;
mod view;

use gomoku_rules::{Action, Game};

pub(crate) use self::commands::{ReviewCommand, Reviews};
pub(crate) use self::judge::{Review, Verdict};
use self::screen::ReviewScreen;
pub(crate) use self::status::move_status;
use self::turning_point::{Stage, TurningPoint};
use crate::api::{Haptic, Screen};
use crate::puzzles::Puzzles;
use crate::runtime::{Answer, Context, Feature, Handled, Search, Task, Time, Ui};
use crate::texts::{Refusal, text};

impl Reviews {
    fn turning_point(&self) -> Option<&TurningPoint> {
        self.0.as_ref().filter(|screen| !screen.is_sharing)?.turning_point.as_ref()
    }
}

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

    fn playable_game(&self) -> Result<Game, Refusal> {
        let is_asking =
            self.turning_point().is_some_and(|it| !it.takes_move() && !it.is_answered());
        let shown = self.0.as_ref().filter(|_| !is_asking).map(ReviewScreen::shown);
        shown.ok_or(text("refused-only-to-look-at"))
    }

    /// A move that answers no question is an idea to try on the analysis board.
    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        let is_answer = self.turning_point().is_some_and(TurningPoint::takes_move);
        if let Some(screen) = self.0.as_ref().filter(|_| !is_answer) {
            let mut tried = screen.shown();
            tried.play(action)?;
            cx.click();
            cx.requests.push(screen.analyse(&tried));
        } else if let (Some(turning_point), Action::Place(point)) =
            (self.0.as_mut().and_then(|it| it.turning_point.as_mut()), action)
        {
            turning_point.play(point)?;
            cx.click();
            cx.vibrate(if turning_point.stage == Stage::Wrong(point) {
                Haptic::Refusal
            } else {
                Haptic::Stone
            });
        }
        Ok(())
    }

    fn scrub(&mut self, stones: usize) -> Handled {
        self.0.iter_mut().for_each(|screen| screen.go_to(stones));
        Ok(())
    }

    /// A move that the user has tried goes before the rest of the review.
    fn search(&self, _: &Context) -> Option<Search> {
        let screen = self.0.as_ref().filter(|screen| !screen.is_sharing)?;
        let tried = screen.turning_point.as_ref().and_then(TurningPoint::request);
        tried.map(Search::from).or_else(|| {
            let looks = screen.review.request().filter(|_| !screen.is_stopped)?;
            Some(Search {
                task: Task::Review(screen.review.game().clone(), looks),
                time: Time::default(),
                pauses: false,
            })
        })
    }

    /// Puzzles wait for the complete review, because a second look may withdraw a verdict.
    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        let (Some(screen), Answer::Analysis(analysis)) = (&mut self.0, answer) else {
            return Ok(());
        };
        if let Some(turning_point) =
            screen.turning_point.as_mut().filter(|it| it.request().is_some())
        {
            turning_point.apply(&analysis, screen.depth);
            return Ok(());
        }
        screen.review.apply(analysis);
        screen.follow_review();
        if screen.review.progress().is_none() {
            for (position, goal) in screen.puzzles() {
                cx.get_mut::<Puzzles>().add_own(&position, goal);
            }
        }
        Ok(())
    }
}
