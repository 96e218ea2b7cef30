use gomoku_records::{Draft, Note, Tree, Wishes};
use gomoku_rules::{Size, WinRule};

use super::state::{Import, ImportCommand as Command, Stage};
use crate::analysis::Analysis;
use crate::api::{
    Fact, MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Selectable, Sketch,
};
use crate::board;
use crate::game::LibraryGame;
use crate::library::{self, Library};
use crate::runtime::{Request, Ui};
use crate::texts::{Text, faults, foul_name, sentences, text};

fn paragraph(first: Text, notes: &[Note]) -> String {
    let notes = notes.iter().map(|note| match note {
        Note::Variations => text("note-variations-kept"),
        note => faults::note(note),
    });
    sentences([first].into_iter().chain(notes).map(|it| Some(it.say()))).unwrap_or_default()
}

/// A lone record: its board, its result and what was assumed.
pub(super) fn preview(import: &Import, draft: &Draft, ui: &Ui) -> OptionsView {
    let start = |key| {
        ui.labelled("start", text(key), Command::Add).enabled_if(import.stage == Stage::Reading)
    };
    let mut view = OptionsView {
        title: text("import").say(),
        picture: None,
        intro: None,
        groups: Vec::new(),
        steppers: Vec::new(),
        entries: Vec::new(),
        start: start("import-open"),
    };
    if let Some(tree) = draft.tree().filter(|_| draft.is_study()) {
        let end = tree.line(Tree::ROOT).pop().unwrap_or(Tree::ROOT);
        let summary =
            text("import-tree").with("lines", tree.size.lines()).with("moves", tree.moves());
        view.intro =
            Some(Fact::new(text("analysis").say(), paragraph(summary, &draft.tree_notes())));
        return OptionsView {
            picture: Some(Sketch::whole(tree.position(end).board())),
            start: start("import-open-board"),
            ..view
        };
    }
    let Ok((record, notes)) = draft.settle(import.wishes) else { return view };
    let game = LibraryGame::imported(record, ui.now);
    let (settings, (stated_size, stated_rule)) = (game.options.settings, draft.stated());
    // A value is on offer if the record leaves it open, and is legal with it.
    let button = |id: String, wish: &dyn Fn(&mut Wishes)| {
        let mut wishes = import.wishes;
        wish(&mut wishes);
        ui.button(&id, Command::Wish(wishes)).enabled_if(draft.settle(wishes).is_ok())
    };
    let rules = WinRule::ALL.iter().filter(|_| stated_rule.is_none()).map(|&rule| {
        let wish = |wishes: &mut Wishes| wishes.rule = Some(rule);
        Selectable::new(button(format!("rule-{}", rule.name()), &wish), rule == settings.rule())
    });
    let lines = settings.size().lines();
    let size =
        board::stepper("heading-size", text("board-size").with("lines", lines), |way, step| {
            let size = Size::new(lines.saturating_add_signed(step).into()).ok();
            button(format!("lines-{way}"), &|wishes| wishes.size = size).enabled_if(size.is_some())
        });
    let summary = text("import-summary").with("setup", game.options.summary(false));
    let summary = summary.with("stones", game.game.board().stone_count());
    let foul = game.game.foul().map(|(point, foul)| {
        text("reason-foul").with("point", point).with("foul", foul_name(foul)).say()
    });
    let about = sentences([foul, Some(paragraph(summary, &notes))]).unwrap_or_default();
    OptionsView {
        picture: Some(Sketch::whole(game.game.board())),
        intro: Some(Fact::new(library::result(&game), about)),
        groups: Vec::from_iter(OptionGroup::of("heading-rule", rules.collect())),
        steppers: Vec::from_iter(stated_size.is_none().then_some(size)),
        entries: Vec::new(),
        ..view
    }
}

/// Many records, or a backup: how far they have come, and what was assumed or refused.
pub(super) fn report(Import { batch, stage, .. }: &Import, ui: &Ui) -> MenuView {
    let (games, boards, is_backup) =
        (batch.game_count(), batch.boards.len(), !batch.saves.is_empty());
    let found = text("import-found")
        .with("games", games)
        .with("boards", boards)
        .with("refused", batch.refused);
    let busy =
        |key, percent| Fact { percent: Some(percent), ..Fact::new(text(key).say(), found.say()) };
    let unwritten = ui.get::<Library>().unwritten() + ui.get::<Analysis>().unwritten();
    let (fact, entry) = match (*stage, batch.progress()) {
        (_, Some(percent)) => (busy("import-reading", percent), None),
        (Stage::Reading, None) => {
            let add = ui.button(if is_backup { "merge-backup" } else { "add-all" }, Command::Add);
            (
                Fact::new(text("import-ready").say(), found.say()),
                Some(add.enabled_if(is_backup || games + boards > 0)),
            )
        }
        (Stage::Comparing, None) => (busy("import-adding", 0), None),
        (Stage::Added { new, .. }, None) if unwritten > 0 => (
            busy("import-adding", Fact::percent(new.saturating_sub(unwritten), new).unwrap_or(0)),
            None,
        ),
        (Stage::Added { new, known }, None) => {
            let added = text("import-added")
                .with("new", new)
                .with("known", known)
                .with("refused", batch.refused);
            (Fact::of(&added), Some(ui.button("open-library", Request::Library)))
        }
    };
    let facts = |heading, facts| MenuSection { facts, ..MenuSection::new(heading, Vec::new()) };
    let note = |(note, games): &(Note, usize)| {
        Fact::new(faults::note(note).say(), text("games-kept").with("games", *games).say())
    };
    let refusal = |(number, (place, cause)): (usize, &(Text, Text))| {
        Fact::new(
            text("import-refusal").with("number", number + 1).with("place", place.clone()).say(),
            cause.say(),
        )
    };
    let unlisted = batch.refused - batch.refusals.len();
    let more = (unlisted > 0)
        .then(|| Fact::new(text("import-more").with("number", unlisted).say(), String::new()));
    let mut sections = vec![
        MenuSection {
            facts: vec![fact],
            ..MenuSection::new("library", entry.into_iter().map(MenuEntry::explained).collect())
        },
        facts("heading-assumed", batch.notes.iter().map(note).collect()),
        facts(
            "heading-refused",
            batch.refusals.iter().enumerate().map(refusal).chain(more).collect(),
        ),
    ];
    sections.retain(|section| !section.facts.is_empty());
    MenuView::new(text(if is_backup { "restore" } else { "import" }).say(), sections)
}
