/// News for a user who is out of the app. A shell withdraws them all when it comes into sight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
pub struct LocalNotification {
    pub title: String,
    pub body: String,
    /// A tap sends this as a record. A later notification with the same one takes its place.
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
    /// There is a game, and no clock is running, so it is time to ask for leave to notify, if that has not been done.
    pub asks_leave: bool,
    /// The last refresh has yet to end.
    pub is_busy: bool,
    /// The user has just left a game that may have news at any moment. A shell keeps its network
    /// for as long as this holds, if its system allows.
    pub is_listening: bool,
}
