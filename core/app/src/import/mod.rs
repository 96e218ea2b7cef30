//! Taking in records, one or thousands, and backups.

mod arrival;
mod batch;
mod state;
mod view;

use self::arrival::Arrival;
pub(crate) use self::state::Import;
use self::state::Stage;
use crate::api::{Effect, Event, Screen};
use crate::runtime::{Context, Feature, Request, Ui};

impl Import {
    /// A small file is read at once, so that a refusal leaves the page as it is.
    fn receive(&mut self, arrival: Arrival, cx: &mut Context) {
        match arrival {
            Arrival::Files(mut batch) => {
                while batch.is_small() && batch.progress().is_some() {
                    if let Err(cause) = batch.step(cx.now) {
                        return self.receive(Arrival::refused(cause), cx);
                    }
                }
                *self = Self { batch: *batch, ..Self::default() };
                cx.dialogs.leave_page();
                cx.open::<Self>();
            }
            Arrival::Invitation(invitation) => {
                cx.dialogs.leave_page();
                cx.requests.push(Request::Invitation(invitation));
            }
            Arrival::Refused(alert) => cx.dialogs.alert(alert),
        }
    }
}

impl Feature for Import {
    fn view(&self, ui: &Ui) -> Screen {
        match self.batch.single.as_deref().filter(|_| self.batch.refused == 0) {
            Some(draft) => Screen::Options { options: view::preview(self, draft, ui) },
            None => Screen::Menu { menu: view::report(self, ui) },
        }
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        cx.requests.push(Request::Library);
        true
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        self.arrival = Arrival::of(event).or(self.arrival.take());
        if self.timer.take_if(|&mut id| *event == Event::TimerDone { id }).is_some()
            && let Err(cause) = self.batch.step(cx.now)
        {
            *self = Self { arrival: Some(Arrival::refused(cause)), ..Self::default() };
            cx.requests.push(Request::Library);
        }
    }

    /// What the user has said to add is added, even if they have left the page.
    fn reconcile(&mut self, cx: &mut Context) {
        if let Some(arrival) = self.arrival.take() {
            self.receive(arrival, cx);
        }
        if self.stage == Stage::Comparing {
            self.add(cx);
        }
        if self.stage != Stage::Comparing && !cx.is_showing::<Self>() {
            *self = Self::default();
        } else if self.batch.progress().is_some() && self.timer.is_none() {
            let id = *self.timer.insert(cx.next_id());
            cx.effects.push(Effect::Timer { id, millis: 0 });
        }
    }
}
