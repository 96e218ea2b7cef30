//! The analysis board itself, on a position of its tree or on one of the engine's lines.

use gomoku_coach::followed_by;
use gomoku_engine::Rung;
use gomoku_records::{NodeId, Tree};
use gomoku_rules::{Colour, Game, Point};

use super::engine::ends_layout;
use super::state::AnalysisPage;
use super::{book, findings, list};
use crate::api::{BoardView, ButtonView, Status, StudyView, ToolIcon, ToolView};
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::Ui;
use crate::study::{SetUp, Study};
use crate::texts::{Text, names, sentences, text};
use crate::widgets::{self, Overlay};

/// `usual_rung` is the opponent that is suggested for playing on from here.
pub(super) fn view(
    page: &AnalysisPage,
    study: &Study,
    usual_rung: Option<Rung>,
    ui: &Ui,
) -> StudyView {
    let subtitle = match &page.book {
        Some(book) => book::progress(book),
        None => findings::progress(&page.engine, &study.game),
    };
    let titles = [text("analysis-title").say(), subtitle.say()];

    let mut shown_rank = None;
    let mut view;
    if let AnalysisScreen::Line { rank, moves, shown } = &page.screen {
        shown_rank = Some(*rank);
        view = line_view(titles, &study.game, *rank, moves, *shown, ui);
    } else {
        view = position_view(titles, page, study, ui);
        view.pause = Some(match &page.book {
            Some(book) => book::games_button(book, ui),
            None => play_button(&study.game, usual_rung, ui).enabled_if(!page.engine.is_shut),
        });
    }

    let jump = |id, node| go_button(id, id, node, ui);
    view.board.actions.extend([
        jump("first-move", study.line.first().copied()),
        jump("last-move", study.line.last().copied()),
        jump("previous-variation", study.sibling(-1)),
        jump("next-variation", study.sibling(1)),
    ]);
    view.more = Some(ui.button("board-menu", AnalysisMessage::Show(AnalysisScreen::Menu)));
    view.lines = match &page.book {
        Some(book) => book::lines(book, page.engine.wanted, ui),
        None => findings::lines(&page.engine, shown_rank, ui),
    };
    view.moves = list::moves(study, ui);
    view
}

/// It is disabled if there is no node to go to.
fn go_button(id: &str, label: &'static str, node: Option<NodeId>, ui: &Ui) -> ButtonView {
    let go = AnalysisMessage::GoTo(node.unwrap_or(Tree::ROOT));
    ui.labelled(id, text(label), go).enabled_if(node.is_some())
}

fn position_view(titles: [String; 2], page: &AnalysisPage, study: &Study, ui: &Ui) -> StudyView {
    let mut labels = list::variations(study);
    labels.extend(match &page.book {
        Some(book) => book::labels(book),
        None => findings::labels(&page.engine),
    });
    let overlay =
        Overlay { takes_stone: true, numbered_after: Some(0), labels, ..Overlay::default() };
    let board = BoardView::of(&study.game, overlay, ui);
    let steps = [
        go_button("previous", "previous-move", study.tree.parent(study.node()), ui),
        go_button("next", "next-move", study.line.get(study.depth + 1).copied(), ui),
    ];
    StudyView {
        tools: tools(page, study, ui),
        ..StudyView::new(titles, status(page, study), board, steps)
    }
}

/// The first `shown` stones of the engine's line with this rank, numbered from 1.
fn line_view(
    titles: [String; 2],
    game: &Game,
    rank: usize,
    moves: &[Point],
    shown: usize,
    ui: &Ui,
) -> StudyView {
    let numbered_after = Some(game.stones().count());
    let overlay = Overlay { takes_stone: true, numbered_after, ..Overlay::default() };
    let board = BoardView::of(&followed_by(game, &moves[..shown]), overlay, ui);

    let words =
        text("line-shown").with("point", moves[0]).with("number", shown).with("all", moves.len());
    let mut status =
        Status::saying(words.say(), Some(game.to_move()), words.attribute("about"), None);
    status.add_spoken(widgets::tell_numbered(&moves[..shown]));

    let step = |id, label, shown: usize| {
        let screen = AnalysisScreen::Line { rank, moves: moves.into(), shown };
        let button = ui.labelled(id, text(label), AnalysisMessage::Show(screen));
        button.enabled_if((1..=moves.len()).contains(&shown))
    };
    let steps =
        [step("previous", "previous-move", shown - 1), step("next", "next-move", shown + 1)];
    let close = ui.button("close-line", AnalysisMessage::Show(AnalysisScreen::Board));
    let keep = ui.button("keep-line", AnalysisMessage::KeepLine);
    StudyView {
        tools: vec![ToolView::new(close, ToolIcon::Leave), ToolView::new(keep, ToolIcon::Done)],
        ..StudyView::new(titles, status, board, steps)
    }
}

