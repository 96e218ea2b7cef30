use super::attempt::{Attempt, Stage};
use super::commands::PuzzleCommand as Command;
use super::progress::Progress;
use super::puzzle::{Goal, Set};
use crate::api::{BoardView, Fact, MenuEntry, MenuSection, MenuView, Sketch, Status, StudyView};
use crate::board::{Overlay, Reason};
use crate::runtime::Ui;
use crate::texts::{Text, names, text};

pub(super) fn list(progress: &Progress, ui: &Ui) -> MenuView {
    let entry = |set: Set| {
        let puzzles = progress.puzzles(set);
        let solved = puzzles.iter().filter(|puzzle| progress.has_solved(puzzle)).count();
        let next = progress.next_unsolved(set, 0).unwrap_or(0);
        let button = ui.labelled(
            &format!("puzzles-{}", set.name()),
            set_name(set),
            Command::Open(set, next),
        );
        let button = button.enabled_if(!puzzles.is_empty());
        MenuEntry {
            sketch: puzzles.get(next).map(|puzzle| Sketch::of(puzzle.game().board())),
            percent: Fact::percent(solved, puzzles.len()),
            ..MenuEntry::counting(button, "puzzles-solved", solved, puzzles.len())
        }
    };
    let mut sections = vec![
        MenuSection::new("heading-own-puzzles", vec![entry(Set::Own)]),
        MenuSection::new("heading-shipped-puzzles", Set::shipped().map(entry).collect()),
    ];
    // An empty list is no way to start a page.
    sections.rotate_left(usize::from(progress.own.is_empty()));
    MenuView { title: text("puzzles").say(), sections }
}

pub(super) fn board(attempt: &Attempt, progress: &Progress, ui: &Ui) -> StudyView {
    let Attempt { set, index, puzzle, stage, .. } = attempt;
    let count = progress.puzzles(*set).len();
    let next = progress.next_unsolved(*set, index + 1).filter(|next| next != index);
    let onward = next.map_or(Command::List, |next| Command::Open(*set, next));
    let (reveal, retry) =
        (ui.button("reveal", Command::Reveal), ui.button("retry", Command::Retry));
    let choices = match stage {
        Stage::Trying | Stage::Judging(_) | Stage::FindingAnswer => {
            vec![reveal.enabled_if(*stage == Stage::Trying)]
        }
        Stage::Refuted { .. } => vec![reveal, retry.leading()],
        Stage::Revealed { .. } | Stage::Solved => {
            vec![retry, ui.labelled("onward", text("onward-puzzle"), onward).leading()]
        }
    };
    let overlay = Overlay {
        takes_stone: *stage == Stage::Trying,
        numbered_after: Some(puzzle.stones.len()),
        fault: if let Stage::Refuted { line, .. } = stage { line.first().copied() } else { None },
        ..Overlay::default()
    };
    let subtitle = text("puzzle-place")
        .with("number", index + 1)
        .with("all", count)
        .with("grade", puzzle.grade.unwrap_or(0))
        .with("solved", u8::from(progress.has_solved(puzzle)))
        .say();
    let mut status = status(attempt);
    if *stage == Stage::Trying && attempt.moves_left.is_none() {
        status.introduce(&subtitle);
    }
    StudyView {
        title: set_name(*set).say(),
        subtitle,
        status,
        board: BoardView::of(&attempt.shown(), overlay, ui),
        previous: ui
            .labelled(
                "previous",
                text("previous-puzzle"),
                Command::Open(*set, index.saturating_sub(1)),
            )
            .enabled_if(*index > 0),
        next: ui
            .labelled("next", text("next-puzzle"), Command::Open(*set, index + 1))
            .enabled_if(index + 1 < count),
        pause: None,
        more: None,
        chart: None,
        choices,
    }
}

fn status(attempt: &Attempt) -> Status {
    let start = attempt.puzzle.game();
    let colour = start.to_move();
    let about = |key| text(key).colour(Some(colour)).with("rule", start.settings().rule().name());
    let message = match (&attempt.stage, attempt.puzzle.goal, attempt.moves_left) {
        (Stage::Trying, Goal::WinIn(moves), None) => about("puzzle-win").with("moves", moves),
        (Stage::Trying, Goal::WinIn(_), Some(moves)) => {
            let reply = attempt.game().stones().next_back().map(|point| point.to_string());
            about("puzzle-go-on").with("moves", moves).with("point", reply.unwrap_or_default())
        }
        (Stage::Trying, Goal::Defend(_), _) => about("puzzle-defend"),
        (Stage::Judging(_) | Stage::FindingAnswer, ..) => about("puzzle-waiting"),
        (Stage::Refuted { line, loses }, ..) => {
            about(if *loses { "puzzle-loses" } else { "puzzle-lets-go" })
                .with("line", names(&line[1..]))
        }
        (Stage::Revealed { line }, ..) => about("puzzle-answer").with("line", names(line)),
        (Stage::Solved, Goal::WinIn(_), _) => about("puzzle-won"),
        (Stage::Solved, Goal::Defend(point), _) => {
            about("puzzle-defended").with("reason", Reason::of(start.board(), point, colour).text())
        }
    };
    Status::saying(message.say(), Some(colour), message.attribute("about"), None)
}

fn set_name(set: Set) -> Text {
    match set {
        Set::Own => text("set-own"),
        Set::WinIn(moves) => text("set-win-in").with("moves", moves),
        Set::Defence => text("set-defence"),
    }
}
