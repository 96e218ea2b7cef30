use gomoku_rules::{Board, Colour, Point, Size};

use crate::api::{BoardDrawing, BoardMark, Drawing, Figure, Location, Paint, Sketch, Span};

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn span(start: &str, end: &str) -> Span {
    Span { start: point(start), end: point(end) }
}

fn empty_board() -> Board {
    Board::new(Size::new(13).unwrap(), Default::default())
}

fn figures_of(mark: BoardMark) -> Vec<Figure> {
    BoardDrawing::of(&empty_board(), &[mark]).marks.figures
}

/// Black's, and then White's.
fn stones(drawing: &Drawing) -> Vec<Location> {
    let mut all = Vec::new();
    for figure in &drawing.figures {
        if let Figure::Stones { centres, .. } = figure {
            all.extend(centres);
        }
    }
    all
}

fn circles(figures: &[Figure]) -> Vec<Location> {
    let centre = |figure: &Figure| match *figure {
        Figure::Circle { centre, .. } => Some(centre),
        _ => None,
    };
    figures.iter().filter_map(centre).collect()
}

#[test]
fn the_first_point_is_at_the_bottom_left_beside_its_coordinates() {
    let mut board = empty_board();
    board.place(point("a1"), Colour::Black).unwrap();
    board.place(point("m13"), Colour::White).unwrap();
    let drawing = BoardDrawing::of(&board, &[]);
    assert_eq!((drawing.surface.width, drawing.surface.height), (1450, 1450));
    assert_eq!(stones(&drawing.stones), [Location::new(125, 1325), Location::new(1325, 125)]);

    let label = |wanted: &str| {
        drawing.surface.figures.iter().find_map(|figure| match figure {
            Figure::Text { text, centre, .. } if text == wanted => Some(*centre),
            _ => None,
        })
    };
    assert_eq!(label("a"), Some(Location::new(125, 1411)));
    assert_eq!(label("1"), Some(Location::new(36, 1325)));
    assert_eq!(circles(&drawing.surface.figures).len(), 5);
}

#[test]
fn a_win_has_a_solid_line_and_a_six_a_dashed_one() {
    let span = span("d9", "h9");
    let marks = [
        (BoardMark::WinningLine { span }, Paint::Accent, false),
        (BoardMark::Overline { span }, Paint::Overline, true),
    ];
    for (mark, paint, is_dashed) in marks {
        let [Figure::Line { start, end, pen }] = figures_of(mark)[..] else { panic!("no line") };
        assert_eq!([start, end], [Location::new(425, 525), Location::new(825, 525)]);
        assert_eq!((pen.paint, pen.gap > 0), (paint, is_dashed));
    }
}

#[test]
fn a_numbered_win_has_a_ring_round_each_stone() {
    let rings = circles(&figures_of(BoardMark::WinningStones { span: span("a13", "e9") }));
    assert_eq!(rings, [125, 225, 325, 425, 525].map(|offset| Location::new(offset, offset)));
}

#[test]
fn threats_differ_in_shape_as_well_as_in_colour() {
    let is_dashed = |is_four| {
        let mark = BoardMark::Threat { span: span("d9", "f11"), colour: Colour::White, is_four };
        matches!(figures_of(mark)[..], [Figure::Line { pen, .. }] if pen.gap > 0)
    };
    assert!(is_dashed(false) && !is_dashed(true));

    let tip = |colour| match &figures_of(BoardMark::Fork { point: point("g7"), colour })[..] {
        [Figure::Polygon { corners, .. }] => corners[0].y,
        other => panic!("no triangle: {other:?}"),
    };
    assert!(tip(Colour::Black) < 725 && tip(Colour::White) > 725);
}

#[test]
fn the_barred_square_lies_under_the_stones_and_round_its_points() {
    let drawing = BoardDrawing::of(&empty_board(), &[BoardMark::Barred { span: span("e5", "i9") }]);
    assert_eq!(drawing.marks.figures, []);
    let Some(&Figure::Rectangle { top_left, bottom_right, .. }) = drawing.surface.figures.last()
    else {
        panic!("no square");
    };
    assert_eq!([top_left, bottom_right], [Location::new(475, 475), Location::new(975, 975)]);
}

#[test]
fn a_chart_changes_colour_where_the_lead_changes_sides() {
    let chart = Drawing::chart(&[Some(100), Some(-100), None], &[1], 2);
    let area = |paint| {
        chart.figures.iter().find_map(|figure| match figure {
            Figure::Polygon { corners, fill, .. } if *fill == Some(paint) => Some(corners),
            _ => None,
        })
    };
    let black = area(Paint::BlackLead).unwrap();
    let white = area(Paint::White).unwrap();
    let crossing = Location::new(2500, 250);
    assert!(black.contains(&crossing) && white.contains(&crossing));
    assert!(black.contains(&Location::new(0, 60)) && black.iter().all(|corner| corner.y <= 250));
    assert!(white.iter().all(|corner| corner.y >= 250));
    assert_eq!(circles(&chart.figures), [Location::new(5000, 440)]);
}

#[test]
fn every_pair_of_stones_fits_in_its_sketch() {
    let size = Size::MIN;
    for (one, other) in size.points().flat_map(|one| size.points().map(move |other| (one, other))) {
        let mut board = Board::new(size, Default::default());
        board.place(one, Colour::Black).unwrap();
        if board.place(other, Colour::White).is_err() {
            continue;
        }
        let drawing = Sketch::of(&board).drawing;
        let [black, white] = stones(&drawing)[..] else { panic!("a stone is missing") };
        for stone in [black, white] {
            assert!((75..=drawing.width - 75).contains(&stone.x));
            assert!((75..=drawing.height - 75).contains(&stone.y));
        }
        assert_eq!(white.x - black.x, 100 * (i32::from(other.column) - i32::from(one.column)));
        assert_eq!(white.y - black.y, 100 * (i32::from(one.row) - i32::from(other.row)));
    }
}
