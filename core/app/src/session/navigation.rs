//! Buttons: moving between pages, changing options and settings, and answering prompts.

use gomoku_online::Deed;
use gomoku_rules::Action;
use rand::Rng;

use super::{App, Page};
use crate::coach::guide;
use crate::command::Command;
use crate::form::Wants;
use crate::notices;
use crate::options::{Mode, Options};
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::table::{Score, Table};

impl App {
    /// Carries out a command, if the screen offers it.
    pub(super) fn press(&mut self, command: Command) -> Result<(), Refusal> {
        if !self.prompts.is_empty() {
            return self.answer(command);
        }
        match (self.page, command) {
            (_, Command::TypeMove) => {
                let game = self.shown_game().ok_or(Refusal::Unavailable)?;
                self.ask_for(Wants::Point(game.board().size()));
            }
            (_, Command::Say(query)) if self.shown_game().is_some() => {
                self.moment.query = Some(query);
            }
            (Page::Game(Mode::Online), command) => self.press_online(command)?,
            (Page::Home, Command::QuickMatch) => self.quick_match(),
            (Page::Home, Command::OpenOptions(Mode::Online)) => self.open_online_options(),
            (Page::Home, Command::JoinByLink) => self.ask_for(Wants::Invitation),
            (Page::Settings(_), Command::EditServer) => self.ask_for(Wants::Server),

            (Page::Home, Command::Play(mode)) if mode != Mode::Online => {
                self.ask_or_start(self.preferences.options[mode]);
            }
            (Page::Home, Command::Continue(mode)) if self.has_game(mode) => {
                self.go(Page::Game(mode));
            }
            (Page::Home, Command::OpenOptions(mode)) => {
                self.go(Page::Options(self.preferences.options[mode], None));
            }
            (Page::Home, Command::OpenSettings) => self.go(Page::Settings(None)),
            (Page::Home, Command::OpenPuzzles) => self.go(Page::Puzzles),
            (Page::Home, Command::OpenGuide) => self.go(Page::Guide),

            (Page::Puzzles, Command::OpenSet(set)) => {
                self.open_puzzle(set, self.progress.next_unsolved(set, 0).or(Some(0)))?;
            }
            (Page::Guide, Command::OpenLesson(lesson)) => {
                self.open_lesson(guide::lessons().position(|each| each == lesson))?;
            }
            (Page::Home, Command::OpenLibrary) => self.open_library(),
            (Page::Library, command) => self.press_in_library(command)?,
            (Page::Import, command) => self.press_in_import(command)?,
            (Page::Share, command) => self.press_in_share(command)?,
            (Page::Study, command) => self.press_in_study(command)?,

            (Page::Options(draft, from), Command::Pick(pick)) => {
                self.go(Page::Options(pick.applied_to(draft).ok_or(Refusal::Unavailable)?, from));
            }
            (Page::Options(draft, _), Command::Start) if draft.mode() == Mode::Online => {
                self.invite(draft);
            }
            (Page::Options(draft, _), Command::Start) => self.ask_or_start(draft),

            (Page::Settings(_), Command::ConfirmMoves) => self.preferences.confirm_moves ^= true,
            (Page::Settings(_), Command::Sound) => self.preferences.sound ^= true,
            (Page::Settings(_), Command::Haptics) => self.preferences.haptics ^= true,
            (Page::Settings(_), Command::Think(time)) => self.preferences.thinking_time = time,
            (Page::Settings(_), Command::Theme(theme)) => self.preferences.theme = theme,
            (Page::Settings(from), Command::OpenAbout)
            | (Page::About(from, Some(_)), Command::Back) => self.go(Page::About(from, None)),
            (Page::About(from, None), Command::OpenNotice(index))
                if index < notices::all().count() =>
            {
                self.go(Page::About(from, Some(index)));
            }
            (Page::About(from, None), Command::Back) => self.go(Page::Settings(from)),

            (Page::Options(_, from) | Page::Settings(from), Command::Back) => {
                self.go(from.map_or(Page::Home, Page::Game));
            }
            (Page::Game(_) | Page::Puzzles | Page::Guide, Command::Back) => self.go(Page::Home),
            (Page::Game(mode), Command::OpenSettings) => self.go(Page::Settings(Some(mode))),
            (Page::Game(mode), Command::NewGame) => {
                self.go(Page::Options(self.preferences.options[mode], Some(mode)));
            }
            (Page::Game(mode), command) => self.press_in_game(mode, command)?,
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    fn answer(&mut self, command: Command) -> Result<(), Refusal> {
        let agreed = match command {
            Command::Yes => true,
            Command::No | Command::Back => false,
            _ => return Err(Refusal::Unavailable),
        };
        if agreed {
            self.moment.hush();
        }
        match self.prompts.pop_front().filter(|_| agreed) {
            Some(Prompt::Replace(options) | Prompt::ReplaceScore(options)) => self.start(options),
            Some(Prompt::Retry(table)) => self.sit_at(*table),
            Some(Prompt::OfferDraw(mode, _)) => self.play(mode, Action::AgreeDraw)?,
            Some(Prompt::Delete(number) | Prompt::DeleteUnreadable(number)) => {
                self.library.delete(number);
                self.go(Page::Library);
            }
            Some(Prompt::OnlineBegun) if self.visit.is_some() => self.go(Page::Game(Mode::Online)),
            Some(Prompt::LeaveOnline(server, goal)) => self.start_visit(server, goal),
            Some(Prompt::Resign(Mode::Online, _)) => self.send(Deed::Resign),
            Some(Prompt::Resign(mode, side)) => {
                let player = self.table_mut(mode)?.player(side);
                self.play(mode, Action::Resign(player))?;
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn has_game(&self, mode: Mode) -> bool {
        if mode == Mode::Online { self.visit.is_some() } else { self.tables[mode].is_some() }
    }

    pub(super) fn ask_or_start(&mut self, options: Options) {
        match &self.tables[options.mode()] {
            Some(table) if table.is_unfinished() => {
                self.prompts.push_back(Prompt::Replace(options));
            }
            Some(table) if table.earlier() != Score::default() => {
                self.prompts.push_back(Prompt::ReplaceScore(options));
            }
            _ => self.start(options),
        }
    }

    /// The running score that would go with the unfinished game that a question is about.
    pub(crate) fn score_at_stake(&self, prompt: &Prompt) -> Option<Score> {
        let score = match prompt {
            Prompt::Replace(options) => self.tables[options.mode()].as_ref()?.score(),
            Prompt::LeaveOnline(..) => self.visit.as_ref()?.table(self.now.ms)?.score(),
            _ => return None,
        };
        (score != Score::default()).then_some(score)
    }

    pub(super) fn start(&mut self, options: Options) {
        self.preferences.options[options.mode()] = options;
        let table = Table::new(options, self.rng.next_u64(), Score::default());
        self.sit_at(table);
    }

    pub(super) fn sit_at(&mut self, table: Table) {
        let mode = table.mode();
        self.tables[mode] = Some(table);
        self.go(Page::Game(mode));
    }

    pub(super) fn go(&mut self, page: Page) {
        self.page = page;
        self.moment.move_on();
    }
}
