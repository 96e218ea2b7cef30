//! The library: keeping finished games, browsing them, and taking records in and out.

use gomoku_online::Invitation;

use super::{App, Page};
use crate::command::Command;
use crate::form::MAX_FORM_CHARS;
use crate::import::Import;
use crate::library::{Kept, Shelf};
use crate::prompt::Prompt;
use crate::records::{self, Fault, Format};
use crate::refusal::Refusal;
use crate::study::{Browser, Origin, Study};
use crate::table::Filing;
use crate::{BoardView, Effect};

#[derive(Clone, Debug)]
pub(super) enum Arrival {
    Record(Box<Import>),
    Invitation(Invitation),
    Refused(Prompt),
}

impl App {
    /// Every update ends here, so no way of finishing a game can miss the library.
    pub(super) fn keep_library_in_step(&mut self) {
        if !self.store.is_loaded() || !self.keeps_library {
            return;
        }
        for table in self.tables.0.iter_mut().flatten() {
            if table.filing != Filing::Done && table.game().outcome().is_some() {
                table.filing = self.library.file(table.filing, Kept::played(table, self.now));
            }
        }
        self.file_online_games();
        self.effects.extend(self.library.next_effect());
    }

    pub(super) fn library_answered(&mut self, answer: Result<Option<Vec<u8>>, String>) {
        self.prompts.extend(self.library.answered(answer).map(Prompt::Unkept));
    }

    pub(super) fn open_library(&mut self) {
        self.library.shelf = Some(Shelf::default());
        self.go(Page::Library);
    }

    pub(super) fn press_in_library(&mut self, command: Command) -> Result<(), Refusal> {
        let shelf = self.library.shelf.as_mut().ok_or(Refusal::Unavailable)?;
        match command {
            Command::Back => self.go(Page::Home),
            Command::Previous if shelf.has_newer() => shelf.turn_to_newer(),
            Command::Next if shelf.has_older() => shelf.turn_to_older(),
            Command::Paste => self.effects.push(Effect::Paste),
            Command::PickFile => self.effects.push(Effect::PickFile),
            Command::OpenKept(number) => {
                let found = shelf.games.iter().find(|&&(each, _)| each == number);
                match found.ok_or(Refusal::Unavailable)?.1.clone() {
                    Ok(kept) => self.open_review(Origin::Library(Some(number)), kept),
                    Err(_) => self.prompts.push_back(Prompt::DeleteUnreadable(number)),
                }
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    pub(super) fn press_in_share(&mut self, command: Command) -> Result<(), Refusal> {
        let Some(Study::Review(browser)) = &self.study else { return Err(Refusal::Unavailable) };
        match (command, browser.origin) {
            (Command::Back, _) => self.go(Page::Study),
            (Command::Share(format), _) => self.effects.push(share(browser, format)),
            (Command::Delete, Origin::Library(Some(number))) => {
                self.prompts.push_back(Prompt::Delete(number));
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    /// A record may arrive before the saves have been read, so it waits for the update's end.
    pub(super) fn receive(&mut self, bytes: Result<Vec<u8>, String>) {
        let message = bytes.as_ref().ok().filter(|bytes| bytes.len() <= MAX_FORM_CHARS);
        let message = message.map(|bytes| String::from_utf8_lossy(bytes));
        // An SGF file's comment may hold a link too.
        let message = message.filter(|message| !message.trim_start().starts_with("(;"));
        let invitation = message.and_then(|message| Invitation::find(&message));
        let draft = bytes.map_err(Fault::Unreachable).and_then(|bytes| records::read(&bytes));
        self.arrival = Some(match (invitation, draft.and_then(Import::new)) {
            (Some(Ok(invitation)), _) => Arrival::Invitation(invitation),
            (_, Ok(import)) => Arrival::Record(Box::new(import)),
            (Some(Err(fault)), _) => Arrival::Refused(Prompt::BadInvitation(fault)),
            (None, Err(fault)) => Arrival::Refused(Prompt::BadRecord(fault)),
        });
    }

    pub(super) fn show_arrival(&mut self) {
        let arrival = self.arrival.take_if(|_| self.store.is_loaded());
        if let Some(Arrival::Record(_) | Arrival::Invitation(_)) = arrival {
            self.prompts.retain(|prompt| !prompt.belongs_to_its_page());
        }
        match arrival {
            Some(Arrival::Record(import)) => {
                self.import = Some(*import);
                self.go(Page::Import);
            }
            Some(Arrival::Invitation(invitation)) => self.open_invitation(invitation),
            Some(Arrival::Refused(prompt)) => self.prompts.push_back(prompt),
            None => {}
        }
    }

    pub(super) fn press_in_import(&mut self, command: Command) -> Result<(), Refusal> {
        let import = self.import.as_mut().ok_or(Refusal::Unavailable)?;
        match command {
            Command::Back => self.open_library(),
            Command::Pick(pick) => *import = import.with(pick).ok_or(Refusal::Unavailable)?,
            Command::Start => {
                let kept = Kept::imported(import.record.clone(), self.now);
                self.library.add(kept.clone());
                self.library.shelf = Some(Shelf::default());
                self.open_review(Origin::Library(None), kept);
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }
}

fn share(browser: &Browser, format: Option<Format>) -> Effect {
    let (kept, stem) = (&browser.kept, format!("gomoku-{}", browser.kept.date()));
    match format {
        None => Effect::SharePicture {
            name: format!("{stem}.png"),
            board: BoardView::picture(&browser.shown()),
        },
        Some(Format::Moves) => Effect::ShareText { text: kept.record().write(Format::Moves) },
        Some(format) => Effect::ShareFile {
            name: format!("{stem}.{}", format.name()),
            bytes: kept.record().write(format).into_bytes(),
        },
    }
}
