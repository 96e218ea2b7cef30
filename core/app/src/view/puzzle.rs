use gomoku_rules::Point;

use super::board::Marks;
use super::status::names;
use super::{BoardView, ButtonView, Status, StudyView, menu};
use crate::coach::{self, Attempt, Goal, Progress, Reason, Stage};
use crate::command::Command;
use crate::texts::text;

pub(super) fn view(attempt: &Attempt, progress: &Progress, pending: Option<Point>) -> StudyView {
    let Attempt { set, index, puzzle, stage, .. } = attempt;
    let count = progress.puzzles(*set).len();
    let onward = ButtonView::labelled(Command::Onward, text("onward-puzzle").say());
    let choices = match stage {
        Stage::Trying | Stage::Judging(_) | Stage::FindingAnswer => {
            vec![ButtonView::of(Command::Reveal).enabled_if(*stage == Stage::Trying)]
        }
        Stage::Refuted { .. } => {
            vec![ButtonView::of(Command::Reveal), ButtonView::of(Command::Retry).leading()]
        }
        Stage::Revealed { .. } | Stage::Solved => {
            vec![ButtonView::of(Command::Retry), onward.leading()]
        }
    };
    let marks = Marks {
        pending,
        takes_stone: *stage == Stage::Trying,
        numbered_after: Some(puzzle.stones.len()),
        fault: if let Stage::Refuted { line, .. } = stage { line.first().copied() } else { None },
        ..Marks::default()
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
        title: menu::set_name(*set),
        subtitle,
        status,
        board: BoardView::of(&attempt.shown(), marks),
        previous: ButtonView::labelled(Command::Previous, text("previous-puzzle").say())
            .enabled_if(*index > 0),
        next: ButtonView::labelled(Command::Next, text("next-puzzle").say())
            .enabled_if(index + 1 < count),
        pause: None,
        more: None,
        chart: None,
        choices,
    }
}

fn status(attempt: &Attempt) -> Status {
    let start = attempt.puzzle.game();
    let colour = coach::to_move(&start);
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
        (Stage::Solved, Goal::Defend(point), _) => about("puzzle-defended")
            .with("reason", text(Reason::of(start.board(), point, colour).key()).say()),
    };
    Status::saying(message.say(), Some(colour), message.attribute("about"), None)
}
