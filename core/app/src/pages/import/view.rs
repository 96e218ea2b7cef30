use gomoku_records::{Draft, Note, Overrides, Tree};
use gomoku_rules::{Settings, Size, WinRule};

use super::job::{ImportJob, Single};
use super::report::Report;
use super::state::{ImportPage, ImportStage};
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
            Some(Single::Record(draft)) if self.stage != ImportStage::Added => {
                Screen::Options { options: preview(self, draft, ui) }
            }
            _ => Screen::Menu { menu: report(self.stage, &job, ui) },
        }
    }

    /// A section for the library page that shows a running import's progress, and opens the import.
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
    sentences([first].into_iter().chain(notes).map(|words| Some(words.say()))).unwrap_or_default()
}

/// The preview of a single record: its final position, its result and what the reader assumed.
fn preview(import: &ImportPage, draft: &Draft, ui: &Ui) -> OptionsView {
    let is_asking = import.stage == ImportStage::Reading;
    let study = if draft.is_study() { draft.tree() } else { None };
    let label = match study {
        _ if !is_asking => "import-adding",
        Some(_) => "import-open-board",
        None => "import-open",
    };
    let mut view = OptionsView {
        title: text("import").say(),
        picture: None,
        intro: None,
        groups: Vec::new(),
        steppers: Vec::new(),
        entries: Vec::new(),
        start: ui.labelled("start", text(label), ImportMessage::Add).enabled_if(is_asking),
    };
    if let Some(tree) = study {
        let end = tree.line(Tree::ROOT).pop().unwrap_or(Tree::ROOT);
        let summary =
            text("import-tree").with("lines", tree.size.lines()).with("moves", tree.moves());
        view.picture = Some(Sketch::whole(tree.position(end).board()));
        view.intro =
            Some(Fact::new(text("analysis").say(), paragraph(summary, &draft.tree_notes())));
    } else if let Ok((record, notes)) = draft.settle(import.overrides) {
        let game = LibraryGame::imported(Id::default(), record, ui.now);
        view.picture = Some(Sketch::whole(game.game.board()));
        view.intro = Some(game_summary(&game, &notes));
        offer_choices(&mut view, import, draft, game.options.settings, ui);
    }
    view
}

fn game_summary(game: &LibraryGame, notes: &[Note]) -> Fact {
    let summary = text("import-summary")
        .with("setup", game.options.summary(false))
        .with("stones", game.game.board().stone_count());
    let foul = game.game.foul().map(|(point, foul)| {
        text("reason-foul").with("point", point).with("foul", foul_name(foul)).say()
    });
    let about = sentences([foul, Some(paragraph(summary, notes))]).unwrap_or_default();
    Fact::new(widgets::game_result(game), about)
}

/// Lets the user choose the rule and the size, as far as the record does not state them. A value
/// is enabled if the record's moves are legal with it.
fn offer_choices(
    view: &mut OptionsView,
    import: &ImportPage,
    draft: &Draft,
    settings: Settings,
    ui: &Ui,
) {
    let button = |id: String, chosen: Overrides| {
        let is_possible = import.stage == ImportStage::Reading && draft.settle(chosen).is_ok();
        ui.button(&id, ImportMessage::Choose(chosen)).enabled_if(is_possible)
    };
    let (stated_size, stated_rule) = draft.stated();
    if stated_rule.is_none() {
        let mut rules = Vec::new();
        for &rule in WinRule::ALL.iter() {
            let mut chosen = import.overrides;
            chosen.rule = Some(rule);
            let button = button(format!("rule-{}", rule.name()), chosen);
            rules.push(Selectable::new(button, rule == settings.rule()));
        }
        view.groups.extend(OptionGroup::of("heading-rule", rules));
    }
    if stated_size.is_none() {
        let lines = settings.size().lines();
        let value = text("board-size").with("lines", lines);
        view.steppers.push(widgets::stepper("heading-size", value, |way, step| {
            let mut chosen = import.overrides;
            chosen.size = Size::new(lines.saturating_add_signed(step).into()).ok();
            button(format!("lines-{way}"), chosen).enabled_if(chosen.size.is_some())
        }));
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

/// How much of the whole input has been added to the library, in percent. This lags behind reading.
fn adding_progress(job: &ImportJob) -> u8 {
    let Report { new, known, games, boards, .. } = job.report;
    (usize::from(job.progress()) * (new + known) / (games + boards).max(1)) as u8
}

/// The screen for importing many records or a backup: the progress, and what was assumed or refused.
fn report(stage: ImportStage, job: &ImportJob, ui: &Ui) -> MenuView {
    let report = &job.report;
    let library = || ui.button("open-library", LibraryMessage::Open);
    let (fact, entry) = match stage {
        ImportStage::Reading if !job.is_read() && !job.is_full() => {
            let fact = Fact::new(text("import-reading").say(), found(report).say());
            (Fact { percent: Some(job.progress()), ..fact }, None)
        }
        ImportStage::Reading => {
            let id = if report.is_backup { "merge-backup" } else { "add-all" };
            let has_any = report.is_backup || report.games + report.boards > 0;
            let rest = (!job.is_read()).then(|| text("import-rest").say());
            let so_far = sentences([rest, Some(found(report).say())]).unwrap_or_default();
            let add = ui.button(id, ImportMessage::Add).enabled_if(has_any);
            (Fact::new(text("import-ready").say(), so_far), Some(add))
        }
        ImportStage::Adding | ImportStage::Stopping | ImportStage::Opening(_) => {
            let fact = Fact::new(text("import-adding").say(), added("import-added", report).say());
            let stop =
                ui.button("stop", ImportMessage::Stop).enabled_if(stage == ImportStage::Adding);
            (Fact { percent: Some(adding_progress(job)), ..fact }, Some(stop))
        }
        ImportStage::Added => (Fact::of(&added("import-added", report)), Some(library())),
        ImportStage::Stopped => (Fact::of(&stopped(report, job.failure.as_ref())), Some(library())),
    };
    let note = |(note, games): &(Note, usize)| {
        Fact::new(faults::note(note).say(), text("games-kept").with("games", *games).say())
    };
    let refusal = |(number, (place, cause)): (usize, &(Text, Text))| {
        Fact::new(
            text("import-refusal").with("number", number + 1).with("place", place.clone()).say(),
            cause.say(),
        )
    };
    // A stopped import shows no notes, because their counts include games that were read but not
    // added.
    let notes = if stage == ImportStage::Stopped { &[] } else { &report.notes[..] };
    let unlisted = report.refused - report.refusals.len();
    let more = (unlisted > 0)
        .then(|| Fact::new(text("import-more").with("number", unlisted).say(), String::new()));
    let mut sections = vec![
        MenuSection {
            facts: vec![fact],
            ..MenuSection::new("library", entry.into_iter().map(MenuEntry::explained).collect())
        },
        MenuSection::of_facts("heading-assumed", notes.iter().map(note).collect()),
        MenuSection::of_facts(
            "heading-refused",
            report.refusals.iter().enumerate().map(refusal).chain(more).collect(),
        ),
    ];
    sections.retain(|section| !section.facts.is_empty());
    MenuView::new(text(if report.is_backup { "restore" } else { "import" }).say(), sections)
}
