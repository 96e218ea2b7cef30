use gomoku_engine::Outlook;
use gomoku_records::Format;
use gomoku_rules::Colour;

use super::commands::ReviewCommand as Command;
use super::list;
use super::screen::ReviewScreen;
use super::status::{line_status, move_status, turning_point_status};
use super::turning_point::{Stage, TurningPoint};
use crate::api::{
    BoardView, ButtonView, Chart, MenuEntry, MenuSection, MenuView, Status, StudyView,
};
use crate::board::{Overlay, Reason};
use crate::game::{LibraryGame, Side};
use crate::ladder::Depth;
use crate::library::Library;
use crate::runtime::{Request, Ui};
use crate::texts::{Text, colour_name, text};

pub(super) fn board(screen: &ReviewScreen, ui: &Ui) -> StudyView {
    let (place, end) = screen.place();
    let progress = screen.review.progress();
    let pause = if screen.is_stopped { "resume" } else { "stop" };
    let overlay =
        screen.turning_point.as_ref().map_or_else(|| moves_overlay(screen), turning_point_overlay);
    let (shown, last) = (screen.shown(), screen.review.stones());
    let overlay = Overlay { takes_stone: ui.page().playable_game().is_ok(), ..overlay };
    let mut board = BoardView::of(&shown, overlay, ui);
    board.actions.extend([
        ui.button("first-move", Command::GoTo(0)),
        ui.button("last-move", Command::GoTo(last)),
    ]);
    let steps = [
        ui.labelled("previous", text("previous-move"), Command::Step(-1)).enabled_if(place > 0),
        ui.labelled("next", text("next-move"), Command::Step(1)).enabled_if(place < end),
    ];
    let titles = [text("review").say(), subtitle(screen, progress).say()];
    StudyView {
        pause: progress.map(|_| ui.button(pause, Command::ToggleAnalysis)),
        analyse: progress.is_none().then(|| ui.button("analyse", Command::Analyse)),
        more: Some(ui.button("share", Command::OpenShare)),
        chart: Some(chart(screen, progress)),
        choices: choices(screen, ui),
        lines: list::lines(screen, ui),
        moves: list::moves(screen, ui),
        ..StudyView::new(titles, status(screen), board, steps)
    }
}

/// A side by its name where one of them is the user, and otherwise by its colour.
fn name(screen: &ReviewScreen, colour: Colour) -> Text {
    match screen.user() {
        Some(user) => {
            screen.game.options.about("name", if user == colour { Side::One } else { Side::Two })
        }
        None => text("colour").colour(Some(colour)),
    }
}

fn subtitle(screen: &ReviewScreen, progress: Option<u8>) -> Text {
    let first = screen.user().unwrap_or(Colour::Black);
    let [one, two] = [first, first.other()].map(|colour| screen.faults(Some(colour)).len());
    match progress {
        Some(percent) if screen.is_stopped => text("review-stopped").with("percent", percent),
        Some(percent) => text("review-running").with("percent", percent),
        None if one + two == 0 => text("review-faultless"),
        None => (text("review-complete").with("one", one).with("two", two))
            .with("name-one", name(screen, first))
            .with("name-two", name(screen, first.other())),
    }
}

fn status(screen: &ReviewScreen) -> Status {
    let mut status = coach_status(screen);
    // A comment could give the answer away, and is not about the better line.
    if screen.turning_point.is_none()
        && screen.line.is_none()
        && let Some(comment) = screen.comments.get(&screen.stones)
    {
        status.add_detail(Some(text("quoted-comment").with("words", comment.clone()).say()));
    }
    status
}

fn coach_status(screen: &ReviewScreen) -> Status {
    let (review, user) = (&screen.review, screen.user());
    match (&screen.turning_point, &screen.line, screen.stones.checked_sub(1)) {
        (Some(turning_point), ..) => turning_point_status(turning_point, user.is_some()),
        (.., None) => Status::saying(text("review-start").say(), None, None, None),
        (_, Some((better, _)), Some(index)) => line_status(&review.position(index), better),
        (_, None, Some(index)) => {
            let mover = user.map(|_| name(screen, review.game().colour_after(index)));
            let mut status = move_status(review, index, screen.remark(), screen.depth, mover);
            status.introduce(&colour_name(status.stone));
            status
        }
    }
}

