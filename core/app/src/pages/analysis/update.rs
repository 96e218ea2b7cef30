use std::sync::Arc;

use gomoku_rules::{Action, Colour, Point};

use super::state::AnalysisPage;
use crate::api::{Effect, Haptic};
use crate::game::{LibraryGame, Opponent, Options, Side, date};
use crate::messages::{AnalysisMessage, AnalysisScreen, BackupMessage, Message, PlayMessage};
use crate::page::Page;
use crate::runtime::{Context, Handled, Prompt};
use crate::stores::boards::Boards;
use crate::stores::local_games::LocalGames;
use crate::stores::settings::UserSettings;
use crate::study::{SetUp, Study};
use crate::texts::{Text, text};

/// A tree with more moves than this is exported in steps, on a page that shows the progress.
const MAX_MOVES_SHARED_AT_ONCE: usize = 100_000;

impl AnalysisPage {
    pub(crate) fn update(
        &mut self,
        message: AnalysisMessage,
        boards: &mut Boards,
        games: &mut LocalGames,
        settings: &UserSettings,
        cx: &mut Context,
    ) -> Handled {
        match message {
            AnalysisMessage::Open(source) if games.has_unassisted_game() => {
                let open = AnalysisMessage::OpenWithoutAsking(source);
                cx.dialogs.ask(Prompt::question(text("ask-assisted"), open));
            }
            AnalysisMessage::Open(source) | AnalysisMessage::OpenWithoutAsking(source) => {
                self.open_from(source, boards, games, settings, cx)?;
            }
            AnalysisMessage::List => {
                self.screen = AnalysisScreen::List(0);
                cx.open_over(Page::Analysis);
            }
            AnalysisMessage::Show(screen) => self.screen = screen,
            AnalysisMessage::GoTo(node) => {
                if let Some(open) = &mut self.open {
                    open.study.go_to(node);
                }
                self.screen = AnalysisScreen::Board;
            }
            // The book hides the engine's lines and map. While it is shown, these two buttons close
            // it and switch their feature on, instead of toggling the feature.
            AnalysisMessage::ToggleEngine => match self.book.take() {
                Some(_) => self.engine.is_on = true,
                None => self.engine.toggle(),
            },
            AnalysisMessage::ToggleMap => {
                let had_book = self.book.take().is_some();
                if !(had_book && self.engine.shows_map) {
                    self.engine.toggle_map();
                }
            }
            AnalysisMessage::ToggleBook => {
                self.book = if self.book.is_some() { None } else { Some(Arc::default()) };
            }
            AnalysisMessage::SetLines(lines) => boards.bookmark.lines = lines,
            AnalysisMessage::KeepLine => self.edit(boards, cx, |_| Ok(()))?,
            AnalysisMessage::SetUp(set_up) => self.set_up(set_up, boards, cx)?,
            AnalysisMessage::PlayPoint(point) => {
                self.edit(boards, cx, |study| study.play(&[point]))?;
            }
            AnalysisMessage::Promote => self.edit(boards, cx, Study::promote)?,
            AnalysisMessage::AskToPrune => self.ask_to_prune(boards, cx)?,
            AnalysisMessage::Prune => self.edit(boards, cx, Study::prune)?,
            AnalysisMessage::AskToComment => {
                let words = self.study().map_or("", |study| study.tree.comment(study.node()));
                cx.dialogs.ask(Prompt::prose(text("ask-comment"), words.into(), read_comment));
                self.screen = AnalysisScreen::Board;
            }
            AnalysisMessage::Comment(words) => {
                self.edit(boards, cx, |study| study.comment(words))?;
            }
            AnalysisMessage::Play => self.play_computer(cx),
            AnalysisMessage::Share => self.share(cx)?,
            AnalysisMessage::AskToDelete(id) => {
                let delete = AnalysisMessage::Delete(id);
                cx.dialogs.ask(Prompt::warning(text("ask-delete-board"), delete));
            }
            AnalysisMessage::Delete(id) => {
                boards.delete(id);
                boards.bookmark.forget(id);
                if self.is_open(id) {
                    self.open = None;
                    cx.close_page();
                }
            }
            AnalysisMessage::Forget(id) => {
                if self.is_open(id) {
                    self.open = None;
                }
            }
        }
        Ok(())
    }

    pub(crate) fn play(
        &mut self,
        action: Action,
        boards: &mut Boards,
        cx: &mut Context,
    ) -> Handled {
        if let Action::Place(point) = action {
            self.edit(boards, cx, |study| study.play(&[point]))?;
            cx.click();
            cx.vibrate(Haptic::Stone);
        }
        Ok(())
    }

    /// Adds a stone to the position that is being set up, or takes one off.
    pub(crate) fn toggle_stone(
        &mut self,
        point: Point,
        boards: &mut Boards,
        cx: &mut Context,
    ) -> Handled {
        let AnalysisScreen::SetUp(mut set_up) = self.screen.clone() else { return Ok(()) };
        set_up.touch(point);
        cx.click();
        self.set_up(set_up, boards, cx)
    }

    /// Shows the edited set-up. If the position is valid, it is also saved in the tree.
    fn set_up(&mut self, set_up: Box<SetUp>, boards: &mut Boards, cx: &Context) -> Handled {
        if set_up.objection().is_none() {
            self.edit(boards, cx, |study| {
                *study = set_up.before.clone();
                study.set_up(&set_up.board, set_up.to_move)
            })?;
        }
        self.screen = AnalysisScreen::SetUp(set_up);
        Ok(())
    }

    /// Deletes the current move and all that follows it. It asks the user first, unless the move
    /// has no later moves, comment or notes.
    fn ask_to_prune(&mut self, boards: &mut Boards, cx: &mut Context) -> Handled {
        let study = self.study().ok_or(text("refused-unavailable"))?;
        let node = study.node();
        let later_moves = study.tree.branch(node).count() - 1;
        let has_words = study.tree.notes(node).is_some() || !study.tree.comment(node).is_empty();
        if later_moves == 0 && !has_words {
            return self.edit(boards, cx, Study::prune);
        }
        let question = text("ask-prune").with("moves", later_moves);
        cx.dialogs.ask(Prompt::warning(question, AnalysisMessage::Prune));
        Ok(())
    }

    fn play_computer(&self, cx: &mut Context) {
        let AnalysisScreen::Play(rung, colour) = self.screen else { return };
        let Some(study) = self.study() else { return };
        let starter = if colour == Colour::Black { Side::One } else { Side::Two };
        let options = Options { starter, ..Options::new(Opponent::Computer(rung)) };
        let game = LibraryGame::practice(study.game.clone(), options, cx.now);
        cx.send(PlayMessage::PlayFrom(game.into()));
    }

    fn share(&self, cx: &mut Context) -> Handled {
        let tree = &self.study().ok_or(text("refused-unavailable"))?.tree;
        if tree.moves() > MAX_MOVES_SHARED_AT_ONCE {
            cx.send(BackupMessage::ExportBoard(tree.clone()));
        } else {
            let name = format!("gomoku-analysis-{}.sgf", date(cx.now.day()));
            cx.effects.push(Effect::ShareFile { name, bytes: tree.to_sgf().into_bytes() });
        }
        Ok(())
    }
}

fn read_comment(typed: &str) -> Result<Message, Text> {
    Ok(AnalysisMessage::Comment(typed.into()).into())
}
