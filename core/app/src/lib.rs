//! The game session and the state of every screen: events in, a view and effects out.
//!
//! A shell sends each [`Event`] to [`App::update`], shows the [`AppView`] that comes back, and carries
//! out the [`Effect`]s, some of which it answers with further events.
//!
//! ```
//! use gomoku_app::{App, Event, Opponent, Options, Screen};
//!
//! let mut app = App::with_game(7, Options::new(Opponent::Friend));
//! let update = app.update(Event::Tap { point: "g7".parse()? }, 0);
//! let Screen::Game { game } = update.view.screen else { unreachable!() };
//! assert_eq!(game.status.headline, "Player 2’s turn · White");
//! # Ok::<(), gomoku_rules::NotAMove>(())
//! ```

mod coach;
mod command;
mod effect;
mod event;
#[cfg(feature = "uniffi")]
mod foreign;
mod form;
mod guard;
mod import;
mod job;
mod library;
mod moment;
mod notices;
mod options;
mod pick;
mod preferences;
mod prompt;
mod records;
mod refusal;
mod saves;
mod session;
mod study;
mod table;
pub mod terminal;
mod texts;
mod thinking_time;
mod view;
mod visit;

pub use effect::{Effect, Haptic, HttpRequest};
pub use event::Event;
pub use guard::InputGuard;
pub use job::Job;
pub use options::{Opponent, Options, Side};
pub use preferences::Theme;
pub use records::MAX_RECORD_BYTES;
pub use session::{App, Update};
pub use view::{
    AppView, BoardView, ButtonView, Chart, ClockView, Dialog, DoubleThreat, Fact, Field, GameView,
    HomeView, InvitationView, LinkView, LobbyView, MenuEntry, MenuSection, MenuView, ModeEntry,
    OptionGroup, OptionsView, Phase, PointView, SavedGame, ScoreView, Screen, Seat, Selectable,
    SettingsView, Sketch, Span, Status, StepperView, StudyView, ThreatLine,
};

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
