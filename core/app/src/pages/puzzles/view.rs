use gomoku_rules::{Game, Point};

use super::attempt::{Attempt, Stage};
use super::list::{list, set_name};
use super::state::{OpenPuzzle, PuzzlesPage};
use crate::api::{BoardView, ButtonView, Screen, Status, StudyView};
use crate::exercises::{Goal, Set};
use crate::game::{date, followed_by};
use crate::messages::{AnalysisMessage, PuzzleMessage, PuzzleSource};
use crate::runtime::Ui;
use crate::stores::progress::{Progress, Training};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, sentences, signed, text};
use crate::widgets::threats::Row;
use crate::widgets::{self, Overlay, Reason};

impl PuzzlesPage {
    pub(crate) fn view(
        &self,
        progress: &Progress,
        training: &Training,
        settings: &UserSettings,
        ui: &Ui,
    ) -> Screen {
        match &self.open {
            Some(open) => Screen::Study { study: board(open, progress, training, ui) },
            None => Screen::Menu { menu: list(progress, training, settings, ui) },
        }
    }
}

fn board(open: &OpenPuzzle, progress: &Progress, training: &Training, ui: &Ui) -> StudyView {
    let attempt = &open.attempt;
    let title = match open.source {
        PuzzleSource::Set(set, _) => set_name(set),
        PuzzleSource::Rated(_) => text("rated-puzzle"),
        PuzzleSource::Daily(_) => text("daily-puzzle"),
    };
    let subtitle = subtitle(open, progress, training, ui).say();

    let (reason, lines) = explain(attempt);
    let mut status = status(open, reason, &lines);
    if attempt.stage == Stage::Trying && !attempt.has_moved() {
        status.introduce(&subtitle);
    }
    let overlay = Overlay {
        takes_stone: attempt.takes_move(),
        numbered_after: Some(attempt.puzzle.stones.len()),
        fault: match &attempt.stage {
            Stage::Refuted { line, .. } => line.first().copied(),
            _ => None,
        },
        lines,
        ..Overlay::default()
    };
    let shown = attempt.shown();
    let board = BoardView::of(&shown, overlay, ui);

    let mut view =
        StudyView::new([title.say(), subtitle], status, board, steps(open, progress, ui));
    view.choices = choices(open, progress, ui);
    if matches!(attempt.stage, Stage::Solved | Stage::Revealed { .. }) {
        let analyse = AnalysisMessage::open_game(&shown, None, &attempt.puzzle.game());
        view.analyse = Some(ui.button("analyse", analyse));
    }
    view
}

fn subtitle(open: &OpenPuzzle, progress: &Progress, training: &Training, ui: &Ui) -> Text {
    let puzzle = &open.attempt.puzzle;
    let rating = training.rating.value;
    match open.source {
        PuzzleSource::Set(set, index) => text("puzzle-place")
            .with("number", index + 1)
            .with("all", progress.puzzles(set).len())
            .with("grade", puzzle.grade.unwrap_or(0))
            .with("solved", u8::from(progress.has_solved(puzzle))),
        PuzzleSource::Rated(rated) => match open.rating_change {
            Some(change) => {
                text("puzzle-rating-changed").with("rating", rating).with("change", signed(change))
            }
            None if training.seen.contains(&rated.id) => text("puzzle-again"),
            None => text("puzzle-rating").with("rating", rating),
        },
        PuzzleSource::Daily(day) => text("daily-place")
            .with("date", date(day))
            .with("days", training.streak_on(ui.now.day())),
    }
}

/// The arrows to the previous puzzle and the next. A rated puzzle can't be skipped.
fn steps(open: &OpenPuzzle, progress: &Progress, ui: &Ui) -> [ButtonView; 2] {
    let mut previous = None;
    let mut next = None;
    match open.source {
        PuzzleSource::Set(set, index) => {
            if index > 0 {
                previous = Some(PuzzleMessage::Open(PuzzleSource::Set(set, index - 1)));
            }
            if index + 1 < progress.puzzles(set).len() {
                next = Some(PuzzleMessage::Open(PuzzleSource::Set(set, index + 1)));
            }
        }
        PuzzleSource::Rated(_) if open.has_result => next = Some(PuzzleMessage::NextRated),
        PuzzleSource::Rated(_) | PuzzleSource::Daily(_) => {}
    }
    let arrow = |id, key, message: Option<PuzzleMessage>| {
        let button = ui.labelled(id, text(key), message.unwrap_or(PuzzleMessage::List));
        button.enabled_if(message.is_some())
    };
    [arrow("previous", "previous-puzzle", previous), arrow("next", "next-puzzle", next)]
}

fn choices(open: &OpenPuzzle, progress: &Progress, ui: &Ui) -> Vec<ButtonView> {
    let attempt = &open.attempt;
    let reveal = ui.button("reveal", PuzzleMessage::AskToReveal);
    let retry = ui.button("retry", PuzzleMessage::Retry);
    match attempt.stage {
        Stage::Refuted { .. } => vec![reveal, retry.leading()],
        Stage::Revealed { .. } | Stage::Solved => {
            vec![retry, onward(open.source, progress, ui).leading()]
        }
        _ => vec![
            ui.button("hint", PuzzleMessage::Hint).enabled_if(attempt.stage == Stage::Trying),
            reveal.enabled_if(attempt.takes_move()),
        ],
    }
}

