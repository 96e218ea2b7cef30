//! Reaching features, moving between their pages, and asking things of the shell.

use std::any::{Any, TypeId};

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::feature::{Command, Context, Feature, Message, Sight};
use super::request::Request;
use super::storage::Store;
use crate::api::{Effect, Event, Haptic};
use crate::saves::Damage;
use crate::store::Id;
use crate::texts::text;

const IN_A_CIRCLE: &str = "features never call each other in a circle";

impl Context {
    /// The first feature is Home.
    pub(crate) fn new(features: Vec<Box<dyn Feature>>, seed: u64) -> Self {
        let kind = |feature: &dyn Any| feature.type_id();
        Self {
            store: Store::new(features.iter().flat_map(|feature| feature.files()).copied()),
            features: features.into_iter().map(|it| (kind(&*it), Some(it))).collect(),
            pages: Vec::new(),
            last_id: 0,
            dialogs: Default::default(),
            feedback: Default::default(),
            jobs: Default::default(),
            rng: Pcg32::seed_from_u64(seed),
            seed,
            now: Default::default(),
            elapsed_ms: 0,
            sight: Sight::Away { since_ms: 0 },
            should_save: false,
            requests: Vec::new(),
            effects: Vec::new(),
            notifications: Vec::new(),
        }
    }

    fn index(&self, kind: TypeId) -> usize {
        self.features.iter().position(|(each, _)| *each == kind).expect("app.rs lists it")
    }

    fn lend<R>(&mut self, index: usize, run: impl FnOnce(&mut dyn Feature, &mut Self) -> R) -> R {
        let mut feature = self.features[index].1.take().expect(IN_A_CIRCLE);
        let result = run(&mut *feature, self);
        self.features[index].1 = Some(feature);
        result
    }

    pub(crate) fn features(&self) -> impl Iterator<Item = &dyn Feature> {
        self.features.iter().filter_map(|(_, feature)| feature.as_deref())
    }

    pub(crate) fn get<F: Feature>(&self) -> &F {
        self.features().find_map(|it| (it as &dyn Any).downcast_ref()).expect(IN_A_CIRCLE)
    }

    pub(crate) fn get_mut<F: Feature>(&mut self) -> &mut F {
        let mut features = self.features.iter_mut().filter_map(|(_, it)| it.as_deref_mut());
        features.find_map(|it| (it as &mut dyn Any).downcast_mut()).expect(IN_A_CIRCLE)
    }

    /// Runs another feature together with the rest of the context.
    pub(crate) fn with<F: Feature, R>(&mut self, run: impl FnOnce(&mut F, &mut Self) -> R) -> R {
        self.lend(self.index(TypeId::of::<F>()), |feature, cx| {
            run((feature as &mut dyn Any).downcast_mut().expect("it is of its type"), cx)
        })
    }

    pub(crate) fn for_each(&mut self, mut run: impl FnMut(&mut dyn Feature, &mut Self)) {
        (0..self.features.len()).for_each(|index| self.lend(index, &mut run));
    }

    fn page_index(&self) -> usize {
        self.pages.last().map_or(0, |&kind| self.index(kind))
    }

    /// The feature whose page is in view.
    pub(crate) fn page(&self) -> &dyn Feature {
        self.features[self.page_index()].1.as_deref().expect(IN_A_CIRCLE)
    }

    pub(crate) fn with_page<R>(&mut self, run: impl FnOnce(&mut dyn Feature, &mut Self) -> R) -> R {
        self.lend(self.page_index(), run)
    }

