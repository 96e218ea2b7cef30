//! Checks a record's move numbers against the order of its moves.

/// Tracks which numbering schemes fit the move numbers so far. All the numbers must count the same
/// thing: stones, pairs of stones, pairs of turns including Swap choices, or players ("Player 2").
#[derive(Default)]
pub(super) struct Numbering {
    /// Whether the numbers follow a word, as in "Move 2".
    pub(super) is_worded: bool,
    turns: usize,
    /// The turn that had the last number.
    numbered: Option<usize>,
    last_number: u32,
    is_ruled_out: [bool; 4],
}

impl Numbering {
    pub(super) fn count_turn(&mut self) {
        self.turns += 1;
    }

    pub(super) fn is_used(&self) -> bool {
        self.numbered.is_some()
    }

    /// Records `number`, which was written after `stones` stones, and returns whether any numbering
    /// scheme still fits.
    pub(super) fn agrees(&mut self, number: u32, stones: usize) -> bool {
        // The second move of a pair has a number only as a repeat, as in `1. h8 1... h9`.
        let is_repeat = std::mem::replace(&mut self.last_number, number) == number;
        let pairs = |moves: usize| (moves.is_multiple_of(2) || is_repeat).then_some(moves / 2);
        let seat = self.is_worded.then_some(stones % 2);
        let counts = [Some(stones), pairs(stones), pairs(self.turns), seat];
        for (is_ruled_out, count) in self.is_ruled_out.iter_mut().zip(counts) {
            *is_ruled_out |= count.is_none_or(|count| count + 1 != number as usize);
        }
        // A second number in one turn, or a first number in mid-game, may be a move missing its
        // letter.
        let is_in_place =
            self.numbered.replace(self.turns).map_or(self.turns == 0, |last| last < self.turns);
        is_in_place && self.is_ruled_out.contains(&false)
    }
}
