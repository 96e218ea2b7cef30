/// How long Master may think about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ThinkingTime(u32);

impl ThinkingTime {
    pub(crate) const ALL: [Self; 3] = [Self(300), Self(1_000), Self(5_000)];

    pub(crate) fn from_millis(millis: u32) -> Option<Self> {
        Self::ALL.into_iter().find(|time| time.0 == millis)
    }

    pub(crate) fn millis(self) -> u32 {
        self.0
    }
}

impl Default for ThinkingTime {
    fn default() -> Self {
        Self(1_000)
    }
}
