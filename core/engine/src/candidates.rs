use gomoku_rules::{Board, Point, Restriction};

/// The legal points within `reach` of a stone or, if there are none, the nearest legal points.
pub(crate) fn near_stones(
    board: &Board,
    restriction: Option<Restriction>,
    reach: u8,
) -> Vec<Point> {
    let stones: Vec<Point> = board.stones().map(|(point, _)| point).collect();
    let distance = |point: Point| stones.iter().map(|stone| stone.distance(point)).min();
    let legal: Vec<(Point, u8)> = (board.empty_points())
        .filter(|&point| restriction.is_none_or(|restriction| restriction.allows(point)))
        .filter_map(|point| Some((point, distance(point)?)))
        .collect();
    let nearest = legal.iter().map(|&(_, distance)| distance).min().unwrap_or(0);
    let within = |(point, distance)| (distance <= reach.max(nearest)).then_some(point);
    legal.into_iter().filter_map(within).collect()
}
