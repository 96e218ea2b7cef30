//! Who stood better through a game: black above the middle, and white below.

use super::figures::ringed_disc;
use crate::api::{Drawing, Figure, Location, Paint, Pen};

/// A shell stretches the chart to fit, so this only sets how finely the positions are spaced.
const WIDTH: i32 = 10_000;
const HEIGHT: i32 = 500;
const MIDDLE: i32 = HEIGHT / 2;
/// The height of a won position above the middle. It leaves room for a fault's dot.
const FULL_LEAD: i32 = 190;
/// A shell keeps the first and last positions clear of its frame's rounded ends. The ground runs on
/// by this much, to fill those ends.
const BLEED: i32 = WIDTH / 4;

impl Drawing {
    /// The arguments are the fields of a `Chart`.
    pub(crate) fn chart(leads: &[Option<i16>], faults: &[u16], stones: u16) -> Self {
        let curve = curve(leads);
        let outline = with_crossings(&curve);
        let mut figures = vec![
            Figure::Rectangle {
                top_left: Location::new(-BLEED, 0),
                bottom_right: Location::new(WIDTH + BLEED, HEIGHT),
                rounding: 0,
                fill: Some(Paint::ChartGround),
                pen: None,
            },
            area(&outline, 0, MIDDLE, Paint::BlackLead),
            area(&outline, MIDDLE, HEIGHT, Paint::White),
            Figure::Line {
                start: Location::new(-BLEED, MIDDLE),
                end: Location::new(WIDTH + BLEED, MIDDLE),
                pen: Pen::solid(Paint::Ink, 5),
            },
        ];
        if let Some(shown) = curve.get(usize::from(stones)) {
            // The white edge shows the cursor against Black's area.
            figures.push(upright(shown.x, Pen::solid(Paint::White, 50)));
            figures.push(upright(shown.x, Pen::solid(Paint::Guide, 30)));
        }
        for &centre in faults.iter().filter_map(|&fault| curve.get(usize::from(fault))) {
            figures.push(ringed_disc(centre, 42, Paint::Accent, Pen::solid(Paint::White, 10)));
        }
        Self { width: WIDTH, height: HEIGHT, figures }
    }
}

/// A location for each position. One that is not judged yet lies on the middle.
fn curve(leads: &[Option<i16>]) -> Vec<Location> {
    let last = (leads.len() as i32 - 1).max(1);
    let locate = |(stones, lead): (i32, &Option<i16>)| {
        let rise = FULL_LEAD * i32::from(lead.unwrap_or(0)) / 100;
        Location::new(WIDTH * stones / last, MIDDLE - rise)
    };
    (0..).zip(leads).map(locate).collect()
}

/// The curve, from the middle and back to it, with a corner wherever the lead changes sides.
fn with_crossings(curve: &[Location]) -> Vec<Location> {
    let mut before = Location::new(0, MIDDLE);
    let mut outline = vec![before];
    for &next in curve {
        if (before.y - MIDDLE) * (next.y - MIDDLE) < 0 {
            let run = (next.x - before.x) * (MIDDLE - before.y) / (next.y - before.y);
            outline.push(Location::new(before.x + run, MIDDLE));
        }
        outline.push(next);
        before = next;
    }
    outline.push(Location::new(before.x, MIDDLE));
    outline
}

/// The part of the outline that lies between two heights.
fn area(outline: &[Location], top: i32, bottom: i32, paint: Paint) -> Figure {
    let corners = outline.iter().map(|corner| Location::new(corner.x, corner.y.clamp(top, bottom)));
    Figure::Polygon { corners: corners.collect(), fill: Some(paint), pen: None }
}

fn upright(x: i32, pen: Pen) -> Figure {
    Figure::Line { start: Location::new(x, 0), end: Location::new(x, HEIGHT), pen }
}
