//! Writing a backup, or many games or a large board as SGF. Each comes back in as any file does.

mod export;
mod stored;

use std::sync::Arc;

use gomoku_records::Tree;

use self::export::{Counts, Export, FileKind};
use self::stored::SMALL_FILES;
pub(crate) use self::stored::{BackupReader, Item, SmallFile, is_backup};
use crate::analysis::Analysis;
use crate::api::{Effect, Event, Fact, MenuEntry, MenuSection, MenuView, Screen};
use crate::boards::Head;
use crate::game::date;
use crate::library::Library;
use crate::migration::Migration;
use crate::runtime::{Command, Context, Feature, Handled, Ui};
use crate::store::Id;
use crate::texts::text;

#[derive(Clone, Debug, Default)]
pub(crate) struct Backup {
    /// The page is about an SGF file, and not about backups.
    is_for_sgf: bool,
    stage: Stage,
}

#[derive(Clone, Debug, Default)]
enum Stage {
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

#[derive(Clone)]
pub(crate) enum BackupCommand {
    Open,
    Write,
    Stop,
    Restore,
    ExportGames(Arc<[u32]>),
    ExportBoard(Arc<Tree>),
    ShareAgain(String),
}

impl Command for BackupCommand {
    type Feature = Backup;

    fn update(self, backup: &mut Backup, cx: &mut Context) -> Handled {
        let today = date(cx.now.day());
        match self {
            Self::Open => backup.open(Stage::Idle, false, cx),
            Self::Write => backup.stage = Stage::Starting,
            Self::Stop => backup.stop(cx),
            Self::Restore => cx.effects.push(Effect::PickFile),
            Self::ExportGames(numbers) => {
                let name = format!("gomoku-games-{today}.sgf");
                let export = Export::new(name, FileKind::Sgf, &numbers, Vec::new());
                backup.open(Stage::Writing(export.into()), true, cx);
            }
            Self::ExportBoard(tree) => {
                let name = format!("gomoku-analysis-{today}.sgf");
                let mut export = Export::new(name, FileKind::Sgf, &[], Vec::new());
                export.begin_tree(Head::new(Id::default(), &tree, cx.now), tree);
                backup.open(Stage::Writing(export.into()), true, cx);
            }
            Self::ShareAgain(name) => cx.effects.push(Effect::ShareExport { name }),
        }
        Ok(())
    }
}

impl Backup {
    fn open(&mut self, stage: Stage, is_for_sgf: bool, cx: &mut Context) {
        *self = Self { is_for_sgf, stage };
        cx.open_over::<Self>();
    }

    /// What has been written so far is of no use, and would only take room.
    fn stop(&mut self, cx: &mut Context) {
        if let Stage::Writing(export) = std::mem::take(&mut self.stage) {
            let (id, name) = (cx.next_id(), export.name);
            cx.effects.push(Effect::WriteExport { id, name, bytes: Vec::new(), is_start: true });
        }
        if self.is_for_sgf && cx.is_showing::<Self>() {
            cx.close_page();
        }
    }

    fn write_on(&mut self, cx: &mut Context) -> Result<(), String> {
        if matches!(self.stage, Stage::Starting)
            && let Some(export) = start_backup(cx)?
        {
            self.stage = Stage::Writing(export.into());
        }
        if let Stage::Writing(export) = &mut self.stage
            && export.write_on(cx)?
        {
            cx.effects.push(Effect::ShareExport { name: export.name.clone() });
            self.stage = Stage::Written { name: export.name.clone(), counts: export.counts };
        }
        Ok(())
    }
}

/// Nothing, until it is known what the library holds.
fn start_backup(cx: &mut Context) -> Result<Option<Export>, String> {
    let has_games = cx.get_mut::<Library>().games_mut().load()?;
    let has_boards = cx.get_mut::<Analysis>().boards_mut().load()?;
    if !has_games || !has_boards || cx.get::<Migration>().is_running() {
        return Ok(None);
    }
    let file = |name| Some(SmallFile { name, bytes: cx.contents(name)? });
    let small_files = Vec::from_iter(SMALL_FILES.into_iter().filter_map(file));
    let library = cx.get::<Library>();
    let analysis = cx.get::<Analysis>();
    let games = Vec::from_iter(library.games().rows().map(|row| row.number));
    let mut boards = Vec::from_iter(analysis.boards().rows().map(|row| row.id));
    for board in analysis.unwritten() {
        if !boards.contains(&board.head.id) {
            boards.push(board.head.id);
        }
    }
    let name = format!("gomoku-backup-{}.txt", date(cx.now.day()));
    let mut export = Export::new(name, FileKind::Backup, &games, boards);
    export.add_bytes(&stored::first_line(&small_files));
    for game in library.unwritten().iter().filter(|game| library.games().find(game.id).is_none()) {
        export.add_game(game);
    }
    export.old_files = cx.get::<Migration>().files_left()?;
    Ok(Some(export))
}

impl Feature for Backup {
    fn view(&self, ui: &Ui) -> Screen {
        let progress = match &self.stage {
            Stage::Starting => Some(0),
            Stage::Writing(export) => Some(export.progress()),
            Stage::Idle | Stage::Written { .. } => None,
        };
        let mut sections = Vec::new();
        if progress.is_some() {
            let fact = Fact { percent: progress, ..Fact::of(&text("export-writing")) };
            let stop = MenuEntry::new(ui.button("stop", BackupCommand::Stop));
            let section = MenuSection::new("heading-backup", vec![stop]);
            sections.push(MenuSection { facts: vec![fact], ..section });
        } else if !self.is_for_sgf {
            let buttons = [
                ui.button("back-up", BackupCommand::Write),
                ui.button("restore", BackupCommand::Restore),
            ];
            sections
                .push(MenuSection::new("heading-backup", buttons.map(MenuEntry::explained).into()));
        }
        if let Stage::Written { name, counts } = &self.stage {
            let report = text(if self.is_for_sgf { "export-written" } else { "backup-written" })
                .with("games", counts.games)
                .with("boards", counts.boards)
                .with("unread", counts.unreadable);
            // A share sheet is lost if the app was out of sight when the file was ready.
            let again = ui.button("share-again", BackupCommand::ShareAgain(name.clone()));
            let again = MenuEntry { about: Some(name.clone()), ..MenuEntry::new(again) };
            let section = MenuSection::new("done", vec![again]);
            sections.push(MenuSection { facts: vec![Fact::of(&report)], ..section });
        }
        let title = text(if self.is_for_sgf { "share-sgf" } else { "backup" });
        Screen::Menu { menu: MenuView::new(title.say(), sections) }
    }

    fn keeps_screen_awake(&self, _: &Context) -> bool {
        matches!(self.stage, Stage::Writing(_))
    }

    fn observe(&mut self, event: &Event, cx: &mut Context) {
        if let Stage::Writing(export) = &mut self.stage {
            export.observe(event, cx);
        }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if !cx.is_showing::<Self>() {
            self.stop(cx);
        } else if let Err(cause) = self.write_on(cx) {
            cx.dialogs.alert(text("alert-unexported").cause(&cause));
            self.stop(cx);
        }
    }
}
