use crate::api::Effect;
use crate::saves::{Damage, MAX_BYTES};
use crate::texts::{Text, text};

/// It repeats what the library's store knows, so nothing is lost if it can't be written.
const DISPENSABLE: &str = "library";

/// Follows each of the features' files through the shell's storage, so that nothing is written
/// over one before it has been understood or moved out of the way.
#[derive(Clone, Debug, Default)]
pub(crate) struct Store {
    files: Vec<(&'static str, State)>,
    /// The system may clear them.
    pub(crate) is_temporary: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    Unread,
    /// With `is_last_try`, a failure locks it.
    Reading {
        is_last_try: bool,
    },
    SettingAside(Damage),
    Open {
        /// What the shell holds, as far as we know.
        sent: Vec<u8>,
        /// Why the last write failed, if it did.
        failure: Option<String>,
        unanswered: u32,
    },
    /// Never written in this run, for this cause.
    Locked(String),
}

/// Whether a file holds what it was last given.
pub(crate) enum SaveState<'a> {
    Saved,
    Saving,
    Failed { cause: &'a str },
}

fn key(file: &str) -> String {
    format!("{file}.json")
}

impl Store {
    pub(crate) fn new(files: impl Iterator<Item = &'static str>) -> Self {
        Self { files: files.map(|file| (file, State::Unread)).collect(), is_temporary: false }
    }

    /// The default store neither reads nor writes.
    pub(crate) fn is_in_use(&self) -> bool {
        !self.files.is_empty()
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.files.iter().all(|(_, state)| matches!(state, State::Open { .. } | State::Locked(_)))
    }

    pub(crate) fn is_reading(&self) -> bool {
        let is_busy =
            |state: &State| matches!(state, State::Reading { .. } | State::SettingAside(_));
        self.files.iter().any(|(_, state)| is_busy(state))
    }

    pub(crate) fn save_state(&self, file: &str) -> SaveState<'_> {
        match self.files.iter().find(|(name, _)| *name == file).map(|(_, state)| state) {
            None => SaveState::Saved,
            Some(State::Open { sent, .. }) if sent.len() > MAX_BYTES => {
                SaveState::Failed { cause: "too-large" }
            }
            Some(State::Open { unanswered: 0, failure: None, .. }) => SaveState::Saved,
            Some(
                State::Open { unanswered: 0, failure: Some(cause), .. } | State::Locked(cause),
            ) => SaveState::Failed { cause },
            Some(_) => SaveState::Saving,
        }
    }

    fn find(&mut self, wanted: &str) -> Option<&mut (&'static str, State)> {
        self.files.iter_mut().find(|(file, _)| key(file) == wanted)
    }

    /// Asks for the files that have yet to be read. iOS may start the app before the phone's first
    /// unlock, when none can be, so a read counts as the last try only with the app in view.
    pub(crate) fn read_all(&mut self, is_in_view: bool) -> Vec<Effect> {
        let mut reads = Vec::new();
        for (file, state) in &mut self.files {
            if *state == State::Unread {
                *state = State::Reading { is_last_try: is_in_view };
                reads.push(Effect::Read { key: key(file) });
            }
        }
        reads
    }

    /// The file that is being read under a key.
    pub(crate) fn awaited(&mut self, key: &str) -> Option<&'static str> {
        self.find(key)
            .filter(|(_, state)| matches!(state, State::Reading { .. }))
            .map(|(file, _)| *file)
    }

    /// Takes what was read, or else sets the file aside.
    pub(crate) fn open(
        &mut self,
        key: &str,
        read: Result<Vec<u8>, Damage>,
        now_ms: u64,
    ) -> Option<Effect> {
        let state = &mut self.find(key)?.1;
        *state = read.map_or_else(State::SettingAside, State::holding);
        let to = format!("{key}.set-aside-{now_ms}");
        matches!(state, State::SettingAside(_)).then(|| Effect::Rename { key: key.into(), to })
    }

    /// A write, unless the shell has these bytes already. What could not be read back is never
    /// written, and the user is told once.
    pub(crate) fn write(
        &mut self,
        file: &'static str,
        bytes: Vec<u8>,
    ) -> Result<Option<Effect>, Text> {
        let Some((_, State::Open { sent, unanswered, .. })) = self.find(&key(file)) else {
            return Ok(None);
        };
        let was_too_large = sent.len() > MAX_BYTES;
        if *sent == bytes || (was_too_large && bytes.len() > MAX_BYTES) {
            return Ok(None);
        }
        sent.clone_from(&bytes);
        if bytes.len() > MAX_BYTES {
            return Err(text("alert-unsaved").with("slot", file).cause("too-large"));
        }
        *unanswered += 1;
        Ok(Some(Effect::Write { key: key(file), bytes }))
    }

    /// Notes how a read, a write or a rename ended. Returns what to tell the user, if anything.
    pub(crate) fn answered(&mut self, key: &str, failure: Option<&str>) -> Option<Text> {
        let warned = self.files.iter().any(|(file, state)| {
            *file != DISPENSABLE && matches!(state, State::Open { failure: Some(_), .. })
        });
        let (file, state) = self.find(key)?;
        let about = |key| text(key).with("slot", *file);
        match (&mut *state, failure) {
            (State::SettingAside(damage), None) => {
                let kind = if *damage == Damage::Newer { "alert-newer" } else { "alert-damaged" };
                let alert = about(kind).with("cause", damage.cause());
                *state = State::holding(Vec::new());
                Some(alert)
            }
            (State::Reading { is_last_try: false }, Some(_)) => {
                *state = State::Unread;
                None
            }
            (State::Reading { .. } | State::SettingAside(_), Some(cause)) => {
                *state = State::Locked(cause.into());
                Some(about("alert-locked").cause(cause))
            }
            (State::Open { sent, failure: last_failure, unanswered }, _) => {
                *last_failure = failure.map(String::from);
                *unanswered = unanswered.saturating_sub(1);
                let alert = about("alert-unsaved").cause(failure?);
                sent.clear();
                (!warned && *file != DISPENSABLE).then_some(alert)
            }
            _ => None,
        }
    }
}

impl State {
    fn holding(sent: Vec<u8>) -> Self {
        Self::Open { sent, failure: None, unanswered: 0 }
    }
}
