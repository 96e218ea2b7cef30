//! What every page and store runs on: navigation, buttons, dialogs, files, jobs and timers.

mod arrangement;
mod button_groups;
mod context;
mod dialogs;
mod feedback;
mod files;
mod guard;
mod jobs;
mod lines;
mod offers;
mod task;
mod thinker;
mod ticker;
mod wire;
mod worker;

pub(crate) use self::context::{Context, Handled, Sight};
pub(crate) use self::dialogs::{Prompt, ReadText};
pub(crate) use self::feedback::Feedback;
pub(crate) use self::files::{Files, SaveState};
pub(crate) use self::guard::{Cause, Guard};
pub(crate) use self::lines::{Candidate, Lines};
pub(crate) use self::offers::Ui;
pub(crate) use self::task::{Answer, Search, Task};
pub use self::thinker::Thinker;
pub(crate) use self::ticker::Ticker;
