//! Puzzles: those that come with the app, and the wins that the user missed.

mod attempt;
mod commands;
mod progress;
mod puzzle;
mod stored;
#[cfg(test)]
mod tests;
mod view;

use gomoku_rules::{Action, Game};

use self::attempt::{Attempt, Stage};
use self::commands::PuzzleCommand;
pub(crate) use self::commands::Puzzles;
use self::puzzle::{Puzzle, Set};
use crate::api::{Haptic, MenuEntry, Screen};
use crate::lessons::Lessons;
use crate::runtime::{Answer, Context, Feature, Handled, Search, Ui};
use crate::saves::Damage;
use crate::texts::{Refusal, text};

impl Puzzles {
    pub(crate) fn add_missed_win(&mut self, position: &Game, moves: u8) {
        let puzzle = Puzzle::from_game(position, moves).filter(|_| moves <= Set::LONGEST_WIN);
        puzzle.into_iter().for_each(|puzzle| self.progress.add(puzzle));
    }
}

impl Feature for Puzzles {
    fn view(&self, ui: &Ui) -> Screen {
        match &self.attempt {
            Some(attempt) => Screen::Study { study: view::board(attempt, &self.progress, ui) },
            None => Screen::Menu { menu: view::list(&self.progress, ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let all = || Puzzle::shipped().iter().chain(&self.progress.own);
        let solved = all().filter(|puzzle| self.progress.has_solved(puzzle)).count();
        let button = ui.button("puzzles", PuzzleCommand::List);
        Some(MenuEntry::counting(button, "puzzles-solved", solved, all().count()))
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.attempt.take().is_some()
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        self.attempt.as_ref().map(Attempt::shown)
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        match &self.attempt {
            Some(attempt) if attempt.stage == Stage::Trying => Ok(attempt.game().clone()),
            Some(attempt) if attempt.request().is_some() => Err(text("refused-not-your-turn")),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        if let (Some(attempt), Action::Place(point)) = (&mut self.attempt, action) {
            attempt.play(point)?;
            let is_solved = attempt.stage == Stage::Solved;
            self.progress.solved.extend(is_solved.then(|| attempt.puzzle.id()));
            cx.click();
            cx.vibrate(if is_solved { Haptic::GameOver } else { Haptic::Stone });
        }
        Ok(())
    }

    fn search(&self, _: &Context) -> Option<Search> {
        Some(Search { pauses: true, ..self.attempt.as_ref()?.request()?.into() })
    }

    fn apply(&mut self, answer: Answer, cx: &mut Context) -> Handled {
        if let (Some(attempt), Answer::Analysis(analysis)) = (&mut self.attempt, answer) {
            attempt.apply(analysis);
            cx.click();
        }
        Ok(())
    }

    fn files(&self) -> &'static [&'static str] {
        &["progress"]
    }

    fn load(&mut self, _: &str, bytes: &[u8], cx: &mut Context) -> Result<(), Damage> {
        let (progress, lessons) = stored::read(bytes)?;
        (self.progress, *cx.get_mut()) = (progress, Lessons::with_done(lessons));
        Ok(())
    }

    fn save(&self, _: &str, cx: &Context) -> Option<Vec<u8>> {
        Some(stored::write(&self.progress, cx.get::<Lessons>().done().clone()))
    }
}
