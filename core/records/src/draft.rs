//! [`Draft`], which the reader of every format produces, and its conversion to a legal game.

use std::sync::Arc;

use gomoku_rules::{Action, Choice, Colour, Game, Opening, Player, Point, Settings, Size, WinRule};

use crate::fault::{Fault, Flaw};
use crate::note::Note;
use crate::overrides::Overrides;
use crate::record::Record;
use crate::settings::{from_top, read_rule};
use crate::tree::builder::Builder;
use crate::tree::{Move, Tree};

/// The sizes that are tried, in order, for a record that names none.
const USUAL_SIZES: [u32; 4] = [13, 15, 19, 20];
const MAX_NAME_CHARS: usize = 40;
const MAX_EVENT_CHARS: usize = 80;
/// A tree with more moves than this is treated as a library of openings, even if it names players.
const MAX_GAME_MOVES: usize = 10_000;

/// A game as parsed from a file, before its moves have been checked against the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    pub(crate) size: Option<Size>,
    /// The board size to try first if the file states none.
    pub(crate) likely_size: Option<Size>,
    pub(crate) rule: Option<WinRule>,
    pub(crate) may_be_freestyle: bool,
    /// Whether the game is between engines, which forfeit by playing on an occupied point.
    pub(crate) may_forfeit: bool,
    pub(crate) opening: Option<Opening>,
    /// The moves, each with its text in the file, for error messages.
    pub(crate) moves: Vec<(Action, String)>,
    /// For each pass, how many stones come before it.
    pub(crate) passes: Vec<usize>,
    pub(crate) ending: Option<Ending>,
    /// Words after the moves, which may be a result.
    pub(crate) closing: Option<String>,
    pub(crate) names: Names,
    pub(crate) date: String,
    pub(crate) event: String,
    pub(crate) notes: Vec<Note>,
    /// The full tree with variations, if the file's format has trees.
    pub(crate) tree: Option<Arc<Tree>>,
    /// Whether the file is a RenLib file with comments, which only the analysis board shows.
    pub(crate) is_annotated: bool,
    /// Why the tree's main line is not a valid game, if it is not.
    pub(crate) no_game: Option<Fault>,
}

