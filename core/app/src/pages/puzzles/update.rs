use gomoku_coach::Stage;
use gomoku_rules::Action;
use skillratings::Outcomes;

use super::state::{OpenPuzzle, PuzzlesPage};
use crate::api::Haptic;
use crate::messages::{PuzzleMessage, PuzzleSource};
use crate::page::Page;
use crate::runtime::{Answer, Context, Handled, Prompt};
use crate::stores::progress::{Progress, Training};
use crate::texts::text;

impl PuzzlesPage {
    pub(crate) fn update(
        &mut self,
        message: PuzzleMessage,
        progress: &Progress,
        training: &mut Training,
        cx: &mut Context,
    ) {
        match (message, &mut self.open) {
            (PuzzleMessage::List, _) => {
                self.open = None;
                self.has_list = true;
            }
            (PuzzleMessage::Open(source), _) => self.show(source, progress, training, cx),
            (PuzzleMessage::NextRated, _) => {
                self.show(PuzzleSource::Rated(training.next()), progress, training, cx);
            }
            (_, None) => {}
            (PuzzleMessage::Hint, Some(open)) => {
                open.exercise.hint();
                open.record(Outcomes::DRAW, training);
            }
            (PuzzleMessage::AskToReveal, Some(open)) if open.can_earn_day(training) => {
                cx.dialogs.ask(Prompt::warning(text("ask-reveal"), PuzzleMessage::Reveal));
            }
            (PuzzleMessage::AskToReveal | PuzzleMessage::Reveal, Some(open)) => {
                open.exercise.reveal();
                open.was_revealed = true;
                training.reveal(open.puzzle.id(), cx.now.day());
                open.record(Outcomes::LOSS, training);
            }
            (PuzzleMessage::Retry, Some(open)) => open.exercise.retry(),
        }
        cx.feedback.pending = None;
        cx.open(Page::Puzzles);
    }

    fn show(
        &mut self,
        source: PuzzleSource,
        progress: &Progress,
        training: &Training,
        cx: &Context,
    ) {
        if cx.is_showing(Page::Home) {
            self.has_list = false;
        }
        let puzzle = match source {
            PuzzleSource::Set(set, index) => progress.puzzles(set).get(index).copied(),
            _ => source.rated().map(|rated| &rated.puzzle),
        };
        // A rated puzzle whose answer was shown comes back only after several others, so solving
        // it then is a real test of memory.
        let is_rated = matches!(source, PuzzleSource::Rated(_));
        self.open = puzzle.map(|puzzle| OpenPuzzle {
            source,
            puzzle: puzzle.clone(),
            exercise: puzzle.exercise(),
            was_revealed: !is_rated && training.was_revealed(puzzle.id(), cx.now.day()),
            has_result: false,
            rating_change: None,
        });
    }

    pub(crate) fn play(
        &mut self,
        action: Action,
        progress: &mut Progress,
        training: &mut Training,
        cx: &mut Context,
    ) -> Handled {
        let Some(open) = &mut self.open else { return Ok(()) };
        let Action::Place(point) = action else { return Ok(()) };
        open.exercise.play(point)?;
        cx.click();
        if open.exercise.stage != Stage::Solved {
            cx.vibrate(Haptic::Stone);
        }
        open.follow_move(progress, training, cx);
        Ok(())
    }

    pub(crate) fn take_answer(
        &mut self,
        answer: Answer,
        progress: &mut Progress,
        training: &mut Training,
        cx: &mut Context,
    ) {
        let Some(open) = &mut self.open else { return };
        let Answer::Analysis(analysis) = answer else { return };
        let stones_before = open.exercise.shown().board().stone_count();
        open.exercise.apply(&analysis);
        if open.exercise.shown().board().stone_count() > stones_before {
            cx.click();
        }
        open.follow_move(progress, training, cx);
    }
}

impl OpenPuzzle {
    /// Whether it is a day's puzzle, and solving it would still add to the streak.
    fn can_earn_day(&self, training: &Training) -> bool {
        match self.source {
            PuzzleSource::Daily(day) => !self.was_revealed && !training.has_solved_day(day),
            _ => false,
        }
    }

    /// Notes a puzzle that the last move has failed or solved.
    fn follow_move(&mut self, progress: &mut Progress, training: &mut Training, cx: &mut Context) {
        if matches!(self.exercise.stage, Stage::Refuted { .. }) {
            self.record(Outcomes::LOSS, training);
        }
        if self.exercise.stage != Stage::Solved {
            return;
        }
        cx.vibrate(Haptic::GameOver);
        if self.was_revealed {
            return;
        }
        match self.source {
            PuzzleSource::Set(..) => {
                progress.solved.insert(self.puzzle.id());
            }
            PuzzleSource::Rated(_) => self.record(Outcomes::WIN, training),
            PuzzleSource::Daily(day) => training.solve_day(day),
        }
    }

    /// Only a rated puzzle's first outcome counts. Solving it is a win, asking for a hint is a draw,
    /// and a wrong move or asking for the answer is a loss.
    fn record(&mut self, outcome: Outcomes, training: &mut Training) {
        if let PuzzleSource::Rated(rated) = self.source
            && !self.has_result
        {
            self.has_result = true;
            self.rating_change = training.record(rated, outcome);
        }
    }
}
