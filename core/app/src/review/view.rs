use gomoku_engine::{Analysis, Outlook};
use gomoku_records::Format;
use gomoku_rules::{Colour, Game};

use super::commands::ReviewCommand as Command;
use super::judge::{Remark, Review, Verdict};
use super::screen::ReviewScreen;
use crate::api::{BoardView, Chart, MenuEntry, MenuSection, MenuView, Status, StudyView};
use crate::board::{Overlay, Reason};
use crate::game::LibraryGame;
use crate::runtime::{Request, Ui};
use crate::texts::{colour_name, names, sentences, text};

/// A lead below this is called even.
const CLEAR_LEAD: i8 = 20;
/// A win this short is worth a mention, even after a good move.
const SHORT_WIN: u8 = 3;

pub(super) fn board(screen: &ReviewScreen, ui: &Ui) -> StudyView {
    let (review, (place, end)) = (&screen.review, screen.place());
    let (game, better) = (screen.shown(), screen.better());
    let overlay = match screen.line {
        Some(_) => Overlay { numbered_after: Some(screen.stones - 1), ..Overlay::default() },
        None => Overlay {
            numbered_after: Some(0),
            suggested: better.map(|better| better.best),
            fault: better.and(game.stones().next_back()),
            ..Overlay::default()
        },
    };
    let next_fault = screen.next_fault();
    let next_fault = ui
        .button("next-fault", Command::GoTo(next_fault.unwrap_or(0)))
        .enabled_if(next_fault.is_some());
    let first = match screen.line {
        Some(_) => ui.button("leave-line", Command::LeaveLine),
        None => ui.button("show-better", Command::ShowBetter).enabled_if(better.is_some()),
    };
    let retry =
        Request::PlayFrom(LibraryGame { game: screen.retry_position(), ..screen.game.clone() });
    let progress = review.progress();
    let pause = if screen.is_stopped { "resume" } else { "stop" };
    StudyView {
        title: text("review").say(),
        subtitle: match progress {
            Some(percent) if screen.is_stopped => text("review-stopped").with("percent", percent),
            Some(percent) => text("review-running").with("percent", percent),
            None => text("review-complete").with("faults", review.faults().len()),
        }
        .say(),
        status: match (&screen.line, screen.stones.checked_sub(1)) {
            (_, None) => Status::saying(text("review-start").say(), None, None, None),
            (Some((better, _)), Some(index)) => line_status(&review.position(index), better),
            (None, Some(index)) => {
                let mut status = move_status(review, index, screen.remark());
                status.introduce(&colour_name(status.stone));
                status
            }
        },
        board: BoardView::of(&game, Overlay { is_read_only: true, ..overlay }, ui),
        previous: ui
            .labelled("previous", text("previous-move"), Command::Step(-1))
            .enabled_if(place > 0),
        next: ui.labelled("next", text("next-move"), Command::Step(1)).enabled_if(place < end),
        pause: progress.map(|_| ui.button(pause, Command::ToggleAnalysis)),
        more: Some(ui.button("share", Command::OpenShare)),
        chart: Some(chart(screen, progress)),
        choices: vec![first, ui.button("play-from-here", retry), next_fault.leading()],
    }
}

pub(super) fn sharing(screen: &ReviewScreen, ui: &Ui) -> MenuView {
    let ways = Format::ALL.iter().copied().map(Some).chain([None]).map(|format| {
        let id = format!("share-{}", format.map_or("picture", Format::name));
        MenuEntry::explained(ui.button(&id, Command::Share(format)))
    });
    let mut sections = vec![MenuSection::new("heading-share", ways.collect())];
    let delete = screen
        .number
        .map(|number| MenuEntry::new(ui.button("delete", Request::DeleteGame(number))));
    sections.extend(delete.map(|entry| MenuSection::new("library", vec![entry])));
    MenuView { title: text("this-game").say(), sections }
}

fn chart(
    ReviewScreen { review, stones, is_stopped, .. }: &ReviewScreen,
    progress: Option<u8>,
) -> Chart {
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
    let before = review.position(index);
    let colour = before.to_move();
    let Some(point) = review.game().stones().nth(index) else { return Status::default() };
    let about = |key| {
        let message = text(key).with("number", index + 1).with("point", point);
        message.colour(Some(colour))
    };
    let reason = |point| Reason::of(before.board(), point, colour).text().say();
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
                Some(text("review-sooner").with("point", better.best).with("moves", moves).say())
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
    let advice = Some(advice.with("point", better.best).with("reason", reason(better.best)).say());
    Status::saying(headline, Some(colour), sentences([standing, advice]), None)
}

fn line_status(before: &Game, better: &Analysis) -> Status {
    let colour = before.to_move();
    let detail = match better.outlook {
        Outlook::Wins { .. } => text("line-forced"),
        _ => text("line-likely"),
    };
    let line = names(&better.line());
    let headline = text("line-better").with("point", better.best).say();
    Status::saying(
        headline,
        Some(colour),
        Some(detail.colour(Some(colour)).with("line", line).say()),
        None,
    )
}
