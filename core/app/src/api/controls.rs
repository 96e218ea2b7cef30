use crate::texts::text;

/// A button. The core refuses a press of one that the view lacks, or has disabled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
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
pub struct OptionGroup {
    pub heading: String,
    pub values: Vec<Selectable>,
}

/// A question, or an alert, which has no second button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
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

/// A line for an address, a link or a point, all of which take Latin letters, or else a name or prose.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Field {
    pub label: String,
    /// What it starts with.
    pub text: String,
    /// It takes any language, and several lines.
    pub is_prose: bool,
    /// It takes any language, on one line.
    pub is_name: bool,
}

impl ButtonView {
    pub(crate) fn leading(self) -> Self {
        Self { leads: true, ..self }
    }

    pub(crate) fn enabled_if(self, enabled: bool) -> Self {
        Self { enabled: self.enabled && enabled, ..self }
    }
}

impl Selectable {
    pub(crate) fn new(button: ButtonView, selected: bool) -> Self {
        Self { about: text(button.id.clone()).attribute("about"), button, selected }
    }
}

impl OptionGroup {
    /// Nothing, if there is nothing to choose.
    pub(crate) fn of(heading: &'static str, values: Vec<Selectable>) -> Option<Self> {
        (!values.is_empty()).then(|| Self { heading: text(heading).say(), values })
    }
}
