//! What a wide screen shows beside a review's board.

use super::commands::ReviewCommand as Command;
use super::judge::Verdict;
use super::screen::ReviewScreen;
use crate::api::{LineView, MoveView};
use crate::board::proof;
use crate::runtime::Ui;
use crate::texts::text;

pub(super) fn moves(screen: &ReviewScreen, ui: &Ui) -> Vec<MoveView> {
    let game = screen.review.game();
    let start = MoveView::of("move-0", text("tree-start").say(), None, Command::GoTo(0), ui);
    let stones = (1..).zip(game.stones()).map(|(number, point): (usize, _)| {
        let name = text("review-move").with("number", number).with("point", point).say();
        let (id, stone) = (format!("move-{number}"), game.board().stone(point));
        let mut item = MoveView::of(&id, name, stone, Command::GoTo(number), ui);
        let verdict = screen.remarks[number - 1].as_ref().map(|remark| remark.verdict);
        if let Some(verdict) = verdict.filter(|&verdict| verdict != Verdict::Good) {
            let sign = if verdict == Verdict::Mistake { "?" } else { "??" };
            item.remark(sign, &text("verdict").with("verdict", verdict.name()));
        }
        if screen.comments.contains_key(&number) {
            item.remark("*", &text("note-comment"));
        }
        item
    });
    let mut items = Vec::from_iter([start].into_iter().chain(stones));
    items[screen.stones - usize::from(screen.turning_point.is_some())].selected = true;
    items
}

/// What should have been played, and the best play from here. Either would answer a question.
pub(super) fn lines(screen: &ReviewScreen, ui: &Ui) -> Vec<LineView> {
    if screen.turning_point.is_some() {
        return Vec::new();
    }
    let better = screen.better().map(|better| {
        let value = text("line-instead")
            .with("value", proof(better.outlook).unwrap_or(text("line-is-better")));
        let line = LineView::of("line-better", &better.line(), &value, Command::ShowBetter, ui);
        LineView { selected: screen.line.is_some(), ..line }
    });
    let (review, stones) = (&screen.review, screen.stones);
    let moves = review.best_line(stones);
    let onward = review.outlooks()[stones].filter(|_| !moves.is_empty()).map(|outlook| {
        let value = proof(outlook).unwrap_or(text("line-is-best"));
        LineView::of("line-onward", &moves, &value, Command::AnalyseLine(moves[0]), ui)
    });
    better.into_iter().chain(onward).collect()
}
