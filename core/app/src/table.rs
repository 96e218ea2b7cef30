use gomoku_rules::{Action, Clock, Game, Illegal, Outcome, Player, Turn};
use rand::Rng;

use crate::options::{Mode, Options, Side};
use crate::refusal::Refusal;

/// Two sides, the game they are playing, and how their earlier games ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    options: Options,
    seed: u64,
    game: Game,
    earlier: Score,
    pub(crate) help: Help,
    pub(crate) clock: Option<Clock>,
    pub(crate) filing: Filing,
}

/// How far a finished game is on its way to the library. Only `Done` outlives a restart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Filing {
    NotAsked,
    Asked,
    Done,
}

/// The help that has been used in this game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Help {
    pub(crate) hints: bool,
    pub(crate) undo: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    /// By [`Side`].
    pub(crate) wins: [u32; 2],
    pub(crate) draws: u32,
}

impl Table {
    pub(crate) fn new(options: Options, seed: u64, earlier: Score) -> Self {
        Self {
            options,
            seed,
            game: Game::new(options.settings),
            earlier,
            help: Help::default(),
            clock: options.clock.map(Clock::new),
            filing: Filing::NotAsked,
        }
    }

    /// The table with a game that is under way, which must have its settings.
    pub(crate) fn resumed(self, game: Game, help: Help) -> Self {
        Self { game, help, ..self }
    }

    pub(crate) fn options(&self) -> Options {
        self.options
    }

    pub(crate) fn mode(&self) -> Mode {
        self.options.mode()
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn earlier(&self) -> Score {
        self.earlier
    }

    pub(crate) fn side(&self, player: Player) -> Side {
        self.options.side(player)
    }

    pub(crate) fn player(&self, side: Side) -> Player {
        self.options.player(side)
    }

    pub(crate) fn to_act(&self) -> Option<Side> {
        Some(self.side(self.game.turn()?.player()))
    }

    /// Whether a side is played by the computer or from afar, and not on this screen.
    pub(crate) fn is_opponent(&self, side: Side) -> bool {
        self.mode() != Mode::SameScreen && side == Side::Two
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

    /// The running score. It counts this game's result, so taking back a five takes that back too.
    pub(crate) fn score(&self) -> Score {
        let mut score = self.earlier;
        let tally = match self.game.outcome().map(Outcome::winner) {
            None => return score,
            Some(None) => &mut score.draws,
            Some(Some(winner)) => &mut score.wins[self.side(winner) as usize],
        };
        *tally = tally.saturating_add(1);
        score
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let acting = |game: &Game| game.turn().map(|turn| turn.player());
        let before = acting(&self.game);
        self.game.play(action)?;
        if let (Some(clock), Some(player)) = (&mut self.clock, before)
            && acting(&self.game) == Some(player.other())
        {
            clock.end_turn(player);
        }
        Ok(())
    }

    /// How many actions an undo would keep: all before the last one that a person took.
    pub(crate) fn undo_keeps(&self) -> Result<usize, Refusal> {
        match self.game.outcome() {
            Some(Outcome::Resignation { .. }) => return Err(Refusal::Resigned),
            Some(Outcome::OutOfTime { .. } | Outcome::AgreedDraw) => {
                return Err(Illegal::GameOver.into());
            }
            Some(Outcome::Five { .. } | Outcome::Draw) | None => {}
        }
        let by_person = |&(player, _): &(Player, Action)| !self.is_opponent(self.side(player));
        self.game.history().iter().rposition(by_person).ok_or(Refusal::NothingToUndo)
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let keeps = self.undo_keeps()?;
        if let Some(clock) = &mut self.clock {
            let players = self.game.history()[keeps..].iter().map(|&(player, _)| player);
            let players: Vec<Player> = players.chain(self.game.turn().map(Turn::player)).collect();
            players
                .windows(2)
                .filter(|pair| pair[0] != pair[1])
                .for_each(|pair| clock.take_back_turn(pair[0]));
        }
        self.game.rewind(keeps);
        (self.help.undo, self.filing) = (true, Filing::NotAsked);
        Ok(())
    }

    /// Who the Resign button speaks for: the person to act or, against the computer, the person.
    pub(crate) fn resigner(&self) -> Result<Side, Refusal> {
        let side = self.to_act().ok_or(Illegal::GameOver)?;
        Ok(if self.is_opponent(side) { side.other() } else { side })
    }

    /// Starts the next game, with the other side first.
    pub(crate) fn rematch(&mut self, rng: &mut impl Rng) -> Result<(), Refusal> {
        self.game.outcome().ok_or(Refusal::Unfinished)?;
        let options = Options { starter: self.options.starter.other(), ..self.options };
        *self = Self::new(options, rng.next_u64(), self.score());
        Ok(())
    }
}
