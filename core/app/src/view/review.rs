use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Colour, Game};

use super::board::Marks;
use super::status::{names, sentences};
use super::{BoardView, ButtonView, Chart, Status, StudyView};
use crate::coach::{self, Reason, Remark, Review, Verdict};
use crate::command::Command;
use crate::study::Browser;
use crate::texts::{colour_name, text};

/// A lead below this is called even.
const CLEAR_LEAD: i8 = 20;
/// A win this short is worth a mention, even after a good move.
const SHORT_WIN: u8 = 3;

pub(super) fn view(browser: &Browser) -> StudyView {
    let (review, (place, end)) = (&browser.review, browser.place());
    let (game, better) = (browser.shown(), browser.better());
    let marks = match browser.line {
        Some(_) => Marks { numbered_after: Some(browser.stones - 1), ..Marks::default() },
        None => Marks {
            numbered_after: Some(0),
            suggested: better.map(|better| better.best),
            fault: better.and(game.stones().next_back()),
            ..Marks::default()
        },
    };
    let mut board = BoardView::of(&game, marks);
    board.only_to_look_at();
    let next_fault = ButtonView::of(Command::NextFault).enabled_if(browser.next_fault().is_some());
    let first = match browser.line {
        Some(_) => ButtonView::of(Command::LeaveLine),
        None => ButtonView::of(Command::ShowBetter).enabled_if(better.is_some()),
    };
    let progress = review.progress();
    let pause = if browser.is_stopped { Command::Resume } else { Command::Stop };
    StudyView {
        title: text("review").say(),
        subtitle: match progress {
            Some(percent) if browser.is_stopped => text("review-stopped").with("percent", percent),
            Some(percent) => text("review-running").with("percent", percent),
            None => text("review-complete").with("faults", review.faults().len()),
        }
        .say(),
        status: match (&browser.line, browser.stones.checked_sub(1)) {
            (_, None) => Status::saying(text("review-start").say(), None, None, None),
            (Some((better, _)), Some(index)) => line_status(&review.position(index), better),
            (None, Some(index)) => {
                let mut status = move_status(review, index, browser.remark());
                status.introduce(&colour_name(status.stone));
                status
            }
        },
        board,
        previous: ButtonView::labelled(Command::Previous, text("previous-move").say())
            .enabled_if(place > 0),
        next: ButtonView::labelled(Command::Next, text("next-move").say()).enabled_if(place < end),
        pause: progress.map(|_| ButtonView::of(pause)),
        more: Some(ButtonView::of(Command::OpenShare)),
        chart: Some(chart(browser, progress)),
        choices: vec![first, ButtonView::of(Command::PlayFromHere), next_fault.leading()],
    }
}

fn chart(Browser { review, stones, is_stopped, .. }: &Browser, progress: Option<u8>) -> Chart {
    let for_black = |(stones, outlook): (usize, Option<Outlook>)| {
        let lead = i16::from(outlook?.lead());
        Some(if Colour::after(stones) == Colour::Black { lead } else { -lead })
    };
    Chart {
        label: text("chart").say(),
        value: text("chart-value").with("number", *stones).with("all", review.stones()).say(),
        leads: review.outlooks().into_iter().enumerate().map(for_black).collect(),
        faults: review.faults().into_iter().map(|number| number as u16).collect(),
        stones: *stones as u16,
        progress: progress.filter(|_| !is_stopped),
    }
}

/// What the review says of the stone that follows `index` others.
pub(crate) fn move_status(review: &Review, index: usize, remark: Option<Remark>) -> Status {
    let (before, colour) = (review.position(index), Colour::after(index));
    let Some(point) = review.game().stones().nth(index) else { return Status::default() };
    let about = |key| {
        let message = text(key).with("number", index + 1).point("point", point);
        message.colour(Some(colour))
    };
    let reason = |point| text(Reason::of(before.board(), point, colour).key()).say();
    let Some(Remark { verdict, outlook, better }) = remark else {
        return Status::saying(about("review-move").say(), Some(colour), Some(reason(point)), None);
    };
    let standing = match outlook {
        Outlook::Wins { moves: 1 } => None,
        Outlook::Wins { moves } => Some(about("standing-wins").with("moves", moves - 1)),
        Outlook::Loses { moves } => Some(about("standing-loses").with("moves", moves)),
        Outlook::Open { lead: CLEAR_LEAD.. } => Some(about("standing-ahead")),
        Outlook::Open { lead } if lead <= -CLEAR_LEAD => Some(about("standing-behind")),
        Outlook::Open { .. } => Some(about("standing-even")),
    }
    .map(|standing| standing.say());
    let Some(better) = better.filter(|_| verdict != Verdict::Good) else {
        let sooner = better.and_then(|better| match better.outlook {
            Outlook::Wins { moves: moves @ ..=SHORT_WIN } => {
                Some(text("review-sooner").point("point", better.best).with("moves", moves).say())
            }
            _ => None,
        });
        let detail = sentences([Some(reason(point)), standing, sooner]);
        return Status::saying(about("review-move").say(), Some(colour), detail, None);
    };
    let advice = match better.outlook {
        Outlook::Wins { moves } => text("review-could-win").with("moves", moves),
        _ => text("review-better"),
    };
    let headline = about("review-fault").with("verdict", verdict.name()).say();
    let advice = Some(advice.point("point", better.best).with("reason", reason(better.best)).say());
    Status::saying(headline, Some(colour), sentences([standing, advice]), None)
}

fn line_status(before: &Game, better: &Analysis) -> Status {
    let colour = coach::to_move(before);
    let detail = match better.outlook {
        Outlook::Wins { .. } => text("line-forced"),
        _ => text("line-likely"),
    };
    let line = names(&better.line());
    let headline = text("line-better").point("point", better.best).say();
    Status::saying(
        headline,
        Some(colour),
        Some(detail.colour(Some(colour)).with("line", line).say()),
        None,
    )
}
