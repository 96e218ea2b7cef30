use super::board::Sketch;
use super::controls::{ButtonView, OptionGroup, Selectable};
use super::menu::{Fact, MenuEntry, MenuSection};

/// The choices before a new game, or before a record is imported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct OptionsView {
    pub title: String,
    /// An introduction, shown before the choices.
    pub intro: Option<Fact>,
    pub groups: Vec<OptionGroup>,
    /// Numeric options, shown after `groups`.
    pub steppers: Vec<StepperView>,
    pub start: ButtonView,
    /// A picture of a whole board, shown at the top of the screen.
    pub picture: Option<Sketch>,
    /// Rows that can be pressed, shown before `groups`.
    pub entries: Vec<MenuEntry>,
}

/// A number, with buttons to decrease and increase it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct StepperView {
    pub label: String,
    pub value: String,
    pub less: ButtonView,
    pub more: ButtonView,
}

/// The user's settings.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct SettingsView {
    pub title: String,
    pub switches: Vec<Selectable>,
    pub groups: Vec<OptionGroup>,
    /// Further sections, shown after `groups`.
    pub sections: Vec<MenuSection>,
}
