//! The pages that are lists.

use gomoku_engine::Rung;
use gomoku_records::Tree;
use gomoku_rules::{Choice, Colour, Settings};

use super::commands::{AnalysisCommand as Command, Source};
use super::engine::MAX_LINES;
use super::files::{BoardId, Files};
use super::state::{Analysis, Page};
use super::stored::Summary;
use super::study::Study;
use crate::api::{
    MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Selectable, SettingsView,
};
use crate::board;
use crate::game::date;
use crate::runtime::Ui;
use crate::texts::text;

const IN_THE_LIBRARY: usize = 3;
const PAGE: usize = 20;

pub(super) fn menu(analysis: &Analysis, id: BoardId, study: &Study, ui: &Ui) -> SettingsView {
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
        entry("delete-board", Command::AskToDelete(id), analysis.files.is_kept(id)),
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
pub(super) fn newest(files: &Files, ui: &Ui) -> MenuSection {
    let boards = &files.index.boards;
    let mut entries =
        Vec::from_iter(boards.iter().rev().take(IN_THE_LIBRARY).map(|it| entry(it, ui)));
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

pub(super) fn list(files: &Files, skipped: usize, ui: &Ui) -> MenuView {
    let boards = &files.index.boards;
    let turn = |id, key, skipped| {
        MenuEntry::new(ui.labelled(id, text(key), Command::Show(Page::List(skipped))))
    };
    let newer = skipped.checked_sub(PAGE).map(|to| turn("previous", "newer-boards", to));
    let older =
        (skipped + PAGE < boards.len()).then(|| turn("next", "older-boards", skipped + PAGE));
    let page = boards.iter().rev().skip(skipped).take(PAGE).map(|it| entry(it, ui));
    let entries = newer.into_iter().chain(page).chain(older).collect();
    MenuView::new(
        text("heading-boards").say(),
        vec![MenuSection::new("heading-newest-first", entries)],
    )
}

fn entry((number, day, lines, moves, title): &Summary, ui: &Ui) -> MenuEntry {
    let label = if title.is_empty() { text("analysis").say() } else { title.clone() };
    let about =
        text("board-about").with("date", date(*day)).with("lines", *lines).with("moves", *moves);
    let button = ui.named(
        &format!("board-{number}"),
        label,
        Command::Open(Source::Kept(BoardId::Stored(*number))),
    );
    MenuEntry { about: (*lines > 0).then(|| about.say()), ..MenuEntry::new(button) }
}
