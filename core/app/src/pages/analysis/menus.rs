//! The analysis page's menus, option forms and list of saved boards.

use gomoku_engine::Rung;
use gomoku_records::Tree;
use gomoku_rules::{Choice, Colour, Settings};

use crate::api::{
    Fact, MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Selectable, SettingsView,
};
use crate::database::{Collection, Id};
use crate::messages::{AnalysisMessage, AnalysisScreen, BoardSource};
use crate::runtime::Ui;
use crate::stores::boards::{Boards, MAX_LINES};
use crate::study::Study;
use crate::texts::text;
use crate::widgets;

const PAGE: usize = 20;

pub(super) fn menu(id: Id, study: &Study, boards: &Boards, ui: &Ui) -> SettingsView {
    let entry =
        |id, message, enabled| MenuEntry::explained(ui.button(id, message).enabled_if(enabled));
    let lines = (1..=MAX_LINES).map(|lines| {
        let label = text("number").with("number", lines);
        let button =
            ui.labelled(&format!("show-{lines}-lines"), label, AnalysisMessage::SetLines(lines));
        Selectable::new(button, lines == boards.bookmark.lines)
    });
    let last = study.line.len() - 1;
    let this_move = vec![
        entry("comment", AnalysisMessage::AskToComment, true),
        entry("promote", AnalysisMessage::Promote, !study.is_on_main_line()),
        entry("first-move", AnalysisMessage::GoTo(Tree::ROOT), study.depth > 0),
        entry("last-move", AnalysisMessage::GoTo(study.line[last]), study.depth < last),
    ];
    let this_board = vec![
        entry(
            "new-board",
            AnalysisMessage::Show(AnalysisScreen::NewBoard(study.tree.settings())),
            true,
        ),
        entry("share-board", AnalysisMessage::Share, true),
        entry("delete-board", AnalysisMessage::AskToDelete(id), boards.has(id)),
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
    let values = widgets::size_and_rule(settings, |id, label, size, rule| {
        ui.labelled(
            &id,
            label,
            AnalysisMessage::Show(AnalysisScreen::NewBoard(Settings::standard(size, rule))),
        )
    });
    let groups = ["heading-size", "heading-rule"].into_iter().zip(values);
    OptionsView {
        title: text("new-board").say(),
        picture: None,
        intro: None,
        groups: groups.filter_map(|(heading, values)| OptionGroup::of(heading, values)).collect(),
        steppers: Vec::new(),
        entries: Vec::new(),
        start: ui.labelled(
            "start",
            text("open-board"),
            AnalysisMessage::Open(BoardSource::Empty(settings)),
        ),
    }
}

pub(super) fn play(rung: Rung, colour: Colour, ui: &Ui) -> OptionsView {
    let colours = Colour::ALL.map(|each| {
        let id = format!("play-{}", Choice::Take(each).name());
        let label = text("colour").colour(Some(each));
        Selectable::new(
            ui.labelled(&id, label, AnalysisMessage::Show(AnalysisScreen::Play(rung, each))),
            each == colour,
        )
    });
    let rungs = widgets::rung_values(rung, |id, label, rung| {
        ui.labelled(&id, label, AnalysisMessage::Show(AnalysisScreen::Play(rung, colour)))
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
        start: ui.button("start", AnalysisMessage::Play),
    }
}

pub(super) fn list(boards: &Collection, skipped: usize, ui: &Ui) -> MenuView {
    let turn = |id, key, skipped| {
        MenuEntry::new(ui.labelled(
            id,
            text(key),
            AnalysisMessage::Show(AnalysisScreen::List(skipped)),
        ))
    };
    let newer = skipped.checked_sub(PAGE).map(|to| turn("previous", "newer-boards", to));
    let older =
        (skipped + PAGE < boards.len()).then(|| turn("next", "older-boards", skipped + PAGE));
    let page = widgets::board_rows(boards, skipped, PAGE, ui);
    let entries = newer.into_iter().chain(page).chain(older).collect();
    MenuView::new(
        text("heading-boards").say(),
        vec![MenuSection::new("heading-newest-first", entries)],
    )
}

pub(super) fn opening(percent: Option<u8>) -> MenuView {
    let fact = Fact { percent, ..Fact::new(text("board-opening").say(), String::new()) };
    let section = MenuSection::of_facts("heading-board", vec![fact]);
    MenuView::new(text("analysis").say(), vec![section])
}
