//! The rows of a list of analysis boards.

use crate::api::MenuEntry;
use crate::database::{Collection, IndexRow};
use crate::game::date;
use crate::messages::{AnalysisMessage, BoardSource};
use crate::runtime::Ui;
use crate::stores::boards::Head;
use crate::texts::text;

/// The rows for at most `count` boards, newest first, leaving out the `skipped` newest.
pub(crate) fn board_rows(
    boards: &Collection,
    skipped: usize,
    count: usize,
    ui: &Ui,
) -> Vec<MenuEntry> {
    let numbers = Collection::newest_first(boards.rows());
    let rows = numbers.iter().skip(skipped).take(count).filter_map(|&number| boards.row(number));
    rows.map(|row| board_row(&row, ui)).collect()
}

fn board_row(row: &IndexRow, ui: &Ui) -> MenuEntry {
    let head = Head::of(row);
    let label = match &head {
        None => text("alert-board-unreadable").say(),
        Some(head) if head.title.is_empty() => text("analysis").say(),
        Some(head) => head.title.clone(),
    };
    let about = head.map(|Head { day, size, moves, .. }| {
        text("board-about").with("date", date(day)).with("lines", size).with("moves", moves).say()
    });
    let open = AnalysisMessage::Open(BoardSource::Kept(row.id));
    MenuEntry { about, ..MenuEntry::new(ui.named(&format!("board-{}", row.number), label, open)) }
}
