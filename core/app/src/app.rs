//! The list of features, and the routing of events and requests to them.

use crate::analysis::{Analysis, AnalysisCommand};
use crate::api::{AppView, Event, Haptic, Touch, Update};
use crate::backup::{Backup, BackupCommand};
use crate::board;
use crate::game::{Mode, Options, Score, Series};
use crate::home::Home;
use crate::import::Import;
use crate::ladder::Ladder;
use crate::lessons::Lessons;
use crate::library::{Library, LibraryCommand};
use crate::migration::Migration;
use crate::online::{Online, OnlineCommand};
use crate::play::{Play, PlayCommand};
use crate::puzzles::Puzzles;
use crate::review::{ReviewCommand, Reviews};
use crate::runtime::{Cause, Context, Feature, Guard, Handled, Message, Request, Sight, Store, Ui};
use crate::settings::{Preferences, SettingsCommand};
use crate::texts::{Language, Refusal, text};

/// In the order in which they hear of an event, and stand on the home screen.
fn features() -> Vec<Box<dyn Feature>> {
    vec![
        Box::new(Home),
        Box::new(Play::default()),
        Box::new(Online::default()),
        Box::new(Lessons::default()),
        Box::new(Puzzles::default()),
        Box::new(Reviews::default()),
        Box::new(Migration::default()),
        Box::new(Import::default()),
        Box::new(Backup::default()),
        Box::new(Analysis::default()),
        Box::new(Library::default()),
        Box::new(Ladder::default()),
        Box::new(Preferences::default()),
    ]
}

fn route(request: Request, cx: &Context) -> Message {
    match request {
        Request::Settings => SettingsCommand::Open.into(),
        Request::Review(game) => ReviewCommand::Open(game.into()).into(),
        Request::Library => LibraryCommand::Open.into(),
        Request::Backup => BackupCommand::Open.into(),
        Request::ExportGames(numbers) => BackupCommand::ExportGames(numbers).into(),
        Request::ExportBoard(tree) => BackupCommand::ExportBoard(tree).into(),
        Request::DeleteGame(id) => LibraryCommand::ask_to_delete(id).into(),
        Request::PlayComputer => {
            PlayCommand::Start(cx.get::<Preferences>().options(Mode::VsComputer)).into()
        }
        Request::PlayFrom(game) => PlayCommand::PlayFrom(game).into(),
        Request::Analyse(game, tree, node) => AnalysisCommand::branch(game, tree, node).into(),
        Request::Invitation(invitation) => OnlineCommand::Open(invitation).into(),
    }
}

/// The whole app, less its pixels.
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
    cx: Context,
    language: Language,
    guard: Guard,
}

impl App {
    /// An app that loads its saves on [`Event::Launch`]. All its chance comes from `seed`.
    pub fn new(seed: u64) -> Self {
        let cx = Context::new(features(), seed);
        Self { cx, language: Language::default(), guard: Guard::default() }
    }

    /// An app that opens on a new game, and stores nothing.
    pub fn with_game(seed: u64, options: Options) -> Self {
        Self::with_series(seed, Series::new(options, Score::default()))
    }

    pub(crate) fn with_series(seed: u64, series: Series) -> Self {
        let mut app = Self::new(seed);
        app.cx.store = Store::default();
        app.cx.get_mut::<Preferences>().remember(series.options);
        Message::from(PlayCommand::Begin(series)).run(&mut app.cx).expect("any game can begin");
        app
    }

    /// Handles an event. It never waits. `now_ms` is the Unix time in milliseconds.
    pub fn update(&mut self, event: Event, now_ms: u64) -> Update {
        let (_speaking, cause, cx) = (self.language.speak(), Cause::of(&event), &mut self.cx);
        cx.elapsed_ms = now_ms.saturating_sub(std::mem::replace(&mut cx.now.ms, now_ms));
        // Saving in answer to a failed save would never end.
        cx.should_save = !matches!(
            event,
            Event::Loaded { .. } | Event::Stored { .. } | Event::StorageFailed { .. }
        );
        cx.for_each(|feature, cx| feature.observe(&event, cx));
        cx.land_answer(&event);
        self.handle(event);
        if self.cx.store.is_loaded() {
            self.reconcile();
        } else if self.cx.sight == Sight::InView {
            self.cx.effects.extend(self.cx.store.read_all(true));
        }
        self.finish(cause)
    }

