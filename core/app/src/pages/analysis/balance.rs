//! Finds the points where the last stone of a Swap2 opening layout leaves both colours even.
//!
//! A search of every point at once (the "map") is shallow, and rates many lopsided layouts as even.
//! So the map only picks candidate points. Each candidate is then played and searched deeply on its
//! own. A search can overlook one strong reply, depending on the order in which it tries moves. So
//! a second search, of the position rotated by 180 degrees, must also find the point even.

use gomoku_rules::{Action, Board, Game, Point, Size};

use crate::runtime::{Candidate, Lines};

/// A position is even if its winning chance is within this many percentage points of 50%.
const EVEN: u8 = 5;
/// Candidates are picked once the map is `MAP_DEPTH` deep. A point is a candidate if its winning
/// chance is within `PROMISING` percentage points of 50%.
const MAP_DEPTH: u8 = 8;
const PROMISING: u8 = 15;
/// A search's results are ignored until it is this deep. From then on, one uneven result drops the point.
const FIRST_DEPTH: u8 = 15;
/// A point is marked on the board once both searches find it even at this depth. That takes about
/// five seconds on a laptop.
const MARK_DEPTH: u8 = 23;
/// Searching stops at this depth.
const LAST_DEPTH: u8 = 28;
/// Once this many points are marked, no new ones are tried, and the marked ones are searched deeper.
const ENOUGH_MARKS: usize = 4;
/// The index of the 180-degree rotation among a point's [images](gomoku_rules::Size::images).
const HALF_TURN: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Balance {
    layout: Game,
    /// The candidate points, the most promising first. A point that proves uneven is removed.
    trials: Vec<Trial>,
}

#[derive(Clone, Debug)]
struct Trial {
    /// The line that starts at the candidate point. Its chance is for the player who places that
    /// stone.
    line: Candidate,
    /// The depth that the current search of this point has reached.
    depth: u8,
    is_second_search: bool,
}

impl Balance {
    /// Picks the candidate points from `map`, the search of every point. Returns `None` if that
    /// search is not yet deep enough.
    pub(super) fn from_map(layout: &Game, map: &Lines) -> Option<Self> {
        if map.depth < MAP_DEPTH && !map.is_final {
            return None;
        }
        let mut balance = Self { layout: layout.clone(), trials: Vec::new() };
        let mut lines = map.candidates.clone();
        lines.sort_by_key(lopsidedness);
        for line in lines.into_iter().filter(|line| lopsidedness(line) <= PROMISING) {
            let is_tried = |twin: &Candidate| {
                balance.trials.iter().any(|trial| trial.line.point() == twin.point())
            };
            if !balance.mirror_images(&line).iter().any(is_tried) {
                balance.trials.push(Trial { line, depth: 0, is_second_search: false });
            }
        }
        Some(balance)
    }

    /// The position to search next, unless there is nothing more to learn.
    pub(super) fn next_position(&self) -> Option<Game> {
        let trial = &self.trials[self.next_trial()?];
        let mut game = self.layout.clone();
        game.play(Action::Place(trial.line.point())).ok()?;
        if trial.is_second_search { upside_down(&game) } else { Some(game) }
    }

    /// Updates or drops the current candidate, given the latest results of searching the [next
    /// position](Self::next_position).
    pub(super) fn apply(&mut self, found: &Lines) {
        let Some(index) = self.next_trial() else { return };
        let trial = &mut self.trials[index];
        let Some(reply) = found.candidates.first() else {
            self.trials.remove(index);
            return;
        };
        if found.depth < trial.depth.max(FIRST_DEPTH) && !found.is_final {
            return;
        }
        if lopsidedness(reply) > EVEN {
            self.trials.remove(index);
            return;
        }
        trial.depth = if found.is_final { LAST_DEPTH } else { found.depth };
        if !trial.is_second_search && trial.depth >= MARK_DEPTH {
            let line = reply.preceded_by(trial.line.point());
            *trial = Trial { line, depth: 0, is_second_search: true };
        }
    }

