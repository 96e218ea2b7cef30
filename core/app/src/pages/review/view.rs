use gomoku_engine::Outlook;
use gomoku_records::Format;
use gomoku_rules::Colour;

use super::list;
use super::open_review::OpenReview;
use super::state::ReviewPage;
use super::status::{line_status, move_status, turning_point_status};
use super::turning_point::{Stage, TurningPoint};
use crate::api::{
    BoardView, ButtonView, Chart, MenuEntry, MenuSection, MenuView, Screen, Status, StudyView,
};
use crate::game::{LibraryGame, Side};
use crate::messages::{LibraryMessage, PlayMessage, ReviewMessage};
use crate::runtime::Ui;
use crate::stores::ladder::Depth;
use crate::stores::library::Library;
use crate::texts::{Text, colour_name, text};
use crate::widgets::{Overlay, Reason};

impl ReviewPage {
    pub(crate) fn view(&self, library: &Library, ui: &Ui) -> Screen {
        match &self.open {
            Some(open) if open.is_sharing => Screen::Menu { menu: sharing(open, library, ui) },
            Some(open) => Screen::Study { study: board(open, ui) },
            None => Screen::Loading,
        }
    }
}

fn board(open: &OpenReview, ui: &Ui) -> StudyView {
    let (place, end) = open.place();
    let progress = open.review.progress();
    let pause = if open.is_stopped { "resume" } else { "stop" };
    let overlay =
        open.turning_point.as_ref().map_or_else(|| moves_overlay(open), turning_point_overlay);
    let (shown, last) = (open.shown(), open.review.stones());
    let overlay = Overlay { takes_stone: open.takes_move(), ..overlay };
    let mut board = BoardView::of(&shown, overlay, ui);
    board.actions.extend([
        ui.button("first-move", ReviewMessage::GoTo(0)),
        ui.button("last-move", ReviewMessage::GoTo(last)),
    ]);
    let steps = [
        ui.labelled("previous", text("previous-move"), ReviewMessage::Step(-1))
            .enabled_if(place > 0),
        ui.labelled("next", text("next-move"), ReviewMessage::Step(1)).enabled_if(place < end),
    ];
    let titles = [text("review").say(), subtitle(open, progress).say()];
    StudyView {
        pause: progress.map(|_| ui.button(pause, ReviewMessage::ToggleAnalysis)),
        analyse: progress.is_none().then(|| ui.button("analyse", ReviewMessage::Analyse)),
        more: Some(ui.button("share", ReviewMessage::OpenShare)),
        chart: Some(chart(open, progress)),
        choices: choices(open, ui),
        lines: list::lines(open, ui),
        moves: list::moves(open, ui),
        ..StudyView::new(titles, status(open), board, steps)
    }
}

/// A side by its name where one of them is the user, and otherwise by its colour.
fn name(open: &OpenReview, colour: Colour) -> Text {
    match open.user() {
        Some(user) => {
            open.game.options.about("name", if user == colour { Side::One } else { Side::Two })
        }
        None => text("colour").colour(Some(colour)),
    }
}

fn subtitle(open: &OpenReview, progress: Option<u8>) -> Text {
    let first = open.user().unwrap_or(Colour::Black);
    let [one, two] = [first, first.other()].map(|colour| open.faults(Some(colour)).len());
    match progress {
        Some(percent) if open.is_stopped => text("review-stopped").with("percent", percent),
        Some(percent) => text("review-running").with("percent", percent),
        None if one + two == 0 => text("review-faultless"),
        None => (text("review-complete").with("one", one).with("two", two))
            .with("name-one", name(open, first))
            .with("name-two", name(open, first.other())),
    }
}

fn status(open: &OpenReview) -> Status {
    let mut status = coach_status(open);
    // A comment could give the answer away, and is not about the better line.
    if open.turning_point.is_none()
        && open.line.is_none()
        && let Some(comment) = open.comments.get(&open.stones)
    {
        status.add_detail(Some(text("quoted-comment").with("words", comment.clone()).say()));
    }
    status
}

fn coach_status(open: &OpenReview) -> Status {
    let (review, user) = (&open.review, open.user());
    match (&open.turning_point, &open.line, open.stones.checked_sub(1)) {
        (Some(turning_point), ..) => turning_point_status(turning_point, user.is_some()),
        (.., None) => Status::saying(text("review-start").say(), None, None, None),
        (_, Some((better, _)), Some(index)) => line_status(&review.position(index), better),
        (_, None, Some(index)) => {
            let mover = user.map(|_| name(open, review.game().colour_after(index)));
            let mut status = move_status(review, index, open.remark(), open.depth, mover);
            status.introduce(&colour_name(status.stone));
            status
        }
    }
}

