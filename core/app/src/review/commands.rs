use gomoku_records::Format;
use gomoku_rules::Point;

use super::judge::Review;
use super::screen::ReviewScreen;
use super::turning_point::Stage;
use crate::api::{BoardView, Effect};
use crate::board::{Overlay, followed_by};
use crate::game::LibraryGame;
use crate::ladder::{Depth, Ladder};
use crate::library::Library;
use crate::runtime::{Command, Context, Handled, Prompt, Ui};
use crate::texts::text;

/// The review that is open, or was last.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reviews(pub(super) Option<ReviewScreen>);

#[derive(Clone)]
pub(crate) enum ReviewCommand {
    Open(Box<LibraryGame>),
    Step(isize),
    GoTo(usize),
    ShowAnswer,
    ShowBetter,
    Analyse,
    /// With this stone after the game's own.
    AnalyseLine(Point),
    LeaveLine,
    ToggleAnalysis,
    Deepen,
    OpenShare,
    /// In a format, or else as a picture.
    Share(Option<Format>),
    /// It asks first if the format would lose the result.
    AskToShare(Format),
}

impl Command for ReviewCommand {
    type Feature = Reviews;

    fn update(self, Reviews(screen): &mut Reviews, cx: &mut Context) -> Handled {
        match (self, screen.as_mut()) {
            (Self::Open(game), _) => {
                let game = *game;
                let earlier =
                    screen.take().map(|it| it.review).filter(|it| *it.game() == game.game);
                let review = earlier.unwrap_or_else(|| Review::new(&game.game));
                let depth = cx.get::<Ladder>().depth(game.options);
                *screen = Some(ReviewScreen::new(game, review, depth));
                cx.open_over::<Reviews>();
            }
            (_, None) => return Err(text("refused-unavailable")),
            (Self::Step(by), Some(screen)) => screen.step(by),
            (Self::GoTo(stones), Some(screen)) => screen.go_to(stones),
            (Self::ShowAnswer, Some(screen)) => {
                screen.turning_point.iter_mut().for_each(|it| it.stage = Stage::Shown);
                cx.feedback.pending = None;
            }
            (Self::ShowBetter, Some(screen)) => screen.show_better(),
            (Self::Analyse, Some(screen)) => {
                screen.is_sharing = false;
                cx.requests.push(screen.analyse(&screen.shown()));
            }
            (Self::AnalyseLine(point), Some(screen)) => {
                let position = followed_by(&screen.review.position(screen.stones), &[point]);
                cx.requests.push(screen.analyse(&position));
            }
            (Self::LeaveLine, Some(screen)) => screen.line = None,
            (Self::ToggleAnalysis, Some(screen)) => screen.is_stopped ^= true,
            (Self::Deepen, Some(screen)) => {
                (screen.depth, screen.is_sharing) = (Depth::UNLIMITED, false);
                screen.go_to(screen.stones);
                screen.follow_review();
            }
            (Self::OpenShare, Some(screen)) => {
                screen.is_sharing = true;
                // Delete is on offer only once the library is seen to have the game.
                let _ = cx.get_mut::<Library>().games_mut().load();
            }
            (Self::AskToShare(format), Some(screen)) => {
                if screen.game.record().keeps_result(format) {
                    cx.effects.push(share(screen, Some(format), cx));
                } else {
                    let question = text("ask-share-without-result");
                    cx.dialogs.ask(Prompt::question(question, Self::Share(Some(format))));
                }
            }
            (Self::Share(format), Some(screen)) => cx.effects.push(share(screen, format, cx)),
        }
        Ok(())
    }
}

fn share(screen: &ReviewScreen, format: Option<Format>, cx: &Context) -> Effect {
    let (game, stem) = (&screen.game, format!("gomoku-{}", screen.game.date()));
    let numbered = Overlay { numbered_after: Some(0), ..Overlay::default() };
    match format {
        None => Effect::SharePicture {
            name: format!("{stem}.png"),
            board: BoardView::of(&screen.shown(), numbered, &Ui::new(cx, None)),
        },
        Some(Format::Moves) => Effect::ShareText { text: game.record().write(Format::Moves) },
        Some(format) => Effect::ShareFile {
            name: format!("{stem}.{}", format.name()),
            bytes: game.record().write(format).into_bytes(),
        },
    }
}
