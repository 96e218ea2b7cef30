use super::catalogue::GameId;
use super::files::Files;
use super::filter::Filter;
use crate::api::Effect;
use crate::game::LibraryGame;
use crate::runtime::{Command, Context, Handled, Prompt, Request};
use crate::texts::text;

/// The finished games.
#[derive(Clone, Debug, Default)]
pub(crate) struct Library {
    pub(super) files: Files,
    pub(super) filter: Filter,
    /// The filter's choices are shown in place of the list.
    pub(super) is_filtering: bool,
    /// How many games come before the page's first.
    pub(super) skipped: usize,
    /// The game that was opened last.
    pub(super) place: Option<GameId>,
}

#[derive(Clone)]
pub(crate) enum LibraryCommand {
    Open,
    Turn(usize),
    Ask(Effect),
    Review(GameId, LibraryGame),
    ShowFilter(bool),
    Filter(Filter),
    AskForName,
    Name(String),
    /// With the key of the question.
    AskToDelete(Box<Self>, &'static str),
    Delete(LibraryGame),
    DeleteUnreadable(u32),
}

impl LibraryCommand {
    pub(crate) fn ask_to_delete(game: LibraryGame) -> Self {
        Self::AskToDelete(Self::Delete(game).into(), "ask-delete")
    }
}

impl Command for LibraryCommand {
    type Feature = Library;

    fn update(self, library: &mut Library, cx: &mut Context) -> Handled {
        match self {
            Self::Open => {
                *library =
                    Library { files: std::mem::take(&mut library.files), ..Library::default() };
                library.files.catalogue.try_again();
                library.files.read_all();
                cx.open::<Library>();
            }
            Self::Turn(skipped) => (library.skipped, library.place) = (skipped, None),
            Self::Ask(effect) => cx.effects.push(effect),
            Self::Review(id, game) => {
                library.place = Some(id);
                cx.requests.push(Request::Review(game, true));
            }
            Self::ShowFilter(is_filtering) => {
                (library.is_filtering, library.place) = (is_filtering, None);
            }
            Self::Filter(filter) => (library.filter, library.skipped) = (filter, 0),
            Self::AskForName => {
                let read = |name: &str| Ok(Self::Name(name.into()).into());
                cx.dialogs.ask(Prompt::prose(text("ask-name"), library.filter.name.clone(), read));
            }
            Self::Name(name) => (library.filter.name, library.skipped) = (name, 0),
            Self::AskToDelete(delete, key) => cx.dialogs.ask(Prompt::warning(text(key), *delete)),
            Self::Delete(game) => {
                library.files.delete(game);
                cx.close_page();
            }
            Self::DeleteUnreadable(number) => library.files.delete_unreadable(number),
        }
        Ok(())
    }
}
