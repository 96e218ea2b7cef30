use crate::api::Effect;
use crate::saves::{Damage, MAX_BYTES};
use crate::texts::{Text, text};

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
    Reading,
    SettingAside(Damage),
    /// `sent` is what the shell holds, as far as we know. `failing` keeps an alert from repeating.
    Open {
        sent: Vec<u8>,
        failing: bool,
        unanswered: u32,
    },
    /// Never written in this run.
    Locked,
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
        self.files.iter().all(|(_, state)| matches!(state, State::Open { .. } | State::Locked))
    }

    pub(crate) fn is_writing(&self, file: &str) -> bool {
        self.files
            .iter()
            .any(|it| it.0 == file && matches!(it.1, State::Open { unanswered: 1.., .. }))
    }

    fn find(&mut self, wanted: &str) -> Option<&mut (&'static str, State)> {
        self.files.iter_mut().find(|(file, _)| key(file) == wanted)
    }

    pub(crate) fn read_all(&mut self) -> impl Iterator<Item = Effect> {
        self.files.iter_mut().filter(|(_, state)| *state == State::Unread).map(|(file, state)| {
            *state = State::Reading;
            Effect::Read { key: key(file) }
        })
    }

    /// The file that is being read under a key.
    pub(crate) fn awaited(&mut self, key: &str) -> Option<&'static str> {
        self.find(key).filter(|(_, state)| *state == State::Reading).map(|(file, _)| *file)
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
        let warned = self.files.iter().any(|it| matches!(it.1, State::Open { failing: true, .. }));
        let (file, state) = self.find(key)?;
        let about = |key| text(key).with("slot", *file);
        match (&mut *state, failure) {
            (State::SettingAside(damage), None) => {
                let kind = if *damage == Damage::Newer { "alert-newer" } else { "alert-damaged" };
                let alert = about(kind).with("cause", damage.cause());
                *state = State::holding(Vec::new());
                Some(alert)
            }
            (State::Reading | State::SettingAside(_), Some(cause)) => {
                *state = State::Locked;
                Some(about("alert-locked").cause(cause))
            }
            (State::Open { sent, failing, unanswered }, _) => {
                (*failing, *unanswered) = (failure.is_some(), unanswered.saturating_sub(1));
                let alert = about("alert-unsaved").cause(failure?);
                sent.clear();
                (!warned).then_some(alert)
            }
            _ => None,
        }
    }
}

impl State {
    fn holding(sent: Vec<u8>) -> Self {
        Self::Open { sent, failing: false, unanswered: 0 }
    }
}