/// Leads to another puzzle or, once a set has no other that is unsolved, to the list.
fn onward(source: PuzzleSource, progress: &Progress, ui: &Ui) -> ButtonView {
    let PuzzleSource::Set(set, index) = source else {
        return ui.labelled("onward", text("next-puzzle"), PuzzleMessage::NextRated);
    };
    let message = match progress.next_unsolved(set, index + 1) {
        Some(next) if next != index => PuzzleMessage::Open(PuzzleSource::Set(set, next)),
        _ => PuzzleMessage::List,
    };
    ui.labelled("onward", text("onward-puzzle"), message)
}

/// The reason for the move that this stage is about, and its lines.
fn explain(attempt: &Attempt) -> (Option<Reason>, Vec<Row>) {
    let of = |game: &Game, point: Point| {
        (Some(Reason::of(game.board(), point, game.to_move())), Reason::lines(game, point))
    };
    let game = attempt.game();
    match (&attempt.stage, &attempt.puzzle.goal) {
        (&Stage::Hinted(point), _) => {
            let (reason, lines) = of(game, point);
            let clues = reason.map(|it| it.clues(game.board(), point, game.to_move()));
            (reason, clues.filter(|clues| !clues.is_empty()).unwrap_or(lines))
        }
        (Stage::Refuted { line, loses: true }, _) if line.len() > 1 => {
            of(&followed_by(game, &line[..1]), line[1])
        }
        (Stage::Revealed { line }, _) => of(game, line[0]),
        (Stage::Solved, Goal::Defend(_)) => {
            let mut before = game.clone();
            before.rewind(game.history().len() - 1);
            game.stones().next_back().map(|point| of(&before, point)).unwrap_or_default()
        }
        _ => Default::default(),
    }
}

fn status(open: &OpenPuzzle, reason: Option<Reason>, lines: &[Row]) -> Status {
    let OpenPuzzle { source, attempt, was_revealed, .. } = open;
    let (game, rule) = (attempt.game(), attempt.puzzle.settings.rule());
    let colour = attempt.puzzle.game().to_move();
    let about = |key| {
        let reason = reason.map(|reason| reason.text().say()).unwrap_or_default();
        text(key).colour(Some(colour)).with("rule", rule.name()).with("reason", reason)
    };
    let last = game.stones().next_back().map(|point| point.to_string()).unwrap_or_default();
    // Only a set tells how long its wins are.
    let is_in_set = matches!(source, PuzzleSource::Set(..));
    let message = match (&attempt.stage, &attempt.puzzle.goal) {
        (Stage::Trying, _) if attempt.has_moved() => match attempt.moves_left {
            Some(moves) => about("puzzle-go-on").with("moves", if is_in_set { moves } else { 0 }),
            None => about("puzzle-defend-on"),
        }
        .with("point", last),
        (Stage::Trying, &Goal::WinIn(moves)) if is_in_set => {
            about("puzzle-win").with("moves", moves)
        }
        (Stage::Trying, Goal::WinIn(_)) => about("puzzle-find-win"),
        (Stage::Trying, Goal::Defend(_))
            if matches!(source, PuzzleSource::Set(Set::Defence, _)) =>
        {
            about("puzzle-defend")
        }
        (Stage::Trying, Goal::Defend(_)) => about("puzzle-hold"),
        (Stage::Judging(_) | Stage::FindingHint | Stage::FindingAnswer, _) => {
            about("puzzle-waiting")
        }
        (Stage::Hinted(_), _) => about("puzzle-hint"),
        (Stage::Refuted { line, loses }, _) => {
            let reply = line.get(1).map(Point::to_string).unwrap_or_default();
            about(if *loses { "puzzle-loses" } else { "puzzle-lets-go" }).with("point", reply)
        }
        (Stage::Revealed { line }, _) => {
            about("puzzle-answer").with("point", line[0]).with("stones", line.len())
        }
        (Stage::Solved, _) if *was_revealed => about("puzzle-copied"),
        (Stage::Solved, Goal::WinIn(_)) => about("puzzle-won"),
        (Stage::Solved, Goal::Defend(_)) => about("puzzle-defended"),
    };
    let is_solved = attempt.stage == Stage::Solved && !was_revealed;
    let theme = source.rated().and_then(|rated| rated.themes.first()).filter(|_| is_solved);
    let detail = sentences([
        message.attribute("about"),
        theme.map(|theme| text(format!("puzzle-theme-{theme}")).say()),
    ]);
    let mut status = Status::saying(message.say(), Some(colour), detail, None);
    status.add_spoken(match &attempt.stage {
        Stage::Hinted(_) => widgets::tell_marked(game, lines),
        Stage::Refuted { line, .. } | Stage::Revealed { line } => widgets::tell_numbered(line),
        _ => None,
    });
    Status { celebrates: is_solved, ..status }
}
