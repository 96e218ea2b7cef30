use std::sync::Arc;

use gomoku_records::{Fault, NodeId, Tree};
use gomoku_rules::{Colour, Settings};

use super::files::{BoardId, MAX_BOARDS};
use super::state::{Analysis, Page};
use super::study::Study;
use crate::api::Effect;
use crate::game::{LibraryGame, Mode, Opponent, Options, Side, date};
use crate::library::faults;
use crate::online::Online;
use crate::play::Play;
use crate::runtime::{Command, Context, Handled, Prompt, Request};
use crate::settings::Preferences;
use crate::texts::text;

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
    FinishSetUp,
    Promote,
    AskToPrune,
    Prune,
    AskToComment,
    Comment(String),
    Play,
    Share,
    AskToDelete(BoardId),
    Delete(BoardId),
}

/// Where a board comes from.
#[derive(Clone)]
pub(crate) enum Source {
    /// The one that was open last, or else an empty one.
    Last,
    Stored(u32),
    /// It is not kept until it is changed.
    New(Arc<Tree>, NodeId),
}

impl AnalysisCommand {
    pub(crate) fn branch(tree: Tree, node: NodeId) -> Self {
        Self::Open(Source::New(tree.into(), node))
    }
}

impl Source {
    pub(super) fn empty(settings: Settings) -> Self {
        Self::New(Tree::new(settings.size(), Some(settings.rule())).into(), Tree::ROOT)
    }
}

impl Command for AnalysisCommand {
    type Feature = Analysis;

    fn update(self, analysis: &mut Analysis, cx: &mut Context) -> Handled {
        match self {
            Self::Open(_) if cx.get::<Online>().is_playing() => {
                cx.dialogs.alert(text("alert-analysis-shut"));
            }
            Self::Open(source) if cx.get::<Play>().has_unassisted_game() => {
                cx.dialogs.ask(Prompt::question(text("ask-assisted"), Self::OpenAssisted(source)));
            }
            Self::Open(source) | Self::OpenAssisted(source) => analysis.open_from(source, cx),
            Self::List => analysis.show(Page::List(0), cx),
            Self::Show(page) => analysis.page = page,
            Self::GoTo(node) => {
                analysis.open.iter_mut().for_each(|(_, study)| study.go_to(node));
                analysis.page = Page::Board;
            }
            Self::ToggleEngine => analysis.engine.toggle(),
            Self::ToggleMap => analysis.engine.toggle_map(),
            Self::SetLines(lines) => analysis.engine.wanted = lines,
            Self::KeepLine => analysis.edit(|_| Ok(()))?,
            Self::FinishSetUp => {
                if let Page::SetUp(set_up) = analysis.page.clone() {
                    analysis.edit(|study| study.set_up(&set_up.board, set_up.to_move))?;
                }
            }
            Self::Promote => analysis.edit(Study::promote)?,
            Self::AskToPrune => match analysis
                .study()
                .map(|it| (it.tree.branch(it.node()).count(), it.tree.notes(it.node())))
            {
                Some((1, None)) | None => analysis.edit(Study::prune)?,
                Some((moves, _)) => cx
                    .dialogs
                    .ask(Prompt::warning(text("ask-prune").with("moves", moves - 1), Self::Prune)),
            },
            Self::Prune => analysis.edit(Study::prune)?,
            Self::AskToComment => {
                let words = analysis.study().map_or("", |study| study.tree.comment(study.node()));
                let read = |words: &str| Ok(Self::Comment(words.into()).into());
                cx.dialogs.ask(Prompt::prose(text("ask-comment"), words.into(), read));
                analysis.page = Page::Board;
            }
            Self::Comment(words) => analysis.edit(|study| study.comment(words))?,
            Self::Play => cx.requests.extend(analysis.practice(cx).map(Request::PlayFrom)),
            Self::Share => cx.effects.extend(analysis.study().map(|study| Effect::ShareFile {
                name: format!("gomoku-analysis-{}.sgf", date(cx.now.day())),
                bytes: study.tree.to_sgf().into_bytes(),
            })),
            Self::AskToDelete(id) => {
                cx.dialogs.ask(Prompt::warning(text("ask-delete-board"), Self::Delete(id)));
            }
            Self::Delete(id) => {
                analysis.files.save(id, None);
                if analysis.open.take_if(|(open, _)| *open == id).is_some() {
                    cx.close_page();
                }
            }
        }
        Ok(())
    }
}

