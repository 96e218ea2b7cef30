//! Writing one file with the library, the ratings, the progress and the settings. It comes back
//! in as any other file does.

mod stored;

use gomoku_records::MAX_RECORD_BYTES;

use self::stored::SMALL_FILES;
pub(crate) use self::stored::{Contents, read};
use crate::analysis::{Analysis, Gathered};
use crate::api::{Effect, Fact, MenuEntry, MenuSection, MenuView, Screen};
use crate::game::date;
use crate::library::{GAMES_A_FILE, Library, write_games};
use crate::runtime::{Command, Context, Feature, Handled, Ui};
use crate::texts::{Text, text};

#[derive(Clone, Debug, Default)]
pub(crate) struct Backup {
    /// In percent, while the library is being read for one.
    progress: Option<u8>,
    /// What the last one held.
    report: Option<Text>,
}

#[derive(Clone)]
pub(crate) enum BackupCommand {
    Open,
    Write,
    Restore,
}

impl Command for BackupCommand {
    type Feature = Backup;

    fn update(self, backup: &mut Backup, cx: &mut Context) -> Handled {
        match self {
            Self::Open => {
                *backup = Backup::default();
                cx.open_over::<Backup>();
            }
            Self::Write => backup.progress = Some(0),
            Self::Restore => cx.effects.push(Effect::PickFile),
        }
        Ok(())
    }
}

impl Feature for Backup {
    fn view(&self, ui: &Ui) -> Screen {
        let write = ui.button("back-up", BackupCommand::Write).enabled_if(self.progress.is_none());
        let about =
            self.progress.map(|percent| text("library-reading").with("percent", percent).say());
        let write = MenuEntry::explained(write);
        let write =
            MenuEntry { about: about.or(write.about.clone()), percent: self.progress, ..write };
        let entries =
            vec![write, MenuEntry::explained(ui.button("restore", BackupCommand::Restore))];
        let mut sections = vec![MenuSection::new("heading-backup", entries)];
        let report = |report| MenuSection {
            facts: vec![Fact::of(report)],
            ..MenuSection::new("done", Vec::new())
        };
        sections.extend(self.report.as_ref().map(report));
        Screen::Menu { menu: MenuView::new(text("backup").say(), sections) }
    }

    fn reconcile(&mut self, cx: &mut Context) {
        if self.progress.take().is_none() || !cx.is_showing::<Self>() {
            return;
        }
        let reading = cx.get_mut::<Library>().read_all();
        let Some(Gathered { files: boards, unreadable }) =
            reading.is_none().then(|| cx.get_mut::<Analysis>().gather()).flatten()
        else {
            self.progress = reading.or(Some(99));
            return;
        };
        let small_files =
            SMALL_FILES.into_iter().filter_map(|file| Some((file, cx.contents(file)?))).collect();
        let library = cx.get::<Library>();
        let games = Vec::from_iter(library.games().into_iter().cloned());
        let report = text("backup-written")
            .with("games", games.len())
            .with("boards", boards.len())
            .with("unread", unreadable + library.unreadable());
        let game_files = games.chunks(GAMES_A_FILE).map(write_games).collect();
        let boards = boards.into_iter().map(|(_, bytes)| bytes.to_vec()).collect();
        let bytes = stored::write(&Contents { small_files, game_files, boards });
        // A file that could not be restored would be no backup.
        if bytes.len() > MAX_RECORD_BYTES as usize {
            return cx
                .dialogs
                .alert(text("alert-backup-too-large").with("limit", MAX_RECORD_BYTES >> 20));
        }
        self.report = Some(report);
        cx.effects.push(Effect::ShareFile {
            name: format!("gomoku-backup-{}.txt", date(cx.now.day())),
            bytes,
        });
    }
}
