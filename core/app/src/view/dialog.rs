use super::ButtonView;
use crate::command::Command;
use crate::prompt::Prompt;
use crate::saves::{Damage, Slot};
use crate::texts::{Text, excerpt, side_name, text};

/// A question, or an alert, which has no second button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
pub struct Dialog {
    pub title: String,
    pub message: String,
    pub accept: ButtonView,
    pub decline: Option<ButtonView>,
}

impl Dialog {
    pub(crate) fn of(prompt: &Prompt) -> Self {
        let about = |key, slot: &Slot| text(key).with("slot", slot.name());
        let message = match prompt {
            Prompt::Replace(options) => text("ask-replace").with("mode", options.mode().name()),
            Prompt::Retry(_) => text("ask-retry"),
            Prompt::ReplaceScore(_) => text("ask-replace-score"),
            Prompt::Resign(mode, side) => text("ask-resign").side(*mode, *side),
            Prompt::OfferDraw(mode, side) => {
                text("ask-draw").side(*mode, *side).with("other", side_name(*mode, side.other()))
            }
            Prompt::Delete(_) => text("ask-delete"),
            Prompt::BadRecord(fault) => text("alert-record").with("cause", fault.sentence()),
            Prompt::Unkept(cause) => about("alert-unsaved", &Slot::Library).with("cause", cause),
            Prompt::Unshared(cause) => text("alert-unshared").with("cause", cause),
            Prompt::SetAside(slot, damage) => match cause(damage) {
                Some(cause) => about("alert-damaged", slot).with("cause", cause.say()),
                None => about("alert-newer", slot),
            },
            Prompt::Locked(slot, cause) => about("alert-locked", slot).with("cause", cause),
            Prompt::Unsaved(slot, cause) => about("alert-unsaved", slot).with("cause", cause),
            Prompt::Fault => text("alert-fault"),
        };
        let yes = message.attribute("yes").unwrap_or_else(|| text("okay").say());
        Self {
            title: message.say(),
            message: message.attribute("about").unwrap_or_default(),
            accept: ButtonView::labelled(Command::Yes, yes),
            decline: message.attribute("no").map(|no| ButtonView::labelled(Command::No, no)),
        }
    }
}

/// What is wrong with a save. Nothing is wrong with one from a newer version.
pub(super) fn cause(damage: &Damage) -> Option<Text<'static>> {
    match damage {
        Damage::Newer => None,
        Damage::TooLarge => Some(text("damage-too-large")),
        Damage::Garbled => Some(text("damage-garbled")),
        Damage::Value(value) => Some(text("damage-value").with("value", excerpt(value))),
        Damage::Move(number) => Some(text("damage-move").with("number", *number)),
    }
}
