use super::format::MAX_BYTES;
use crate::Effect;
use crate::options::Mode;
use crate::prompt::Prompt;
use crate::saves::Damage;

/// One stored file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slot {
    Settings,
    Game(Mode),
    Progress,
    Library,
}

impl Slot {
    pub(crate) const ALL: [Self; 6] = [
        Self::Game(Mode::VsComputer),
        Self::Game(Mode::SameScreen),
        Self::Game(Mode::Online),
        Self::Progress,
        Self::Library,
        Self::Settings,
    ];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Settings => "settings",
            Self::Progress => "progress",
            Self::Library => "library",
            Self::Game(mode) => mode.name(),
        }
    }

    pub(crate) fn from_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.key() == key)
    }

    fn key(self) -> String {
        format!("{}.json", self.name())
    }

    fn index(self) -> usize {
        match self {
            Self::Game(mode) => mode as usize,
            Self::Settings => Mode::ALL.len(),
            Self::Progress => Mode::ALL.len() + 1,
            Self::Library => Mode::ALL.len() + 2,
        }
    }
}

/// Follows each slot through the shell's storage, so that nothing is written over a file before
/// it has been understood or moved out of the way.
#[derive(Clone, Debug)]
pub(crate) struct Store([State; Slot::ALL.len()]);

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

impl Store {
    pub(crate) fn unread() -> Self {
        Self([const { State::Unread }; Slot::ALL.len()])
    }

    /// A store that neither reads nor writes.
    pub(crate) fn none() -> Self {
        Self([const { State::Locked }; Slot::ALL.len()])
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.0.iter().all(|state| matches!(state, State::Open { .. } | State::Locked))
    }

    pub(crate) fn is_reading(&self, slot: Slot) -> bool {
        self.0[slot.index()] == State::Reading
    }

    pub(crate) fn is_writing(&self, slot: Slot) -> bool {
        matches!(self.0[slot.index()], State::Open { unanswered: 1.., .. })
    }

    pub(crate) fn read(&mut self, slot: Slot) -> Option<Effect> {
        let state = &mut self.0[slot.index()];
        (*state == State::Unread).then(|| {
            *state = State::Reading;
            Effect::Read { key: slot.key() }
        })
    }

    pub(crate) fn open(&mut self, slot: Slot, bytes: Vec<u8>) {
        self.0[slot.index()] = State::Open { sent: bytes, failing: false, unanswered: 0 };
    }

    pub(crate) fn set_aside(&mut self, slot: Slot, damage: Damage, now_ms: u64) -> Effect {
        self.0[slot.index()] = State::SettingAside(damage);
        Effect::Rename { key: slot.key(), to: format!("{}.set-aside-{now_ms}", slot.key()) }
    }

    /// A write, unless the shell has these bytes already. What could not be read back is never
    /// written, and the user is told once.
    pub(crate) fn write(&mut self, slot: Slot, bytes: Vec<u8>) -> Result<Option<Effect>, Prompt> {
        let State::Open { sent, unanswered, .. } = &mut self.0[slot.index()] else {
            return Ok(None);
        };
        let was_too_large = sent.len() > MAX_BYTES;
        if *sent == bytes || (was_too_large && bytes.len() > MAX_BYTES) {
            return Ok(None);
        }
        sent.clone_from(&bytes);
        if bytes.len() > MAX_BYTES {
            return Err(Prompt::Unsaved(slot, "too-large".into()));
        }
        *unanswered += 1;
        Ok(Some(Effect::Write { key: slot.key(), bytes }))
    }

    /// Notes that a write or a rename worked. Returns what to tell the user, if anything.
    pub(crate) fn succeeded(&mut self, slot: Slot) -> Option<Prompt> {
        match &mut self.0[slot.index()] {
            State::SettingAside(damage) => {
                let prompt = Prompt::SetAside(slot, damage.clone());
                self.open(slot, Vec::new());
                Some(prompt)
            }
            State::Open { failing, unanswered, .. } => {
                (*failing, *unanswered) = (false, unanswered.saturating_sub(1));
                None
            }
            State::Unread | State::Reading | State::Locked => None,
        }
    }

    /// Notes that a read, a write or a rename failed. Returns what to tell the user, if anything.
    pub(crate) fn failed(&mut self, slot: Slot, cause: String) -> Option<Prompt> {
        let warned = self.0.iter().any(|state| matches!(state, State::Open { failing: true, .. }));
        let state = &mut self.0[slot.index()];
        match state {
            State::Reading | State::SettingAside(_) => {
                *state = State::Locked;
                Some(Prompt::Locked(slot, cause))
            }
            State::Open { unanswered, .. } => {
                let unanswered = unanswered.saturating_sub(1);
                *state = State::Open { sent: Vec::new(), failing: true, unanswered };
                (!warned).then_some(Prompt::Unsaved(slot, cause))
            }
            State::Unread | State::Locked => None,
        }
    }
}
