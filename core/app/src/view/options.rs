use gomoku_rules::{Opening, Settings};

use super::{ButtonView, OptionGroup, Selectable};
use crate::command::{Command, Pick};
use crate::options::{Mode, Options};
use crate::texts::{side_name, text};

/// The new-game screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct OptionsView {
    pub title: String,
    pub groups: Vec<OptionGroup>,
    pub start: ButtonView,
}

impl OptionsView {
    pub(crate) fn of(draft: Options) -> Self {
        let value = |pick: Pick| {
            let result = pick.applied_to(draft);
            let button = ButtonView::labelled(Command::Pick(pick), label(pick, draft.mode()));
            Selectable::new(button.enabled_if(result.is_some()), result == Some(draft))
        };
        let group = |(heading, picks): (&str, Vec<Pick>)| OptionGroup {
            heading: text(heading).say(),
            values: picks.into_iter().map(value).collect(),
        };
        Self {
            title: text(draft.mode().name()).say(),
            groups: Pick::groups(draft.mode()).into_iter().map(group).collect(),
            start: ButtonView::of(Command::Start),
        }
    }
}

pub(super) fn label(pick: Pick, mode: Mode) -> String {
    match pick {
        Pick::Size(size) => text("board-size").with("lines", size.lines()).say(),
        Pick::Starter(side) => side_name(mode, side),
        Pick::Level(_) | Pick::Rule(_) | Pick::Opening(_) => text(&Command::Pick(pick).id()).say(),
    }
}

/// A game's settings in one line.
pub(super) fn setup(settings: Settings, mode: Mode) -> String {
    let key = if settings.opening() == Opening::Standard { "setup" } else { "setup-with-opening" };
    (text(key).with("size", label(Pick::Size(settings.size()), mode)))
        .with("rule", label(Pick::Rule(settings.rule()), mode))
        .with("opening", label(Pick::Opening(settings.opening()), mode))
        .say()
}
