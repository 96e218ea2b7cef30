//! The board in words, for a player who can't see it.

use gomoku_coach::threats::{self, Row};
use gomoku_rules::{Colour, Game, Point};

use super::fouls;
use super::seats::LOW_SECONDS;
use crate::api::{BoardMark, BoardView, GameView, Phase, Screen, Seat, Span};
use crate::messages::Query;
use crate::runtime::Feedback;
use crate::texts::{Text, names, sentences, text};

/// Puts the answer to the user's last action in the screen's status, and speaks of a low clock.
pub(crate) fn announce(screen: &mut Screen, game: Option<Game>, feedback: &Feedback) {
    let remark = game.as_ref().and_then(fouls::remark).map(|remark| remark.say());
    if let Screen::Game { game: GameView { far: Some(far), .. } } = screen {
        far.status.notice = far.status.notice.take().or(remark.clone());
    }
    let (is_short_of_time, status, board) = match screen {
        Screen::Game { game } => (is_short_of_time(game), &mut game.status, &game.board),
        Screen::Study { study } => {
            study.status.interrupt(feedback);
            (false, &mut study.status, &study.board)
        }
        _ => return,
    };
    if status.notice.is_none() {
        status.add_notice(remark);
    }
    if let Some((query, game)) = feedback.query.zip(game) {
        let answer = Some(answer(query, &game, board));
        status.spoken = sentences([answer.clone(), status.notice.clone()]).unwrap_or_default();
        status.detail = answer;
    }
    if is_short_of_time {
        let words = [text("time-low").with("seconds", LOW_SECONDS).say(), status.spoken.clone()];
        status.spoken = sentences(words.map(Some)).unwrap_or_default();
    }
    status.spoken.extend(feedback.repeat_mark());
}

/// A sentence that names the points of the numbered stones, in order.
pub(crate) fn tell_numbered(line: &[Point]) -> Option<String> {
    (line.len() > 1).then(|| text("told-numbered").with("points", names(line)).say())
}

/// A sentence for each highlighted row, naming its stones.
pub(crate) fn tell_marked(game: &Game, lines: &[Row]) -> Option<String> {
    sentences(lines.iter().map(|&Row { colour, stones, .. }| {
        let points = stones_of(game, colour).filter(|&point| Span::from(stones).holds(point));
        Some(list("told-marked", colour, points)?.say())
    }))
}

/// Whether a person at this screen is to move, and has little time left.
fn is_short_of_time(game: &GameView) -> bool {
    let is_low = |seat: &Seat| seat.highlighted && seat.clock.iter().any(|clock| clock.is_low);
    game.phase == Phase::Acting && game.seats.iter().any(is_low)
}

fn answer(query: Query, game: &Game, view: &BoardView) -> String {
    let (parts, otherwise) = match query {
        Query::LastMove => (last_moves(game), "told-empty"),
        Query::Threats => (threats(game, view), "told-no-threats"),
        Query::Stones => (stones(game), "told-empty"),
    };
    sentences(parts.iter().map(|part| Some(part.say()))).unwrap_or_else(|| text(otherwise).say())
}

/// The last move, and the one that it answered.
fn last_moves(game: &Game) -> Vec<Text> {
    let numbers = (1..=game.stones().count()).rev();
    let tell = |(number, point)| {
        let message = text("told-move").with("number", number).with("point", point);
        message.colour(game.board().stone(point))
    };
    numbers.zip(game.stones().rev()).take(2).map(tell).collect()
}

/// The threats on the board, in words. Fours and open threes are always told, since a sighted player
/// can see them. Double threats are advice, so they are told only when they are drawn.
fn threats(game: &Game, view: &BoardView) -> Vec<Text> {
    let mut rows = threats::rows(game.board());
    rows.sort_by_key(|row| !row.is_four);
    let rows = rows.into_iter().filter_map(|Row { colour, is_four, stones }| {
        let points = stones_of(game, colour).filter(|&point| Span::from(stones).holds(point));
        list(if is_four { "told-four" } else { "told-three" }, colour, points)
    });
    let doubles = Colour::ALL.into_iter().filter_map(|colour| {
        let forks = view.marks.iter().filter_map(|mark| match *mark {
            BoardMark::Fork { point, colour: owner } if owner == colour => Some(point),
            _ => None,
        });
        list("told-doubles", colour, forks)
    });
    let forbidden = list("told-forbidden", Colour::Black, game.board().forbidden_points());
    rows.chain(doubles).chain(forbidden).collect()
}

fn stones(game: &Game) -> Vec<Text> {
    let tell = |colour| {
        let message = list("told-stones", colour, stones_of(game, colour))?;
        Some(message.with("stones", stones_of(game, colour).count()))
    };
    Colour::ALL.into_iter().filter_map(tell).collect()
}

fn stones_of(game: &Game, colour: Colour) -> impl Iterator<Item = Point> {
    game.board().stones().filter(move |&(_, stone)| stone == colour).map(|(point, _)| point)
}

/// A text that names some points, column by column, if there are any.
fn list(key: &'static str, colour: Colour, points: impl Iterator<Item = Point>) -> Option<Text> {
    let mut points: Vec<Point> = points.collect();
    points.sort_by_key(|point| (point.column, point.row));
    (!points.is_empty()).then(|| text(key).colour(Some(colour)).with("points", names(&points)))
}