    /// Notes when the last update's view was shown, by the clock of a [`Touch`].
    pub fn shown_at(&mut self, steady_ms: u64) {
        self.guard.shown_at(steady_ms);
    }

    /// Whether a person meant this input, and so a shell should send it. It is no for the second
    /// half of a double tap, and for a control that has only just come up under the finger.
    pub fn admits(&mut self, event: &Event, touch: Touch) -> bool {
        self.guard.admits(event, touch)
    }

    /// Tells the user that an event could not be handled. For a caller that caught a panic and
    /// went back to a copy of the app from before it.
    pub fn report_fault(&mut self) -> Update {
        self.cx.dialogs.dismiss("alert-fault");
        self.cx.dialogs.alert(text("alert-fault"));
        self.finish(Cause::Arrival)
    }

    fn handle(&mut self, event: Event) {
        let cx = &mut self.cx;
        let since_ms = cx.now.ms;
        match event {
            Event::Launch { .. } | Event::Refresh => cx.effects.extend(cx.store.read_all(false)),
            Event::Languages { tags } => self.language = Language::best_for(&tags),
            Event::Foreground { utc_offset_minutes } => {
                (cx.sight, cx.now.utc_offset_minutes) = (Sight::InView, utc_offset_minutes);
            }
            Event::Background => cx.sight = Sight::Away { since_ms },
            Event::Hidden => cx.sight = Sight::WithinEarshot { since_ms },
            Event::Copied => cx.dialogs.alert(text("alert-copied")),
            Event::ShareFailed { cause } => cx.dialogs.alert(text("alert-unshared").cause(&cause)),
            Event::Loaded { key, bytes } => cx.load(&key, bytes),
            Event::Stored { key } => cx.dialogs.alert(cx.store.answered(&key, None)),
            Event::StorageFailed { key, cause } => {
                cx.dialogs.alert(cx.store.answered(&key, Some(&cause)));
            }
            Event::StorageIsTemporary => cx.store.is_temporary = true,
            Event::Press { .. }
            | Event::Entered { .. }
            | Event::Tap { .. }
            | Event::Scrub { .. } => self.by_user(event),
            _ => {}
        }
    }

    fn by_user(&mut self, event: Event) {
        if !self.cx.store.is_loaded() {
            return;
        }
        let (before, had_dialog) = (self.cx.feedback.clone(), !self.cx.dialogs.is_empty());
        // The press is looked up first, in the view as the user saw it.
        let handled = self.interpret(event).and_then(|messages| {
            if !had_dialog {
                self.cx.feedback.clear();
            }
            messages.iter().try_for_each(|message| message.run(&mut self.cx))?;
            self.serve_requests()
        });
        let cx = &mut self.cx;
        match handled {
            Ok(()) if had_dialog => return,
            // Older words would come back, and a screen reader would say them as news.
            Ok(()) if !cx.dialogs.is_empty() => return cx.feedback = before,
            Ok(()) => {}
            Err(refusal) => {
                cx.feedback.clear();
                cx.feedback.refusal = Some(refusal);
                cx.vibrate(Haptic::Refusal);
            }
        }
        cx.feedback.note_repeat(&before);
    }

    /// What an input does, if the view offers it.
    fn interpret(&mut self, event: Event) -> Result<Vec<Message>, Refusal> {
        let cx = &mut self.cx;
        let message = match event {
            Event::Entered { text } => cx.dialogs.enter(&text),
            // The system's Back closes a dialog, even where there is no page to go back to.
            Event::Press { id } if id == "back" && !cx.dialogs.is_empty() => {
                Some(vec![answer(false)])
            }
            Event::Press { id } => {
                let ui = Ui::new(&self.cx, Some(&id));
                let view = self.view(&ui);
                Some(vec![ui.into_message(&view)?])
            }
            _ if !cx.dialogs.is_empty() || cx.page().shown_game(cx).is_none() => None,
            Event::Tap { point } => {
                let confirms = cx.get::<Preferences>().confirms_moves();
                Some(vec![Message::new(move |cx| board::tap(point, confirms, cx))])
            }
            Event::Scrub { stones } => Some(vec![Message::new(move |cx| {
                cx.with_page(|page, _| page.scrub(stones.into()))
            })]),
            _ => None,
        };
        message.ok_or(text("refused-unavailable"))
    }

