use skillratings::Outcomes;

use super::attempt::{Attempt, Stage};
use super::progress::Progress;
use super::puzzle::Set;
use super::rated::Rated;
use super::training::Training;
use crate::api::Haptic;
use crate::runtime::{Command, Context, Handled, Prompt};
use crate::texts::text;

#[derive(Clone, Debug, Default)]
pub(crate) struct Puzzles {
    pub(super) progress: Progress,
    pub(super) training: Training,
    /// It is shown in place of the list.
    pub(super) open: Option<OpenPuzzle>,
    /// Whether Back leads from a puzzle to the list, and not home.
    pub(super) has_list: bool,
}

#[derive(Clone, Debug)]
pub(super) struct OpenPuzzle {
    pub(super) source: Source,
    pub(super) attempt: Attempt,
    /// Its answer has been shown, so solving it earns nothing.
    pub(super) was_revealed: bool,
    /// A rated puzzle has had its result, which changed the rating by this, if it counted.
    pub(super) result: Option<Option<i32>>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Source {
    Set(Set, usize),
    Rated(&'static Rated),
    /// The puzzle of this day.
    Daily(i64),
}

#[derive(Clone)]
pub(super) enum PuzzleCommand {
    List,
    Open(Source),
    NextRated,
    Hint,
    /// Asks first, if that would cost the day.
    AskToReveal,
    Reveal,
    Retry,
}

impl Source {
    pub(super) fn rated(self) -> Option<&'static Rated> {
        match self {
            Self::Set(..) => None,
            Self::Rated(rated) => Some(rated),
            Self::Daily(day) => Some(Rated::of_day(day)),
        }
    }
}

impl Command for PuzzleCommand {
    type Feature = Puzzles;

    fn update(self, puzzles: &mut Puzzles, cx: &mut Context) -> Handled {
        match (self, &mut puzzles.open) {
            (Self::List, _) => (puzzles.open, puzzles.has_list) = (None, true),
            (Self::Open(source), _) => puzzles.show(source, cx),
            (Self::NextRated, _) => puzzles.show(Source::Rated(puzzles.training.next()), cx),
            (_, None) => {}
            (Self::Hint, Some(open)) => {
                open.attempt.hint();
                puzzles.record(Outcomes::DRAW);
            }
            (
                Self::AskToReveal,
                Some(OpenPuzzle { source: Source::Daily(day), was_revealed: false, .. }),
            ) if !puzzles.training.has_solved_day(*day) => {
                cx.dialogs.ask(Prompt::warning(text("ask-reveal"), Self::Reveal));
            }
            (Self::AskToReveal | Self::Reveal, Some(open)) => {
                open.attempt.reveal();
                open.was_revealed = true;
                puzzles.training.reveal(open.attempt.puzzle.id(), cx.now.day());
                puzzles.record(Outcomes::LOSS);
            }
            (Self::Retry, Some(open)) => open.attempt.retry(),
        }
        cx.feedback.pending = None;
        cx.open::<Puzzles>();
        Ok(())
    }
}

impl Puzzles {
    fn show(&mut self, source: Source, cx: &Context) {
        let puzzle = match source {
            Source::Set(set, index) => self.progress.puzzles(set).get(index).copied(),
            _ => source.rated().map(|rated| &rated.puzzle),
        };
        self.has_list &= !cx.is_home();
        self.open = puzzle.map(|puzzle| OpenPuzzle {
            source,
            attempt: Attempt::new(puzzle.clone()),
            // A rated puzzle comes back only after others, to be solved from memory.
            was_revealed: !matches!(source, Source::Rated(_))
                && self.training.was_revealed(puzzle.id(), cx.now.day()),
            result: None,
        });
    }

    /// Draws the consequences of the stage that a move has led to.
    pub(super) fn follow_move(&mut self, cx: &mut Context) {
        let Some(open) = &self.open else { return };
        match (&open.attempt.stage, open.source) {
            (Stage::Refuted { .. }, _) => return self.record(Outcomes::LOSS),
            (Stage::Solved, _) if open.was_revealed => {}
            (Stage::Solved, Source::Set(..)) => {
                self.progress.solved.extend([open.attempt.puzzle.id()]);
            }
            (Stage::Solved, Source::Rated(_)) => self.record(Outcomes::WIN),
            (Stage::Solved, Source::Daily(day)) => self.training.solve_day(day),
            _ => return,
        }
        cx.vibrate(Haptic::GameOver);
    }

    /// A rated puzzle's result is the first thing to happen: the five, a hint, which is half, or else a wrong move or the answer.
    fn record(&mut self, outcome: Outcomes) {
        if let Some(OpenPuzzle { source: Source::Rated(rated), result: result @ None, .. }) =
            &mut self.open
        {
            *result = Some(self.training.record(rated, outcome));
        }
    }
}
