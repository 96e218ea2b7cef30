use super::board::{Sketch, Status};
use super::controls::ButtonView;

/// The screen for an online game that has no board to show, because it has not begun, was called
/// off or is no longer available.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LobbyView {
    pub title: String,
    pub subtitle: Option<String>,
    pub status: Status,
    /// Whether to show a progress indicator.
    pub is_busy: bool,
    pub invitation: Option<InvitationView>,
    /// A decorative picture, for when the screen would otherwise be empty.
    pub banner: Option<Sketch>,
    pub choices: Vec<ButtonView>,
    /// A link that opens this game in the native app, for a browser to show.
    pub open_in_app: Option<LinkView>,
}

/// The invitation link to send to a friend.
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
