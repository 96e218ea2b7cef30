use std::sync::Arc;

use gomoku_records::{Fault, NodeId, Tree};
use gomoku_rules::{Colour, Game, Point, Settings};

use super::set_up::SetUp;
use super::state::{Analysis, Page};
use super::study::Study;
use crate::api::Effect;
use crate::boards::BoardReader;
use crate::game::{LibraryGame, Mode, Opponent, Options, Side, date};
use crate::play::Play;
use crate::runtime::{Command, Context, Handled, Prompt, Request};
use crate::settings::Preferences;
use crate::store::Id;
use crate::texts::{faults, text};

/// A larger tree is shared from a page that shows how far that has come.
const MAX_MOVES_SHARED_AT_ONCE: usize = 100_000;

#[derive(Clone)]
pub(crate) enum AnalysisCommand {
    /// Asks first, if that would mark a game as assisted.
    Open(Source),
    OpenAssisted(Source),
    List,
    Show(Page),
    GoTo(NodeId),
    ToggleEngine,
    ToggleMap,
    SetLines(u8),
    KeepLine,
    SetUp(Box<SetUp>),
    ToggleBook,
    PlayPoint(Point),
    Promote,
    AskToPrune,
    Prune,
    AskToComment,
    Comment(String),
    Play,
    Share,
    AskToDelete(Id),
    Delete(Id),
}

/// Where a board comes from. A new one is not kept until it is changed.
#[derive(Clone)]
pub(crate) enum Source {
    /// The one that was open last, or else an empty one.
    Last,
    /// A game, with the node to open on.
    Game(Box<Game>, Arc<Tree>, NodeId),
    Empty(Settings),
    Kept(Id),
    /// A kept board whose tree is at hand.
    Imported(Id, Arc<Tree>),
}

impl AnalysisCommand {
    pub(crate) fn branch(game: Box<Game>, tree: Arc<Tree>, node: NodeId) -> Self {
        Self::Open(Source::Game(game, tree, node))
    }

    pub(crate) fn open_imported(id: Id, tree: Arc<Tree>) -> Self {
        Self::Open(Source::Imported(id, tree))
    }
}

impl Command for AnalysisCommand {
    type Feature = Analysis;

    fn update(self, analysis: &mut Analysis, cx: &mut Context) -> Handled {
        match self {
            Self::Open(source) if cx.get::<Play>().has_unassisted_game() => {
                cx.dialogs.ask(Prompt::question(text("ask-assisted"), Self::OpenAssisted(source)));
            }
            Self::Open(source) | Self::OpenAssisted(source) => analysis.open_from(source, cx)?,
            Self::List => analysis.show(Page::List(0), cx),
            Self::Show(page) => analysis.page = page,
            Self::GoTo(node) => {
                analysis.open.iter_mut().for_each(|(_, study)| study.go_to(node));
                analysis.page = Page::Board;
            }
            Self::ToggleEngine if analysis.book.is_some() => {
                (analysis.book, analysis.engine.is_on) = (None, true);
            }
            Self::ToggleEngine => analysis.engine.toggle(),
            Self::ToggleMap if analysis.book.take().is_some() && analysis.engine.shows_map => {}
            Self::ToggleMap => analysis.engine.toggle_map(),
            Self::SetLines(lines) => analysis.engine.wanted = lines,
            Self::KeepLine => analysis.edit(cx, |_| Ok(()))?,
            Self::SetUp(set_up) => analysis.set_up(set_up, cx)?,
            Self::ToggleBook => analysis.book = analysis.book.is_none().then(Arc::default),
            Self::PlayPoint(point) => analysis.edit(cx, |study| study.play(&[point]))?,
            Self::Promote => analysis.edit(cx, Study::promote)?,
            Self::AskToPrune => {
                let study = analysis.study().ok_or(text("refused-unavailable"))?;
                let (tree, node) = (&study.tree, study.node());
                let moves = tree.branch(node).count() - 1;
                if moves == 0 && tree.notes(node).is_none() && tree.comment(node).is_empty() {
                    analysis.edit(cx, Study::prune)?;
                } else {
                    cx.dialogs
                        .ask(Prompt::warning(text("ask-prune").with("moves", moves), Self::Prune));
                }
            }
            Self::Prune => analysis.edit(cx, Study::prune)?,
            Self::AskToComment => {
                let words = analysis.study().map_or("", |study| study.tree.comment(study.node()));
                let read = |words: &str| Ok(Self::Comment(words.into()).into());
                cx.dialogs.ask(Prompt::prose(text("ask-comment"), words.into(), read));
                analysis.page = Page::Board;
            }
            Self::Comment(words) => analysis.edit(cx, |study| study.comment(words))?,
            Self::Play => cx.requests.extend(analysis.practice(cx).map(Request::PlayFrom)),
            Self::Share => {
                let tree = &analysis.study().ok_or(text("refused-unavailable"))?.tree;
                if tree.moves() > MAX_MOVES_SHARED_AT_ONCE {
                    cx.requests.push(Request::ExportBoard(tree.clone()));
                } else {
                    let name = format!("gomoku-analysis-{}.sgf", date(cx.now.day()));
                    cx.effects.push(Effect::ShareFile { name, bytes: tree.to_sgf().into_bytes() });
                }
            }
            Self::AskToDelete(id) => {
                cx.dialogs.ask(Prompt::warning(text("ask-delete-board"), Self::Delete(id)));
            }
            Self::Delete(id) => {
                analysis.kept.delete(id);
                analysis.last.take_if(|last| last.id == id);
                if analysis.is_open(id) {
                    analysis.open = None;
                    cx.close_page();
                }
            }
        }
        Ok(())
    }
}

