//! Opens an analysis board: an empty one, one made from a game, or a saved one from the database.

use std::sync::Arc;

use gomoku_records::{NodeId, Tree};
use gomoku_rules::Game;

use super::state::{AnalysisPage, OpenBoard};
use crate::database::Id;
use crate::game::Mode;
use crate::messages::{AnalysisMessage, AnalysisScreen, BoardSource};
use crate::page::Page;
use crate::runtime::{Context, Handled, Prompt};
use crate::saves::Damage;
use crate::stores::boards::{BoardReader, Boards, Unopened};
use crate::stores::local_games::LocalGames;
use crate::stores::settings::UserSettings;
use crate::study::Study;
use crate::texts::text;

impl AnalysisPage {
    pub(super) fn open_from(
        &mut self,
        source: BoardSource,
        boards: &mut Boards,
        games: &mut LocalGames,
        settings: &UserSettings,
        cx: &mut Context,
    ) -> Handled {
        match source {
            BoardSource::Last if self.open.is_some() => {}
            BoardSource::Last => {
                let source = match &boards.bookmark.last {
                    Some(last) => BoardSource::Kept(last.id),
                    None => BoardSource::Empty(settings.options(Mode::VsComputer).settings),
                };
                return self.open_from(source, boards, games, settings, cx);
            }
            BoardSource::Kept(id) | BoardSource::Imported(id, _) if self.is_open(id) => {}
            BoardSource::Imported(id, tree) => self.open_kept(id, tree, boards),
            BoardSource::Kept(id) => {
                let Some(unwritten) = boards.unwritten(id) else {
                    self.reader = Some(BoardReader::new(id).into());
                    return Ok(());
                };
                self.open_kept(id, unwritten.tree.clone(), boards);
            }
            BoardSource::Empty(rules) => {
                let tree = Tree::new(rules.size(), Some(rules.rule()));
                let study = Study::new(tree.into(), Tree::ROOT);
                self.open = Some(OpenBoard { id: cx.new_record_id(), study, origin: None });
            }
            BoardSource::Game { game, tree, node } => {
                self.open_game(*game, tree, node, boards, cx)?;
            }
        }
        self.show_board(games, cx);
        Ok(())
    }

    /// Shows the open board. Every unfinished local game is marked as assisted, because the engine
    /// could now be used to help with it.
    fn show_board(&mut self, games: &mut LocalGames, cx: &mut Context) {
        games.mark_assisted();
        self.screen = AnalysisScreen::Board;
        cx.open_over(Page::Analysis);
    }

    fn open_game(
        &mut self,
        game: Game,
        tree: Arc<Tree>,
        node: NodeId,
        boards: &mut Boards,
        cx: &mut Context,
    ) -> Handled {
        self.screen = AnalysisScreen::Board;
        if self.open.as_ref().is_some_and(|open| open.origin.as_ref() == Some(&game)) {
            return self.edit(boards, cx, |study| study.follow(&tree, node));
        }
        let id = cx.new_record_id();
        let study = Study::new(tree, node);
        // A node off the main line is a move that the user has tried, so the board is worth saving.
        if !study.is_on_main_line() {
            boards.save(id, study.tree.clone(), cx);
        }
        self.open = Some(OpenBoard { id, study, origin: Some(game) });
        Ok(())
    }

    /// Opens a saved board. If it is the board that was open last, it opens at the bookmarked node.
    fn open_kept(&mut self, id: Id, tree: Arc<Tree>, boards: &Boards) {
        let place = match &boards.bookmark.last {
            Some(last) if last.id == id => last.place.as_slice(),
            _ => &[],
        };
        self.open = Some(OpenBoard { id, study: Study::at_place(tree, place), origin: None });
    }

    /// Continues reading the requested board from the database. When reading ends, it shows the
    /// board or tells the user why it can't be opened.
    pub(super) fn read_on(
        &mut self,
        boards: &mut Boards,
        games: &mut LocalGames,
        settings: &UserSettings,
        cx: &mut Context,
    ) {
        let Some(reader) = &mut self.reader else { return };
        let id = reader.id;
        let Some(read) = reader.read_on(&mut boards.collection, cx) else {
            if reader.progress().is_some() {
                self.screen = AnalysisScreen::Opening;
                cx.open_over(Page::Analysis);
            }
            return;
        };
        self.reader = None;
        let fault = match read {
            Ok((_, tree)) => {
                self.open_kept(id, tree, boards);
                self.show_board(games, cx);
                return;
            }
            Err(fault) => fault,
        };
        if self.is_showing_progress(cx) {
            cx.close_page();
        }
        boards.bookmark.forget(id);
        match explanation(fault, id) {
            Some(prompt) => cx.dialogs.ask(prompt),
            None => {
                let opened = self.open_from(BoardSource::Last, boards, games, settings, cx);
                cx.feedback.refusal = opened.err();
            }
        }
    }

    /// Whether the user is watching a large board being read.
    pub(super) fn is_showing_progress(&self, cx: &Context) -> bool {
        matches!(self.screen, AnalysisScreen::Opening) && cx.is_showing(Page::Analysis)
    }
}

/// The dialog that says why a board did not open. A missing board gets no dialog: that happens when
/// the system has restored the app's small files, but not its database.
fn explanation(fault: Unopened, id: Id) -> Option<Prompt> {
    let mut prompt = Prompt::alert(text("alert-board-unreadable"));
    match fault {
        Unopened::Missing => return None,
        Unopened::Unreachable(cause) => prompt.note = Some(text("kept-cause").cause(&cause)),
        Unopened::Damaged(damage) => {
            if damage != Damage::Newer {
                let question = text("ask-delete-unreadable-board");
                prompt = Prompt::warning(question, AnalysisMessage::Delete(id));
            }
            prompt.note = Some(text("kept-cause").with("cause", damage.cause()));
        }
    }
    Some(prompt)
}
