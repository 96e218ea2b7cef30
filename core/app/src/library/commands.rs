use super::files::{Files, LibraryPage};
use super::import::{Arrival, Import};
use crate::api::Effect;
use crate::game::LibraryGame;
use crate::runtime::{Command, Context, Handled, Prompt, Request};
use crate::texts::text;

/// The finished games, and the records that come in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) files: Files,
    /// It may come before the saves have been read, and then waits here.
    pub(super) arrival: Option<Arrival>,
    /// It is shown in place of the list.
    pub(super) import: Option<Import>,
}

#[derive(Clone)]
pub(crate) enum LibraryCommand {
    Open,
    Newer,
    Older,
    Ask(Effect),
    Show(Box<Import>),
    Add(LibraryGame),
    /// With the key of the question.
    AskToDelete(u32, &'static str),
    Delete(u32),
}

impl Library {
    pub(super) fn show_list(&mut self, cx: &mut Context) {
        (self.files.page, self.import) = (Some(LibraryPage::default()), None);
        cx.open::<Self>();
    }
}

impl Command for LibraryCommand {
    type Feature = Library;

    fn update(self, library: &mut Library, cx: &mut Context) -> Handled {
        match self {
            Self::Open => library.show_list(cx),
            Self::Newer => library.files.page.iter_mut().for_each(LibraryPage::turn_to_newer),
            Self::Older => library.files.page.iter_mut().for_each(LibraryPage::turn_to_older),
            Self::Ask(effect) => cx.effects.push(effect),
            Self::Show(import) => library.import = Some(*import),
            Self::Add(game) => {
                library.files.add(game.clone());
                library.show_list(cx);
                cx.requests.push(Request::Review(game, None));
            }
            Self::AskToDelete(number, key) => {
                cx.dialogs.ask(Prompt::warning(text(key), Self::Delete(number)));
            }
            Self::Delete(number) => {
                library.files.delete(number);
                cx.open::<Library>();
            }
        }
        Ok(())
    }
}
