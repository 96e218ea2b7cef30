use crate::{
    Action, Board, Choice, Colour, Foul, Illegal, Outcome, Player, Point, Restriction, Settings,
    Turn,
};

/// A game: its settings and a list of legal actions. Everything else derives from those.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    history: Vec<(Player, Action)>,
    board: Board,
    /// Nobody is Black until a Swap opening's colours are chosen.
    black: Option<Player>,
    outcome: Option<Outcome>,
    /// The stones that were there before the first action, and the colour that was to move.
    start: Option<Box<(Board, Colour)>>,
}

impl Game {
    /// A game with no stone yet.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            history: Vec::new(),
            board: Board::new(settings.size(), settings.rule()),
            black: settings.opening().choices().is_empty().then_some(Player::First),
            outcome: None,
            start: None,
        }
    }

    /// A game that starts from any stones, with no opening rule. The first player is Black. It is
    /// over at once if the board has a winning row, or no legal point.
    pub fn set_up(board: Board, to_move: Colour) -> Self {
        let settings = Settings::standard(board.size(), board.rule());
        if board.stone_count() == 0 && to_move == Colour::Black {
            return Self::new(settings);
        }
        let outcome = match Colour::ALL.map(|colour| board.winning_run(colour)) {
            [Some(_), _] => Some(Outcome::Five { winner: Player::First }),
            [_, Some(_)] => Some(Outcome::Five { winner: Player::Second }),
            _ => is_stalemate(&board, to_move).then_some(Outcome::Draw),
        };
        let start = Some(Box::new((board.clone(), to_move)));
        Self { board, outcome, start, ..Self::new(settings) }
    }

    /// The position that it was [set up](Self::set_up) with, if it was.
    pub fn start(&self) -> Option<(&Board, Colour)> {
        self.start.as_deref().map(|(board, to_move)| (board, *to_move))
    }

    /// The colour of the stone that follows this many of its [`stones`](Self::stones).
    pub fn colour_after(&self, stones: usize) -> Colour {
        let white_starts = self.start().is_some_and(|(_, colour)| colour == Colour::White);
        Colour::after(stones + usize::from(white_starts))
    }

    /// What it was started with.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every action so far, with the player who took it.
    pub fn history(&self) -> &[(Player, Action)] {
        &self.history
    }

    /// The stones in the order they were placed, without any that were set up.
    pub fn stones(&self) -> impl DoubleEndedIterator<Item = Point> {
        self.history.iter().filter_map(|&(_, action)| match action {
            Action::Place(point) => Some(point),
            _ => None,
        })
    }

    /// How it ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The foul that Black lost by, which only [a record](Self::play_recorded) can end on.
    pub fn foul(&self) -> Option<(Point, Foul)> {
        match (self.outcome?, self.history.last()?) {
            (Outcome::Foul { .. }, &(_, Action::Place(point))) => {
                Some((point, self.board.foul(point)?))
            }
            _ => None,
        }
    }

    /// A player's colour, once the opening has settled it.
    pub fn colour_of(&self, player: Player) -> Option<Colour> {
        self.black.map(|black| if black == player { Colour::Black } else { Colour::White })
    }

    /// The winner's colour, once there is a winner who has one.
    pub fn winning_colour(&self) -> Option<Colour> {
        self.colour_of(self.outcome?.winner()?)
    }

    /// Who must act, unless the game is over.
    pub fn turn(&self) -> Option<Turn> {
        if self.outcome.is_some() {
            return None;
        }
        let colour = self.to_move();
        Some(match (self.black, self.history.len()) {
            (Some(black), _) if colour == Colour::Black => Turn::Place { player: black, colour },
            (Some(black), _) => Turn::Place { player: black.other(), colour },
            (None, 0..=2) => Turn::Place { player: Player::First, colour },
            (None, 3) => {
                Turn::Choose { player: Player::Second, choices: self.settings.opening().choices() }
            }
            // No colour was taken at the first chance, so the second player is adding two.
            (None, 4..=5) => Turn::Place { player: Player::Second, colour },
            (None, _) => Turn::Choose { player: Player::First, choices: Choice::COLOURS },
        })
    }

    /// The player who must act, unless the game is over.
    pub fn to_act(&self) -> Option<Player> {
        self.turn().map(Turn::player)
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Colour {
        let set_up = self.start().map_or(0, |(board, _)| board.stone_count());
        self.colour_after(self.board.stone_count() - set_up)
    }

    /// Where the next stone may go, row by row from a1. A choice may have to come before it.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.board.empty_points().filter(|&point| self.allows(point))
    }

    /// Whether a point is one of the [`legal_points`](Self::legal_points).
    pub fn allows(&self, point: Point) -> bool {
        self.check_point(point).is_ok()
    }

    /// The stones and choices as records write them, such as `g7 h8 c3 white`.
    pub fn move_text(&self) -> String {
        let moves = self.history.iter().map(|&(_, action)| action);
        let moves = moves.filter(|action| matches!(action, Action::Place(_) | Action::Choose(_)));
        Vec::from_iter(moves.map(|action| action.to_string())).join(" ")
    }

    /// Where the opening confines the next stone, if it does.
    pub fn restriction(&self) -> Option<Restriction> {
        self.turn()?;
        self.settings.opening().restriction(self.settings.size(), self.board.stone_count())
    }

    /// Says whether [`play`](Self::play) would accept an action.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        match (self.turn().ok_or(Illegal::GameOver)?, action) {
            (_, Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw) => Ok(()),
            (Turn::Place { .. }, Action::Place(point)) => self.check_point(point),
            (Turn::Place { .. }, Action::Choose(_)) => Err(Illegal::NothingToChoose),
            (Turn::Choose { .. }, Action::Place(_)) => Err(Illegal::MustChoose),
            (Turn::Choose { choices, .. }, Action::Choose(choice)) => {
                if choices.contains(&choice) {
                    Ok(())
                } else {
                    Err(Illegal::CannotAdd)
                }
            }
        }
    }

    fn check_point(&self, point: Point) -> Result<(), Illegal> {
        self.board.check(point)?;
        match self.restriction().filter(|restriction| !restriction.allows(point)) {
            None if self.board.restricts(self.to_move()) => {
                self.board.foul(point).map_or(Ok(()), |foul| Err(Illegal::Forbidden(point, foul)))
            }
            None => Ok(()),
            Some(Restriction::On(centre)) => Err(Illegal::NotOnCentre(centre)),
            Some(Restriction::Outside(square)) => Err(Illegal::InsideSquare(square)),
        }
    }

    /// Takes an action for the player whose turn it is. An illegal one changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        self.check(action)?;
        let mut player = self.to_act().ok_or(Illegal::GameOver)?;
        match action {
            Action::Place(point) => {
                let colour = self.to_move();
                self.board.place(point, colour)?;
                if self.board.wins_at(point, colour) {
                    self.outcome = Some(Outcome::Five { winner: player });
                } else if is_stalemate(&self.board, colour.other()) {
                    self.outcome = Some(Outcome::Draw);
                }
            }
            Action::Choose(Choice::Take(Colour::Black)) => self.black = Some(player),
            Action::Choose(Choice::Take(Colour::White)) => self.black = Some(player.other()),
            Action::Choose(Choice::AddTwo) => {}
            Action::Resign(loser) => {
                player = loser;
                self.outcome = Some(Outcome::Resignation { winner: loser.other() });
            }
            Action::RunOut(loser) => {
                player = loser;
                self.outcome = Some(Outcome::OutOfTime { winner: loser.other() });
            }
            Action::AgreeDraw => self.outcome = Some(Outcome::AgreedDraw),
        }
        self.history.push((player, action));
        Ok(())
    }

    /// As [`play`](Self::play), but a black stone on a forbidden point is placed, and loses.
    pub fn play_recorded(&mut self, action: Action) -> Result<(), Illegal> {
        match (self.play(action), self.to_act()) {
            (Err(Illegal::Forbidden(point, _)), Some(player)) => {
                self.board.place(point, Colour::Black)?;
                self.outcome = Some(Outcome::Foul { winner: player.other() });
                self.history.push((player, action));
                Ok(())
            }
            (played, _) => played,
        }
    }

    /// Goes back to the game as it stood after its first `actions` actions.
    pub fn rewind(&mut self, actions: usize) {
        let first = match self.start() {
            Some((board, to_move)) => Self::set_up(board.clone(), to_move),
            None => Self::new(self.settings),
        };
        let later = std::mem::replace(self, first);
        for &(_, action) in later.history.iter().take(actions) {
            self.play_recorded(action).expect("the start of a legal game is legal");
        }
    }
}

/// Whether `colour` has no legal point.
fn is_stalemate(board: &Board, colour: Colour) -> bool {
    match board.restricts(colour) {
        true => !board.empty_points().any(|point| board.allows(point, colour)),
        false => board.is_full(),
    }
}
