use gomoku_rules::{Size, WinRule};

use crate::pick::Pick;
use crate::records::{Draft, Fault, Note, Record, Wishes};

/// A record that has been read, while the user may still name what it leaves out.
#[derive(Clone, Debug)]
pub(crate) struct Import {
    draft: Draft,
    wishes: Wishes,
    pub(crate) record: Record,
    pub(crate) notes: Vec<Note>,
}

impl Import {
    pub(crate) fn new(draft: Draft) -> Result<Self, Fault> {
        if draft.moves.is_empty() {
            return Err(Fault::NoMoves);
        }
        Self::settled(draft, Wishes::default())
    }

    fn settled(draft: Draft, wishes: Wishes) -> Result<Self, Fault> {
        let (record, notes) = draft.settle(wishes)?;
        Ok(Self { draft, wishes, record, notes })
    }

    pub(crate) fn lacks_size(&self) -> bool {
        self.draft.size.is_none()
    }

    pub(crate) fn rules(&self) -> &'static [WinRule] {
        if self.draft.rule.is_none() { WinRule::ALL } else { &[] }
    }

    /// The import with this value, if the record leaves it open and is legal with it.
    pub(crate) fn with(&self, pick: Pick) -> Option<Self> {
        let mut wishes = self.wishes;
        match pick {
            Pick::Rule(rule) if self.rules().contains(&rule) => wishes.rule = Some(rule),
            Pick::Lines(step) if self.lacks_size() => {
                let lines = self.record.game.board().size().lines().checked_add_signed(step)?;
                wishes.size = Some(Size::new(lines.into()).ok()?);
            }
            _ => return None,
        }
        Self::settled(self.draft.clone(), wishes).ok()
    }
}
