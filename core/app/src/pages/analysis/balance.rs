//! Finding the last stones that leave a Swap2 layout even.
//!
//! A search of every point at once is shallow, and calls many lopsided layouts even. So it only
//! names the points to try. Each is then played, and searched alone as deeply as the engine's lines.
//! A search can overlook one strong reply, depending on the order in which it tries moves. So a
//! second search, of the layout turned upside down, must agree with the first.

use gomoku_rules::{Action, Board, Game, Point, Size};

use crate::runtime::{Candidate, Lines};

/// A chance this near to 50% is even.
const EVEN: u8 = 5;
/// The search of every point goes this deep, and those this near to 50% in it are tried.
const MAP_DEPTH: u8 = 8;
const PROMISING: u8 = 15;
/// A search's results are ignored until it is this deep. From then on, one uneven result drops the point.
const FIRST_DEPTH: u8 = 15;
/// A point that is still even at this depth is marked. That takes some five seconds on a laptop.
const MARK_DEPTH: u8 = 23;
/// Searching stops at this depth.
const LAST_DEPTH: u8 = 28;
/// With this many marked, the time goes to making sure of them.
const ENOUGH_MARKS: usize = 4;
/// The place of the upside-down one among a point's [images](gomoku_rules::Size::images).
const HALF_TURN: usize = 3;

#[derive(Clone, Debug)]
pub(super) struct Balance {
    layout: Game,
    /// The most promising first. A point that has proved uneven is removed.
    trials: Vec<Trial>,
}

#[derive(Clone, Debug)]
struct Trial {
    /// With the chance of whoever places the stone.
    line: Candidate,
    /// How deep the present search has come.
    depth: u8,
    is_second_search: bool,
}

impl Balance {
    /// Nothing, until the search of every point is deep enough.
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

    /// Takes what a search of the [next position](Self::next_position) has found so far.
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

    /// The line, and its image under each symmetry of the layout that moves its first stone.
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
