//! What a wide screen shows beside a review's board.

use gomoku_coach::Verdict;
use gomoku_rules::Point;

use super::open_review::OpenReview;
use crate::api::{LineView, MoveView};
use crate::messages::ReviewMessage;
use crate::runtime::Ui;
use crate::texts::text;
use crate::widgets::proof;

pub(super) fn moves(open: &OpenReview, ui: &Ui) -> Vec<MoveView> {
    let start = MoveView::of("move-0", text("tree-start").say(), None, ReviewMessage::GoTo(0), ui);
    let mut items = vec![start];
    for (index, point) in open.review.game().stones().enumerate() {
        items.push(move_item(open, index, point, ui));
    }
    items[open.place_in_game()].selected = true;
    items
}

fn move_item(open: &OpenReview, index: usize, point: Point, ui: &Ui) -> MoveView {
    let number = index + 1;
    let id = format!("move-{number}");
    let name = text("review-move").with("number", number).with("point", point).say();
    let stone = open.review.game().board().stone(point);
    let mut item = MoveView::of(&id, name, stone, ReviewMessage::GoTo(number), ui);
    if let Some(remark) = &open.remarks[index]
        && remark.verdict != Verdict::Good
    {
        let sign = if remark.verdict == Verdict::Mistake { "?" } else { "??" };
        item.remark(sign, &text("verdict").with("verdict", remark.verdict.name()));
    }
    if open.comments.contains_key(&number) {
        item.remark("*", &text("note-comment"));
    }
    item
}

/// What should have been played, and the best play from here.
pub(super) fn lines(open: &OpenReview, ui: &Ui) -> Vec<LineView> {
    let mut lines = Vec::new();
    // Either line would give away the answer to the turning point's question.
    if open.turning_point.is_some() {
        return lines;
    }

    if let Some(better) = open.better() {
        let worth = proof(better.outlook).unwrap_or(text("line-is-better"));
        let value = text("line-instead").with("value", worth);
        let line =
            LineView::of("line-better", &better.line(), &value, ReviewMessage::ShowBetter, ui);
        lines.push(LineView { selected: open.line.is_some(), ..line });
    }

    let moves = open.review.best_line(open.stones);
    if let Some(&first) = moves.first()
        && let Some(outlook) = open.review.outlooks()[open.stones]
    {
        let value = proof(outlook).unwrap_or(text("line-is-best"));
        lines.push(LineView::of(
            "line-onward",
            &moves,
            &value,
            ReviewMessage::AnalyseLine(first),
            ui,
        ));
    }
    lines
}
