//! What crosses to a shell: events, effects, jobs, and views in finished sentences with no pixels.

mod board;
mod controls;
mod drawing;
mod effect;
mod event;
#[cfg(feature = "uniffi")]
mod foreign;
mod game;
mod home;
mod lobby;
mod menu;
mod news;
mod options;
mod store;
mod study;
mod touch;
mod update;

pub use self::board::{BoardMark, BoardView, PointView, Sketch, Span, Status};
pub use self::controls::{ButtonView, Dialog, Field, OptionGroup, Selectable};
pub use self::drawing::{BoardDrawing, Drawing, Figure, Location, Paint, Pen};
pub use self::effect::{Effect, Haptic, HttpRequest, Job};
pub use self::event::{Event, OfferedFile};
pub use self::game::{ClockView, FarSide, GameView, Phase, ScoreView, Seat};
pub use self::home::{HomeView, ModeEntry, SavedGame};
pub use self::lobby::{InvitationView, LinkView, LobbyView};
pub use self::menu::{Fact, MenuEntry, MenuSection, MenuView};
pub use self::news::{BackgroundRefresh, LocalNotification};
pub use self::options::{OptionsView, SettingsView, StepperView};
pub use self::store::{KeyRange, StoreEntry, Transaction};
pub use self::study::{Chart, LineView, MoveView, StudyView, ToolIcon, ToolView};
pub use self::touch::{Place, Touch};
pub use self::update::{AppView, Screen, Theme, Update};
