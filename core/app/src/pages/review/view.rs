use gomoku_coach::{Depth, Reason, Stage, TurningPoint};
use gomoku_records::Format;
use gomoku_rules::Colour;

use super::list;
use super::open_review::OpenReview;
use super::retry::retry_position;
use super::state::ReviewPage;
use super::status::{line_status, move_status, turning_point_status};
use crate::api::{
    BoardView, ButtonView, Chart, Drawing, MenuEntry, MenuSection, MenuView, Screen, Status,
    StudyView,
};
use crate::game::{LibraryGame, Side};
use crate::messages::{LibraryMessage, PlayMessage, ReviewMessage};
use crate::runtime::Ui;
use crate::stores::library::Library;
use crate::texts::{Text, colour_name, text};
use crate::widgets::Overlay;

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
    let mut overlay = match &open.turning_point {
        Some(turning_point) => turning_point_overlay(turning_point),
        None => moves_overlay(open),
    };
    overlay.takes_stone = open.takes_move();
    let mut board = BoardView::of(&open.shown(), overlay, ui);
    board.actions.extend([
        ui.button("first-move", ReviewMessage::GoTo(0)),
        ui.button("last-move", ReviewMessage::GoTo(open.review.stones())),
    ]);

    let previous = ui.labelled("previous", text("previous-move"), ReviewMessage::Step(-1));
    let next = ui.labelled("next", text("next-move"), ReviewMessage::Step(1));
    let steps =
        [previous.enabled_if(open.place() > 0), next.enabled_if(open.place() < open.last_place())];

    let progress = open.review.progress();
    let pause = if open.is_stopped { "resume" } else { "stop" };
    let titles = [text("review").say(), subtitle(open, progress).say()];
    StudyView {
        pause: progress.is_some().then(|| ui.button(pause, ReviewMessage::ToggleAnalysis)),
        analyse: progress.is_none().then(|| ui.button("analyse", ReviewMessage::Analyse)),
        more: Some(ui.button("share", ReviewMessage::OpenShare)),
        chart: Some(chart(open, progress)),
        choices: choices(open, ui),
        lines: list::lines(open, ui),
        moves: list::moves(open, ui),
        ..StudyView::new(titles, status(open), board, steps)
    }
}

/// What to call the side with this colour: its name if the user played the game, and otherwise the
/// colour.
fn name(open: &OpenReview, colour: Colour) -> Text {
    let Some(user) = open.user() else { return text("colour").colour(Some(colour)) };
    let side = if user == colour { Side::One } else { Side::Two };
    open.game.options.about("name", side)
}

fn subtitle(open: &OpenReview, progress: Option<u8>) -> Text {
    if let Some(percent) = progress {
        let key = if open.is_stopped { "review-stopped" } else { "review-running" };
        return text(key).with("percent", percent);
    }
    if open.faults(None).is_empty() {
        return text("review-faultless");
    }
    let first = open.user().unwrap_or(Colour::Black);
    let second = first.other();
    text("review-complete")
        .with("one", open.faults(Some(first)).len())
        .with("two", open.faults(Some(second)).len())
        .with("name-one", name(open, first))
        .with("name-two", name(open, second))
}

fn status(open: &OpenReview) -> Status {
    let mut status = coach_status(open);
    // The record's comment is hidden during a question, which it could give away, and while the
    // better line is shown, which it is not about.
    if open.turning_point.is_none()
        && open.line.is_none()
        && let Some(comment) = open.comments.get(&open.stones)
    {
        status.add_detail(Some(text("quoted-comment").with("words", comment.clone()).say()));
    }
    status
}

fn coach_status(open: &OpenReview) -> Status {
    if let Some(turning_point) = &open.turning_point {
        return turning_point_status(turning_point, open.user().is_some());
    }
    let Some(index) = open.stones.checked_sub(1) else {
        return Status::saying(text("review-start").say(), None, None, None);
    };
    if let Some(line) = &open.line {
        return line_status(&open.review.position(index), &line.better);
    }
    let mut mover = None;
    if open.user().is_some() {
        mover = Some(name(open, open.review.game().colour_after(index)));
    }
    let mut status = move_status(&open.review, index, open.remark(), open.depth, mover);
    status.introduce(&colour_name(status.stone));
    status
}