impl Analysis {
    pub(super) fn open_from(&mut self, source: Source, cx: &mut Context) {
        let open = self.open.as_ref().map(|&(id, _)| self.files.number(id));
        match (source, open, &self.files.index.last) {
            (Source::Last, Some(_), _) => self.show(Page::Board, cx),
            (Source::Stored(number), Some(Some(open)), _) if number == open => {
                self.show(Page::Board, cx);
            }
            (Source::Last, None, &Some((number, _))) | (Source::Stored(number), ..) => {
                match self.files.unwritten(number) {
                    Some(tree) => self.show_stored(number, tree, cx),
                    None => self.files.wanted = Some(number),
                }
            }
            (Source::Last, None, None) => {
                let settings = cx.get::<Preferences>().options(Mode::VsComputer).settings;
                self.open_from(Source::empty(settings), cx);
            }
            (Source::New(tree, node), ..) => {
                let (id, study) = (BoardId::New(cx.next_id()), Study::new(tree, node));
                // Off the main line, it holds a move that the user has tried.
                if !study.is_on_main_line() && !self.files.is_full() {
                    self.files.save(id, Some(study.tree.clone()));
                }
                self.open = Some((id, study));
                self.show(Page::Board, cx);
            }
        }
    }

    pub(super) fn show_stored(&mut self, number: u32, tree: Arc<Tree>, cx: &mut Context) {
        let last = self.files.index.last.clone().filter(|last| last.0 == number);
        let study = match last {
            Some((_, place)) => Study::at_place(tree, &place),
            None => Study::new(tree, Tree::ROOT),
        };
        self.open = Some((BoardId::Stored(number), study));
        self.show(Page::Board, cx);
    }

    fn show(&mut self, page: Page, cx: &mut Context) {
        if matches!(page, Page::Board) {
            cx.get_mut::<Play>().mark_assisted();
        }
        self.page = page;
        if !cx.is_showing::<Self>() {
            cx.open_over::<Self>();
        }
    }

    /// Changes the board and saves it. The stones of a line that is shown go into the tree first.
    pub(super) fn edit(&mut self, change: impl FnOnce(&mut Study) -> Result<(), Fault>) -> Handled {
        let (id, before) = self.open.as_ref().ok_or(text("refused-unavailable"))?;
        let mut study = before.clone();
        let line =
            if let Page::Line { moves, shown, .. } = &self.page { &moves[..*shown] } else { &[] };
        study
            .play(line)
            .and_then(|()| change(&mut study))
            .map_err(|fault| faults::fault(&fault))?;
        if !Arc::ptr_eq(&study.tree, &before.tree) {
            if !self.files.is_kept(*id) && self.files.is_full() {
                return Err(text("refused-boards-full").with("limit", MAX_BOARDS));
            }
            self.files.save(*id, Some(study.tree.clone()));
        }
        (self.open, self.page) = (Some((*id, study)), Page::Board);
        Ok(())
    }

    fn practice(&self, cx: &Context) -> Option<LibraryGame> {
        let Page::Play(rung, colour) = self.page else { return None };
        let starter = if colour == Colour::Black { Side::One } else { Side::Two };
        let options = Options { starter, ..Options::new(Opponent::Rung(rung)) };
        Some(LibraryGame::practice(self.study()?.game.clone(), options, cx.now))
    }
}
