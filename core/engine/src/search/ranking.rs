//! Which moves the root searches, and in what order at first.

use std::cmp::Reverse;

use gomoku_rules::Colour;

use super::state::Search;
use crate::position::{Position, Spot, SpotMap, SpotSet};
use crate::renju;
use crate::tactics::{self, Urgency};

impl Search<'_> {
    /// The legal moves worth a search, with the most promising first. Equal moves keep their order.
    pub(crate) fn rank(&mut self, colour: Colour, mut spots: Vec<Spot>) -> Vec<Spot> {
        let position = &self.position;
        spots.retain(|&spot| position.allows(spot, colour));

        let urgency = tactics::urgency(position, colour);
        let danger =
            if urgency == Urgency::Free { tactics::danger(position, colour) } else { None };
        let sensible = match (urgency, danger) {
            (Urgency::Wins(1), _) => winning_points(position, colour),
            (Urgency::Loses | Urgency::Blocks(_), _) => winning_points(position, colour.other()),
            (_, Some(danger)) => danger.defences | position.fours(colour),
            (_, None) => position.empty(),
        };
        // If every move loses, keep them all, so that there is still a move to play.
        if spots.iter().any(|&spot| sensible.contains(spot)) {
            spots.retain(|&spot| sensible.contains(spot));
        }

        let mut scores = SpotMap::default();
        let all = SpotSet::from_iter(spots.iter().copied());
        self.evaluator.score(position, colour, danger.is_some(), all, |spot, score| {
            scores[spot] = score;
        });
        // The policy was not trained on positions with a short win, so such a win is put first here.
        let unstoppable = renju::unstoppable_four(position, colour);
        spots.sort_by_cached_key(|&spot| {
            let wins = position.eval_at(spot, colour).makes_two_wins() || Some(spot) == unstoppable;
            Reverse((wins, scores[spot]))
        });
        spots
    }

    /// Applies [`rank`](Self::rank) to all the empty spots.
    pub(super) fn rank_all(&mut self, colour: Colour) -> Vec<Spot> {
        self.rank(colour, self.position.empty().into_iter().collect())
    }
}

fn winning_points(position: &Position, colour: Colour) -> SpotSet {
    position.fours(colour).into_iter().filter(|&spot| position.wins_at(spot, colour)).collect()
}
