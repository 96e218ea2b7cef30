//! Shows the analysis tree as a move list, and as marks on the board.

use gomoku_records::{Move, NodeId, Tree};

use crate::api::{BoardMark, MoveView};
use crate::messages::AnalysisMessage;
use crate::runtime::Ui;
use crate::study::Study;
use crate::texts::{Text, text};
use crate::widgets::Label;

/// The most alternatives listed for one move. Any others appear only as marks on the board.
const LISTED_VARIATIONS: usize = 6;

/// The label of a node in the move list. `number` is the node's move number.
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

/// The move list: each move of the current line, followed by its alternatives in the tree.
pub(super) fn moves(study: &Study, ui: &Ui) -> Vec<MoveView> {
    let tree = &study.tree;
    let mut items = Vec::new();
    let mut moves_before = 0;
    for (depth, &node) in study.line.iter().enumerate() {
        let mut item = move_view(&format!("move-{depth}"), tree, node, moves_before, ui);
        item.selected = depth == study.depth;
        items.push(item);

        let siblings = tree.parent(node).into_iter().flat_map(|parent| tree.children(parent));
        let others = siblings.filter(|&sibling| sibling != node).take(LISTED_VARIATIONS);
        for (index, other) in others.enumerate() {
            let mut item =
                move_view(&format!("move-{depth}-{}", index + 1), tree, other, moves_before, ui);
            item.remark("", &text("note-variation"));
            item.is_variation = true;
            items.push(item);
        }
        if tree.played(node).is_some() {
            moves_before += 1;
        }
    }
    items
}

fn move_view(id: &str, tree: &Tree, node: NodeId, moves_before: usize, ui: &Ui) -> MoveView {
    let stone = tree.played(node).map(|played| played.colour);
    let number = moves_before + usize::from(stone.is_some());
    let label = name(tree, node, number).say();
    let mut item = MoveView::of(id, label, stone, AnalysisMessage::GoTo(node), ui);
    if !tree.comment(node).is_empty() {
        item.remark("*", &text("note-comment"));
    }
    item
}

/// Board marks for the current node's next moves. There are none unless the tree branches here.
pub(super) fn variations(study: &Study) -> Vec<Label> {
    let children = study.tree.children(study.node());
    let mut labels = Vec::new();
    if children.clone().count() < 2 {
        return labels;
    }
    for (index, child) in children.enumerate() {
        if let Some(Move { colour, point: Some(point) }) = study.tree.played(child) {
            let is_main = index == 0;
            let note = text(if is_main { "note-main-line" } else { "note-variation" });
            labels.push(Label {
                point,
                mark: BoardMark::Variation { point, colour, is_main },
                note,
            });
        }
    }
    labels
}
