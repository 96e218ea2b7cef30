use gomoku_engine::Rung;
use gomoku_records::NodeId;
use gomoku_rules::{Board, Colour, Game};

use super::engine::{ends_layout, is_in_turn};
use super::state::AnalysisPage;
use super::{book, findings, list, menus};
use crate::api::{BoardView, ButtonView, Screen, Status, StudyView, ToolIcon, ToolView};
use crate::game::Mode;
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::Ui;
use crate::stores::boards::Boards;
use crate::stores::ladder::Ladder;
use crate::stores::library::Library;
use crate::stores::settings::UserSettings;
use crate::study::{SetUp, Study};
use crate::texts::{Text, names, sentences, text};
use crate::widgets::{self, Overlay};

impl AnalysisPage {
    pub(crate) fn view(
        &self,
        boards: &Boards,
        library: &Library,
        settings: &UserSettings,
        ladder: &Ladder,
        ui: &Ui,
    ) -> Screen {
        match (&self.screen, &self.open) {
            (AnalysisScreen::List(skipped), _) => {
                Screen::Menu { menu: menus::list(&boards.collection, *skipped, ui) }
            }
            (AnalysisScreen::Opening, _) => {
                let percent = self.reader.as_ref().and_then(|reader| reader.progress());
                Screen::Menu { menu: menus::opening(percent) }
            }
            (_, None) => Screen::Loading,
            (AnalysisScreen::Games(skipped), _) => {
                Screen::Menu { menu: book::games(self.book.as_deref(), *skipped, library, ui) }
            }
            (AnalysisScreen::Menu, Some(open)) => {
                Screen::Settings { settings: menus::menu(open.id, &open.study, boards, ui) }
            }
            (AnalysisScreen::NewBoard(rules), _) => {
                Screen::Options { options: menus::new_board(*rules, ui) }
            }
            (AnalysisScreen::Play(rung, colour), _) => {
                Screen::Options { options: menus::play(*rung, *colour, ui) }
            }
            (AnalysisScreen::SetUp(position), _) => Screen::Study { study: set_up(position, ui) },
            (AnalysisScreen::Board | AnalysisScreen::Line { .. }, Some(open)) => {
                let usual_rung = ladder.seat(settings.options(Mode::VsComputer)).rung();
                Screen::Study { study: board(self, &open.study, usual_rung, ui) }
            }
        }
    }
}