/// The lines are those of the move that the status gives a reason for.
fn moves_overlay(open: &OpenReview) -> Overlay {
    let numbered = Overlay { numbered_after: Some(0), ..Overlay::default() };
    let Some(index) = open.stones.checked_sub(1) else { return numbered };
    let (before, played) = (open.review.position(index), open.review.game().stones().nth(index));
    let lines = |point| Reason::lines(&before, point);
    match (&open.line, open.better()) {
        (Some((better, _)), _) => {
            Overlay { numbered_after: Some(index), lines: lines(better.best), ..numbered }
        }
        (_, Some(better)) => Overlay {
            suggested: Some(better.best),
            fault: played,
            lines: lines(better.best),
            ..numbered
        },
        _ => {
            // A five has its rings.
            let played = played.filter(|&point| !before.board().wins_at(point, before.to_move()));
            Overlay { lines: played.map(lines).unwrap_or_default(), ..numbered }
        }
    }
}

fn turning_point_overlay(turning_point: &TurningPoint) -> Overlay {
    let TurningPoint { game, played, answer, lines, stage, .. } = turning_point;
    let reasons = |point| Reason::lines(game, point);
    let asking = Overlay {
        takes_stone: turning_point.takes_move(),
        lines: lines.clone(),
        ..Overlay::default()
    };
    match *stage {
        Stage::Asking => Overlay { fault: Some(*played), ..asking },
        Stage::Judging(_) => asking,
        Stage::Wrong(point) | Stage::PutOff(point) => Overlay { fault: Some(point), ..asking },
        Stage::Found(point) => Overlay { lines: reasons(point), ..asking },
        Stage::Shown => {
            // An answer that blocks nothing by itself would leave the question undrawn.
            let is_block = Reason::of(game.board(), *answer, game.to_move()).is_block();
            let theirs =
                lines.iter().copied().filter(|line| !is_block && line.colour != game.to_move());
            Overlay {
                suggested: Some(*answer),
                lines: theirs.chain(reasons(*answer)).collect(),
                ..asking
            }
        }
    }
}

fn choices(open: &OpenReview, ui: &Ui) -> Vec<ButtonView> {
    let retry = || {
        ui.button(
            "play-from-here",
            PlayMessage::PlayFrom(
                LibraryGame { game: open.retry_position(), ..open.game.clone() }.into(),
            ),
        )
    };
    if let Some(turning_point) = &open.turning_point {
        let onward = match turning_point.stage {
            Stage::Found(_) | Stage::Shown => retry().leading(),
            _ => ui
                .button("show-move", ReviewMessage::ShowAnswer)
                .enabled_if(turning_point.takes_move()),
        };
        return vec![ui.button("all-moves", ReviewMessage::GoTo(open.stones)), onward];
    }
    let first = match open.line {
        Some(_) => ui.button("leave-line", ReviewMessage::LeaveLine),
        None => {
            ui.button("show-better", ReviewMessage::ShowBetter).enabled_if(open.better().is_some())
        }
    };
    let next = open.next_fault();
    let next_fault =
        ui.button("next-fault", ReviewMessage::GoTo(next.unwrap_or(0))).enabled_if(next.is_some());
    vec![first, retry(), next_fault.leading()]
}

fn sharing(open: &OpenReview, library: &Library, ui: &Ui) -> MenuView {
    let mut ways = Vec::new();
    for &format in Format::ALL.iter() {
        // Only SGF can set stones up.
        if format == Format::Sgf || open.game.game.start().is_none() {
            let id = format!("share-{}", format.name());
            ways.push(MenuEntry::explained(ui.button(&id, ReviewMessage::AskToShare(format))));
        }
    }
    ways.push(MenuEntry::explained(ui.button("share-picture", ReviewMessage::SharePicture)));

    let mut further = vec![MenuEntry::explained(ui.button("analyse", ReviewMessage::Analyse))];
    if open.depth != Depth::UNLIMITED {
        further.push(MenuEntry::explained(ui.button("full-depth", ReviewMessage::Deepen)));
    }

    let mut sections =
        vec![MenuSection::new("heading-share", ways), MenuSection::new("review", further)];
    if library.has(open.game.id) {
        let delete = ui.button("delete", LibraryMessage::AskToDeleteReviewed(open.game.id));
        sections.push(MenuSection::new("library", vec![MenuEntry::new(delete)]));
    }
    MenuView::new(text("this-game").say(), sections)
}

fn chart(open: &OpenReview, progress: Option<u8>) -> Chart {
    let (review, stones) = (&open.review, open.stones - usize::from(open.turning_point.is_some()));
    let for_black = |(stones, outlook): (usize, Option<Outlook>)| {
        let lead = i16::from(outlook?.lead());
        Some(if review.game().colour_after(stones) == Colour::Black { lead } else { -lead })
    };
    Chart {
        label: text("chart").say(),
        value: text("chart-value").with("number", stones).with("all", review.stones()).say(),
        leads: review.outlooks().into_iter().enumerate().map(for_black).collect(),
        faults: open.faults(open.user()).into_iter().map(|number| number as u16).collect(),
        stones: stones as u16,
        progress: progress.filter(|_| !open.is_stopped),
    }
}
