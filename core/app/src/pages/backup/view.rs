use super::export::Counts;
use super::state::{BackupPage, BackupStage};
use crate::api::{Fact, MenuEntry, MenuSection, MenuView, Screen};
use crate::messages::BackupMessage;
use crate::runtime::Ui;
use crate::texts::text;

impl BackupPage {
    pub(crate) fn view(&self, ui: &Ui) -> Screen {
        let mut sections = Vec::new();
        match &self.stage {
            BackupStage::Starting => sections.push(progress_section(0, ui)),
            BackupStage::Writing(export) => sections.push(progress_section(export.progress(), ui)),
            BackupStage::Idle | BackupStage::Written { .. } if self.is_for_sgf => {}
            BackupStage::Idle | BackupStage::Written { .. } => sections.push(choices_section(ui)),
        }
        if let BackupStage::Written { name, counts } = &self.stage {
            sections.push(self.written_section(name, *counts, ui));
        }
        let title = text(if self.is_for_sgf { "share-sgf" } else { "backup" });
        Screen::Menu { menu: MenuView::new(title.say(), sections) }
    }

    fn written_section(&self, name: &str, counts: Counts, ui: &Ui) -> MenuSection {
        let report = text(if self.is_for_sgf { "export-written" } else { "backup-written" })
            .with("games", counts.games)
            .with("boards", counts.boards)
            .with("unread", counts.unreadable);
        // The share sheet is lost if the file was finished in the background, so offer to share
        // again.
        let again = ui.button("share-again", BackupMessage::ShareAgain(name.into()));
        let again = MenuEntry { about: Some(name.into()), ..MenuEntry::new(again) };
        MenuSection { facts: vec![Fact::of(&report)], ..MenuSection::new("done", vec![again]) }
    }
}

fn choices_section(ui: &Ui) -> MenuSection {
    let back_up = MenuEntry::explained(ui.button("back-up", BackupMessage::Write));
    let restore = MenuEntry::explained(ui.button("restore", BackupMessage::Restore));
    MenuSection::new("heading-backup", vec![back_up, restore])
}

fn progress_section(percent: u8, ui: &Ui) -> MenuSection {
    let progress = Fact { percent: Some(percent), ..Fact::of(&text("export-writing")) };
    let stop = MenuEntry::new(ui.button("stop", BackupMessage::Stop));
    MenuSection { facts: vec![progress], ..MenuSection::new("heading-backup", vec![stop]) }
}
