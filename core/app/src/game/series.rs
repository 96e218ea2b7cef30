use gomoku_rules::{Action, Clock, Game, Outcome};

use super::options::{Mode, Options, Side};

/// Two sides, the game they are playing, and how their earlier games ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) options: Options,
    /// The current game. Its settings are always `options.settings`.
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
    /// The game was started from a position in another game.
    pub(crate) from_position: bool,
}

impl Help {
    pub(crate) fn is_any(self) -> bool {
        self != Self::default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// The number of wins, indexed by [`Side`].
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

    /// Whether a side is played by the computer or an online opponent, rather than on this device.
    pub(crate) fn is_opponent(&self, side: Side) -> bool {
        self.options.mode() != Mode::SameScreen && side == Side::Two
    }

    pub(crate) fn opponent_to_act(&self) -> bool {
        self.to_act().is_some_and(|side| self.is_opponent(side))
    }

    /// Whether the series can be resumed: its game is unfinished, or it has a score to carry on.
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

    /// Whether this game is against the computer, and no help has been used in it so far.
    pub(crate) fn is_unaided(&self) -> bool {
        self.options.mode() == Mode::VsComputer && !self.help.is_any()
    }

    /// Whether this is a game against the computer in which a side has not moved. Such a game is
    /// not rated.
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

    /// The score of the series, including the current game if it has ended. Undoing a winning move
    /// therefore also removes the win.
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
