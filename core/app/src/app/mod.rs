//! The loop: an event comes in, the model changes, and a view and effects go out.

mod board;
mod in_view;
mod model;
mod update;
mod upkeep;

use self::model::Model;
use crate::api::{AppView, Event, Haptic, Touch, Update};
use crate::game::{Options, Score, Series};
use crate::messages::{BoardMessage, Message, PlayMessage};
use crate::page::Page;
use crate::runtime::{Cause, Context, Files, Guard, Handled, Sight, Ui};
use crate::texts::{Language, Refusal, text};
use crate::widgets;

/// The whole app except for drawing. A shell sends it events, and gets back views and effects.
///
/// ```
/// use gomoku_app::{App, Effect, Event, Screen};
///
/// let mut app = App::new(7);
/// let mut update = app.update(Event::Launch { secret: vec![0; 32], server: None }, 0);
/// for effect in std::mem::take(&mut update.effects) {
///     if let Effect::Read { key } = effect {
///         update = app.update(Event::Loaded { key, bytes: None }, 0);
///     }
/// }
/// let Screen::Home { home } = update.view.screen else { unreachable!() };
/// let update = app.update(Event::Press { id: home.modes[0].play.id.clone() }, 0);
/// assert!(matches!(update.view.screen, Screen::Game { .. }));
/// ```
#[derive(Clone, Debug)]
pub struct App {
    model: Model,
    language: Language,
    guard: Guard,
}

impl App {
    /// Creates an app that loads its saved files on [`Event::Launch`]. All of its randomness comes
    /// from `seed`.
    pub fn new(seed: u64) -> Self {
        Self::with_context(Context::new(seed, Files::all()))
    }

    /// An app that opens on a new game, and stores nothing.
    pub fn with_game(seed: u64, options: Options) -> Self {
        Self::with_series(seed, Series::new(options, Score::default()))
    }

    pub(crate) fn with_series(seed: u64, series: Series) -> Self {
        let mut app = Self::with_context(Context::new(seed, Files::none()));
        app.model.stores.settings.remember(series.options);
        app.model.update(PlayMessage::Begin(series.into()).into()).expect("any game can begin");
        app
    }

    fn with_context(cx: Context) -> Self {
        Self { model: Model::new(cx), language: Language::default(), guard: Guard::default() }
    }

    /// Handles an event without blocking, and returns the view to show and the effects to carry
    /// out. `now_ms` is the Unix time in milliseconds.
    pub fn update(&mut self, event: Event, now_ms: u64) -> Update {
        let _speaking = self.language.speak();
        let cause = Cause::of(&event);

        let cx = &mut self.model.cx;
        cx.elapsed_ms = now_ms.saturating_sub(cx.now.ms);
        cx.now.ms = now_ms;
        // Storage results don't trigger a save. Otherwise a failing write would be retried forever.
        cx.should_save = !matches!(
            event,
            Event::Loaded { .. } | Event::Stored { .. } | Event::StorageFailed { .. }
        );

        self.model.observe(&event);
        self.handle(event);

        let cx = &mut self.model.cx;
        if cx.files.is_loaded() {
            self.model.reconcile();
        } else if cx.sight == Sight::InView {
            cx.effects.extend(cx.files.read_all(true));
        }
        self.finish(cause)
    }

    /// Records when the shell showed the last update's view. `steady_ms` must come from the same
    /// clock as the time in a [`Touch`].
    pub fn shown_at(&mut self, steady_ms: u64) {
        self.guard.shown_at(steady_ms);
    }

    /// Whether the user meant this input, so that the shell should send it. Returns false for the
    /// second tap of a double tap, and for a control that has only just appeared or moved.
    pub fn admits(&mut self, event: &Event, touch: Touch) -> bool {
        self.guard.admits(event, touch)
    }

    /// Tells the user that an event could not be handled. Call this after catching a panic and
    /// restoring a copy of the app from before the event.
    pub fn report_fault(&mut self) -> Update {
        let dialogs = &mut self.model.cx.dialogs;
        dialogs.dismiss("alert-fault");
        dialogs.alert(text("alert-fault"));
        self.finish(Cause::Unprompted)
    }

