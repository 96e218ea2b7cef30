use gomoku_online::BadAddress;
use gomoku_rules::Point;

use super::status::sentences;
use super::{ButtonView, telling};
use crate::command::Command;
use crate::form::{Form, Objection, Wants};
use crate::prompt::Prompt;
use crate::saves::{Damage, Slot};
use crate::table::Score;
use crate::texts::{Text, excerpt, side_name, text};

/// A question, or an alert, which has no second button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Dialog {
    pub title: String,
    pub message: String,
    /// With a field, accepting sends its text and not a press.
    pub field: Option<Field>,
    pub accept: ButtonView,
    pub decline: Option<ButtonView>,
    /// Accepting loses something.
    pub is_destructive: bool,
}

/// A line for an address, a link or a point, all of which take Latin letters.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Field {
    pub label: String,
    /// What it starts with.
    pub text: String,
}

impl Dialog {
    pub(crate) fn of(prompt: &Prompt, score_at_stake: Option<Score>) -> Self {
        let about = |key, slot: &Slot| text(key).with("slot", slot.name());
        let message = match prompt {
            Prompt::Replace(options) => text("ask-replace").with("mode", options.mode().name()),
            Prompt::Retry(_) => text("ask-retry"),
            Prompt::ReplaceScore(_) => text("ask-replace-score"),
            Prompt::Resign(mode, side) => text("ask-resign").side(*mode, *side),
            Prompt::OfferDraw(mode, side) => {
                text("ask-draw").side(*mode, *side).with("rival", side_name(*mode, side.other()))
            }
            Prompt::Delete(_) => text("ask-delete"),
            Prompt::DeleteUnreadable(_) => text("ask-delete-unreadable"),
            Prompt::OnlineBegun => text("ask-online-begun"),
            Prompt::LeaveOnline(..) => text("ask-leave-online"),
            Prompt::Form(form) => match form.wants {
                Wants::Server => text("ask-server"),
                Wants::ServerFor(_) => text("ask-first-server"),
                Wants::Invitation => text("ask-invitation"),
                Wants::Point(size) => (text("ask-move").with("lines", size.lines()))
                    .with("column", Point::new(size.lines() - 1, 0).column_letter().to_string()),
            },
            Prompt::BadInvitation(fault) => {
                text("alert-invitation").with("cause", sentence(*fault))
            }
            Prompt::BadRecord(fault) => text("alert-record").with("cause", fault.sentence()),
            Prompt::Unkept(cause) => about("alert-unsaved", &Slot::Library).cause(cause),
            Prompt::Copied => text("alert-copied"),
            Prompt::Unshared(cause) => text("alert-unshared").cause(cause),
            Prompt::SetAside(slot, damage) => match cause(damage) {
                Some(cause) => about("alert-damaged", slot).with("cause", cause.say()),
                None => about("alert-newer", slot),
            },
            Prompt::Locked(slot, cause) => about("alert-locked", slot).cause(cause),
            Prompt::Unsaved(slot, cause) => about("alert-unsaved", slot).cause(cause),
            Prompt::Fault => text("alert-fault"),
        };
        let yes = message.attribute("yes").unwrap_or_else(|| text("okay").say());
        let form = if let Prompt::Form(form) = prompt { Some(form) } else { None };
        let field = |form: &Form| {
            Some(Field { label: message.attribute("field")?, text: form.text.clone() })
        };
        let fault = form.and_then(|form| form.objection).map(|objection| match objection {
            Objection::Address(fault) => sentence(fault),
            Objection::NotAPoint => text("not-a-point").say(),
        });
        let score = score_at_stake.map(|Score { wins: [one, two], .. }| {
            text("score-at-stake").with("one", one).with("two", two).say()
        });
        let mut words =
            sentences([fault.or_else(|| message.attribute("about")), score]).unwrap_or_default();
        words.extend(form.is_some_and(|form| form.is_repeat).then_some(telling::UNHEARD_CHANGE));
        Self {
            title: message.say(),
            message: words,
            field: form.and_then(field),
            accept: ButtonView::labelled(Command::Yes, yes),
            decline: message.attribute("no").map(|no| ButtonView::labelled(Command::No, no)),
            is_destructive: prompt.is_destructive(),
        }
    }
}

fn sentence(fault: BadAddress) -> String {
    text(match fault {
        BadAddress::NotLocal => "address-not-local",
        BadAddress::NotAnInvitation => "address-not-invitation",
        _ => "address-garbled",
    })
    .say()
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
