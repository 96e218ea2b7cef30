//! The places that a user can be in.

/// A page of the app. Its code is in `pages/`, and whatever it remembers is in `app::Pages`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    /// A game on this device, or the options of a new one.
    Play,
    OnlineGame,
    OnlineList,
    /// The options of an invitation.
    OnlineOptions,
    Lessons,
    Puzzles,
    Review,
    Analysis,
    Library,
    Rating,
    Import,
    Backup,
    Settings,
    About,
    /// One licence notice, by its place in the list.
    Notice(usize),
}
