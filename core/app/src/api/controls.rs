use crate::texts::text;

/// A button. The core refuses a press of one that the view lacks, or has disabled.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct ButtonView {
    /// The id to send in `Event::Press`. It is also the button's name in test scenarios.
    pub id: String,
    pub label: String,
    pub enabled: bool,
    /// Whether this is the primary button of its group, which a shell should emphasise.
    pub leads: bool,
}

/// A switch, or one value of an option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Selectable {
    pub button: ButtonView,
    /// A line of explanation to show with the button.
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

/// A dialog: either a question, or an alert, which has no `decline` button.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Dialog {
    pub title: String,
    pub message: String,
    /// A text field. If there is one, accepting sends `Event::Entered` instead of `Event::Press`.
    pub field: Option<Field>,
    pub accept: ButtonView,
    pub decline: Option<ButtonView>,
    /// Whether accepting deletes or discards something.
    pub is_destructive: bool,
}

/// A dialog's text field. Unless `is_prose` or `is_name` is set, it takes one line of Latin
/// characters: an address, a link or a point.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct Field {
    pub label: String,
    /// The field's initial text.
    pub text: String,
    /// Whether the field takes several lines of text in any language.
    pub is_prose: bool,
    /// Whether the field takes one line of text in any language.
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
    /// A group under the text `heading`, or `None` if `values` is empty.
    pub(crate) fn of(heading: &'static str, values: Vec<Selectable>) -> Option<Self> {
        (!values.is_empty()).then(|| Self { heading: text(heading).say(), values })
    }
}
