//! What every reader produces, and how that becomes a legal game.

use gomoku_rules::{Action, Choice, Colour, Game, Opening, Player, Point, Settings, Size, WinRule};

use crate::fault::{Fault, Flaw};
use crate::public::Wishes;
use crate::settings::from_top;

/// The sizes that are tried, in order, for a record that names none.
const USUAL_SIZES: [u32; 4] = [13, 15, 19, 20];
const MAX_NAME_CHARS: usize = 40;

/// What a file says, before the rules have seen it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub(crate) size: Option<Size>,
    /// The size that its source suggests, if it names none.
    pub(crate) likely_size: Option<Size>,
    pub(crate) rule: Option<WinRule>,
    pub(crate) may_be_freestyle: bool,
    pub(crate) opening: Option<Opening>,
    /// Each with the word that the file has for it.
    pub(crate) moves: Vec<(Action, String)>,
    pub(crate) ending: Option<Ending>,
    pub(crate) names: Names,
    pub(crate) notes: Vec<Note>,
}

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exactly(Action),
    Resigned(Colour),
    RanOut(Colour),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    pub(crate) both: [String; 2],
    /// They are Black's and White's, and not the first player's and the second's.
    pub(crate) by_colour: bool,
}

/// A game, and what a file says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// By player. A name is empty if the file gives none.
    pub names: [String; 2],
}

/// Something that the user should know about how a file was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    SeveralGames,
    Variations,
    SizeAssumed(Size),
    SizeStated(Size),
    FreestyleAssumed,
    /// A line was taken for a title, though a word of it could be this move.
    TitleHasPoint(Point),
}

impl Draft {
    /// Whether the file has no move.
    pub fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The size and the win rule that the file itself names.
    pub fn stated(&self) -> (Option<Size>, Option<WinRule>) {
        (self.size, self.rule)
    }

    pub(crate) fn stones(&self) -> usize {
        self.points().count()
    }

    /// The fault of the next move.
    pub(crate) fn flaw(&self, word: &str, flaw: Flaw) -> Fault {
        Fault::Move(self.stones() + 1, word.into(), flaw)
    }

    /// Adds a move, and refuses at once a file with far more than any board could hold.
    pub(crate) fn push(&mut self, action: Action, word: &str) -> Result<(), Fault> {
        self.moves.push((action, word.into()));
        if self.moves.len() > 2 * Size::MAX.area() {
            self.settle(Wishes::default()).map(drop)
        } else {
            Ok(())
        }
    }

    /// Adds a stone that is counted from 0 at the top left.
    pub(crate) fn push_from_top(
        &mut self,
        size: Size,
        column: u32,
        row: u32,
        word: &str,
    ) -> Result<(), Fault> {
        let point = from_top(size, column, row).map_err(|flaw| self.flaw(word, flaw))?;
        self.push(Action::Place(point), word)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.moves.iter().filter_map(|&(action, _)| {
            if let Action::Place(point) = action { Some(point) } else { None }
        })
    }

    /// Plays the moves through the rules, and assumes what neither the file nor the user says.
    pub fn settle(&self, wishes: Wishes) -> Result<(Record, Vec<Note>), Fault> {
        let mut notes = self.notes.clone();
        let size = self.size.or(wishes.size).unwrap_or_else(|| self.assumed_size());
        match (self.size, wishes.size) {
            (None, None) => notes.push(Note::SizeAssumed(size)),
            (Some(stated), Some(wished)) if stated != wished => notes.push(Note::SizeStated(size)),
            _ => {}
        }
        let has_choice = self.moves.iter().any(|(action, _)| matches!(action, Action::Choose(_)));
        let opening = wishes.opening.or(self.opening).unwrap_or(if has_choice {
            Opening::Swap2
        } else {
            Opening::Standard
        });
        let play = |rule| self.play(Settings::new(size, rule, opening).map_err(Fault::Settings)?);
        let rule = wishes.rule.or(self.rule);
        let mut game = play(rule.unwrap_or_default())?;

        // Piskvork's games are mostly freestyle, and its files don't say. One that stops at a six was.
        if rule.is_none()
            && self.may_be_freestyle
            && game.outcome().is_none()
            && let Some(won) = play(WinRule::Freestyle).ok().filter(|game| game.outcome().is_some())
        {
            game = won;
            notes.push(Note::FreestyleAssumed);
        }
        let player_of = |game: &Game, colour| {
            let first = game.colour_of(Player::First).unwrap_or(Colour::Black);
            if first == colour { Player::First } else { Player::Second }
        };
        if let Some(ending) = self.ending {
            // A result that comes after a five adds nothing.
            let _ = game.play(match ending {
                Ending::Exactly(action) => action,
                Ending::Resigned(colour) => Action::Resign(player_of(&game, colour)),
                Ending::RanOut(colour) => Action::RunOut(player_of(&game, colour)),
            });
        }
        let mut names = self.names.both.each_ref().map(|name| tidy(name));
        if self.names.by_colour && player_of(&game, Colour::Black) == Player::Second {
            names.reverse();
        }
        Ok((Record { game, names }, notes))
    }

    fn assumed_size(&self) -> Size {
        let starts_on_h8 = self.points().next() == Some(Size::TOURNAMENT.centre());
        let usual = USUAL_SIZES.into_iter().flat_map(Size::new);
        let mut sizes = self
            .likely_size
            .into_iter()
            .chain(starts_on_h8.then_some(Size::TOURNAMENT))
            .chain(usual);
        sizes.find(|size| self.points().all(|point| size.contains(point))).unwrap_or(Size::MAX)
    }

    fn play(&self, settings: Settings) -> Result<Game, Fault> {
        let mut game = Game::new(settings);
        for (action, word) in &self.moves {
            let number = game.board().stone_count() + 1;
            game.play(*action)
                .map_err(|illegal| Fault::Move(number, word.clone(), Flaw::Illegal(illegal)))?;
        }
        Ok(game)
    }

    /// Puts in the choice to add two stones, for a source that marks only the choice of a colour.
    pub(crate) fn imply_adding_two(&mut self) {
        let choice = self.moves.iter().position(|(action, _)| matches!(action, Action::Choose(_)));
        if choice == Some(5) {
            self.moves.insert(3, (Action::Choose(Choice::AddTwo), Choice::AddTwo.name().into()));
        }
    }
}

/// A name on one line, of a length that fits a screen.
fn tidy(name: &str) -> String {
    let words: Vec<&str> = name
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    words.join(" ").chars().take(MAX_NAME_CHARS).collect::<String>().trim_end().into()
}
