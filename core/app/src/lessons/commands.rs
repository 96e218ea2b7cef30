use std::collections::BTreeSet;

use super::lesson::Reading;
use crate::runtime::{Command, Context, Handled};

#[derive(Clone, Debug, Default)]
pub(crate) struct Lessons {
    /// By name.
    pub(super) done: BTreeSet<String>,
    /// It is shown in place of the list.
    pub(super) reading: Option<Reading>,
}

/// Opens the lesson in this place, or else the list.
#[derive(Clone)]
pub(super) struct Open(pub(super) Option<usize>);

impl Command for Open {
    type Feature = Lessons;

    fn update(self, lessons: &mut Lessons, cx: &mut Context) -> Handled {
        (lessons.reading, cx.feedback.pending) = (self.0.and_then(Reading::open), None);
        cx.open::<Lessons>();
        Ok(())
    }
}
