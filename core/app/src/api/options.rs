use super::board::Sketch;
use super::controls::{ButtonView, OptionGroup, Selectable};
use super::menu::{Fact, MenuEntry, MenuSection};

/// The choices before a new game, or before a record is imported.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct OptionsView {
    pub title: String,
    /// What to say before the choices.
    pub intro: Option<Fact>,
    pub groups: Vec<OptionGroup>,
    /// They follow the groups.
    pub steppers: Vec<StepperView>,
    pub start: ButtonView,
    /// A whole board, to show above all the rest.
    pub picture: Option<Sketch>,
    /// They come before the groups.
    pub entries: Vec<MenuEntry>,
}

/// A number, with a button each way.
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
    /// They follow the groups.
    pub sections: Vec<MenuSection>,
}
