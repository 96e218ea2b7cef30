use super::attempt::Attempt;
use super::progress::Progress;
use super::puzzle::Set;
use crate::runtime::{Command, Context, Handled};

#[derive(Clone, Debug, Default)]
pub(crate) struct Puzzles {
    pub(super) progress: Progress,
    /// It is shown in place of the list of sets.
    pub(super) attempt: Option<Attempt>,
}

#[derive(Clone)]
pub(super) enum PuzzleCommand {
    List,
    Open(Set, usize),
    Reveal,
    Retry,
}

impl Command for PuzzleCommand {
    type Feature = Puzzles;

    fn update(self, Puzzles { progress, attempt }: &mut Puzzles, cx: &mut Context) -> Handled {
        match self {
            Self::List => *attempt = None,
            Self::Open(set, index) => {
                *attempt = progress
                    .puzzles(set)
                    .get(index)
                    .map(|&it| Attempt::new(set, index, it.clone()));
            }
            Self::Reveal => attempt.iter_mut().for_each(Attempt::reveal),
            Self::Retry => attempt.iter_mut().for_each(Attempt::retry),
        }
        cx.feedback.pending = None;
        cx.open::<Puzzles>();
        Ok(())
    }
}
