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

mod api;
mod app;
mod database;
mod drawing;
mod exercises;
mod game;
mod messages;
mod page;
mod pages;
mod runtime;
mod saves;
mod stores;
mod study;
pub mod terminal;
mod texts;
mod widgets;

pub use api::{
    AppView, BackgroundRefresh, BoardDrawing, BoardMark, BoardView, ButtonView, Chart, ClockView,
    Dialog, Drawing, Effect, Event, Fact, FarSide, Field, Figure, GameView, Haptic, HomeView,
    HttpRequest, InvitationView, Job, KeyRange, LineView, LinkView, LobbyView, LocalNotification,
    Location, MenuEntry, MenuSection, MenuView, ModeEntry, MoveView, OfferedFile, OptionGroup,
    OptionsView, Paint, Pen, Phase, Place, PointView, SavedGame, ScoreView, Screen, Seat,
    Selectable, SettingsView, Sketch, Span, Status, StepperView, StoreEntry, StudyView, Theme,
    ToolIcon, ToolView, Touch, Transaction, Update,
};
pub use app::App;
pub use game::{Opponent, Options, Side};
pub use gomoku_records::MAX_RECORD_BYTES;
pub use runtime::Thinker;
pub use texts::{add_translation, missing_translation};

#[cfg(feature = "uniffi")]
uniffi::setup_scaffolding!();