    fn handle(&mut self, event: Event) {
        let cx = &mut self.model.cx;
        match event {
            Event::Launch { .. } | Event::Refresh => cx.effects.extend(cx.files.read_all(false)),
            Event::Languages { tags } => self.language = Language::best_for(&tags),
            Event::Foreground { utc_offset_minutes } => {
                cx.sight = Sight::InView;
                cx.now.utc_offset_minutes = utc_offset_minutes;
            }
            Event::Background => cx.sight = Sight::Away { since_ms: cx.now.ms },
            Event::Hidden => cx.sight = Sight::HiddenTab { since_ms: cx.now.ms },
            Event::Copied => cx.dialogs.alert(text("alert-copied")),
            Event::ShareFailed { cause } => cx.dialogs.alert(text("alert-unshared").cause(&cause)),
            Event::Loaded { key, bytes } => self.model.stores.load(&key, bytes, cx),
            Event::Stored { key } => cx.dialogs.alert(cx.files.answered(&key, None)),
            Event::StorageFailed { key, cause } => {
                cx.dialogs.alert(cx.files.answered(&key, Some(&cause)));
            }
            Event::StorageIsTemporary => cx.files.is_temporary = true,
            Event::Press { .. }
            | Event::Entered { .. }
            | Event::Tap { .. }
            | Event::Scrub { .. } => self.handle_input(event),
            // The other events answer a timer or a request, and `observe` has handled them already.
            _ => {}
        }
    }

    /// Carries out a user's input, and updates the feedback that the page shows, such as a refusal.
    fn handle_input(&mut self, event: Event) {
        if !self.model.cx.files.is_loaded() {
            return;
        }
        let feedback_before = self.model.cx.feedback.clone();
        let had_dialog = !self.model.cx.dialogs.is_empty();
        let handled = self.carry_out(event, had_dialog);

        let cx = &mut self.model.cx;
        if let Err(refusal) = handled {
            cx.feedback.clear();
            cx.feedback.refusal = Some(refusal);
            cx.vibrate(Haptic::Refusal);
            cx.feedback.note_repeat(&feedback_before);
        } else if had_dialog {
            // The input went to a dialog. Answering the dialog has already updated the feedback.
        } else if cx.dialogs.is_empty() {
            cx.feedback.note_repeat(&feedback_before);
        } else {
            // A dialog has opened. Restore the feedback behind it, because a screen reader would
            // read out any change.
            cx.feedback = feedback_before;
        }
    }

    fn carry_out(&mut self, event: Event, had_dialog: bool) -> Handled {
        // Look up a pressed button before changing any state, so the view is the one the user saw.
        let messages = self.messages_for(event)?;
        if !had_dialog {
            self.model.cx.feedback.clear();
        }
        for message in messages {
            self.model.update(message)?;
        }
        self.model.deliver_sent()
    }

    /// Turns an input event into messages, or refuses it if the current view does not offer it.
    fn messages_for(&mut self, event: Event) -> Result<Vec<Message>, Refusal> {
        let has_dialog = !self.model.cx.dialogs.is_empty();
        let message = match event {
            Event::Entered { text: typed } => {
                return self.model.cx.dialogs.enter(&typed).ok_or(text("refused-unavailable"));
            }
            // The system's Back closes a dialog, even where there is no page to go back to.
            Event::Press { id } if id == "back" && has_dialog => {
                Message::AnswerDialog { agrees: false }
            }
            Event::Press { id } => {
                let ui = Ui::new(&self.model.cx, Some(&id));
                let view = self.view(&ui);
                ui.into_message(&view)?
            }
            Event::Tap { point } if self.model.has_board_in_reach() => {
                BoardMessage::Tap(point).into()
            }
            Event::Scrub { stones } if self.model.has_board_in_reach() => {
                BoardMessage::Scrub(stones.into()).into()
            }
            _ => return Err(text("refused-unavailable")),
        };
        Ok(vec![message])
    }

    fn finish(&mut self, cause: Cause) -> Update {
        if self.model.cx.files.is_loaded() {
            self.model.schedule();
        }
        let view = self.view(&Ui::new(&self.model.cx, None));
        let mut effects = std::mem::take(&mut self.model.cx.effects);
        effects.retain(|effect| self.model.stores.settings.allows(effect));
        let notifications = std::mem::take(&mut self.model.cx.notifications);
        self.guard.follow(&view, cause);
        Update { view, effects, notifications }
    }

    fn view(&self, ui: &Ui) -> AppView {
        let _speaking = self.language.speak();
        let online = &self.model.stores.online;
        if !ui.files.is_loaded() {
            return AppView { refresh: online.refresh(ui), ..AppView::default() };
        }
        let mut screen = self.model.screen(ui);
        widgets::announce(&mut screen, self.model.shown_game(), &ui.feedback);
        let has_back = !ui.is_showing(Page::Home);
        AppView {
            screen,
            dialog: ui.dialogs.view(|id, label, message| ui.named(id, label, message)),
            back: has_back.then(|| ui.button("back", Message::Back)),
            theme: self.model.stores.settings.theme,
            language: self.language.tag().into(),
            keeps_screen_awake: self.model.keeps_screen_awake(),
            news: widgets::online_news(online, ui),
            games_waiting: online.games_waiting(ui),
            refresh: online.refresh(ui),
        }
    }
}
