use super::state::LibraryPage;
use crate::api::Effect;
use crate::messages::{LibraryMessage, Message, ReviewMessage};
use crate::page::Page;
use crate::runtime::{Context, Prompt};
use crate::stores::library::Library;
use crate::texts::{Text, text};

impl LibraryPage {
    pub(crate) fn update(
        &mut self,
        message: LibraryMessage,
        library: &mut Library,
        cx: &mut Context,
    ) {
        match message {
            LibraryMessage::Open => {
                *self = Self::default();
                library.forget_fetched();
                cx.open(Page::Library);
            }
            LibraryMessage::TurnPage(skipped) => {
                self.skipped = skipped;
                self.last_row = None;
            }
            LibraryMessage::Paste => cx.effects.push(Effect::Paste),
            LibraryMessage::PickFile => cx.effects.push(Effect::PickFile),
            LibraryMessage::Review { row, game } => {
                self.last_row = Some(row);
                cx.send(ReviewMessage::Open(game));
            }
            LibraryMessage::ShowFilter => {
                self.is_filtering = true;
                self.last_row = None;
            }
            LibraryMessage::ShowGames => self.is_filtering = false,
            LibraryMessage::Filter(filter) => {
                self.filter = filter;
                self.skipped = 0;
            }
            LibraryMessage::AskForName => {
                cx.dialogs.ask(Prompt::prose(
                    text("ask-name"),
                    self.filter.name.clone(),
                    read_name,
                ));
            }
            LibraryMessage::FilterByName(name) => {
                self.filter.name = name;
                self.skipped = 0;
            }
            LibraryMessage::AskToDeleteReviewed(id) => {
                let delete = LibraryMessage::DeleteReviewed(id);
                cx.dialogs.ask(Prompt::warning(text("ask-delete"), delete));
            }
            LibraryMessage::DeleteReviewed(id) => {
                library.delete(id);
                cx.close_page();
            }
            LibraryMessage::AskToDeleteUnreadable(number) => {
                let delete = LibraryMessage::Delete([number].into());
                cx.dialogs.ask(Prompt::warning(text("ask-delete-unreadable"), delete));
            }
            LibraryMessage::AskToDelete(numbers) => {
                let question = text("ask-delete-games").with("games", numbers.len());
                cx.dialogs.ask(Prompt::warning(question, LibraryMessage::Delete(numbers)));
            }
            LibraryMessage::Delete(numbers) => {
                library.deletions.add(&numbers);
                self.is_filtering = false;
            }
            LibraryMessage::StopDeleting => library.deletions.stop(),
        }
    }
}

fn read_name(typed: &str) -> Result<Message, Text> {
    Ok(LibraryMessage::FilterByName(typed.into()).into())
}