fn board(analysis: &AnalysisPage, study: &Study, usual_rung: Option<Rung>, ui: &Ui) -> StudyView {
    let (engine, shown) =
        (&analysis.engine, analysis.shown_game().unwrap_or_else(|| study.game.clone()));
    let book = analysis.book.as_deref();
    let subtitle = book.map_or_else(|| findings::progress(engine, &study.game), book::progress);
    let titles = [text("analysis-title").say(), subtitle.say()];
    let takes_stone = Overlay { takes_stone: true, ..Overlay::default() };
    let go = |id, key, node: Option<NodeId>| {
        ui.labelled(id, text(key), AnalysisMessage::GoTo(node.unwrap_or(study.node())))
            .enabled_if(node.is_some())
    };
    let (rank, mut view) = if let AnalysisScreen::Line { rank, moves, shown: stones } =
        &analysis.screen
    {
        let step = |id, key, to: usize| {
            let page = AnalysisScreen::Line { rank: *rank, moves: moves.clone(), shown: to };
            ui.labelled(id, text(key), AnalysisMessage::Show(page))
                .enabled_if((1..=moves.len()).contains(&to))
        };
        let overlay = Overlay { numbered_after: Some(study.game.stones().count()), ..takes_stone };
        let steps =
            [step("previous", "previous-move", stones - 1), step("next", "next-move", stones + 1)];
        let message = text("line-shown")
            .with("point", moves[0])
            .with("number", *stones)
            .with("all", moves.len());
        let mut status = Status::saying(
            message.say(),
            Some(study.game.to_move()),
            message.attribute("about"),
            None,
        );
        status.add_spoken(widgets::tell_numbered(&moves[..*stones]));
        let tools = vec![
            tool(
                ui.button("close-line", AnalysisMessage::Show(AnalysisScreen::Board)),
                ToolIcon::Leave,
                None,
            ),
            tool(ui.button("keep-line", AnalysisMessage::KeepLine), ToolIcon::Done, None),
        ];
        (
            Some(*rank),
            StudyView {
                tools,
                ..StudyView::new(titles, status, BoardView::of(&shown, overlay, ui), steps)
            },
        )
    } else {
        let labels = list::variations(study)
            .into_iter()
            .chain(book.map_or_else(|| findings::labels(engine), book::labels))
            .collect();
        let overlay = Overlay { numbered_after: Some(0), labels, ..takes_stone };
        let steps = [
            go("previous", "previous-move", study.tree.parent(study.node())),
            go("next", "next-move", study.line.get(study.depth + 1).copied()),
        ];
        let board = BoardView::of(&shown, overlay, ui);
        (
            None,
            StudyView {
                tools: tools(analysis, study, ui),
                ..StudyView::new(titles, status(analysis, study), board, steps)
            },
        )
    };
    let jumps = [
        ("first-move", study.line.first().copied()),
        ("last-move", study.line.last().copied()),
        ("previous-variation", study.sibling(-1)),
        ("next-variation", study.sibling(1)),
    ];
    view.board.actions.extend(jumps.map(|(id, node)| go(id, id, node)));
    StudyView {
        more: Some(ui.button("board-menu", AnalysisMessage::Show(AnalysisScreen::Menu))),
        pause: Some(book.map_or_else(
            || play_button(&study.game, usual_rung, ui).enabled_if(!engine.is_shut),
            |book| book::games_button(book, ui),
        ))
        .filter(|_| rank.is_none()),
        lines: book.map_or_else(
            || findings::lines(engine, rank, ui),
            |book| book::lines(book, engine.wanted, ui),
        ),
        moves: list::moves(study, ui),
        ..view
    }
}

fn tool(button: ButtonView, icon: ToolIcon, selected: Option<bool>) -> ToolView {
    ToolView { button, icon, selected }
}

fn play_button(game: &Game, rung: Option<Rung>, ui: &Ui) -> ButtonView {
    let page =
        rung.map_or(AnalysisScreen::Board, |rung| AnalysisScreen::Play(rung, game.to_move()));
    ui.button("play-here", AnalysisMessage::Show(page)).enabled_if(game.outcome().is_none())
}

fn tools(
    AnalysisPage { engine, book, .. }: &AnalysisPage,
    study: &Study,
    ui: &Ui,
) -> Vec<ToolView> {
    let map = text(if ends_layout(&study.game) { "map-balance" } else { "map" });
    let is_on = book.is_none() && engine.is_on && !engine.is_resting();
    let set_up = AnalysisMessage::Show(AnalysisScreen::SetUp(SetUp::new(study).into()));
    vec![
        tool(ui.button("engine", AnalysisMessage::ToggleEngine), ToolIcon::Engine, Some(is_on)),
        tool(
            ui.labelled("map", map, AnalysisMessage::ToggleMap),
            ToolIcon::Map,
            Some(book.is_none() && engine.shows_map),
        ),
        tool(ui.button("book", AnalysisMessage::ToggleBook), ToolIcon::Book, Some(book.is_some())),
        tool(ui.button("set-up", set_up), ToolIcon::Edit, None),
        tool(
            ui.button("prune", AnalysisMessage::AskToPrune).enabled_if(study.depth > 0),
            ToolIcon::Delete,
            None,
        ),
    ]
}

fn standing(game: &Game) -> (Text, Option<Colour>) {
    match (game.outcome(), game.winning_colour()) {
        (None, _) => (text("to-move").colour(Some(game.to_move())), Some(game.to_move())),
        (_, None) => (text("result-draw"), None),
        (_, winner) => (text("result-colour").colour(winner), winner),
    }
}

