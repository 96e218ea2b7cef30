use std::collections::BTreeMap;
use std::sync::Arc;

use gomoku_records::Wishes;

use super::arrival::Arrival;
use super::batch::{Batch, unusable};
use crate::analysis::{Analysis, AnalysisCommand, BoardId, Gathered};
use crate::game::LibraryGame;
use crate::library::{Library, LibraryCommand};
use crate::runtime::{Command, Context, Handled, Message, Request};
use crate::texts::{faults, text};

/// The records that come in, until they are in the library.
#[derive(Clone, Debug, Default)]
pub(crate) struct Import {
    /// It may come before the saves have been read, and then waits here.
    pub(super) arrival: Option<Arrival>,
    pub(super) batch: Batch,
    pub(super) stage: Stage,
    /// What the user has named of what a lone record leaves out.
    pub(super) wishes: Wishes,
    /// It is out between two steps of reading.
    pub(super) timer: Option<u64>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Stage {
    /// It is being read, or awaits the user's word.
    #[default]
    Reading,
    /// The library is being read, to see what it has already.
    Comparing,
    Added {
        new: usize,
        known: usize,
    },
}

#[derive(Clone)]
pub(super) enum ImportCommand {
    Wish(Wishes),
    Add,
}

impl Command for ImportCommand {
    type Feature = Import;

    fn update(self, import: &mut Import, cx: &mut Context) -> Handled {
        match self {
            Self::Wish(wishes) => import.wishes = wishes,
            Self::Add => {
                if let Some(draft) = import.batch.single.as_ref().filter(|draft| !draft.is_study())
                {
                    let (record, _) =
                        draft.settle(import.wishes).map_err(|fault| faults::fault(&fault))?;
                    import.batch.games = vec![[LibraryGame::imported(record, cx.now)].into()];
                }
                import.stage = Stage::Comparing;
            }
        }
        Ok(())
    }
}

impl Import {
    /// Adds what the library lacks, once it is known what that has.
    pub(super) fn add(&mut self, cx: &mut Context) {
        let batch = &mut self.batch;
        if cx.get_mut::<Library>().read_all().is_some() {
            return;
        }
        let gathered = if batch.boards.is_empty() {
            Some(Default::default())
        } else {
            cx.get_mut::<Analysis>().gather()
        };
        let Some(Gathered { files, .. }) = gathered else { return };
        let mut known = BTreeMap::from_iter(
            files.into_iter().map(|(number, bytes)| (bytes, BoardId::Stored(number))),
        );
        let mut new =
            cx.get_mut::<Library>().add_new(batch.games.iter().flat_map(|games| games.iter()));
        let (mut taken, mut board) = (batch.game_count(), None);
        for tree in batch.boards.clone() {
            let ticket = cx.next_id();
            match cx.get_mut::<Analysis>().add(tree, &mut known, ticket) {
                Ok((id, is_new)) => {
                    (board, new, taken) = (Some(id), new + usize::from(is_new), taken + 1);
                }
                Err(cause) => batch.refuse(text("analysis"), cause),
            }
        }
        for (file, bytes) in &*Arc::clone(&batch.saves) {
            if let Err(damage) = cx.merge(file, bytes) {
                batch.refuse(text("import-file").with("name", *file), unusable(&damage));
            }
        }
        self.stage = Stage::Added { new, known: taken - new };
        if batch.single.is_some() && batch.refused == 0 && cx.is_showing::<Self>() {
            // The review shows the library's own copy, so that Delete takes that one and no other.
            let game = batch.games.iter().find_map(|games| games.first());
            let game = game.and_then(|game| cx.get::<Library>().copy_of(game));
            let review = game.map(|game| Request::Review(game.clone(), true).into());
            let open = review.or(board.map(|id| AnalysisCommand::open_imported(id).into()));
            let mut steps = [Message::from(LibraryCommand::Open)].into_iter().chain(open);
            cx.feedback.refusal = steps.try_for_each(|step| step.run(cx)).err();
            if new == 0 {
                cx.dialogs.alert(text("import-known"));
            }
        }
    }
}
