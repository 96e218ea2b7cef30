use gomoku_rules::{Action, Clock, Game, Outcome};

use super::options::{Mode, Options, Side};

/// Two sides, the game they are playing, and how their earlier games ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) options: Options,
    /// It has the options' settings.
    pub(crate) game: Game,
    pub(crate) earlier: Score,
    pub(crate) help: Help,
    pub(crate) clock: Option<Clock>,
}

/// The help that has been used in this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) hints: bool,
    pub(crate) undo: bool,
    /// It was begun from a position of another game.
    pub(crate) from_position: bool,
}

impl Help {
    pub(crate) fn is_any(self) -> bool {
        self != Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// By [`Side`].
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl Series {
    pub(crate) fn new(options: Options, earlier: Score) -> Self {
        let game = Game::new(options.settings);
        let clock = options.clock.map(Clock::new);
        Self { options, game, earlier, help: Help::default(), clock }
    }

    pub(crate) fn to_act(&self) -> Option<Side> {
        Some(self.options.side(self.game.to_act()?))
    }

    /// Whether a side is played by the computer or from afar, and not on this screen.
    pub(crate) fn is_opponent(&self, side: Side) -> bool {
        self.options.mode() != Mode::SameScreen && side == Side::Two
    }

    pub(crate) fn opponent_to_act(&self) -> bool {
        self.to_act().is_some_and(|side| self.is_opponent(side))
    }

    /// Whether there is anything to come back to: an unfinished game, or a score and its rematch.
    pub(crate) fn is_under_way(&self) -> bool {
        self.is_unfinished() || self.score() != Score::default()
    }

    pub(crate) fn is_unfinished(&self) -> bool {
        self.game.outcome().is_none() && !self.game.history().is_empty()
    }

    /// Whether a side has placed a stone or made a choice.
    pub(crate) fn has_moved(&self, side: Side) -> bool {
        self.game.history().iter().any(|&(player, action)| {
            self.options.side(player) == side
                && matches!(action, Action::Place(_) | Action::Choose(_))
        })
    }

    /// Whether it is against the computer, and has had no help so far.
    pub(crate) fn is_unaided(&self) -> bool {
        self.options.mode() == Mode::VsComputer && !self.help.is_any()
    }

    /// A game against the computer that ends before both sides have moved says nothing of either.
    pub(crate) fn is_false_start(&self) -> bool {
        let both_have_moved = self.has_moved(Side::One) && self.has_moved(Side::Two);
        self.options.mode() == Mode::VsComputer && !both_have_moved
    }

    pub(crate) fn is_rated(&self) -> bool {
        self.is_unaided() && !self.is_false_start()
    }

    pub(crate) fn winning_side(&self) -> Option<Side> {
        self.options.winning_side(&self.game)
    }

    /// The options of the next game, which the other side starts.
    pub(crate) fn rematch(&self) -> Options {
        Options { starter: self.options.starter.other(), ..self.options }
    }

    /// The running score. It counts this game's result, so taking back a five takes that back too.
    pub(crate) fn score(&self) -> Score {
        let mut score = self.earlier;
        let tally = match self.game.outcome().map(Outcome::winner) {
            None => return score,
            Some(None) => &mut score.draws,
            Some(Some(winner)) => &mut score.wins[self.options.side(winner) as usize],
        };
        *tally = tally.saturating_add(1);
        score
    }
}