/// While the engine thinks, a screen reader hears none of what keeps changing.
fn status(analysis: &AnalysisPage, study: &Study) -> Status {
    let engine = &analysis.engine;
    let (tree, node) = (&study.tree, study.node());
    let (standing, stone) = standing(&study.game);
    let headline = match study.depth {
        0 => standing,
        _ => text("two-facts")
            .with("first", list::name(tree, node, tree.number(node)))
            .with("second", standing),
    };
    let comment = Some(tree.comment(node).to_owned()).filter(|words| !words.is_empty());
    let is_new = tree.moves() == 0 && study.game.start().is_none() && !engine.shows_map;
    let words = comment.or_else(|| is_new.then(|| text("analysis-first-step").say()));
    let mut status = Status::saying(headline.say(), stone, words, None);
    status.add_notice(engine.is_shut.then(|| text("engine-shut").say()));
    let points = Vec::from_iter(list::variations(study).iter().map(|label| label.point));
    status.add_spoken(
        (!points.is_empty()).then(|| text("told-variations").with("points", names(&points)).say()),
    );
    if let Some(book) = &analysis.book {
        status.add_detail(book::summary(book));
        return status;
    }
    let summary = findings::summary(engine, &study.game);
    if !engine.is_thinking() {
        status.add_spoken(sentences([findings::verdict(engine), summary.clone()]));
    }
    status.detail = [status.detail.take(), summary]
        .into_iter()
        .flatten()
        .reduce(|one, two| format!("{one}\n{two}"));
    status
}

fn set_up(set_up: &SetUp, ui: &Ui) -> StudyView {
    let SetUp { board, to_move, stone, .. } = set_up;
    let change = |id, changed: SetUp| ui.button(id, AnalysisMessage::SetUp(changed.into()));
    let pick = |id, colour, icon| {
        tool(change(id, SetUp { stone: colour, ..set_up.clone() }), icon, Some(*stone == colour))
    };
    let empty = SetUp { board: Board::new(board.size(), board.rule()), ..set_up.clone() };
    let objection = set_up.objection().map(|objection| objection.say());
    let tools = vec![
        pick("black-stones", Colour::Black, ToolIcon::BlackStone),
        pick("white-stones", Colour::White, ToolIcon::WhiteStone),
        tool(
            change("change-turn", SetUp { to_move: to_move.other(), ..set_up.clone() }),
            ToolIcon::Swap,
            None,
        ),
        tool(
            change("clear-board", empty).enabled_if(board.stone_count() > 0),
            ToolIcon::Delete,
            None,
        ),
        tool(
            ui.button("finish-set-up", AnalysisMessage::Show(AnalysisScreen::Board))
                .enabled_if(objection.is_none()),
            ToolIcon::Done,
            None,
        ),
    ];
    let [black, white] = set_up.counts();
    let counts = text("set-up-counts").with("black", black).with("white", white).say();
    let step = text(if is_in_turn(&set_up.game()) { "set-up-step" } else { "set-up-out-of-turn" });
    let headline = text("to-move").colour(Some(*to_move)).say();
    let mut status = Status::saying(
        headline,
        Some(*to_move),
        objection.is_none().then(|| step.say()),
        objection,
    );
    status.introduce(&counts);
    let overlay = Overlay { is_uncoached: true, sets_up: Some(*stone), ..Overlay::default() };
    let steps = [("previous", "previous-move"), ("next", "next-move")];
    let steps = steps.map(|(id, key)| {
        ui.labelled(id, text(key), AnalysisMessage::Show(AnalysisScreen::Board)).enabled_if(false)
    });
    let board = BoardView::of(&set_up.game(), overlay, ui);
    StudyView {
        tools,
        ..StudyView::new([text("set-up-title").say(), counts], status, board, steps)
    }
}
