//! Taking in records, one or a quarter of a million, and backups.

mod job;
mod report;
mod source;
mod state;
mod view;

use self::job::{Job, Single};
use self::source::Source;
pub(crate) use self::state::Import;
use self::state::{SharedJob, Stage};
use crate::analysis::AnalysisCommand;
use crate::api::{Effect, Event, MenuSection, Screen};
use crate::library::{Library, LibraryCommand};
use crate::runtime::{Context, Feature, Message, Request, Ui};
use crate::store::Id;
use crate::texts::text;

impl Import {
    fn is_adding(&self) -> bool {
        self.job.is_some() && matches!(self.stage, Stage::Adding | Stage::Stopping)
    }

    /// Reads the start of what has arrived. Returns whether it could go straight on.
    fn receive(&mut self, cx: &mut Context) -> bool {
        let Some(shared) = self.arriving.clone() else { return false };
        let mut job = shared.lock();
        let is_long = job.read_on(cx);
        if !is_long && !job.is_read() && !job.is_full() && job.report.items() < 2 {
            return false;
        }
        self.arriving = None;
        match job.single() {
            Some(Single::Refused(alert)) => cx.dialogs.alert(alert.clone()),
            Some(Single::Invitation(invitation)) => {
                cx.dialogs.leave_page();
                cx.requests.push(Request::Invitation(invitation.clone()));
            }
            _ if self.is_adding() => cx.dialogs.alert(text("alert-import-busy")),
            _ => {
                *self = Self { job: Some(shared.clone()), ..Self::default() };
                cx.dialogs.leave_page();
                cx.open::<Self>();
                return is_long;
            }
        }
        false
    }

    /// Takes a step with the job on the page. Returns whether it could go straight on.
    fn work(&mut self, cx: &mut Context) -> bool {
        let Some(shared) = self.job.clone() else { return false };
        let mut job = shared.lock();
        let mut can_go_on = job.read_on(cx);
        if self.stage == Stage::Reading
            && let Some(Single::Refused(alert)) = job.single()
        {
            cx.dialogs.alert(alert.clone());
            cx.requests.push(Request::Library);
            self.job = None;
            return false;
        }
        if self.is_adding() {
            let was_full = job.is_full();
            match job.add_on(cx) {
                Ok(is_quick) => can_go_on |= is_quick || was_full && !job.is_full(),
                Err(cause) => job.abandon(&cause),
            }
            if job.is_added() {
                self.finish(&job, cx);
            }
        }
        if let Stage::Opening(id) = self.stage {
            self.open_game(id, &job, cx);
        }
        can_go_on
    }

    fn finish(&mut self, job: &Job, cx: &mut Context) {
        let was_stopped = self.stage == Stage::Stopping || job.failure.is_some();
        self.stage = if was_stopped { Stage::Stopped } else { Stage::Added };
        if !cx.is_showing::<Self>() {
            let alert = |cause: &String| view::stopped(&job.report, Some(cause));
            cx.dialogs.alert(job.failure.as_ref().map(alert));
            return;
        }
        let (Some(Single::Record(draft)), Some(id)) = (job.single(), job.last_id) else { return };
        match draft.tree().filter(|_| job.report.boards > 0) {
            Some(tree) => open(AnalysisCommand::open_imported(id, tree.clone()).into(), job, cx),
            None => self.stage = Stage::Opening(id),
        }
    }

    /// The review shows the library's own copy, so that Delete takes that one and no other.
    fn open_game(&mut self, id: Id, job: &Job, cx: &mut Context) {
        let library = cx.get_mut::<Library>();
        let numbers = Vec::from_iter(library.games().find(id).map(|row| row.number));
        let game = match library.fetch(&numbers) {
            None if !numbers.is_empty() => return,
            fetched => fetched.and_then(|games| games.first()?.game.clone().ok()),
        };
        self.stage = Stage::Added;
        if let Some(game) = game.filter(|_| cx.is_showing::<Self>()) {
            open(Request::Review(game).into(), job, cx);
        }
    }
}

/// Opens what a lone record has become, over the library.
fn open(page: Message, job: &Job, cx: &mut Context) {
    let steps = [LibraryCommand::Open.into(), page];
    cx.feedback.refusal = steps.iter().try_for_each(|step| step.run(cx)).err();
    if job.report.new == 0 {
        cx.dialogs.alert(text("import-known"));
    }
}

impl Feature for Import {
    fn view(&self, ui: &Ui) -> Screen {
        let Some(job) = self.job.as_ref().map(SharedJob::lock) else { return Screen::Loading };
        match job.single() {
            Some(Single::Record(draft)) if self.stage != Stage::Added => {
                Screen::Options { options: view::preview(self, draft, ui) }
            }
            _ => Screen::Menu { menu: view::report(self.stage, &job, ui) },
        }
    }

    fn library_section(&self, ui: &Ui) -> Option<MenuSection> {
        let job = self.job.as_ref().filter(|_| self.is_adding())?.lock();
        Some(view::in_library(&job, ui))
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.requests.push(Request::Library);
        true
    }

    fn keeps_screen_awake(&self, _: &Context) -> bool {
        self.is_adding()
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.timer.take_if(|&mut id| *event == Event::TimerDone { id });
        for job in [&self.arriving, &self.job].into_iter().flatten() {
            job.lock().observe(event, cx);
        }
        let source = match event {
            Event::Record { bytes } => Source::of_text(bytes),
            // A shell keeps one file open, and that is being added.
            Event::Files { .. } if self.is_adding() => {
                return cx.dialogs.alert(text("alert-import-busy"));
            }
            Event::Files { files } if !files.is_empty() => {
                // The file on the page can't be read on once the shell has opened another.
                if self.job.take_if(|job| !job.lock().is_read()).is_some() {
                    cx.requests.push(Request::Library);
                }
                Source::of_files(files)
            }
            Event::FilesFailed { cause } => {
                let cause = text("record-unreachable").cause(cause);
                return cx.dialogs.alert(text("alert-record").with("cause", cause));
            }
            _ => return,
        };
        self.arriving = Some(SharedJob::new(Job::new(source)));
    }

    /// What the user has said to add is added, even if they have left the page.
    fn reconcile(&mut self, cx: &mut Context) {
        let can_go_on = self.receive(cx) || self.work(cx);
        cx.get_mut::<Library>().note_import(self.is_adding());
        if !self.is_adding() && !cx.is_showing::<Self>() {
            self.job = None;
        } else if can_go_on && self.timer.is_none() {
            let id = *self.timer.insert(cx.next_id());
            cx.effects.push(Effect::Timer { id, millis: 0 });
        }
    }
}
