//! The tree, as a move list and as marks on the board.

use gomoku_records::{Move, NodeId, Tree};
use gomoku_rules::Point;

use crate::api::{BoardMark, MoveView};
use crate::messages::AnalysisMessage;
use crate::runtime::Ui;
use crate::study::Study;
use crate::texts::{Text, text};
use crate::widgets::Label;

/// The board shows any further ones.
const LISTED_VARIATIONS: usize = 6;

/// `number` counts the moves up to the node's own.
pub(super) fn name(tree: &Tree, node: NodeId, number: usize) -> Text {
    let key = match tree.played(node) {
        Some(Move { point: Some(point), .. }) => {
            return text("review-move").with("number", number).with("point", point);
        }
        Some(_) => "tree-pass",
        None if node == Tree::ROOT => "tree-start",
        None if tree.notes(node).is_some_and(|notes| notes.sets_up()) => "tree-set-up",
        None => "tree-note",
    };
    text(key).with("number", number)
}

/// The line that the board is on, with what else could be played at each move.
pub(super) fn moves(study: &Study, ui: &Ui) -> Vec<MoveView> {
    let (tree, mut items, mut moves) = (&study.tree, Vec::new(), 0);
    for (depth, &node) in study.line.iter().enumerate() {
        let item = |id: String, node| {
            let (stone, number) = (
                tree.played(node).map(|it| it.colour),
                moves + usize::from(tree.played(node).is_some()),
            );
            let mut item = MoveView::of(
                &id,
                name(tree, node, number).say(),
                stone,
                AnalysisMessage::GoTo(node),
                ui,
            );
            if !tree.comment(node).is_empty() {
                item.remark("*", &text("note-comment"));
            }
            item
        };
        items.push(MoveView {
            selected: depth == study.depth,
            ..item(format!("move-{depth}"), node)
        });
        let siblings = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        for (index, other) in siblings.filter(|&it| it != node).take(LISTED_VARIATIONS).enumerate()
        {
            let mut item = item(format!("move-{depth}-{}", index + 1), other);
            item.remark("", &text("note-variation"));
            items.push(MoveView { is_variation: true, ..item });
        }
        moves += usize::from(tree.played(node).is_some());
    }
    items
}

/// The moves that follow, if there is more than one.
pub(super) fn variations(study: &Study) -> Vec<Label> {
    let children = study.tree.children(study.node());
    let has_choice = children.clone().nth(1).is_some();
    let label = |(index, child)| {
        let Move { colour, point } = study.tree.played(child)?;
        let (point, is_main): (Point, _) = (point?, index == 0);
        let note = text(if is_main { "note-main-line" } else { "note-variation" });
        Some(Label { point, mark: BoardMark::Variation { point, colour, is_main }, note })
    };
    children.enumerate().filter(|_| has_choice).filter_map(label).collect()
}