    /// The points that both searches have found even, the most even first.
    pub(super) fn even_points(&self) -> Vec<Candidate> {
        let mut lines = Vec::new();
        for trial in self.trials.iter().filter(|trial| trial.depth >= MARK_DEPTH) {
            lines.extend(self.mirror_images(&trial.line));
        }
        lines.sort_by_key(lopsidedness);
        lines
    }

    fn next_trial(&self) -> Option<usize> {
        let first_short_of = |depth| self.trials.iter().position(|trial| trial.depth < depth);
        let marked = self.trials.iter().filter(|trial| trial.depth >= MARK_DEPTH).count();
        if marked < ENOUGH_MARKS {
            return first_short_of(MARK_DEPTH).or(first_short_of(LAST_DEPTH));
        }
        first_short_of(LAST_DEPTH).filter(|&index| self.trials[index].depth >= MARK_DEPTH)
    }

    /// Returns `line` and its rotated or mirrored copies, for each symmetry that leaves the layout
    /// unchanged. No two of the returned lines start on the same point.
    fn mirror_images(&self, line: &Candidate) -> Vec<Candidate> {
        let board = self.layout.board();
        let mut images: Vec<Candidate> = Vec::new();
        for symmetry in 0..Size::SYMMETRIES {
            let turn = |point: Point| board.size().images(point)[symmetry];
            let keeps_layout =
                board.stones().all(|(stone, colour)| board.stone(turn(stone)) == Some(colour));
            if keeps_layout && images.iter().all(|image| image.point() != turn(line.point())) {
                images.push(line.turned(turn));
            }
        }
        images
    }
}

fn upside_down(game: &Game) -> Option<Game> {
    let size = game.board().size();
    let mut board = Board::new(size, game.board().rule());
    for (point, colour) in game.board().stones() {
        board.place(size.images(point)[HALF_TURN], colour).ok()?;
    }
    Some(Game::set_up(board, game.to_move()))
}

fn lopsidedness(line: &Candidate) -> u8 {
    line.chance.abs_diff(50)
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Settings;
    use serde_json::json;

    use super::*;

    fn lines(depth: u8, chances: &[(&str, u8)]) -> Lines {
        let candidates = chances.iter().map(|&(name, chance)| {
            let outlook = json!({ "Open": { "lead": 0 } });
            json!({ "first": name, "replies": "", "outlook": outlook, "chance": chance })
        });
        let candidates = Vec::from_iter(candidates);
        serde_json::from_value(
            json!({ "candidates": candidates, "depth": depth, "is_final": false }),
        )
        .unwrap()
    }

    #[test]
    fn a_point_is_marked_only_while_two_deep_searches_of_it_agree() {
        let mut layout = Game::new(Settings::default());
        for word in ["g7", "h8"] {
            layout.play(word.parse().unwrap()).unwrap();
        }
        let map = lines(MAP_DEPTH, &[("e3", 49), ("c5", 49), ("b2", 51), ("j4", 48), ("a1", 10)]);
        let mut balance = Balance::from_map(&layout, &map).unwrap();
        for (searched, depth, whites_chance, marked) in [
            ("e3", 10, 80, ""),
            ("e3", 16, 52, ""),
            ("e3", 20, 88, ""),
            ("b2", 23, 50, ""),
            ("l12", 18, 70, ""),
            ("j4", 22, 49, ""),
            ("j4", 23, 48, ""),
            ("d10", 23, 46, "j4 52, d10 52"),
            ("d10", 26, 40, ""),
        ] {
            let position = balance.next_position().unwrap();
            assert!(position.board().stone(searched.parse().unwrap()).is_some(), "{searched}");
            balance.apply(&lines(depth, &[("f8", whites_chance)]));
            let points = balance.even_points();
            let marks = points.iter().map(|line| format!("{} {}", line.point(), line.chance));
            assert_eq!(Vec::from_iter(marks).join(", "), marked);
        }
        assert!(balance.next_position().is_none());
    }
}
