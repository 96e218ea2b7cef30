//! What a person does in a review.

use gomoku_rules::{Colour, Game, Player};
use rand::Rng;

use super::{App, Page};
use crate::coach::Review;
use crate::command::Command;
use crate::options::{Mode, Opponent, Options, Side};
use crate::prompt::Prompt;
use crate::refusal::Refusal;
use crate::study::{Browser, Study};
use crate::table::{Help, Table};

impl App {
    pub(super) fn open_review(&mut self, mode: Mode) -> Result<(), Refusal> {
        let game = self.table_mut(mode)?.game().clone();
        game.outcome().ok_or(Refusal::Unfinished)?;
        let review = match self.study.take() {
            Some(Study::Review(earlier)) if *earlier.review.game() == game => earlier.review,
            _ => Review::new(&game),
        };
        self.study = Some(Study::Review(Browser::new(mode, review)));
        self.go(Page::Study);
        Ok(())
    }

    fn browser(&mut self) -> Result<&mut Browser, Refusal> {
        match &mut self.study {
            Some(Study::Review(browser)) if self.page == Page::Study && self.prompts.is_empty() => {
                Ok(browser)
            }
            _ => Err(Refusal::Unavailable),
        }
    }

    pub(super) fn scrub(&mut self, stones: usize) -> Result<(), Refusal> {
        self.browser()?.go_to(stones);
        Ok(())
    }

    pub(super) fn press_in_review(&mut self, command: Command) -> Result<(), Refusal> {
        let browser = self.browser()?;
        let mode = browser.mode;
        match command {
            Command::Back | Command::LeaveLine if browser.line.is_some() => browser.line = None,
            Command::Back => self.go(Page::Game(mode)),
            Command::Previous => browser.step(-1).ok_or(Refusal::Unavailable)?,
            Command::Next => browser.step(1).ok_or(Refusal::Unavailable)?,
            Command::NextFault => browser.go_to(browser.next_fault().ok_or(Refusal::Unavailable)?),
            Command::ShowBetter => browser.show_better().ok_or(Refusal::Unavailable)?,
            Command::Stop => browser.is_stopped = true,
            Command::Resume => browser.is_stopped = false,
            Command::PlayFromHere => {
                let game = browser.retry_position();
                self.ask_or_retry(mode, game)?;
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    /// Against the computer the person keeps their side. From a same-screen game they get the move.
    fn ask_or_retry(&mut self, from: Mode, game: Game) -> Result<(), Refusal> {
        let reviewed = self.table_mut(from)?.options();
        let starter = match (from, game.turn().map(|turn| turn.player())) {
            (Mode::VsComputer, _) => reviewed.starter,
            (Mode::SameScreen, Some(Player::Second)) => Side::Two,
            (Mode::SameScreen, _) => Side::One,
        };
        let level = reviewed.level().or(self.preferences.options[Mode::VsComputer].level());
        let options = Options {
            opponent: Opponent::Computer(level.unwrap_or_default()),
            starter,
            ..reviewed
        };
        let current = self.tables[Mode::VsComputer].as_ref();
        let score = current.map(Table::score).unwrap_or_default();
        let help = Help {
            undo: true,
            ..self.tables[from].as_ref().map(|table| table.help).unwrap_or_default()
        };
        let table = Table::new(options, self.rng.next_u64(), score).resumed(game, help);
        if current.is_some_and(Table::is_unfinished) {
            self.prompts.push_back(Prompt::Retry(Box::new(table)));
        } else {
            self.sit_at(table);
        }
        Ok(())
    }

    /// The wins that a person missed become puzzles as soon as they are found.
    pub(super) fn collect_puzzles(&mut self) {
        if let Some(Study::Review(Browser { mode, review, .. })) = &self.study
            && let Some(table) = self.tables[*mode].as_ref()
        {
            let people = Side::ALL.into_iter().filter(|&side| !table.is_computer(side));
            let colours: Vec<Colour> =
                people.filter_map(|side| table.game().colour_of(table.player(side))).collect();
            self.progress.collect_missed_wins(review, &colours);
        }
    }
}
