//! Handing each message to its page, with the stores that the page needs.

use super::model::Model;
use crate::messages::Message;
use crate::pages::settings;
use crate::runtime::Handled;

impl Model {
    pub(super) fn update(&mut self, message: Message) -> Handled {
        let Self { stores, pages, cx } = self;
        match message {
            Message::Back => self.back(),
            Message::Open(page) => cx.open_over(page),
            Message::Alert(words) => cx.dialogs.alert(words),
            Message::AnswerDialog { agrees } => self.answer_dialog(agrees)?,
            Message::Board(message) => self.update_board(message)?,
            Message::Play(message) => pages.play.update(
                message,
                &mut stores.local_games,
                &mut stores.settings,
                &mut stores.ladder,
                cx,
            )?,
            Message::Online(message) => {
                pages.online.update(message, &mut stores.online, &mut stores.settings, cx);
            }
            Message::Lesson(message) => pages.lessons.update(message, cx),
            Message::Puzzle(message) => {
                pages.puzzles.update(message, &stores.progress, &mut stores.training, cx);
            }
            Message::Review(message) => {
                pages.review.update(message, &stores.ladder, &mut stores.library, cx)?;
            }
            Message::Analysis(message) => pages.analysis.update(
                message,
                &mut stores.boards,
                &mut stores.local_games,
                &stores.settings,
                cx,
            )?,
            Message::Library(message) => pages.library.update(message, &mut stores.library, cx),
            Message::Import(message) => pages.import.update(message, cx)?,
            Message::Backup(message) => pages.backup.update(message, cx),
            Message::Settings(message) => settings::update(message, &mut stores.settings, cx),
        }
        Ok(())
    }

    /// Carries out the messages that pages have queued with `Context::send`, oldest first.
    pub(super) fn deliver_sent(&mut self) -> Handled {
        while let Some(message) = self.cx.sent.pop_front() {
            self.update(message)?;
        }
        Ok(())
    }

    fn answer_dialog(&mut self, agrees: bool) -> Handled {
        let on_yes = self.cx.dialogs.close();
        if !agrees {
            return Ok(());
        }
        self.cx.feedback.clear();
        match on_yes {
            Some(message) => self.update(message),
            None => Ok(()),
        }
    }
}
