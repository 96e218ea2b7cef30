//! The board's page.

use gomoku_records::NodeId;
use gomoku_rules::{Board, Colour, Game};

use super::commands::AnalysisCommand as Command;
use super::engine::{Engine, ends_layout};
use super::set_up::SetUp;
use super::state::{Analysis, Page};
use super::study::Study;
use super::{findings, list};
use crate::api::{BoardView, ButtonView, Status, StudyView, ToolIcon, ToolView};
use crate::board::{self, Overlay};
use crate::game::Mode;
use crate::ladder::Ladder;
use crate::runtime::Ui;
use crate::settings::Preferences;
use crate::texts::{Text, names, sentences, text};

pub(super) fn board(analysis: &Analysis, study: &Study, ui: &Ui) -> StudyView {
    let (engine, shown) =
        (&analysis.engine, analysis.shown().unwrap_or_else(|| study.game.clone()));
    let titles = [text("analysis-title").say(), findings::progress(engine, &study.game).say()];
    let takes_stone = Overlay { takes_stone: true, ..Overlay::default() };
    let go = |id, key, node: Option<NodeId>| {
        ui.labelled(id, text(key), Command::GoTo(node.unwrap_or(study.node())))
            .enabled_if(node.is_some())
    };
    let (rank, mut view) = if let Page::Line { rank, moves, shown: stones } = &analysis.page {
        let step = |id, key, to: usize| {
            let page = Page::Line { rank: *rank, moves: moves.clone(), shown: to };
            ui.labelled(id, text(key), Command::Show(page))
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
        status.add_spoken(board::tell_numbered(&moves[..*stones]));
        let tools = vec![
            tool(ui.button("close-line", Command::Show(Page::Board)), ToolIcon::Leave, None),
            tool(ui.button("keep-line", Command::KeepLine), ToolIcon::Done, None),
        ];
        (
            Some(*rank),
            StudyView {
                tools,
                ..StudyView::new(titles, status, BoardView::of(&shown, overlay, ui), steps)
            },
        )
    } else {
        let labels = list::variations(study).into_iter().chain(findings::labels(engine)).collect();
        let overlay = Overlay { numbered_after: Some(0), labels, ..takes_stone };
        let steps = [
            go("previous", "previous-move", study.tree.parent(study.node())),
            go("next", "next-move", study.line.get(study.depth + 1).copied()),
        ];
        let board = BoardView::of(&shown, overlay, ui);
        (
            None,
            StudyView {
                tools: tools(engine, study, ui),
                ..StudyView::new(titles, status(engine, study), board, steps)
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
        more: Some(ui.button("board-menu", Command::Show(Page::Menu))),
        lines: findings::lines(engine, rank, ui),
        moves: list::moves(study, ui),
        ..view
    }
}

fn tool(button: ButtonView, icon: ToolIcon, selected: Option<bool>) -> ToolView {
    ToolView { button, icon, selected }
}

fn tools(engine: &Engine, study: &Study, ui: &Ui) -> Vec<ToolView> {
    let (game, usual) = (&study.game, ui.get::<Preferences>().options(Mode::VsComputer));
    let is_live = game.outcome().is_none();
    let map = ui.labelled(
        "map",
        text(if ends_layout(game) { "map-balance" } else { "map" }),
        Command::ToggleMap,
    );
    let prune = ui.button("prune", Command::AskToPrune).enabled_if(study.depth > 0);
    let rung = ui.get::<Ladder>().seat(usual).rung();
    let play = rung.map_or(Page::Board, |rung| Page::Play(rung, game.to_move()));
    vec![
        tool(
            ui.button("engine", Command::ToggleEngine),
            ToolIcon::Engine,
            Some(engine.is_on && !engine.is_resting()),
        ),
        tool(map, ToolIcon::Map, Some(engine.shows_map)),
        tool(prune, ToolIcon::Delete, None),
        tool(
            ui.button("set-up", Command::Show(Page::SetUp(SetUp::new(game)))),
            ToolIcon::Edit,
            None,
        ),
        tool(ui.button("play-here", Command::Show(play)).enabled_if(is_live), ToolIcon::Play, None),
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
fn status(engine: &Engine, study: &Study) -> Status {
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
    let points = Vec::from_iter(list::variations(study).iter().map(|label| label.point));
    status.add_spoken(
        (!points.is_empty()).then(|| text("told-variations").with("points", names(&points)).say()),
    );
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

pub(super) fn set_up(set_up: &SetUp, ui: &Ui) -> StudyView {
    let SetUp { board, to_move, stone } = set_up;
    let change = |id, changed: SetUp| ui.button(id, Command::Show(Page::SetUp(changed)));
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
            ui.button("finish-set-up", Command::FinishSetUp).enabled_if(objection.is_none()),
            ToolIcon::Done,
            None,
        ),
    ];
    let [black, white] = set_up.counts();
    let counts = text("set-up-counts").with("black", black).with("white", white).say();
    let step = text(if set_up.is_in_turn() { "set-up-step" } else { "set-up-out-of-turn" });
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
    let steps = steps
        .map(|(id, key)| ui.labelled(id, text(key), Command::Show(Page::Board)).enabled_if(false));
    let board = BoardView::of(&set_up.game(), overlay, ui);
    StudyView {
        tools,
        ..StudyView::new([text("set-up-title").say(), counts], status, board, steps)
    }
}
