//! Advances an import by one step on each event.

use super::job::{ImportJob, Single};
use super::shared_job::SharedJob;
use super::source::Source;
use super::state::{ImportPage, ImportStage};
use super::view;
use crate::api::{Effect, Event};
use crate::database::Id;
use crate::messages::{
    AnalysisMessage, BoardSource, LibraryMessage, Message, OnlineMessage, ReviewMessage,
};
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::Stores;
use crate::stores::library::Library;
use crate::texts::text;

impl ImportPage {
    pub(crate) fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.timer.take_if(|&mut id| *event == Event::TimerDone { id });
        for job in [&self.arriving, &self.job].into_iter().flatten() {
            job.lock().observe(event, cx);
        }
        match event {
            Event::Record { bytes } => self.arrive(Source::of_text(bytes)),
            // A shell keeps only one file open, and the running import still needs its file.
            Event::Files { .. } if self.is_adding() => cx.dialogs.alert(text("alert-import-busy")),
            Event::Files { files } if !files.is_empty() => {
                // The shell has opened the new files, so an import that is only partly read can't
                // continue.
                if self.job.take_if(|job| !job.lock().is_read()).is_some() {
                    cx.send(LibraryMessage::Open);
                }
                self.arrive(Source::of_files(files));
            }
            Event::FilesFailed { cause } => {
                let cause = text("record-unreachable").cause(cause);
                cx.dialogs.alert(text("alert-record").with("cause", cause));
            }
            _ => {}
        }
    }

    fn arrive(&mut self, source: Source) {
        self.arriving = Some(SharedJob::new(ImportJob::new(source)));
    }

    /// Advances the import. Once the user has confirmed it, it continues even if they leave the
    /// page. It takes all the stores, because a backup can contain data for each of them.
    pub(crate) fn reconcile(&mut self, stores: &mut Stores, cx: &mut Context) {
        let can_go_on = self.receive(cx) || self.work(stores, cx);
        stores.library.is_importing = self.is_adding();
        if !self.is_adding() && !cx.is_showing(Page::Import) {
            self.job = None;
        } else if can_go_on && self.timer.is_none() {
            let id = cx.next_id();
            self.timer = Some(id);
            cx.effects.push(Effect::Timer { id, millis: 0 });
        }
    }

    /// Reads the start of a new import, to decide whether to show the import page, an invitation or
    /// an alert. Returns whether more can be read without waiting.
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
                cx.send(OnlineMessage::Open(invitation.clone()));
            }
            _ if self.is_adding() => cx.dialogs.alert(text("alert-import-busy")),
            _ => {
                *self = Self { job: Some(shared.clone()), ..Self::default() };
                cx.dialogs.leave_page();
                cx.open(Page::Import);
                return is_long;
            }
        }
        false
    }

    /// Reads and writes the next part of the page's import. Returns whether it can continue without
    /// waiting.
    fn work(&mut self, stores: &mut Stores, cx: &mut Context) -> bool {
        let Some(shared) = self.job.clone() else { return false };
        let mut job = shared.lock();
        let mut can_go_on = job.read_on(cx);
        if self.stage == ImportStage::Reading
            && let Some(Single::Refused(alert)) = job.single()
        {
            cx.dialogs.alert(alert.clone());
            cx.send(LibraryMessage::Open);
            self.job = None;
            return false;
        }
        if self.is_adding() {
            let was_full = job.is_full();
            match job.add_on(stores, cx) {
                Ok(can_add_more) => {
                    let has_made_room = was_full && !job.is_full();
                    can_go_on |= can_add_more || has_made_room;
                }
                Err(cause) => job.abandon(&cause),
            }
            if job.is_added() {
                self.finish(&job, cx);
            }
        }
        if let ImportStage::Opening(id) = self.stage {
            self.open_game(id, &job, &mut stores.library, cx);
        }
        can_go_on
    }

    fn finish(&mut self, job: &ImportJob, cx: &mut Context) {
        let was_stopped = self.stage == ImportStage::Stopping || job.failure.is_some();
        self.stage = if was_stopped { ImportStage::Stopped } else { ImportStage::Added };
        if !cx.is_showing(Page::Import) {
            if let Some(cause) = &job.failure {
                cx.dialogs.alert(view::stopped(&job.report, Some(cause)));
            }
            return;
        }
        let (Some(Single::Record(draft)), Some(id)) = (job.single(), job.last_id) else { return };
        match draft.tree() {
            Some(tree) if job.report.boards > 0 => {
                let board = BoardSource::Imported(id, tree.clone());
                open_over_library(AnalysisMessage::Open(board), job, cx);
            }
            _ => self.stage = ImportStage::Opening(id),
        }
    }

    /// Opens the review of a single imported game. It uses the library's copy, which may be an
    /// earlier duplicate, so that Delete in the review removes the right game.
    fn open_game(&mut self, id: Id, job: &ImportJob, library: &mut Library, cx: &mut Context) {
        let Some(number) = library.games.find(id).map(|row| row.number) else {
            self.stage = ImportStage::Added;
            return;
        };
        let Some([fetched]) = library.fetch(&[number]) else { return };
        self.stage = ImportStage::Added;
        if let Ok(game) = &fetched.game
            && cx.is_showing(Page::Import)
        {
            open_over_library(ReviewMessage::Open(game.clone().into()), job, cx);
        }
    }
}

/// Opens a single imported game or board over the library page, so that Back leads to the library.
fn open_over_library(open: impl Into<Message>, job: &ImportJob, cx: &mut Context) {
    cx.send(LibraryMessage::Open);
    cx.send(open);
    if job.report.new == 0 {
        cx.send(Message::Alert(text("import-known")));
    }
}
