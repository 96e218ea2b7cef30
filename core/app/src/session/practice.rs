//! What a person does in a puzzle or a lesson.

use gomoku_engine::Analysis;
use gomoku_rules::{Action, Point};

use super::{App, Page};
use crate::Haptic;
use crate::coach::guide::{Reading, Try};
use crate::coach::{Attempt, Set, Stage};
use crate::command::Command;
use crate::refusal::Refusal;
use crate::study::Study;

impl App {
    pub(super) fn open_puzzle(&mut self, set: Set, index: Option<usize>) -> Result<(), Refusal> {
        let index = index.ok_or(Refusal::Unavailable)?;
        let puzzle =
            self.progress.puzzles(set).get(index).copied().ok_or(Refusal::Unavailable)?.clone();
        self.study = Some(Study::Puzzle(Attempt::new(set, index, puzzle)));
        self.go(Page::Study);
        Ok(())
    }

    pub(super) fn open_lesson(&mut self, index: Option<usize>) -> Result<(), Refusal> {
        self.study =
            Some(Study::Lesson(index.and_then(Reading::open).ok_or(Refusal::Unavailable)?));
        self.go(Page::Study);
        Ok(())
    }

    pub(super) fn press_in_study(&mut self, command: Command) -> Result<(), Refusal> {
        self.moment.pending = None;
        match (self.study.as_mut().ok_or(Refusal::Unavailable)?, command) {
            (Study::Review(_), _) => self.press_in_review(command)?,

            (Study::Puzzle(_), Command::Back) => self.go(Page::Puzzles),
            (Study::Puzzle(attempt), Command::Reveal) if attempt.stage != Stage::Solved => {
                attempt.reveal();
            }
            (Study::Puzzle(attempt), Command::Retry) => attempt.retry(),
            (&mut Study::Puzzle(Attempt { set, index, .. }), _) => match command {
                Command::Previous => self.open_puzzle(set, index.checked_sub(1))?,
                Command::Next => self.open_puzzle(set, Some(index + 1))?,
                Command::Onward => {
                    match self.progress.next_unsolved(set, index + 1).filter(|&next| next != index)
                    {
                        None => self.go(Page::Puzzles),
                        next => self.open_puzzle(set, next)?,
                    }
                }
                _ => return Err(Refusal::Unavailable),
            },

            (&mut Study::Lesson(Reading { index, .. }), _) => match command {
                Command::Back => self.go(Page::Guide),
                Command::Choose(choice) => self.try_in_lesson(Action::Choose(choice))?,
                Command::Retry => self.open_lesson(Some(index))?,
                Command::Previous => self.open_lesson(index.checked_sub(1))?,
                Command::Next => self.open_lesson(Some(index + 1))?,
                Command::Onward => {
                    self.open_lesson(Some(index + 1)).unwrap_or_else(|_| self.go(Page::Guide));
                }
                _ => return Err(Refusal::Unavailable),
            },
        }
        Ok(())
    }

    pub(super) fn tap_in_study(&mut self, point: Point) -> Result<(), Refusal> {
        match self.open_study() {
            Some(Study::Puzzle(attempt)) if attempt.stage == Stage::Trying => attempt.game(),
            Some(Study::Lesson(reading)) if reading.outcome != Some(Try::Right) => &reading.game,
            Some(study @ Study::Puzzle(_)) if study.question().is_some() => {
                return Err(Refusal::NotYourTurn);
            }
            _ => return Err(Refusal::OnlyToLookAt),
        }
        .check(Action::Place(point))?;
        if !self.confirm(point) {
            return Ok(());
        }
        let Some(Study::Puzzle(attempt)) = &mut self.study else {
            return self.try_in_lesson(Action::Place(point));
        };
        attempt.play(point)?;
        let is_solved = attempt.stage == Stage::Solved;
        self.progress.solved.extend(is_solved.then(|| attempt.puzzle.id()));
        self.click();
        self.vibrate(if is_solved { Haptic::GameOver } else { Haptic::Stone });
        Ok(())
    }

    fn try_in_lesson(&mut self, action: Action) -> Result<(), Refusal> {
        let Some(Study::Lesson(reading)) = &mut self.study else {
            return Err(Refusal::Unavailable);
        };
        if reading.outcome == Some(Try::Right) {
            return Err(Refusal::Unavailable);
        }
        reading.play(action)?;
        if reading.outcome == Some(Try::Right) {
            self.progress.lessons.insert(reading.lesson.name.into());
            self.click();
            self.vibrate(Haptic::Stone);
        } else {
            self.vibrate(Haptic::Refusal);
        }
        Ok(())
    }

    /// Takes the answer to the open study's question.
    pub(super) fn learn(&mut self, analysis: Analysis) -> Result<(), Refusal> {
        match self.study.as_mut().ok_or(Refusal::Unavailable)? {
            Study::Review(browser) => {
                browser.review.learn(analysis);
                self.collect_puzzles();
            }
            Study::Puzzle(attempt) => {
                attempt.learn(analysis);
                self.moment.move_on();
                self.click();
            }
            Study::Lesson(_) => return Err(Refusal::Unavailable),
        }
        Ok(())
    }
}
