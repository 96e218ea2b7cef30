use gomoku_records::{Draft, Note, Tree, Wishes};
use gomoku_rules::{Size, WinRule};

use super::job::{Job, Single};
use super::report::Report;
use super::state::{ImportPage, Stage};
use crate::api::{
    Fact, MenuEntry, MenuSection, MenuView, OptionGroup, OptionsView, Screen, Selectable, Sketch,
};
use crate::database::Id;
use crate::game::LibraryGame;
use crate::messages::{ImportMessage, LibraryMessage};
use crate::runtime::Ui;
use crate::texts::{Text, faults, foul_name, sentences, text};
use crate::widgets;

impl ImportPage {
    pub(crate) fn view(&self, ui: &Ui) -> Screen {
        let Some(job) = &self.job else { return Screen::Loading };
        let job = job.lock();
        match job.single() {
            Some(Single::Record(draft)) if self.stage != Stage::Added => {
                Screen::Options { options: preview(self, draft, ui) }
            }
            _ => Screen::Menu { menu: report(self.stage, &job, ui) },
        }
    }

    /// For the library's page: the way back to an import that goes on out of sight.
    pub(crate) fn progress_section(&self, ui: &Ui) -> Option<MenuSection> {
        if !self.is_adding() {
            return None;
        }
        let job = self.job.as_ref()?.lock();
        let entry = MenuEntry {
            about: Some(added("import-added", &job.report).say()),
            percent: Some(adding_progress(&job)),
            ..MenuEntry::new(ui.button("import-adding", ImportMessage::Show))
        };
        Some(MenuSection::new("import", vec![entry]))
    }
}

fn paragraph(first: Text, notes: &[Note]) -> String {
    let notes = notes.iter().map(|note| match note {
        Note::Variations => text("note-variations-kept"),
        note => faults::note(note),
    });
    sentences([first].into_iter().chain(notes).map(|it| Some(it.say()))).unwrap_or_default()
}

/// A lone record: its board, its result and what was assumed.
fn preview(import: &ImportPage, draft: &Draft, ui: &Ui) -> OptionsView {
    let start = |key| {
        let is_asking = import.stage == Stage::Reading;
        let label = text(if is_asking { key } else { "import-adding" });
        ui.labelled("start", label, ImportMessage::Add).enabled_if(is_asking)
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
    let game = LibraryGame::imported(Id::default(), record, ui.now);
    let (settings, (stated_size, stated_rule)) = (game.options.settings, draft.stated());
    // A value is on offer if the record leaves it open, and is legal with it.
    let button = |id: String, wish: &dyn Fn(&mut Wishes)| {
        let mut wishes = import.wishes;
        wish(&mut wishes);
        let is_possible = import.stage == Stage::Reading && draft.settle(wishes).is_ok();
        ui.button(&id, ImportMessage::Choose(wishes)).enabled_if(is_possible)
    };
    let rules = WinRule::ALL.iter().filter(|_| stated_rule.is_none()).map(|&rule| {
        let wish = |wishes: &mut Wishes| wishes.rule = Some(rule);
        Selectable::new(button(format!("rule-{}", rule.name()), &wish), rule == settings.rule())
    });
    let lines = settings.size().lines();
    let size =
        widgets::stepper("heading-size", text("board-size").with("lines", lines), |way, step| {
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
        intro: Some(Fact::new(widgets::game_result(&game), about)),
        groups: Vec::from_iter(OptionGroup::of("heading-rule", rules.collect())),
        steppers: Vec::from_iter(stated_size.is_none().then_some(size)),
        entries: Vec::new(),
        ..view
    }
}

fn found(report: &Report) -> Text {
    text("import-found")
        .with("games", report.games)
        .with("boards", report.boards)
        .with("refused", report.refused)
}

fn added(key: &'static str, report: &Report) -> Text {
    text(key).with("new", report.new).with("known", report.known).with("refused", report.refused)
}

pub(super) fn stopped(report: &Report, cause: Option<&String>) -> Text {
    match cause {
        Some(cause) => added("import-failed", report).cause(cause),
        None => added("import-stopped", report),
    }
}

/// In percent. What has been read runs ahead of what has been added.
fn adding_progress(job: &Job) -> u8 {
    let Report { new, known, games, boards, .. } = job.report;
    (usize::from(job.progress()) * (new + known) / (games + boards).max(1)) as u8
}

/// Many records, or a backup: how far they have come, and what was assumed or refused.
fn report(stage: Stage, job: &Job, ui: &Ui) -> MenuView {
    let report = &job.report;
    let library = || ui.button("open-library", LibraryMessage::Open);
    let (fact, entry) = match stage {
        Stage::Reading if !job.is_read() && !job.is_full() => {
            let fact = Fact::new(text("import-reading").say(), found(report).say());
            (Fact { percent: Some(job.progress()), ..fact }, None)
        }
        Stage::Reading => {
            let id = if report.is_backup { "merge-backup" } else { "add-all" };
            let has_any = report.is_backup || report.games + report.boards > 0;
            let rest = (!job.is_read()).then(|| text("import-rest").say());
            let so_far = sentences([rest, Some(found(report).say())]).unwrap_or_default();
            let add = ui.button(id, ImportMessage::Add).enabled_if(has_any);
            (Fact::new(text("import-ready").say(), so_far), Some(add))
        }
        Stage::Adding | Stage::Stopping | Stage::Opening(_) => {
            let fact = Fact::new(text("import-adding").say(), added("import-added", report).say());
            let stop = ui.button("stop", ImportMessage::Stop).enabled_if(stage == Stage::Adding);
            (Fact { percent: Some(adding_progress(job)), ..fact }, Some(stop))
        }
        Stage::Added => (Fact::of(&added("import-added", report)), Some(library())),
        Stage::Stopped => (Fact::of(&stopped(report, job.failure.as_ref())), Some(library())),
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
    // They count all that was read, which is more than a stopped import has added.
    let notes = if stage == Stage::Stopped { &[] } else { &report.notes[..] };
    let unlisted = report.refused - report.refusals.len();
    let more = (unlisted > 0)
        .then(|| Fact::new(text("import-more").with("number", unlisted).say(), String::new()));
    let mut sections = vec![
        MenuSection {
            facts: vec![fact],
            ..MenuSection::new("library", entry.into_iter().map(MenuEntry::explained).collect())
        },
        facts("heading-assumed", notes.iter().map(note).collect()),
        facts(
            "heading-refused",
            report.refusals.iter().enumerate().map(refusal).chain(more).collect(),
        ),
    ];
    sections.retain(|section| !section.facts.is_empty());
    MenuView::new(text(if report.is_backup { "restore" } else { "import" }).say(), sections)
}
