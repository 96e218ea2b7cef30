//! A puzzle's page.

use gomoku_rules::{Game, Point};

use super::attempt::{Attempt, Stage};
use super::commands::{OpenPuzzle, PuzzleCommand as Command, Puzzles, Source};
use super::list::set_name;
use super::puzzle::{Goal, Set};
use crate::api::{BoardView, ButtonView, Status, StudyView};
use crate::board::threats::Row;
use crate::board::{self, Overlay, Reason, followed_by};
use crate::game::date;
use crate::runtime::{Request, Ui};
use crate::texts::{Text, sentences, signed, text};

impl Puzzles {
    pub(super) fn board(&self, open: &OpenPuzzle, ui: &Ui) -> StudyView {
        let OpenPuzzle { source, attempt, .. } = open;
        let (title, subtitle) = self.titles(open, ui);
        let (explanation, lines) = explain(attempt);
        let overlay = Overlay {
            takes_stone: attempt.takes_move(),
            numbered_after: Some(attempt.puzzle.stones.len()),
            fault: if let Stage::Refuted { line, .. } = &attempt.stage {
                line.first().copied()
            } else {
                None
            },
            ..Overlay::default()
        };
        let mut status = status(open, explanation, &lines);
        if attempt.stage == Stage::Trying && !attempt.has_moved() {
            status.introduce(&subtitle.say());
        }
        let [previous, next] = match *source {
            Source::Set(set, index) => [index.checked_sub(1), Some(index + 1)].map(|index| {
                index
                    .filter(|&index| index < self.progress.puzzles(set).len())
                    .map(|index| Command::Open(Source::Set(set, index)))
            }),
            Source::Rated(_) => [None, open.result.map(|_| Command::NextRated)],
            Source::Daily(_) => [None, None],
        };
        let arrow = |id, key, command: Option<Command>| {
            ui.labelled(id, text(key), command.clone().unwrap_or(Command::List))
                .enabled_if(command.is_some())
        };
        let shown = attempt.shown();
        let board = BoardView::of(&shown, Overlay { lines, ..overlay }, ui);
        let steps =
            [arrow("previous", "previous-puzzle", previous), arrow("next", "next-puzzle", next)];
        let is_finished = matches!(attempt.stage, Stage::Solved | Stage::Revealed { .. });
        let analyse =
            || ui.button("analyse", Request::analyse(&shown, None, &attempt.puzzle.game()));
        StudyView {
            analyse: is_finished.then(analyse),
            choices: self.choices(open, ui),
            ..StudyView::new([title.say(), subtitle.say()], status, board, steps)
        }
    }

    fn titles(&self, open: &OpenPuzzle, ui: &Ui) -> (Text, Text) {
        let (puzzle, rating) = (&open.attempt.puzzle, self.training.rating.value);
        match (open.source, open.result) {
            (Source::Set(set, index), _) => {
                let place = text("puzzle-place")
                    .with("number", index + 1)
                    .with("all", self.progress.puzzles(set).len());
                let is_solved = u8::from(self.progress.has_solved(puzzle));
                (
                    set_name(set),
                    place.with("grade", puzzle.grade.unwrap_or(0)).with("solved", is_solved),
                )
            }
            (Source::Rated(_), Some(Some(change))) => (
                text("rated-puzzle"),
                text("puzzle-rating-changed").with("rating", rating).with("change", signed(change)),
            ),
            (Source::Rated(rated), _) if self.training.seen.contains(&rated.id) => {
                (text("rated-puzzle"), text("puzzle-again"))
            }
            (Source::Rated(_), _) => {
                (text("rated-puzzle"), text("puzzle-rating").with("rating", rating))
            }
            (Source::Daily(day), _) => (
                text("daily-puzzle"),
                text("daily-place")
                    .with("date", date(day))
                    .with("days", self.training.streak_on(ui.now.day())),
            ),
        }
    }

    fn choices(&self, OpenPuzzle { source, attempt, .. }: &OpenPuzzle, ui: &Ui) -> Vec<ButtonView> {
        let (reveal, retry) =
            (ui.button("reveal", Command::AskToReveal), ui.button("retry", Command::Retry));
        let onward = match *source {
            Source::Set(set, index) => {
                let next =
                    self.progress.next_unsolved(set, index + 1).filter(|&next| next != index);
                (
                    "onward-puzzle",
                    next.map_or(Command::List, |next| Command::Open(Source::Set(set, next))),
                )
            }
            Source::Rated(_) | Source::Daily(_) => ("next-puzzle", Command::NextRated),
        };
        match attempt.stage {
            Stage::Refuted { .. } => vec![reveal, retry.leading()],
            Stage::Revealed { .. } | Stage::Solved => {
                vec![retry, ui.labelled("onward", text(onward.0), onward.1).leading()]
            }
            _ => vec![
                ui.button("hint", Command::Hint).enabled_if(attempt.stage == Stage::Trying),
                reveal.enabled_if(attempt.takes_move()),
            ],
        }
    }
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
    let is_in_set = matches!(source, Source::Set(..));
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
        (Stage::Trying, Goal::Defend(_)) if matches!(source, Source::Set(Set::Defence, _)) => {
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
        Stage::Hinted(_) => board::tell_marked(game, lines),
        Stage::Refuted { line, .. } | Stage::Revealed { line } => board::tell_numbered(line),
        _ => None,
    });
    Status { celebrates: is_solved, ..status }
}
