use super::{ButtonView, MenuEntry, Sketch, library, options, status};
use crate::command::Command;
use crate::options::{Mode, Options};
use crate::pick::Pick;
use crate::session::App;
use crate::table::{Score, Table};
use crate::texts::text;
use crate::visit::Visit;

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct HomeView {
    pub title: String,
    pub tagline: String,
    pub banner: Sketch,
    /// The unfinished games or runs of games, at most one for each mode.
    pub saved: Vec<SavedGame>,
    pub new_game_heading: String,
    pub modes: Vec<ModeEntry>,
    pub online_heading: String,
    pub quick_match: ButtonView,
    pub invite: ButtonView,
    pub join: ButtonView,
    pub coach_heading: String,
    pub guide: MenuEntry,
    pub puzzles: MenuEntry,
    pub library: MenuEntry,
    pub settings: ButtonView,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct SavedGame {
    pub resume: ButtonView,
    pub progress: String,
    pub sketch: Sketch,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct ModeEntry {
    /// Starts a game at once, as `summary` describes it.
    pub play: ButtonView,
    pub summary: String,
    pub options: ButtonView,
    pub against_computer: bool,
}

impl HomeView {
    pub(crate) fn of(app: &App) -> Self {
        let under_way = app.tables.0.iter().flatten().filter(|table| table.is_under_way());
        let online = app.visit.as_ref().and_then(|visit| SavedGame::online(visit, app.now.ms));
        Self {
            title: text("app-name").say(),
            tagline: text("tagline").say(),
            banner: Sketch::banner(),
            saved: online.into_iter().chain(under_way.map(SavedGame::of)).collect(),
            new_game_heading: text("new-game").say(),
            modes: Mode::OFFLINE.map(|mode| ModeEntry::of(app.preferences.options[mode])).to_vec(),
            online_heading: text("heading-online").say(),
            quick_match: ButtonView::of(Command::QuickMatch),
            invite: ButtonView::of(Command::OpenOptions(Mode::Online)),
            join: ButtonView::of(Command::JoinByLink),
            coach_heading: text("heading-coach").say(),
            guide: MenuEntry::to_guide(&app.progress),
            puzzles: MenuEntry::to_puzzles(&app.progress),
            library: library::link(&app.library.index),
            settings: ButtonView::of(Command::OpenSettings),
        }
    }
}

impl SavedGame {
    fn online(visit: &Visit, now_ms: u64) -> Option<Self> {
        let options = visit
            .options()
            .filter(|_| visit.client.is_unfinished() || visit.has_fresh_result(now_ms))?;
        let table = visit.table(now_ms).unwrap_or_else(|| Table::new(options, 0, Score::default()));
        let saved =
            Self { resume: ButtonView::of(Command::Continue(Mode::Online)), ..Self::of(&table) };
        let is_over = table.game().outcome().is_some();
        let is_waiting = visit.lobby().is_some() || (is_over && visit.client.is_unfinished());
        Some(if is_waiting {
            Self { progress: text("online-waiting").say(), ..saved }
        } else {
            saved
        })
    }

    fn of(table: &Table) -> Self {
        let stones = table.game().board().stone_count();
        let progress = text("progress").with("turn", status::headline(table));
        Self {
            resume: ButtonView::of(Command::Continue(table.mode())),
            progress: progress.with("stones", stones).say(),
            sketch: Sketch::of(table.game().board()),
        }
    }
}

impl ModeEntry {
    fn of(next: Options) -> Self {
        let mode = next.mode();
        let setup = options::setup(next, false);
        Self {
            play: ButtonView::of(Command::Play(mode)),
            summary: match next.level() {
                Some(level) => (text("setup-with-level").with("setup", setup))
                    .with("level", options::label(Pick::Level(level), mode))
                    .say(),
                None => setup,
            },
            options: ButtonView::of(Command::OpenOptions(mode)),
            against_computer: mode == Mode::VsComputer,
        }
    }
}
