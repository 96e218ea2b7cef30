/// A system notification for a user who is not in the app. A shell removes all of its notifications
/// when the app becomes visible.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LocalNotification {
    pub title: String,
    pub body: String,
    /// The link to send as `Event::Record` when the notification is tapped. A later notification
    /// with the same link replaces this one.
    pub link: String,
}

/// While a view has this, a shell sends [`Event::Refresh`](super::Event::Refresh) from the
/// background, as often as its system allows.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct BackgroundRefresh {
    /// What the system's settings call these notifications.
    pub name: String,
    /// Whether to ask for permission to show notifications now, if the shell has not asked before.
    /// It is set when the user has an online game and no clock is running.
    pub asks_leave: bool,
    /// Whether the last refresh is still in progress.
    pub is_busy: bool,
    /// Whether the app has just gone into the background during a game that may change at any
    /// moment. While this is set, a shell keeps its network access, if its system allows.
    pub is_listening: bool,
}
