//! The guide: lessons that the reader plays.

mod chapters;
mod commands;
mod lesson;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeSet;

use gomoku_rules::{Action, Game, WinRule};

use self::chapters::Lesson;
pub(crate) use self::commands::Lessons;
use self::commands::Open;
use self::lesson::{Try, lessons};
use crate::api::{Haptic, MenuEntry, Screen};
use crate::runtime::{Context, Feature, Handled, Ui};
use crate::settings::Preferences;
use crate::texts::{Refusal, text};

impl Lessons {
    pub(crate) fn with_done(done: BTreeSet<String>) -> Self {
        Self { done, reading: None }
    }

    pub(crate) fn done(&self) -> &BTreeSet<String> {
        &self.done
    }

    fn shown(&self, cx: &Context) -> impl Iterator<Item = &'static Lesson> + Clone {
        let is_renju = |lesson: &Lesson| lesson.rule == WinRule::Renju;
        let has_asked = cx.get::<Preferences>().plays_renju()
            || lessons().any(|it| is_renju(it) && self.done.contains(it.name));
        lessons().filter(move |it| has_asked || !is_renju(it))
    }
}

impl Feature for Lessons {
    fn view(&self, ui: &Ui) -> Screen {
        match &self.reading {
            Some(reading) => {
                Screen::Study { study: view::board(reading, self.shown(ui).count(), ui) }
            }
            None => Screen::Menu { menu: view::list(self, ui) },
        }
    }

    fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
        let done = self.shown(ui).filter(|lesson| self.done.contains(lesson.name)).count();
        Some(MenuEntry::counting(
            ui.button("learn", Open(None)),
            "lessons-done",
            done,
            self.shown(ui).count(),
        ))
    }

    fn back(&mut self, _: &mut Context) -> bool {
        self.reading.take().is_some()
    }

    fn shown_game(&self, _: &Context) -> Option<Game> {
        Some(self.reading.as_ref()?.game.clone())
    }

    fn playable_game(&self) -> Result<Game, Refusal> {
        let open = self.reading.as_ref().filter(|reading| reading.outcome != Some(Try::Right));
        Ok(open.ok_or(text("refused-only-to-look-at"))?.game.clone())
    }

    fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        let Some(reading) = &mut self.reading else { return Ok(()) };
        reading.play(action)?;
        let is_right = reading.outcome == Some(Try::Right);
        if is_right {
            self.done.insert(reading.lesson.name.into());
            cx.click();
        }
        cx.vibrate(if is_right { Haptic::Stone } else { Haptic::Refusal });
        Ok(())
    }
}
