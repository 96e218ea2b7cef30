use gomoku_rules::{Action, Game};

use super::reading::{Reading, Try};
use crate::api::Haptic;
use crate::messages::LessonMessage;
use crate::page::Page;
use crate::runtime::{Context, Handled};
use crate::stores::progress::Progress;
use crate::texts::{Refusal, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct LessonsPage {
    /// The open lesson. If there is none, the page shows the list of lessons.
    pub(super) reading: Option<Reading>,
}

impl LessonsPage {
    pub(crate) fn update(&mut self, message: LessonMessage, cx: &mut Context) {
        self.reading = match message {
            LessonMessage::List => None,
            LessonMessage::Open(index) => Reading::open(index),
        };
        cx.feedback.pending = None;
        cx.open(Page::Lessons);
    }

    /// Goes back from a lesson to the list. Returns whether a lesson was open.
    pub(crate) fn back(&mut self) -> bool {
        self.reading.take().is_some()
    }

    pub(crate) fn shown_game(&self) -> Option<Game> {
        Some(self.reading.as_ref()?.game.clone())
    }

    pub(crate) fn playable_game(&self) -> Result<Game, Refusal> {
        match &self.reading {
            Some(reading) if reading.outcome != Some(Try::Right) => Ok(reading.game.clone()),
            _ => Err(text("refused-only-to-look-at")),
        }
    }

    pub(crate) fn play(
        &mut self,
        action: Action,
        progress: &mut Progress,
        cx: &mut Context,
    ) -> Handled {
        let Some(reading) = &mut self.reading else { return Ok(()) };
        reading.play(action)?;
        if reading.outcome == Some(Try::Right) {
            progress.lessons_done.insert(reading.lesson.name.into());
            cx.click();
            cx.vibrate(Haptic::Stone);
        } else {
            cx.vibrate(Haptic::Refusal);
        }
        Ok(())
    }
}
