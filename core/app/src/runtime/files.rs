//! Follows each small file through the shell's storage, so that nothing is written over one before
//! it has been understood or moved out of the way.

use crate::api::Effect;
use crate::saves::{Damage, MAX_BYTES, SmallFile};
use crate::texts::{Text, text};

/// It repeats what the library's database knows, so nothing is lost if it can't be written.
const DISPENSABLE: SmallFile = SmallFile::Library;

#[derive(Clone, Debug)]
pub(crate) struct Files {
    tracked: Vec<TrackedFile>,
    /// The system may clear the app's storage.
    pub(crate) is_temporary: bool,
}

#[derive(Clone, Debug)]
struct TrackedFile {
    file: SmallFile,
    state: State,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    Unread,
    Reading {
        /// If this read fails, the file is locked.
        is_last_try: bool,
    },
    /// It could not be understood, and the shell is renaming it.
    SettingAside(Damage),
    Open {
        /// What the shell holds, as far as we know.
        sent: Vec<u8>,
        /// Why the last write failed, if it did.
        failure: Option<String>,
        unanswered_writes: u32,
    },
    /// It could not be read, for this cause, so it is never written in this run.
    Locked(String),
}

/// Whether a file holds what it was last given.
pub(crate) enum SaveState<'a> {
    Saved,
    Saving,
    Failed { cause: &'a str },
}

impl State {
    fn holding(sent: Vec<u8>) -> Self {
        Self::Open { sent, failure: None, unanswered_writes: 0 }
    }
}

impl Files {
    /// Every small file, still to be read.
    pub(crate) fn all() -> Self {
        let tracked = SmallFile::ALL.map(|file| TrackedFile { file, state: State::Unread });
        Self { tracked: tracked.into(), is_temporary: false }
    }

    /// For a session that stores nothing.
    pub(crate) fn none() -> Self {
        Self { tracked: Vec::new(), is_temporary: false }
    }

    pub(crate) fn is_in_use(&self) -> bool {
        !self.tracked.is_empty()
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.states().all(|state| matches!(state, State::Open { .. } | State::Locked(_)))
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.states().any(|state| matches!(state, State::Reading { .. } | State::SettingAside(_)))
    }

    fn states(&self) -> impl Iterator<Item = &State> {
        self.tracked.iter().map(|tracked| &tracked.state)
    }

    pub(crate) fn save_state(&self, file: SmallFile) -> SaveState<'_> {
        let Some(tracked) = self.tracked.iter().find(|tracked| tracked.file == file) else {
            return SaveState::Saved;
        };
        match &tracked.state {
            State::Open { sent, .. } if sent.len() > MAX_BYTES => {
                SaveState::Failed { cause: "too-large" }
            }
            State::Open { unanswered_writes: 0, failure: None, .. } => SaveState::Saved,
            State::Open { unanswered_writes: 0, failure: Some(cause), .. } => {
                SaveState::Failed { cause }
            }
            State::Locked(cause) => SaveState::Failed { cause },
            _ => SaveState::Saving,
        }
    }

    fn state_mut(&mut self, file: SmallFile) -> Option<&mut State> {
        let tracked = self.tracked.iter_mut().find(|tracked| tracked.file == file)?;
        Some(&mut tracked.state)
    }

    /// Asks for the files that have yet to be read. iOS may start the app before the phone's first
    /// unlock, when none can be, so a read counts as the last try only with the app in view.
    pub(crate) fn read_all(&mut self, is_in_view: bool) -> Vec<Effect> {
        let mut reads = Vec::new();
        for TrackedFile { file, state } in &mut self.tracked {
            if *state == State::Unread {
                *state = State::Reading { is_last_try: is_in_view };
                reads.push(Effect::Read { key: file.key() });
            }
        }
        reads
    }

    /// The file that is being read under a key.
    pub(crate) fn awaited(&self, key: &str) -> Option<SmallFile> {
        let tracked = self.tracked.iter().find(|tracked| tracked.file.key() == key)?;
        matches!(tracked.state, State::Reading { .. }).then_some(tracked.file)
    }

    /// Notes that a file was read and understood. From now on it may be written.
    pub(crate) fn open(&mut self, file: SmallFile, bytes: Vec<u8>) {
        if let Some(state) = self.state_mut(file) {
            *state = State::holding(bytes);
        }
    }

    /// Has a file that could not be understood renamed, so that its contents are not lost.
    pub(crate) fn set_aside(&mut self, file: SmallFile, damage: Damage, now_ms: u64) -> Effect {
        if let Some(state) = self.state_mut(file) {
            *state = State::SettingAside(damage);
        }
        let key = file.key();
        Effect::Rename { to: format!("{key}.set-aside-{now_ms}"), key }
    }

    /// A write, unless the shell has these bytes already. A file that is too large to be read back
    /// is not written, and the error tells the user so, once.
    pub(crate) fn write(
        &mut self,
        file: SmallFile,
        bytes: Vec<u8>,
    ) -> Result<Option<Effect>, Text> {
        let Some(State::Open { sent, unanswered_writes, .. }) = self.state_mut(file) else {
            return Ok(None);
        };
        let was_too_large = sent.len() > MAX_BYTES;
        let is_too_large = bytes.len() > MAX_BYTES;
        if *sent == bytes || (was_too_large && is_too_large) {
            return Ok(None);
        }
        sent.clone_from(&bytes);
        if is_too_large {
            return Err(text("alert-unsaved").with("slot", file.name()).cause("too-large"));
        }
        *unanswered_writes += 1;
        Ok(Some(Effect::Write { key: file.key(), bytes }))
    }

    /// Notes how a read, a write or a rename ended. Returns what to tell the user, if anything.
    pub(crate) fn answered(&mut self, key: &str, failure: Option<&str>) -> Option<Text> {
        let has_warned = self.tracked.iter().any(|TrackedFile { file, state }| {
            *file != DISPENSABLE && matches!(state, State::Open { failure: Some(_), .. })
        });
        let TrackedFile { file, state } =
            self.tracked.iter_mut().find(|tracked| tracked.file.key() == key)?;
        let about_file = |key| text(key).with("slot", file.name());
        match (&mut *state, failure) {
            (State::SettingAside(damage), None) => {
                let kind = if *damage == Damage::Newer { "alert-newer" } else { "alert-damaged" };
                let alert = about_file(kind).with("cause", damage.cause());
                *state = State::holding(Vec::new());
                Some(alert)
            }
            (State::Reading { is_last_try: false }, Some(_)) => {
                *state = State::Unread;
                None
            }
            (State::Reading { .. } | State::SettingAside(_), Some(cause)) => {
                *state = State::Locked(cause.into());
                Some(about_file("alert-locked").cause(cause))
            }
            (State::Open { sent, failure: last_failure, unanswered_writes }, _) => {
                *last_failure = failure.map(String::from);
                *unanswered_writes = unanswered_writes.saturating_sub(1);
                let cause = failure?;
                // The shell does not hold these bytes after all, so the next save sends them again.
                sent.clear();
                if has_warned || *file == DISPENSABLE {
                    return None;
                }
                Some(about_file("alert-unsaved").cause(cause))
            }
            _ => None,
        }
    }
}
