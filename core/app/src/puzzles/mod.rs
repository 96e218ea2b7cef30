//! Puzzles: rated ones, today's, the sets, and those from the user's own games.

mod attempt;
mod commands;
mod list;
mod progress;
mod puzzle;
mod rated;
mod stored;
#[cfg(test)]
mod tests;
mod training;
mod view;

use gomoku_rules::{Action, Game};

use self::attempt::{Attempt, Stage};
use self::commands::PuzzleCommand;
pub(crate) use self::commands::Puzzles;
pub(crate) use self::puzzle::Goal;
use self::puzzle::{Puzzle, Set};
use crate::api::{Haptic, MenuEntry, Screen};
use crate::lessons::Lessons;
use crate::runtime::{Answer, Context, Feature, Handled, Search, Ui};
use crate::saves::Damage;
use crate::texts::{Refusal, text};

impl Puzzles {
    pub(crate) fn add_own(&mut self, position: &Game, goal: Goal) {
        if !matches!(goal, Goal::WinIn(moves) if moves > Set::LONGEST_WIN) {
            Puzzle::from_game(position, goal)
                .into_iter()
                .for_each(|puzzle| self.progress.add(puzzle));
        }
    }

    fn attempt(&self) -> Option<&Attempt> {
        Some(&self.open.as_ref()?.attempt)
    }
}

impl Feature for Puzzles {
    fn view(&self, ui: &Ui) -> Screen {
        match &self.open {
            Some(open) => Screen::Study { study: self.board(open, ui) },
            None => Screen::Menu { menu: self.list(ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let about = Some(text("puzzle-rating").with("rating", self.training.rating.value).say());
        Some(MenuEntry { about, ..MenuEntry::new(ui.button("puzzles", PuzzleCommand::List)) })
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.open.take().is_some() && self.has_list
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        self.attempt().map(Attempt::shown)
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        match self.attempt() {
            Some(attempt) if attempt.takes_move() => Ok(attempt.game().clone()),
            Some(attempt) if attempt.request().is_some() => Err(text("refused-not-your-turn")),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        if let (Some(open), Action::Place(point)) = (&mut self.open, action) {
            open.attempt.play(point)?;
            cx.click();
            if open.attempt.stage != Stage::Solved {
                cx.vibrate(Haptic::Stone);
            }
            self.follow_move(cx);
        }
        Ok(())
    }

    fn search(&self, _: &Context) -> Option<Search> {
        Some(Search { pauses: true, ..self.attempt()?.request()?.into() })
    }

    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        if let (Some(open), Answer::Analysis(analysis)) = (&mut self.open, answer) {
            let stones = |attempt: &Attempt| attempt.shown().board().stone_count();
            let before = stones(&open.attempt);
            open.attempt.apply(&analysis);
            if stones(&open.attempt) > before {
                cx.click();
            }
            self.follow_move(cx);
        }
        Ok(())
    }

    fn files(&self) -> &'static [&'static str] {
        &["progress", "training"]
    }

    fn load(&mut self, file: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        if file == "training" {
            self.training = stored::read_training(bytes)?;
        } else {
            let (progress, lessons) = stored::read(bytes)?;
            (self.progress, *cx.get_mut()) = (progress, Lessons::with_done(lessons));
        }
        Ok(())
    }

    fn merge(&mut self, file: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        if file == "training" {
            self.training.merge(stored::read_training(bytes)?);
        } else {
            let (progress, mut lessons) = stored::read(bytes)?;
            self.progress.merge(progress);
            lessons.extend(cx.get::<Lessons>().done().iter().cloned());
            *cx.get_mut() = Lessons::with_done(lessons);
        }
        Ok(())
    }

    fn save(&self, file: &str, cx: &Context) -> Option<Vec<u8>> {
        match file {
            "training" => (self.training != Default::default())
                .then(|| stored::write_training(&self.training)),
            _ => Some(stored::write(&self.progress, cx.get::<Lessons>().done().clone())),
        }
    }
}
