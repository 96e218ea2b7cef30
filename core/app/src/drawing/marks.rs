//! How each mark on a board looks. Marks differ in shape as well as in colour, for the colour-blind.

use gomoku_rules::{Colour, Point};

use super::figures::{CELL, MARGIN, STONE_RADIUS, disc, ring, ringed_disc};
use crate::api::{BoardMark, Figure, Location, Paint, Pen, Span};

/// Where a point lies on a board of so many lines.
pub(super) fn centre(lines: u8, point: Point) -> Location {
    let row_from_top = lines - 1 - point.row;
    Location::new(MARGIN + i32::from(point.column) * CELL, MARGIN + i32::from(row_from_top) * CELL)
}

/// Adds a mark's figures to a layer of a board of so many lines.
pub(super) fn draw(mark: &BoardMark, lines: u8, layer: &mut Vec<Figure>) {
    let at = |point| centre(lines, point);
    let along = |span: Span, pen| Figure::Line { start: at(span.start), end: at(span.end), pen };
    match *mark {
        BoardMark::Barred { span } => layer.push(barred_square(at(span.start), at(span.end))),
        BoardMark::Required { point } => {
            layer.push(ring(at(point), STONE_RADIUS, Pen::solid(Paint::Guide, 10)));
        }
        BoardMark::Overline { span } => {
            layer.push(along(span, Pen::solid(Paint::Overline, 14).dashed(25, 25)));
        }
        BoardMark::WinningLine { span } => layer.push(along(span, Pen::solid(Paint::Accent, 15))),
        BoardMark::WinningStones { span } => {
            for point in span.points() {
                layer.push(ring(at(point), 45, Pen::solid(Paint::Accent, 7)));
            }
        }
        BoardMark::LastMove { point } => layer.push(disc(at(point), 15, Paint::Accent)),
        BoardMark::Threat { span, colour, is_four: true } => {
            layer.push(along(span, Pen::solid(threat_paint(colour), 20)));
        }
        BoardMark::Threat { span, colour, is_four: false } => {
            layer.push(along(span, Pen::solid(threat_paint(colour), 13).dashed(14, 24)));
        }
        BoardMark::Fork { point, colour } => layer.push(fork(at(point), colour)),
        BoardMark::MoveNumber { point, number, colour, is_last } => {
            layer.push(digits(at(point), number, 46, number_paint(colour, is_last)));
        }
        BoardMark::Suggested { point } => {
            layer.push(ringed_disc(at(point), 42, Paint::Veil, Pen::solid(Paint::Guide, 11)));
            layer.push(disc(at(point), 16, Paint::Guide));
        }
        BoardMark::Fault { point, has_stone: true } => {
            layer.push(ring(at(point), 52, Pen::solid(Paint::Accent, 12)));
        }
        BoardMark::Fault { point, has_stone: false } => {
            layer.extend(cross(at(point), 24, Pen::solid(Paint::Accent, 12)));
        }
        BoardMark::Variation { point, colour, is_main } => {
            let solid = Pen::solid(plain_paint(colour), 7);
            // Twelve of these dashes go round the ring exactly.
            let pen = if is_main { solid } else { solid.dashed(8, 16) };
            layer.push(ring(at(point), 46, pen));
        }
        BoardMark::Candidate { point, chance, is_best } => {
            let paint = if is_best { Paint::Opinion } else { Paint::LesserOpinion };
            layer.push(ringed_disc(at(point), 39, paint, Pen::solid(Paint::Opinion, 4)));
            layer.push(digits(at(point), chance.into(), 42, Paint::White));
        }
        BoardMark::Wins { point, moves } => {
            layer.push(diamond(at(point)));
            layer.push(digits(at(point), moves.into(), 42, Paint::White));
        }
        BoardMark::Loses { point } => {
            layer.extend(cross(at(point), 17, Pen::solid(Paint::Loss, 9)));
        }
        BoardMark::Unproved { point } => {
            let pen = Pen::solid(Paint::Opinion, 4);
            layer.push(ringed_disc(at(point), 15, Paint::PaleOpinion, pen));
        }
        BoardMark::Played { point, games } => {
            layer.push(tile(at(point)));
            layer.push(digits(at(point), games, 42, Paint::White));
        }
        BoardMark::Forbidden { point } => {
            let pen = Pen::solid(Paint::Loss, 9);
            let [slash, _] = cross(at(point), 17, pen);
            layer.push(ringed_disc(at(point), 27, Paint::White, pen));
            layer.push(slash);
        }
    }
}

fn barred_square(bottom_left: Location, top_right: Location) -> Figure {
    let half = CELL / 2;
    Figure::Rectangle {
        top_left: Location::new(bottom_left.x - half, top_right.y - half),
        bottom_right: Location::new(top_right.x + half, bottom_left.y + half),
        rounding: 25,
        fill: Some(Paint::Shade),
        pen: Some(Pen::solid(Paint::Ink, 5).dashed(20, 20)),
    }
}

/// A triangle. Black's point up and White's down, so that both show on one crossing.
fn fork(centre: Location, colour: Colour) -> Figure {
    let tip = match colour {
        Colour::Black => -38,
        Colour::White => 38,
    };
    let base = -tip / 2;
    Figure::Polygon {
        corners: vec![centre.moved(0, tip), centre.moved(33, base), centre.moved(-33, base)],
        fill: Some(plain_paint(colour)),
        pen: Some(Pen::solid(threat_paint(colour), 7)),
    }
}

fn diamond(centre: Location) -> Figure {
    let tips = [(0, -50), (50, 0), (0, 50), (-50, 0)];
    Figure::Polygon {
        corners: tips.map(|(right, down)| centre.moved(right, down)).into(),
        fill: Some(Paint::Guide),
        pen: Some(Pen::solid(Paint::White, 4)),
    }
}

fn tile(centre: Location) -> Figure {
    Figure::Rectangle {
        top_left: centre.moved(-40, -36),
        bottom_right: centre.moved(40, 36),
        rounding: 12,
        fill: Some(Paint::Ink),
        pen: None,
    }
}

fn cross(centre: Location, reach: i32, pen: Pen) -> [Figure; 2] {
    [reach, -reach].map(|down| Figure::Line {
        start: centre.moved(-reach, -down),
        end: centre.moved(reach, down),
        pen,
    })
}

/// `size` is for up to two digits. Three are made smaller, to fit a stone.
fn digits(centre: Location, number: u16, size: i32, paint: Paint) -> Figure {
    let size = if number > 99 { 35 } else { size };
    Figure::Text { text: number.to_string(), centre, size, is_bold: true, paint }
}

fn plain_paint(colour: Colour) -> Paint {
    match colour {
        Colour::Black => Paint::Black,
        Colour::White => Paint::White,
    }
}

fn threat_paint(colour: Colour) -> Paint {
    match colour {
        Colour::Black => Paint::BlackThreat,
        Colour::White => Paint::WhiteThreat,
    }
}

fn number_paint(stone: Colour, is_last: bool) -> Paint {
    match stone {
        Colour::Black if is_last => Paint::AccentOnBlack,
        Colour::White if is_last => Paint::AccentOnWhite,
        _ => plain_paint(stone.other()),
    }
}
