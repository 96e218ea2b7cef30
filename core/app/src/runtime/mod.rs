//! What every feature runs on: pages, buttons, dialogs, storage, jobs and timers. It knows no feature.

mod analysis;
mod arrangement;
mod context;
mod dialogs;
mod feature;
mod feedback;
mod guard;
mod jobs;
mod lines;
mod offers;
mod request;
mod storage;
mod task;
mod thinker;
mod ticker;

pub(crate) use self::analysis::AnalysisRequest;
pub(crate) use self::dialogs::Prompt;
pub(crate) use self::feature::{Command, Context, Feature, Handled, Message, Sight, Ui};
pub(crate) use self::feedback::{Feedback, Query};
pub(crate) use self::guard::{Cause, Guard};
pub(crate) use self::jobs::Search;
pub(crate) use self::lines::{Candidate, Lines};
pub(crate) use self::request::Request;
pub(crate) use self::storage::{SaveState, Store};
pub(crate) use self::task::{Answer, Task, Time};
pub(crate) use self::thinker::Look;
pub use self::thinker::Thinker;
pub(crate) use self::ticker::Ticker;
