//! Tracks the reads and writes of each small file. A file is never overwritten until it has been
//! parsed or, if it can't be parsed, renamed.

use crate::api::Effect;
use crate::saves::{Damage, MAX_BYTES, SmallFile};
use crate::texts::{Text, text};

/// The file whose failed writes are not reported, because it only repeats data in the library's
/// database.
const DISPENSABLE: SmallFile = SmallFile::Library;

#[derive(Clone, Debug)]
pub(crate) struct Files {
    tracked: Vec<TrackedFile>,
    /// Whether the system may delete the app's stored data.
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
        /// If true, a failure of this read makes the file `Locked`. Otherwise the read is tried
        /// again later.
        is_last_try: bool,
    },
    /// The file could not be parsed, and the shell is renaming it.
    SettingAside(Damage),
    Open {
        /// The file's last known contents, kept so that unchanged contents are not written again.
        sent: Vec<u8>,
        /// Why the last write failed, if it did.
        failure: Option<String>,
        unanswered_writes: u32,
    },
    /// The file could not be read or renamed, for this reason. It is never written during this run.
    Locked(String),
}

/// Whether a file's latest contents have been written to storage.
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
    /// Tracks every small file, each starting as unread.
    pub(crate) fn all() -> Self {
        let tracked = SmallFile::ALL.map(|file| TrackedFile { file, state: State::Unread });
        Self { tracked: tracked.into(), is_temporary: false }
    }

    /// Tracks no files, for a session that stores nothing.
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

    /// Returns the effects that read all unread files. iOS may start the app before the phone's
    /// first unlock, when no file is readable. So a failed read is retried unless the app was in
    /// view.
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

    /// The small file with this storage key, if a read of it is pending.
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

    /// Returns the effect that renames a file which could not be parsed, so that its contents are
    /// not lost.
    pub(crate) fn set_aside(&mut self, file: SmallFile, damage: Damage, now_ms: u64) -> Effect {
        if let Some(state) = self.state_mut(file) {
            *state = State::SettingAside(damage);
        }
        let key = file.key();
        Effect::Rename { to: format!("{key}.set-aside-{now_ms}"), key }
    }

    /// Returns the effect that writes `bytes`, or `None` if they are unchanged or the file is not
    /// open. A file too large to be read back is not written: the first attempt returns an alert as
    /// the error.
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
