//! The places that a user can be in.

/// A page of the app. Its code is in `pages/`, and its state is in `app::Pages`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Home,
    /// A game on this device, or the options of a new one.
    Play,
    OnlineGame,
    OnlineList,
    /// The options screen for inviting someone to an online game.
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
    /// The licence notice with this index in the About page's list.
    Notice(usize),
}
