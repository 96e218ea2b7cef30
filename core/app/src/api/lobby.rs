use super::board::{Sketch, Status};
use super::controls::ButtonView;

/// An online game that has no board yet, or no longer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LobbyView {
    pub title: String,
    pub subtitle: Option<String>,
    pub status: Status,
    /// Show that something is going on.
    pub is_busy: bool,
    pub invitation: Option<InvitationView>,
    /// A picture, if there is nothing else to look at.
    pub banner: Option<Sketch>,
    pub choices: Vec<ButtonView>,
    /// For a browser to offer.
    pub open_in_app: Option<LinkView>,
}

/// The link that a friend needs.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct InvitationView {
    pub link: String,
    /// The link's QR code with its margin, row by row from the top. True is black.
    pub code: Vec<Vec<bool>>,
    pub code_label: String,
}

/// An address to open outside the app.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LinkView {
    pub label: String,
    pub url: String,
}
