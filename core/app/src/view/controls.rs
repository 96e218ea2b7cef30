use crate::command::Command;
use crate::texts::text;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ButtonView {
    /// What to send in a press. It is also the button's name in scenarios.
    pub id: String,
    pub label: String,
    pub enabled: bool,
    /// It leads onward, so it is to be stressed among its neighbours.
    pub leads: bool,
}

/// A switch, or one value of an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Selectable {
    pub button: ButtonView,
    /// A line that explains it.
    pub about: Option<String>,
    pub selected: bool,
}

/// The values of one option. Exactly one is selected.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct OptionGroup {
    pub heading: String,
    pub values: Vec<Selectable>,
}

impl ButtonView {
    /// A button with the message that is named after its id.
    pub(crate) fn of(command: Command) -> Self {
        Self::labelled(command, text(&command.id()).say())
    }

    pub(crate) fn labelled(command: Command, label: String) -> Self {
        Self { id: command.id(), label, enabled: true, leads: false }
    }

    pub(crate) fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Selectable {
    pub(crate) fn new(button: ButtonView, selected: bool) -> Self {
        Self { about: text(&button.id).attribute("about"), button, selected }
    }
}