/// The lines are those of the move that the status gives a reason for.
fn moves_overlay(screen: &ReviewScreen) -> Overlay {
    let numbered = Overlay { numbered_after: Some(0), ..Overlay::default() };
    let Some(index) = screen.stones.checked_sub(1) else { return numbered };
    let (before, played) =
        (screen.review.position(index), screen.review.game().stones().nth(index));
    let lines = |point| Reason::lines(&before, point);
    match (&screen.line, screen.better()) {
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

fn choices(screen: &ReviewScreen, ui: &Ui) -> Vec<ButtonView> {
    let retry = || {
        ui.button(
            "play-from-here",
            Request::PlayFrom(LibraryGame { game: screen.retry_position(), ..screen.game.clone() }),
        )
    };
    if let Some(turning_point) = &screen.turning_point {
        let onward = match turning_point.stage {
            Stage::Found(_) | Stage::Shown => retry().leading(),
            _ => ui.button("show-move", Command::ShowAnswer).enabled_if(turning_point.takes_move()),
        };
        return vec![ui.button("all-moves", Command::GoTo(screen.stones)), onward];
    }
    let first = match screen.line {
        Some(_) => ui.button("leave-line", Command::LeaveLine),
        None => ui.button("show-better", Command::ShowBetter).enabled_if(screen.better().is_some()),
    };
    let next = screen.next_fault();
    let next_fault =
        ui.button("next-fault", Command::GoTo(next.unwrap_or(0))).enabled_if(next.is_some());
    vec![first, retry(), next_fault.leading()]
}

pub(super) fn sharing(screen: &ReviewScreen, ui: &Ui) -> MenuView {
    // Only SGF can set stones up.
    let holds_game = |&format: &Format| format == Format::Sgf || screen.game.game.start().is_none();
    let ways =
        Format::ALL.iter().copied().filter(holds_game).map(Some).chain([None]).map(|format| {
            let id = format!("share-{}", format.map_or("picture", Format::name));
            let command = format.map_or(Command::Share(None), Command::AskToShare);
            MenuEntry::explained(ui.button(&id, command))
        });
    let mut sections = vec![MenuSection::new("heading-share", ways.collect())];
    let deepen =
        (screen.depth != Depth::UNLIMITED).then(|| ui.button("full-depth", Command::Deepen));
    let further = [ui.button("analyse", Command::Analyse)].into_iter().chain(deepen);
    sections.push(MenuSection::new("review", further.map(MenuEntry::explained).collect()));
    let delete = ui
        .get::<Library>()
        .has(screen.game.id)
        .then(|| MenuEntry::new(ui.button("delete", Request::DeleteGame(screen.game.id))));
    sections.extend(delete.map(|entry| MenuSection::new("library", vec![entry])));
    MenuView::new(text("this-game").say(), sections)
}

fn chart(screen: &ReviewScreen, progress: Option<u8>) -> Chart {
    let (review, stones) =
        (&screen.review, screen.stones - usize::from(screen.turning_point.is_some()));
    let for_black = |(stones, outlook): (usize, Option<Outlook>)| {
        let lead = i16::from(outlook?.lead());
        Some(if review.game().colour_after(stones) == Colour::Black { lead } else { -lead })
    };
    Chart {
        label: text("chart").say(),
        value: text("chart-value").with("number", stones).with("all", review.stones()).say(),
        leads: review.outlooks().into_iter().enumerate().map(for_black).collect(),
        faults: screen.faults(screen.user()).into_iter().map(|number| number as u16).collect(),
        stones: stones as u16,
        progress: progress.filter(|_| !screen.is_stopped),
    }
}