    fn serve_requests(&mut self) -> Handled {
        while let Some(request) = self.cx.requests.pop() {
            route(request, &self.cx).run(&mut self.cx)?;
        }
        Ok(())
    }

    /// Derives from the state what no transition then has to remember.
    fn reconcile(&mut self) {
        if let Some(key) = self.cx.get_mut::<Preferences>().take_last_game() {
            self.cx.for_each(|feature, cx| feature.resume(&key, cx));
        }
        self.cx.for_each(|feature, cx| feature.reconcile(cx));
        if let Err(refusal) = self.serve_requests() {
            self.cx.feedback.refusal = Some(refusal);
        }
        let (shown, cx) = (self.cx.page().shown_game(&self.cx), &mut self.cx);
        // A game can end while its move is being typed, and the form would hide the result.
        if shown.as_ref().is_none_or(|game| game.outcome().is_some()) {
            cx.dialogs.dismiss(board::TYPING);
        }
        cx.feedback.follow(shown);
        if cx.should_save {
            cx.save();
        }
    }

    fn finish(&mut self, cause: Cause) -> Update {
        if self.cx.store.is_loaded() {
            self.cx.schedule_search();
            self.cx.for_each(|feature, cx| feature.schedule(cx));
        }
        let view = self.view(&Ui::new(&self.cx, None));
        let mut effects = std::mem::take(&mut self.cx.effects);
        effects.retain(|effect| self.cx.get::<Preferences>().allows(effect));
        let notifications = std::mem::take(&mut self.cx.notifications);
        self.guard.follow(&view, cause);
        Update { view, effects, notifications }
    }

    fn view(&self, ui: &Ui) -> AppView {
        let _speaking = self.language.speak();
        if !ui.store.is_loaded() {
            return AppView { refresh: ui.get::<Online>().refresh(ui), ..AppView::default() };
        }
        let mut screen = ui.page().view(ui);
        board::announce(&mut screen, ui);
        let back = Message::new(|cx| {
            if !cx.with_page(|page, cx| page.back(cx)) {
                cx.close_page();
            }
            Ok(())
        });
        let online = ui.get::<Online>();
        AppView {
            screen,
            dialog: ui.dialogs.view(|agrees, label| {
                ui.named(if agrees { "yes" } else { "no" }, label, answer(agrees))
            }),
            back: (!ui.is_home()).then(|| ui.button("back", back)),
            theme: ui.get::<Preferences>().theme(),
            language: self.language.tag().into(),
            keeps_screen_awake: ui.page().keeps_screen_awake(ui),
            news: online.news(ui),
            games_waiting: online.games_waiting(ui),
            refresh: online.refresh(ui),
        }
    }
}

/// Closes the dialog with Yes or No.
fn answer(agrees: bool) -> Message {
    Message::new(move |cx| {
        let on_yes = cx.dialogs.close().filter(|_| agrees);
        if agrees {
            cx.feedback.clear();
        }
        on_yes.map_or(Ok(()), |message| message.run(cx))
    })
}

#[test]
fn a_new_feature_needs_only_its_place_in_the_list() {
    use crate::api::{MenuEntry, MenuView, Screen};

    #[derive(Clone, Debug)]
    struct Extra;

    impl Feature for Extra {
        fn view(&self, _: &Ui) -> Screen {
            Screen::Menu { menu: MenuView::new("Extra".into(), Vec::new()) }
        }

        fn home_entry(&self, ui: &Ui) -> Option<MenuEntry> {
            Some(MenuEntry::new(ui.named("extra", "Extra".into(), Extra)))
        }
    }

    impl crate::runtime::Command for Extra {
        type Feature = Self;

        fn update(self, _: &mut Self, cx: &mut Context) -> Handled {
            cx.open::<Self>();
            Ok(())
        }
    }

    let mut features = features();
    features.push(Box::new(Extra));
    let mut app = App { cx: Context::new(features, 0), ..App::new(0) };
    app.cx.store = Store::default();
    let mut press = |id: &str| app.update(Event::Press { id: id.into() }, 0).view.screen;
    assert!(matches!(press("extra"), Screen::Menu { menu } if menu.title == "Extra"));
    assert!(matches!(press("back"), Screen::Home { home } if home.entries.len() == 5));
}