fn play_button(game: &Game, rung: Option<Rung>, ui: &Ui) -> ButtonView {
    let screen = match rung {
        Some(rung) => AnalysisScreen::Play(rung, game.to_move()),
        None => AnalysisScreen::Board,
    };
    ui.button("play-here", AnalysisMessage::Show(screen)).enabled_if(game.outcome().is_none())
}

/// While the book is shown it covers the engine and its map, so they look switched off.
fn tools(page: &AnalysisPage, study: &Study, ui: &Ui) -> Vec<ToolView> {
    let shows_book = page.book.is_some();
    let shows_engine = !shows_book && page.engine.is_on && !page.engine.is_resting();
    let shows_map = !shows_book && page.engine.shows_map;
    let map_label = text(if ends_layout(&study.game) { "map-balance" } else { "map" });

    let engine = ui.button("engine", AnalysisMessage::ToggleEngine);
    let map = ui.labelled("map", map_label, AnalysisMessage::ToggleMap);
    let book = ui.button("book", AnalysisMessage::ToggleBook);
    let set_up = AnalysisMessage::Show(AnalysisScreen::SetUp(SetUp::new(study).into()));
    let prune = ui.button("prune", AnalysisMessage::AskToPrune).enabled_if(study.depth > 0);
    vec![
        ToolView::switch(engine, ToolIcon::Engine, shows_engine),
        ToolView::switch(map, ToolIcon::Map, shows_map),
        ToolView::switch(book, ToolIcon::Book, shows_book),
        ToolView::new(ui.button("set-up", set_up), ToolIcon::Edit),
        ToolView::new(prune, ToolIcon::Delete),
    ]
}

fn status(page: &AnalysisPage, study: &Study) -> Status {
    let engine = &page.engine;
    let stone = match study.game.outcome() {
        None => Some(study.game.to_move()),
        Some(_) => study.game.winning_colour(),
    };
    let comment = study.tree.comment(study.node());
    let is_new = study.tree.moves() == 0 && study.game.start().is_none() && !engine.shows_map;
    let detail = if !comment.is_empty() {
        Some(comment.to_owned())
    } else {
        is_new.then(|| text("analysis-first-step").say())
    };
    let mut status = Status::saying(headline(study, stone).say(), stone, detail, None);
    if engine.is_shut {
        status.add_notice(Some(text("engine-shut").say()));
    }
    let variations = Vec::from_iter(list::variations(study).iter().map(|label| label.point));
    if !variations.is_empty() {
        status.add_spoken(Some(text("told-variations").with("points", names(&variations)).say()));
    }
    if let Some(book) = &page.book {
        status.add_detail(book::summary(book));
        return status;
    }

    let summary = findings::summary(engine, &study.game);
    // While the engine thinks, its words keep changing, and a screen reader would never stop.
    if !engine.is_thinking() {
        status.add_spoken(sentences([findings::verdict(engine), summary.clone()]));
    }
    status.detail = match (status.detail.take(), summary) {
        (Some(detail), Some(summary)) => Some(format!("{detail}\n{summary}")),
        (detail, summary) => detail.or(summary),
    };
    status
}

/// The last move, and how the game stands. `stone` is the colour to move, or the winner's.
fn headline(study: &Study, stone: Option<Colour>) -> Text {
    let standing = match (study.game.outcome(), stone) {
        (None, _) => text("to-move").colour(stone),
        (Some(_), Some(_)) => text("result-colour").colour(stone),
        (Some(_), None) => text("result-draw"),
    };
    if study.depth == 0 {
        return standing;
    }
    let last_move = list::name(&study.tree, study.node(), study.tree.number(study.node()));
    text("two-facts").with("first", last_move).with("second", standing)
}
