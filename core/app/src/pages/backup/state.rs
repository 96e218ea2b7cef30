use super::export::{Counts, Export, FileKind};
use crate::api::{Effect, Event};
use crate::database::Id;
use crate::game::date;
use crate::messages::BackupMessage;
use crate::page::Page;
use crate::runtime::Context;
use crate::stores::Stores;
use crate::stores::backup::{self, BACKED_UP_FILES, BackedUpFile};
use crate::stores::boards::Head;
use crate::stores::library::Library;
use crate::texts::text;

#[derive(Clone, Debug, Default)]
pub(crate) struct BackupPage {
    /// Whether the page is exporting an SGF file, instead of offering to back up and restore.
    pub(super) is_for_sgf: bool,
    pub(super) stage: BackupStage,
}

#[derive(Clone, Debug, Default)]
pub(super) enum BackupStage {
    #[default]
    Idle,
    /// A backup waits for the library to be read.
    Starting,
    Writing(Box<Export>),
    Written {
        name: String,
        counts: Counts,
    },
}

impl BackupPage {
    pub(crate) fn update(&mut self, message: BackupMessage, cx: &mut Context) {
        let today = date(cx.now.day());
        match message {
            BackupMessage::Open => {
                *self = Self::default();
                cx.open_over(Page::Backup);
            }
            BackupMessage::Write => self.stage = BackupStage::Starting,
            BackupMessage::Stop => self.stop(cx),
            BackupMessage::Restore => cx.effects.push(Effect::PickFile),
            BackupMessage::ExportGames(numbers) => {
                let name = format!("gomoku-games-{today}.sgf");
                self.write_sgf(Export::new(name, FileKind::Sgf, &numbers, Vec::new()), cx);
            }
            BackupMessage::ExportBoard(tree) => {
                let name = format!("gomoku-analysis-{today}.sgf");
                let mut export = Export::new(name, FileKind::Sgf, &[], Vec::new());
                export.begin_tree(Head::new(Id::default(), &tree, cx.now), tree);
                self.write_sgf(export, cx);
            }
            BackupMessage::ShareAgain(name) => cx.effects.push(Effect::ShareExport { name }),
        }
    }

    fn write_sgf(&mut self, export: Export, cx: &mut Context) {
        *self = Self { is_for_sgf: true, stage: BackupStage::Writing(export.into()) };
        cx.open_over(Page::Backup);
    }

    /// Cancels the export, and empties the partly written file so that it takes no space.
    fn stop(&mut self, cx: &mut Context) {
        if let BackupStage::Writing(export) = std::mem::take(&mut self.stage) {
            let id = cx.next_id();
            let name = export.name;
            cx.effects.push(Effect::WriteExport { id, name, bytes: Vec::new(), is_start: true });
        }
        if self.is_for_sgf && cx.is_showing(Page::Backup) {
            cx.close_page();
        }
    }

    pub(crate) fn is_writing(&self) -> bool {
        matches!(self.stage, BackupStage::Writing(_))
    }

    pub(crate) fn observe(&mut self, event: &Event, library: &mut Library, cx: &Context) {
        if let BackupStage::Writing(export) = &mut self.stage {
            export.observe(event, library, cx.now);
        }
    }

    /// Continues the export while the page is in view, and cancels it once the user leaves the page.
    pub(crate) fn reconcile(&mut self, stores: &mut Stores, cx: &mut Context) {
        if !cx.is_showing(Page::Backup) {
            self.stop(cx);
        } else if let Err(cause) = self.write_on(stores, cx) {
            cx.dialogs.alert(text("alert-unexported").cause(&cause));
            self.stop(cx);
        }
    }

    fn write_on(&mut self, stores: &mut Stores, cx: &mut Context) -> Result<(), String> {
        if matches!(self.stage, BackupStage::Starting) && stores.load_collections()? {
            self.stage = BackupStage::Writing(start_backup(stores, cx)?.into());
        }
        if let BackupStage::Writing(export) = &mut self.stage
            && export.write_on(&stores.library, &mut stores.boards, cx)?
        {
            cx.effects.push(Effect::ShareExport { name: export.name.clone() });
            self.stage = BackupStage::Written { name: export.name.clone(), counts: export.counts };
        }
        Ok(())
    }
}

/// Prepares a backup of the small files, games and boards, including those not yet in the database.
fn start_backup(stores: &Stores, cx: &Context) -> Result<Export, String> {
    let Stores { library, boards, migration, .. } = stores;
    let game_numbers = Vec::from_iter(library.games.rows().map(|row| row.number));
    let mut board_ids = Vec::from_iter(boards.collection.rows().map(|row| row.id));
    for board in boards.all_unwritten() {
        if !board_ids.contains(&board.head.id) {
            board_ids.push(board.head.id);
        }
    }
    let name = format!("gomoku-backup-{}.txt", date(cx.now.day()));
    let mut export = Export::new(name, FileKind::Backup, &game_numbers, board_ids);

    let mut small_files = Vec::new();
    for file in BACKED_UP_FILES {
        if let Some(bytes) = stores.contents(file) {
            small_files.push(BackedUpFile { file, bytes });
        }
    }
    export.add_bytes(&backup::first_line(&small_files));
    for game in library.unwritten() {
        if library.games.find(game.id).is_none() {
            export.add_game(game);
        }
    }
    export.old_files = migration.files_left()?;
    Ok(export)
}
