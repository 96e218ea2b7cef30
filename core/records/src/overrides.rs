use gomoku_rules::{Opening, Settings, Size, WinRule};

/// Settings that the user names for a record. A size counts only if the record has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub size: Option<Size>,
    pub rule: Option<WinRule>,
    pub opening: Option<Opening>,
}

impl From<Settings> for Overrides {
    fn from(settings: Settings) -> Self {
        Self {
            size: Some(settings.size()),
            rule: Some(settings.rule()),
            opening: Some(settings.opening()),
        }
    }
}
