//! What a wide screen shows beside a review's board.

use super::judge::Verdict;
use super::open_review::OpenReview;
use crate::api::{LineView, MoveView};
use crate::messages::ReviewMessage;
use crate::runtime::Ui;
use crate::texts::text;
use crate::widgets::proof;

pub(super) fn moves(open: &OpenReview, ui: &Ui) -> Vec<MoveView> {
    let game = open.review.game();
    let start = MoveView::of("move-0", text("tree-start").say(), None, ReviewMessage::GoTo(0), ui);
    let stones = (1..).zip(game.stones()).map(|(number, point): (usize, _)| {
        let name = text("review-move").with("number", number).with("point", point).say();
        let (id, stone) = (format!("move-{number}"), game.board().stone(point));
        let mut item = MoveView::of(&id, name, stone, ReviewMessage::GoTo(number), ui);
        let verdict = open.remarks[number - 1].as_ref().map(|remark| remark.verdict);
        if let Some(verdict) = verdict.filter(|&verdict| verdict != Verdict::Good) {
            let sign = if verdict == Verdict::Mistake { "?" } else { "??" };
            item.remark(sign, &text("verdict").with("verdict", verdict.name()));
        }
        if open.comments.contains_key(&number) {
            item.remark("*", &text("note-comment"));
        }
        item
    });
    let mut items = Vec::from_iter([start].into_iter().chain(stones));
    items[open.stones - usize::from(open.turning_point.is_some())].selected = true;
    items
}

/// What should have been played, and the best play from here. Either would answer a question.
pub(super) fn lines(open: &OpenReview, ui: &Ui) -> Vec<LineView> {
    if open.turning_point.is_some() {
        return Vec::new();
    }
    let better = open.better().map(|better| {
        let value = text("line-instead")
            .with("value", proof(better.outlook).unwrap_or(text("line-is-better")));
        let line =
            LineView::of("line-better", &better.line(), &value, ReviewMessage::ShowBetter, ui);
        LineView { selected: open.line.is_some(), ..line }
    });
    let (review, stones) = (&open.review, open.stones);
    let moves = review.best_line(stones);
    let onward = review.outlooks()[stones].filter(|_| !moves.is_empty()).map(|outlook| {
        let value = proof(outlook).unwrap_or(text("line-is-best"));
        LineView::of("line-onward", &moves, &value, ReviewMessage::AnalyseLine(moves[0]), ui)
    });
    better.into_iter().chain(onward).collect()
}