/// How a game ended, if not on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Exactly(Action),
    Resigned(Colour),
    RanOut(Colour),
    /// This colour lost, and the file does not say how.
    Lost(Colour),
    PlayerLost(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Names {
    pub(crate) both: [String; 2],
    /// Whether `both` is ordered as Black and White, and not as the first and the second player.
    pub(crate) by_colour: bool,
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

    /// The full tree of an SGF or RenLib file, with its variations and comments.
    pub fn tree(&self) -> Option<&Arc<Tree>> {
        self.tree.as_ref()
    }

    /// The notes to show when the [`tree`](Self::tree) is opened. They omit [`Note::Variations`],
    /// since a tree keeps its variations.
    pub fn tree_notes(&self) -> Vec<Note> {
        self.notes.iter().filter(|&note| *note != Note::Variations).cloned().collect()
    }

    /// Whether it is a tree to study, and not a game that two people played.
    pub fn is_study(&self) -> bool {
        let is_nameless = self.names.both.iter().all(String::is_empty);
        let has_variations = self.notes.contains(&Note::Variations);
        let Some(tree) = &self.tree else { return false };
        self.no_game.is_some()
            || self.is_annotated
            || is_nameless && has_variations
            || tree.moves() > MAX_GAME_MOVES
    }

    pub(crate) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Sets the win rule from its name, unless one is set already. An unsupported rule adds a note.
    pub(crate) fn name_rule(&mut self, name: &str) {
        match read_rule(name) {
            Some(rule) => self.rule = self.rule.or(Some(rule)),
            None => self.note(Note::Rule(name.into())),
        }
    }

    pub(crate) fn stones(&self) -> usize {
        self.points().count()
    }

    /// Builds the error for a flaw in the next move, whose text is `word`.
    pub(crate) fn flaw(&self, word: &str, flaw: Flaw) -> Fault {
        Fault::Move(self.stones() + 1, word.into(), flaw)
    }

    /// Adds a move. Once there are far more moves than any board has points, it validates them at
    /// once, so that a huge file fails early.
    pub(crate) fn push(&mut self, action: Action, word: &str) -> Result<(), Fault> {
        self.moves.push((action, word.into()));
        if self.moves.len() > 2 * Size::MAX.area() {
            self.main_line(Overrides::default()).map(drop)
        } else {
            Ok(())
        }
    }

    pub(crate) fn pass(&mut self) {
        if self.passes.len() <= Size::MAX.area() {
            self.passes.push(self.stones());
        }
    }

    pub(crate) fn first_pass(&self) -> Fault {
        Fault::Move(self.passes.first().map_or(0, |stones| stones + 1), "pass".into(), Flaw::Pass)
    }

    /// If play continues after a pass, stores the moves as a tree, because a `Game` can't hold
    /// passes. That is allowed only in Renju, and is an error under other rules.
    pub(crate) fn keep_passes(mut self) -> Result<Self, Fault> {
        let (size, rule) = (Size::TOURNAMENT, Some(WinRule::Renju));
        let is_renju = self.rule == rule
            && self.size.unwrap_or(size) == size
            && self.points().all(|it| size.contains(it));
        if self.passes.is_empty() || self.tree.is_some() || self.passes[0] == self.stones() {
            return Ok(self);
        } else if !is_renju {
            return Err(self.first_pass());
        }
        let passes = |stones| self.passes.iter().filter(move |&&it| it == stones).map(|_| None);
        let stones =
            self.points().enumerate().flat_map(|(index, point)| passes(index).chain([Some(point)]));
        let mut builder = Builder::new(size, rule);
        for (index, point) in stones.chain(passes(self.stones())).enumerate() {
            builder.add()?;
            builder.play(Move { colour: Colour::after(index), point })?;
        }
        let mut tree = builder.tree;
        let [black, white] = &self.names.both;
        for (name, text) in [("PB", black), ("PW", white), ("DT", &self.date), ("EV", &self.event)]
        {
            tree.add_property(Tree::ROOT, name, text);
        }
        (self.no_game, self.tree) = (Some(self.first_pass()), Some(tree.into()));
        Ok(self)
    }

    /// Adds a stone whose column and row are counted from 0 at the top left.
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

    /// The record of the game alone. [`settle`](Self::settle) adds its variations and comments.
    pub(crate) fn main_line(&self, overrides: Overrides) -> Result<(Record, Vec<Note>), Fault> {
        self.no_game.clone().map_or(Ok(()), Err)?;
        let mut notes = self.notes.clone();
        let mut rule = overrides.rule.or(self.rule);
        let is_renju = rule == Some(WinRule::Renju);
        let size = self.size.or(overrides.size).unwrap_or_else(|| self.assumed_size(is_renju));
        if is_renju && size != Size::TOURNAMENT && overrides.rule.is_none() {
            rule = None;
            notes.push(Note::RenjuSize);
        }
        match self.passes.first() {
            Some(&stones) if stones == self.stones() && rule == Some(WinRule::Renju) => {
                notes.push(Note::Passes);
            }
            Some(_) => return Err(self.first_pass()),
            None => {}
        }
        match (self.size, overrides.size) {
            (None, None) if rule == Some(WinRule::Renju) => {}
            (None, None) => notes.push(Note::SizeAssumed(size)),
            (Some(stated), Some(chosen)) if stated != chosen => notes.push(Note::SizeStated(size)),
            _ => {}
        }
        let has_choice = self.moves.iter().any(|(action, _)| matches!(action, Action::Choose(_)));
        let usual = if has_choice { Opening::Swap2 } else { Opening::Standard };
        let opening = overrides.opening.or(self.opening).unwrap_or(usual);
        let play = |rule| self.play(Settings::new(size, rule, opening).map_err(Fault::Settings)?);
        let mut game = play(rule.unwrap_or_default())?;
        // Piskvork's files don't state the rule, and are mostly freestyle. Assume freestyle if the
        // game is won only under that rule, by six or more in a row.
        if rule.is_none()
            && self.may_be_freestyle
            && game.outcome().is_none()
            && let Some(won) = play(WinRule::Freestyle).ok().filter(|game| game.outcome().is_some())
        {
            game = won;
            notes.push(Note::FreestyleAssumed);
        }
        notes.extend(self.end(&mut game));
        let mut names = self.names.both.each_ref().map(|name| tidy(name, MAX_NAME_CHARS));
        if self.names.by_colour && player_of(&game, Colour::Black) == Player::Second {
            names.reverse();
        }
        let (date, event) = (tidy(&self.date, MAX_NAME_CHARS), tidy(&self.event, MAX_EVENT_CHARS));
        Ok((Record { date, event, ..Record::new(game, names) }, notes))
    }

    /// Applies the file's result to the game, unless the game has already ended on the board.
    /// Returns a note if the result was assumed or could not be used.
    fn end(&self, game: &mut Game) -> Option<Note> {
        let forfeit = self.forfeit().map(Note::Forfeit);
        let ending =
            if forfeit.is_some() { Some(Ending::Resigned(game.to_move())) } else { self.ending };
        let unused = || self.closing.clone().map(Note::Result);
        let Some(ending) = ending else { return unused().filter(|_| game.outcome().is_none()) };
        let (action, loser) = match ending {
            Ending::Exactly(action) => (action, None),
            Ending::Resigned(colour) | Ending::Lost(colour) => {
                (Action::Resign(player_of(game, colour)), Some(colour))
            }
            Ending::PlayerLost(player) => (Action::Resign(player), game.colour_of(player)),
            Ending::RanOut(colour) => (Action::RunOut(player_of(game, colour)), Some(colour)),
        };
        let is_assumed = matches!(ending, Ending::Lost(_) | Ending::PlayerLost(_));
        match game.play(action) {
            Ok(()) => forfeit.or(is_assumed.then_some(Note::ResignationAssumed)),
            Err(_) => unused().filter(|_| game.winning_colour() != loser.map(Colour::other)),
        }
    }

    fn forfeit(&self) -> Option<Point> {
        let last = self.points().last().filter(|_| self.may_forfeit)?;
        self.points().filter(|&point| point == last).nth(1)
    }

    fn assumed_size(&self, is_renju: bool) -> Size {
        let starts_on_h8 = self.points().next() == Some(Size::TOURNAMENT.centre());
        let usual = USUAL_SIZES.into_iter().flat_map(Size::new);
        let mut sizes = self
            .likely_size
            .into_iter()
            .chain((starts_on_h8 || is_renju).then_some(Size::TOURNAMENT))
            .chain(usual);
        sizes.find(|size| self.points().all(|point| size.contains(point))).unwrap_or(Size::MAX)
    }

    fn play(&self, settings: Settings) -> Result<Game, Fault> {
        let mut game = Game::new(settings);
        let moves = &self.moves[..self.moves.len() - usize::from(self.forfeit().is_some())];
        for (index, &(action, ref word)) in moves.iter().enumerate() {
            let number = game.board().stone_count() + 1;
            // A foul ends a game, so with moves after it the rule may not be Renju at all.
            let played = if index + 1 == moves.len() {
                game.play_recorded(action)
            } else {
                game.play(action)
            };
            played.map_err(|illegal| Fault::Move(number, word.clone(), Flaw::Illegal(illegal)))?;
        }
        Ok(game)
    }

    /// Inserts Swap2's choice to add two stones, for a file that records only the choice of a
    /// colour.
    pub(crate) fn imply_adding_two(&mut self) {
        let choice = self.moves.iter().position(|(action, _)| matches!(action, Action::Choose(_)));
        if choice == Some(5) {
            self.moves.insert(3, (Action::Choose(Choice::AddTwo), Choice::AddTwo.name().into()));
        }
    }
}

fn player_of(game: &Game, colour: Colour) -> Player {
    let first = game.colour_of(Player::First).unwrap_or(Colour::Black);
    if first == colour { Player::First } else { Player::Second }
}

/// Collapses white space and control characters to single spaces, and truncates to `max_chars`.
fn tidy(text: &str, max_chars: usize) -> String {
    let words =
        text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    Vec::from_iter(words).join(" ").chars().take(max_chars).collect::<String>().trim_end().into()
}
