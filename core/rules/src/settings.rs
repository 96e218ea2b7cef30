use crate::{Opening, Size, WinRule};

/// A board size, a win rule and an opening that can be played together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    size: Size,
    rule: WinRule,
    opening: Opening,
}

/// Why no game can be set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSettings {
    #[error("a board has 9 to 20 lines, not {0}")]
    Size(u32),
    #[error("the {} opening needs a centre, and a board of {} lines has none", .0.name(), .1.lines())]
    NoCentre(Opening, Size),
    #[error("renju is played on a board of 15 lines, not {}", .0.lines())]
    RenjuSize(Size),
}

/// Why some names are no settings.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNames {
    #[error("{0:?} is not a known value")]
    Unknown(String),
    #[error(transparent)]
    Settings(#[from] BadSettings),
}

impl Settings {
    /// Reads what [`names`](Self::names) gives.
    pub fn from_names(lines: u32, rule: &str, opening: &str) -> Result<Self, BadNames> {
        let unknown = |name: &str| BadNames::Unknown(name.into());
        let size = Size::new(lines)?;
        let rule = WinRule::from_name(rule).ok_or_else(|| unknown(rule))?;
        Ok(Self::new(size, rule, Opening::from_name(opening).ok_or_else(|| unknown(opening))?)?)
    }

    /// The size, the win rule and the opening, as saves, records and the API name them.
    pub fn names(self) -> (u32, String, String) {
        (self.size.lines().into(), self.rule.name().into(), self.opening.name().into())
    }

    /// Fails if the opening needs a centre that the board lacks, or Renju is not on 15×15.
    pub fn new(size: Size, rule: WinRule, opening: Opening) -> Result<Self, BadSettings> {
        if opening.barred_reach().is_some() && !size.has_centre() {
            return Err(BadSettings::NoCentre(opening, size));
        } else if rule == WinRule::Renju && size != Size::TOURNAMENT {
            return Err(BadSettings::RenjuSize(size));
        }
        Ok(Self { size, rule, opening })
    }

    /// With no opening rule. It takes any board, as a position that is set up may have.
    pub const fn standard(size: Size, rule: WinRule) -> Self {
        Self { size, rule, opening: Opening::Standard }
    }

    /// The board's lines each way.
    pub const fn size(self) -> Size {
        self.size
    }

    /// What wins.
    pub const fn rule(self) -> WinRule {
        self.rule
    }

    /// How the game starts.
    pub const fn opening(self) -> Opening {
        self.opening
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { size: Size::DEFAULT, rule: WinRule::default(), opening: Opening::default() }
    }
}
