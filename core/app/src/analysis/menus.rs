//! The pages that are lists.

use gomoku_engine::Rung;
use gomoku_records::Tree;
use gomoku_rules::{Choice, Colour, Settings};

use super::commands::{AnalysisCommand as Command, Source};
use super::engine::MAX_LINES;
use super::state::{Analysis, Page};
use super::study::Study;
use crate::api::{
    Fact, MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Selectable, SettingsView,
};
use crate::board;
use crate::boards::Head;
use crate::game::date;
use crate::runtime::Ui;
use crate::store::{Collection, Id, Row};
use crate::texts::text;

const IN_THE_LIBRARY: usize = 3;
const PAGE: usize = 20;

pub(super) fn menu(analysis: &Analysis, id: Id, study: &Study, ui: &Ui) -> SettingsView {
    let entry =
        |id, command, enabled| MenuEntry::explained(ui.button(id, command).enabled_if(enabled));
    let lines = (1..=MAX_LINES).map(|lines| {
        let label = text("number").with("number", lines);
        let button = ui.labelled(&format!("show-{lines}-lines"), label, Command::SetLines(lines));
        Selectable::new(button, lines == analysis.engine.wanted)
    });
    let last = study.line.len() - 1;
    let this_move = vec![
        entry("comment", Command::AskToComment, true),
        entry("promote", Command::Promote, !study.is_on_main_line()),
        entry("first-move", Command::GoTo(Tree::ROOT), study.depth > 0),
        entry("last-move", Command::GoTo(study.line[last]), study.depth < last),
    ];
    let this_board = vec![
        entry("new-board", Command::Show(Page::NewBoard(study.tree.settings())), true),
        entry("share-board", Command::Share, true),
        entry("delete-board", Command::AskToDelete(id), analysis.kept.has(id)),
    ];
    SettingsView {
        title: text("analysis").say(),
        switches: Vec::new(),
        groups: Vec::from_iter(OptionGroup::of("heading-lines", lines.collect())),
        sections: vec![
            MenuSection::new("heading-moves", this_move),
            MenuSection::new("heading-board", this_board),
        ],
    }
}

pub(super) fn new_board(settings: Settings, ui: &Ui) -> OptionsView {
    let values = board::size_and_rule(settings, |id, label, size, rule| {
        ui.labelled(&id, label, Command::Show(Page::NewBoard(Settings::standard(size, rule))))
    });
    let groups = ["heading-size", "heading-rule"].into_iter().zip(values);
    OptionsView {
        title: text("new-board").say(),
        picture: None,
        intro: None,
        groups: groups.filter_map(|(heading, values)| OptionGroup::of(heading, values)).collect(),
        steppers: Vec::new(),
        entries: Vec::new(),
        start: ui.labelled("start", text("open-board"), Command::Open(Source::Empty(settings))),
    }
}

pub(super) fn play(rung: Rung, colour: Colour, ui: &Ui) -> OptionsView {
    let colours = Colour::ALL.map(|each| {
        let (id, label) =
            (format!("play-{}", Choice::Take(each).name()), text("colour").colour(Some(each)));
        Selectable::new(
            ui.labelled(&id, label, Command::Show(Page::Play(rung, each))),
            each == colour,
        )
    });
    let rungs = board::rung_values(rung, |id, label, rung| {
        ui.labelled(&id, label, Command::Show(Page::Play(rung, colour)))
    });
    let groups = [
        OptionGroup::of("heading-your-colour", colours.into()),
        OptionGroup::of("heading-rung", rungs),
    ];
    OptionsView {
        title: text("play-here-title").say(),
        picture: None,
        intro: None,
        groups: groups.into_iter().flatten().collect(),
        steppers: Vec::new(),
        entries: Vec::new(),
        start: ui.button("start", Command::Play),
    }
}

/// The few that stand on the library's page.
pub(super) fn newest(boards: &Collection, ui: &Ui) -> MenuSection {
    let mut entries = newest_first(boards, 0, IN_THE_LIBRARY, ui);
    let all = || {
        MenuEntry::new(ui.labelled(
            "all-boards",
            text("all-boards").with("number", boards.len()),
            Command::List,
        ))
    };
    entries.extend((boards.len() > IN_THE_LIBRARY).then(all));
    MenuSection::new("heading-boards", entries)
}

pub(super) fn list(boards: &Collection, skipped: usize, ui: &Ui) -> MenuView {
    let turn = |id, key, skipped| {
        MenuEntry::new(ui.labelled(id, text(key), Command::Show(Page::List(skipped))))
    };
    let newer = skipped.checked_sub(PAGE).map(|to| turn("previous", "newer-boards", to));
    let older =
        (skipped + PAGE < boards.len()).then(|| turn("next", "older-boards", skipped + PAGE));
    let page = newest_first(boards, skipped, PAGE, ui);
    let entries = newer.into_iter().chain(page).chain(older).collect();
    MenuView::new(
        text("heading-boards").say(),
        vec![MenuSection::new("heading-newest-first", entries)],
    )
}

pub(super) fn opening(percent: Option<u8>) -> MenuView {
    let fact = Fact { percent, ..Fact::new(text("board-opening").say(), String::new()) };
    let section =
        MenuSection { facts: vec![fact], ..MenuSection::new("heading-board", Vec::new()) };
    MenuView::new(text("analysis").say(), vec![section])
}

fn newest_first(boards: &Collection, skipped: usize, count: usize, ui: &Ui) -> Vec<MenuEntry> {
    let numbers = Collection::newest_first(boards.rows());
    let rows = numbers.iter().skip(skipped).take(count).filter_map(|&number| boards.row(number));
    rows.map(|row| entry(&row, ui)).collect()
}

fn entry(row: &Row, ui: &Ui) -> MenuEntry {
    let head = Head::of(row);
    let label = match &head {
        None => text("alert-board-unreadable").say(),
        Some(head) if head.title.is_empty() => text("analysis").say(),
        Some(head) => head.title.clone(),
    };
    let about = head.map(|Head { day, size, moves, .. }| {
        text("board-about").with("date", date(day)).with("lines", size).with("moves", moves).say()
    });
    let open = Command::Open(Source::Kept(row.id));
    MenuEntry { about, ..MenuEntry::new(ui.named(&format!("board-{}", row.number), label, open)) }
}
