use gomoku_coach::{Depth, Review, followed_by};
use gomoku_records::Format;
use gomoku_rules::Action;

use super::open_review::OpenReview;
use super::own_puzzles;
use super::state::ReviewPage;
use crate::api::{BoardView, Effect, Haptic};
use crate::game::LibraryGame;
use crate::messages::ReviewMessage;
use crate::page::Page;
use crate::runtime::{Answer, Context, Handled, Prompt, Ui};
use crate::stores::ladder::Ladder;
use crate::stores::library::Library;
use crate::stores::progress::Progress;
use crate::texts::text;
use crate::widgets::Overlay;

impl ReviewPage {
    pub(crate) fn update(
        &mut self,
        message: ReviewMessage,
        ladder: &Ladder,
        library: &mut Library,
        cx: &mut Context,
    ) -> Handled {
        match (message, &mut self.open) {
            (ReviewMessage::Open(game), _) => self.show(*game, ladder, cx),
            (_, None) => return Err(text("refused-unavailable")),
            (ReviewMessage::Step(by), Some(open)) => open.step(by),
            (ReviewMessage::GoTo(stones), Some(open)) => open.go_to(stones),
            (ReviewMessage::ShowAnswer, Some(open)) => {
                if let Some(turning_point) = &mut open.turning_point {
                    turning_point.exercise.reveal();
                }
                cx.feedback.pending = None;
            }
            (ReviewMessage::ShowBetter, Some(open)) => open.show_better(),
            (ReviewMessage::Analyse, Some(open)) => {
                open.is_sharing = false;
                cx.send(open.analyse(&open.shown()));
            }
            (ReviewMessage::AnalyseLine(point), Some(open)) => {
                let position = followed_by(&open.review.position(open.stones), &[point]);
                cx.send(open.analyse(&position));
            }
            (ReviewMessage::LeaveLine, Some(open)) => open.line = None,
            (ReviewMessage::ToggleAnalysis, Some(open)) => open.is_stopped = !open.is_stopped,
            (ReviewMessage::Deepen, Some(open)) => {
                open.depth = Depth::UNLIMITED;
                open.is_sharing = false;
                open.go_to(open.stones);
                open.follow_review();
            }
            (ReviewMessage::OpenShare, Some(open)) => {
                open.is_sharing = true;
                // Delete is on offer only once the library is seen to have the game.
                let _ = library.games.load();
            }
            (ReviewMessage::AskToShare(format), Some(open))
                if !open.game.record().keeps_result(format) =>
            {
                let question = text("ask-share-without-result");
                cx.dialogs.ask(Prompt::question(question, ReviewMessage::Share(format)));
            }
            (ReviewMessage::AskToShare(format) | ReviewMessage::Share(format), Some(open)) => {
                cx.effects.push(share_record(&open.game, format));
            }
            (ReviewMessage::SharePicture, Some(open)) => {
                let numbered = Overlay { numbered_after: Some(0), ..Overlay::default() };
                let board = BoardView::of(&open.shown(), numbered, &Ui::new(cx, None));
                cx.effects.push(Effect::SharePicture { name: file_name(&open.game, "png"), board });
            }
        }
        Ok(())
    }

    /// Opens a game's review. If the last review was of the same game, it carries on from there.
    fn show(&mut self, game: LibraryGame, ladder: &Ladder, cx: &mut Context) {
        let review = match self.open.take() {
            Some(last) if *last.review.game() == game.game => last.review,
            _ => Review::new(&game.game),
        };
        let depth = ladder.depth(game.options);
        self.open = Some(OpenReview::new(game, review, depth));
        cx.open_over(Page::Review);
    }

    /// A move answers the turning point's question or, if none is asked, opens the analysis board.
    pub(crate) fn play(&mut self, action: Action, cx: &mut Context) -> Handled {
        let Some(open) = &mut self.open else { return Ok(()) };
        if let Some(turning_point) = &mut open.turning_point
            && turning_point.exercise.takes_move()
        {
            let Action::Place(point) = action else { return Ok(()) };
            turning_point.exercise.play(point)?;
            let is_wrong = turning_point.exercise.rejected_move().is_some();
            cx.click();
            cx.vibrate(if is_wrong { Haptic::Refusal } else { Haptic::Stone });
            return Ok(());
        }
        let mut tried = open.shown();
        tried.play(action)?;
        cx.click();
        cx.send(open.analyse(&tried));
        Ok(())
    }

    pub(crate) fn take_answer(&mut self, answer: Answer, progress: &mut Progress) {
        let Some(open) = &mut self.open else { return };
        let Answer::Analysis(analysis) = answer else { return };
        if let Some(turning_point) = &mut open.turning_point
            && turning_point.exercise.request().is_some()
        {
            turning_point.exercise.apply(&analysis);
            return;
        }
        open.review.apply(analysis);
        open.follow_review();
        // Puzzles wait for the complete review, because a longer search may withdraw a verdict.
        if open.review.is_complete() {
            own_puzzles::add_to(progress, open);
        }
    }
}

fn share_record(game: &LibraryGame, format: Format) -> Effect {
    let record = game.record().write(format);
    if format == Format::Moves {
        return Effect::ShareText { text: record };
    }
    Effect::ShareFile { name: file_name(game, format.name()), bytes: record.into_bytes() }
}

fn file_name(game: &LibraryGame, extension: &str) -> String {
    format!("gomoku-{}.{extension}", game.date())
}