    /// The key of the game that the open pages lead back to.
    pub(crate) fn game_key(&self) -> Option<&'static str> {
        self.features[self.index(*self.pages.first()?)].1.as_ref()?.game_key()
    }

    /// Shows a page from which Back leads home.
    pub(crate) fn open<F: Feature>(&mut self) {
        self.pages = vec![TypeId::of::<F>()];
    }

    /// Shows a page from which Back leads to the present one.
    pub(crate) fn open_over<F: Feature>(&mut self) {
        self.pages.retain(|&kind| kind != TypeId::of::<F>());
        self.pages.push(TypeId::of::<F>());
    }

    pub(crate) fn close_page(&mut self) {
        self.pages.pop();
    }

    pub(crate) fn go_home(&mut self) {
        self.pages.clear();
    }

    pub(crate) fn is_home(&self) -> bool {
        self.pages.is_empty()
    }

    pub(crate) fn is_open<F: Feature>(&self) -> bool {
        self.pages.contains(&TypeId::of::<F>())
    }

    pub(crate) fn is_showing<F: Feature>(&self) -> bool {
        self.pages.last() == Some(&TypeId::of::<F>())
    }

    /// The last id of a job, a timer or a request. Each new one takes the next.
    pub(crate) fn ids(&mut self) -> &mut u64 {
        &mut self.last_id
    }

    pub(crate) fn next_id(&mut self) -> u64 {
        self.last_id += 1;
        self.last_id
    }

    /// An id that no other record has, on any device.
    pub(crate) fn new_record_id(&mut self) -> Id {
        let parts = [self.seed, self.now.ms, self.next_id()].map(u64::to_le_bytes);
        Id::derive(&[parts.as_flattened()])
    }

    pub(crate) fn click(&mut self) {
        self.effects.push(Effect::Click);
    }

    pub(crate) fn vibrate(&mut self, haptic: Haptic) {
        self.effects.push(Effect::Vibrate { haptic });
    }

    /// Hands a file that was read to the feature that owns it.
    pub(crate) fn load(&mut self, key: &str, bytes: Option<Vec<u8>>) {
        let Some(file) = self.store.awaited(key) else { return };
        let mut read = Ok(());
        self.for_each(|feature, cx| {
            if let Some(bytes) = bytes.as_ref().filter(|_| feature.files().contains(&file)) {
                read = feature.load(file, bytes, cx);
            }
        });
        self.effects.extend(self.store.open(
            key,
            read.map(|()| bytes.unwrap_or_default()),
            self.now.ms,
        ));
    }

    fn owner(&self, file: &str) -> usize {
        let owns = |feature: &dyn Feature| feature.files().contains(&file);
        self.features.iter().position(|(_, it)| it.as_deref().is_some_and(owns)).expect(IN_A_CIRCLE)
    }

    /// What another feature's file should hold now.
    pub(crate) fn contents(&mut self, file: &'static str) -> Option<Vec<u8>> {
        self.lend(self.owner(file), |feature, cx| feature.save(file, cx))
    }

    /// Hands a file from a backup to the feature that owns it.
    pub(crate) fn merge(&mut self, file: &'static str, bytes: &[u8]) -> Result<(), Damage> {
        self.should_save = true;
        self.lend(self.owner(file), |feature, cx| feature.merge(file, bytes, cx))
    }

    /// Writes each file whose bytes have changed.
    pub(crate) fn save(&mut self) {
        self.for_each(|feature, cx| {
            for &file in feature.files() {
                match feature.save(file, cx).map_or(Ok(None), |bytes| cx.store.write(file, bytes)) {
                    Ok(write) => cx.effects.extend(write),
                    Err(alert) => cx.dialogs.alert(alert),
                }
            }
        });
    }

    /// Gives the page the answer to its search, if this event lets that land.
    pub(crate) fn land_answer(&mut self, event: &Event) {
        let Some(answer) = self.jobs.observe(event).transpose() else { return };
        let playable_before = self.page().playable_game();
        let has_failed = match answer {
            Ok(answer) => self.with_page(|page, cx| page.apply(answer, cx)).is_err(),
            Err(()) => true,
        };
        if has_failed {
            self.feedback.refusal = Some(text("computer-failed"));
        } else if self.page().playable_game() != playable_before {
            // The wait is over. Any other answer, such as an engine's next line, leaves the refusal
            // on the screen, or it would be gone before anyone had read it.
            self.feedback.refusal = None;
        }
    }

    /// Starts or stops a job, so that one runs exactly while the page waits for it.
    pub(crate) fn schedule_search(&mut self) {
        let is_free = self.dialogs.is_empty() && !self.feedback.computer_failed();
        let wanted = is_free.then(|| self.page().search(self)).flatten();
        self.effects.extend(self.jobs.schedule(wanted, &mut self.last_id));
    }
}

impl<C: Command> From<C> for Message {
    fn from(command: C) -> Self {
        Self::new(move |cx| {
            cx.with::<C::Feature, _>(|feature, cx| command.clone().update(feature, cx))
        })
    }
}

impl From<Request> for Message {
    fn from(request: Request) -> Self {
        Self::new(move |cx| {
            cx.requests.push(request.clone());
            Ok(())
        })
    }
}