/// What to draw while stepping through the moves: the rows of the move that the status explains.
fn moves_overlay(open: &OpenReview) -> Overlay {
    let mut overlay = Overlay { numbered_after: Some(0), ..Overlay::default() };
    let Some(index) = open.stones.checked_sub(1) else { return overlay };
    let before = open.review.position(index);
    let played = open.review.played(index);
    if let Some(line) = &open.line {
        overlay.numbered_after = Some(index);
        overlay.lines = Reason::lines(&before, line.better.best);
    } else if let Some(better) = open.better() {
        overlay.suggested = Some(better.best);
        overlay.fault = played;
        overlay.lines = Reason::lines(&before, better.best);
    } else if let Some(played) = played {
        // The board already marks a five.
        if !before.board().wins_at(played, before.to_move()) {
            overlay.lines = Reason::lines(&before, played);
        }
    }
    overlay
}

fn turning_point_overlay(turning_point: &TurningPoint) -> Overlay {
    let exercise = &turning_point.exercise;
    let game = exercise.start();
    let mut overlay = Overlay {
        lines: turning_point.lines.clone(),
        fault: exercise.rejected_move(),
        ..Overlay::default()
    };
    if exercise.stage == Stage::Trying {
        overlay.fault = Some(turning_point.played);
    } else if let Some(point) = exercise.solving_move() {
        overlay.lines = Reason::lines(game, point);
    } else if let Stage::Revealed { line } = &exercise.stage {
        let answer = line[0];
        overlay.suggested = Some(answer);
        // The rows of a blocking move already show the opponent's threat. For any other answer, the
        // question's rows must be drawn as well.
        let is_block = Reason::for_move(game, answer).is_block();
        overlay.lines.retain(|row| !is_block && row.colour != game.to_move());
        overlay.lines.extend(Reason::lines(game, answer));
    }
    overlay
}

fn choices(open: &OpenReview, ui: &Ui) -> Vec<ButtonView> {
    if let Some(TurningPoint { exercise, .. }) = &open.turning_point {
        let onward = if exercise.is_over() {
            retry_button(open, ui).leading()
        } else {
            ui.button("show-move", ReviewMessage::ShowAnswer).enabled_if(exercise.takes_move())
        };
        return vec![ui.button("all-moves", ReviewMessage::GoTo(open.stones)), onward];
    }
    let better_line = if open.line.is_some() {
        ui.button("leave-line", ReviewMessage::LeaveLine)
    } else {
        ui.button("show-better", ReviewMessage::ShowBetter).enabled_if(open.better().is_some())
    };
    let next = open.next_fault();
    let next_fault =
        ui.button("next-fault", ReviewMessage::GoTo(next.unwrap_or(0))).enabled_if(next.is_some());
    vec![better_line, retry_button(open, ui), next_fault.leading()]
}

fn retry_button(open: &OpenReview, ui: &Ui) -> ButtonView {
    let start = LibraryGame { game: retry_position(open), ..open.game.clone() };
    ui.button("play-from-here", PlayMessage::PlayFrom(start.into()))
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
    let review = &open.review;
    let mut black_leads = Vec::new();
    for (stones, outlook) in review.outlooks().into_iter().enumerate() {
        let sign = if review.game().colour_after(stones) == Colour::Black { 1 } else { -1 };
        black_leads.push(outlook.map(|outlook| sign * i16::from(outlook.lead())));
    }
    let faults: Vec<u16> =
        open.faults(open.user()).into_iter().map(|number| number as u16).collect();
    let stones = open.place_in_game();
    Chart {
        label: text("chart").say(),
        value: text("chart-value").with("number", stones).with("all", review.stones()).say(),
        drawing: Drawing::chart(&black_leads, &faults, stones as u16),
        leads: black_leads,
        faults,
        stones: stones as u16,
        progress: if open.is_stopped { None } else { progress },
    }
}