impl Analysis {
    pub(super) fn open_from(&mut self, source: Source, cx: &mut Context) -> Handled {
        match source {
            Source::Last if self.open.is_some() => {}
            Source::Last => {
                let last = self.last.as_ref().map(|last| Source::Kept(last.id));
                let usual = cx.get::<Preferences>().options(Mode::VsComputer).settings;
                return self.open_from(last.unwrap_or(Source::Empty(usual)), cx);
            }
            Source::Kept(id) | Source::Imported(id, _) if self.is_open(id) => {}
            Source::Imported(id, tree) => self.take_stored(id, tree),
            Source::Kept(id) => match self.kept.unwritten(id) {
                Some(tree) => self.take_stored(id, tree.clone()),
                None => {
                    self.opening = Some(BoardReader::new(id).into());
                    return Ok(());
                }
            },
            Source::Empty(settings) => {
                let tree = Tree::new(settings.size(), Some(settings.rule()));
                (self.open, self.origin) =
                    (Some((cx.new_record_id(), Study::new(tree.into(), Tree::ROOT))), None);
            }
            Source::Game(game, tree, node) => {
                let is_same = self.open.is_some() && self.origin.as_ref() == Some(&*game);
                self.page = Page::Board;
                if is_same {
                    self.edit(cx, |study| study.follow(&tree, node))?;
                } else {
                    let (id, study) = (cx.new_record_id(), Study::new(tree, node));
                    // Off the main line, it holds a move that the user has tried.
                    if !study.is_on_main_line() {
                        self.kept.save(id, study.tree.clone(), cx);
                    }
                    (self.open, self.origin) = (Some((id, study)), Some(*game));
                }
            }
        }
        self.show(Page::Board, cx);
        Ok(())
    }

    pub(super) fn is_open(&self, id: Id) -> bool {
        self.open.as_ref().is_some_and(|&(open, _)| open == id)
    }

    pub(super) fn take_stored(&mut self, id: Id, tree: Arc<Tree>) {
        let last = self.last.as_ref().filter(|last| last.id == id);
        let study = Study::at_place(tree, last.map_or(&[], |last| &last.place));
        (self.open, self.origin) = (Some((id, study)), None);
    }

    /// Saves a position as it is set up, while it is a possible one.
    pub(super) fn set_up(&mut self, set_up: Box<SetUp>, cx: &Context) -> Handled {
        if set_up.objection().is_none() {
            self.edit(cx, |study| {
                *study = set_up.before.clone();
                study.set_up(&set_up.board, set_up.to_move)
            })?;
        }
        self.page = Page::SetUp(set_up);
        Ok(())
    }

    pub(super) fn show(&mut self, page: Page, cx: &mut Context) {
        if matches!(page, Page::Board) {
            cx.get_mut::<Play>().mark_assisted();
        }
        self.page = page;
        cx.open_over::<Self>();
    }

    /// Changes the board and saves it. The stones of a line that is shown go into the tree first.
    pub(super) fn edit(
        &mut self,
        cx: &Context,
        change: impl FnOnce(&mut Study) -> Result<(), Fault>,
    ) -> Handled {
        let (id, before) = self.open.as_ref().ok_or(text("refused-unavailable"))?;
        let (id, mut study) = (*id, before.clone());
        let line =
            if let Page::Line { moves, shown, .. } = &self.page { &moves[..*shown] } else { &[] };
        study
            .play(line)
            .and_then(|()| change(&mut study))
            .map_err(|fault| faults::fault(&fault))?;
        if !Arc::ptr_eq(&study.tree, &before.tree) {
            self.kept.save(id, study.tree.clone(), cx);
        }
        (self.open, self.page) = (Some((id, study)), Page::Board);
        Ok(())
    }

    fn practice(&self, cx: &Context) -> Option<LibraryGame> {
        let Page::Play(rung, colour) = self.page else { return None };
        let starter = if colour == Colour::Black { Side::One } else { Side::Two };
        let options = Options { starter, ..Options::new(Opponent::Rung(rung)) };
        Some(LibraryGame::practice(self.study()?.game.clone(), options, cx.now))
    }
}
