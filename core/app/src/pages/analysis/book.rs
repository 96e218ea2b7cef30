//! The opening book: the moves that the library's games played from the position on the board.

use crate::api::{BoardMark, ButtonView, Fact, LineView, MenuEntry, MenuSection, MenuView};
use crate::messages::{AnalysisMessage, AnalysisScreen};
use crate::runtime::Ui;
use crate::stores::library::{Book, BookMove, Library};
use crate::texts::{Text, text};
use crate::widgets::{self, Label};

const PAGE: usize = 20;
/// The most moves to list above the games. More would push the games off a phone's screen.
const LISTED_MOVES: usize = 5;

fn value(key: &'static str, next: &BookMove) -> Text {
    let score = next
        .score()
        .map_or_else(|| text("book-no-score"), |score| text("line-chance").with("chance", score));
    text(key).with("games", next.games).with("score", score)
}

pub(super) fn progress(book: &Book) -> Text {
    text(if book.is_ready() { "book-title" } else { "library-reading" })
}

pub(super) fn summary(book: &Book) -> Option<String> {
    book.is_ready().then(|| {
        text("book-summary").with("games", book.games.len()).with("lines", book.lines()).say()
    })
}

pub(super) fn labels(book: &Book) -> Vec<Label> {
    let label = |next: &BookMove| {
        let mark = BoardMark::Played { point: next.point, games: next.games.min(999) as u16 };
        Label { point: next.point, mark, note: value("book-value", next) }
    };
    book.moves.iter().map(label).collect()
}

pub(super) fn lines(book: &Book, wanted: u8, ui: &Ui) -> Vec<LineView> {
    let line = |(rank, next): (usize, &BookMove)| {
        let id = format!("book-{}", rank + 1);
        let play = AnalysisMessage::PlayPoint(next.point);
        LineView {
            value: value("book-short", next).say(),
            ..LineView::of(&id, &[next.point], &value("book-value", next), play, ui)
        }
    };
    book.moves.iter().take(wanted.into()).enumerate().map(line).collect()
}

pub(super) fn games_button(book: &Book, ui: &Ui) -> ButtonView {
    ui.button("book-games", AnalysisMessage::Show(AnalysisScreen::Games(0)))
        .enabled_if(!book.games.is_empty())
}

/// The numbers of the games on one page of the list.
pub(super) fn page(games: &[u32], skipped: usize) -> &[u32] {
    games.chunks(PAGE).nth(skipped / PAGE).unwrap_or_default()
}

/// One page of the games that reached the position, skipping the `skipped` newest. The first page
/// also lists the moves that were played most often from the position.
pub(super) fn games(book: Option<&Book>, skipped: usize, library: &Library, ui: &Ui) -> MenuView {
    let mut sections = Vec::new();
    if let Some(book) = book {
        if skipped == 0 {
            let moves = book.moves.iter().take(LISTED_MOVES).map(move_fact);
            sections.push(MenuSection::of_facts("heading-next-moves", moves.collect()));
        }
        sections.push(MenuSection::new("heading-games", game_entries(book, skipped, library, ui)));
    }
    sections.retain(|section| !section.facts.is_empty() || !section.entries.is_empty());
    MenuView::new(text("book-title").say(), sections)
}

fn move_fact(next: &BookMove) -> Fact {
    Fact {
        percent: next.score(),
        ..Fact::new(next.point.to_string(), value("book-value", next).say())
    }
}

fn game_entries(book: &Book, skipped: usize, library: &Library, ui: &Ui) -> Vec<MenuEntry> {
    let turn_page = |id, label, skipped| {
        let show = AnalysisMessage::Show(AnalysisScreen::Games(skipped));
        MenuEntry::new(ui.labelled(id, text(label), show))
    };
    let mut entries = Vec::new();
    if skipped >= PAGE {
        entries.push(turn_page("previous", "newer-games", skipped - PAGE));
    }
    if let Some(games) = library.fetched(page(&book.games, skipped)) {
        entries.extend(widgets::game_rows(games, ui));
        if skipped + PAGE < book.games.len() {
            entries.push(turn_page("next", "older-games", skipped + PAGE));
        }
    }
    entries
}
