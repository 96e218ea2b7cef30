//! What a terminal needs beyond the session: typed moves, move files, and its own few sentences.

use gomoku_coach::{Depth, Review, Verdict};
use gomoku_engine::{Outlook, Report};
use gomoku_records::{Fault, Note, Record};

pub use gomoku_records::{Format, Overrides};
use gomoku_rules::{Action, Colour, Game, Point};

use crate::api::{ButtonView, Event, GameView, Screen};
use crate::app::App;
use crate::game::{Opponent, Options, Score, Series};
use crate::pages::review::move_status;
use crate::runtime::Thinker;
use crate::texts::{excerpt, faults, text};

/// A game read from a record.
#[derive(Clone, Debug)]
pub struct Replay {
    pub game: Game,
    pub view: GameView,
    /// What was assumed or left out, in sentences.
    pub notes: Vec<String>,
    record: Record,
}

/// Input that can't be played. It displays as a sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadMove(String);

/// The words of a typed line.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    gomoku_records::words(text)
}

/// Reads a point or a choice.
pub fn read_move(word: &str) -> Result<Action, BadMove> {
    word.parse().map_err(|_| BadMove(text("not-a-move").with("word", excerpt(word)).say()))
}

/// Reads a record in any format. An error counts moves by their stones.
///
/// ```
/// use gomoku_app::terminal::replay;
///
/// let error = replay(b"g7 h8 g7", Default::default()).unwrap_err();
/// assert_eq!(error.to_string(), "Move 3 (g7): g7 is taken.");
/// ```
pub fn replay(bytes: &[u8], overrides: Overrides) -> Result<Replay, BadMove> {
    let draft = gomoku_records::read(bytes).map_err(bad_record)?;
    let (record, notes) = draft.settle(overrides).map_err(bad_record)?;
    let game = record.game.clone();
    let options = Options { settings: game.settings(), ..Options::new(Opponent::Friend) };
    let series = Series { game: game.clone(), ..Series::new(options, Score::default()) };
    let screen = App::with_series(0, series).update(Event::Background, 0).view.screen;
    let Screen::Game { game: view } = screen else { unreachable!("it opens on its game") };
    Ok(Replay { view, game, notes: say_notes(&notes), record })
}

impl Replay {
    /// The text of a file in this format.
    pub fn write(&self, format: Format) -> String {
        if self.game == self.record.game {
            return self.record.write(format);
        }
        // The file's own text is of another game now.
        let changed = Record { game: self.game.clone(), source: None, ..self.record.clone() };
        changed.write(format)
    }
}

/// A record in another format, and the notes on it. SGF keeps a tree whole, even one with no game.
pub fn convert(
    bytes: &[u8],
    overrides: Overrides,
    format: Format,
) -> Result<(String, Vec<String>), BadMove> {
    let draft = gomoku_records::read(bytes).map_err(bad_record)?;
    let (record, mut notes) = match draft.settle(overrides) {
        Ok(settled) => settled,
        Err(fault) => {
            if format == Format::Sgf
                && draft.is_study()
                && let Some(tree) = draft.tree()
            {
                return Ok((tree.to_sgf(), say_notes(&draft.tree_notes())));
            }
            return Err(bad_record(fault));
        }
    };
    if format == Format::Sgf {
        notes.retain(|note| *note != Note::Variations);
    }
    if !record.keeps_result(format) {
        notes.push(Note::ResultLost);
    }
    Ok((record.write(format), say_notes(&notes)))
}

fn bad_record(fault: Fault) -> BadMove {
    BadMove(faults::fault(&fault).say())
}

fn say_notes(notes: &[Note]) -> Vec<String> {
    notes.iter().map(|note| faults::note(note).say()).collect()
}

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    pub played: Point,
    pub best: Point,
    /// `good`, `mistake`, `missed-win` or `losing`.
    pub verdict: &'static str,
    pub words: String,
}

/// Reviews a game as the apps do. It takes seconds, so after each search `progress` is given a
/// sentence on how far it has come.
pub fn review(game: &Game, progress: &mut dyn FnMut(&str)) -> Vec<ReviewedMove> {
    let mut review = Review::new(game);
    let thinker = Thinker::new();
    while let Some(searches) = review.request() {
        let Some(analysis) = thinker.review(game, &searches, &|_| false) else { break };
        review.apply(analysis);
        progress(&text("review-running").with("percent", review.progress().unwrap_or(100)).say());
    }

    let mut moves = Vec::new();
    for (index, (played, remark)) in game.stones().zip(review.remarks()).enumerate() {
        let remark = remark.as_ref();
        let better = remark.and_then(|remark| remark.better.as_ref());
        moves.push(ReviewedMove {
            played,
            best: better.map_or(played, |better| better.best),
            verdict: remark.map_or(Verdict::Good, |remark| remark.verdict).name(),
            words: move_status(&review, index, remark, Depth::UNLIMITED, None).spoken,
        });
    }
    moves
}

/// What can be typed.
pub fn help() -> String {
    text("terminal-help").say()
}

/// Asks for one of these buttons' ids to be typed.
pub fn ask_for(buttons: &[ButtonView]) -> String {
    let ids: Vec<&str> = buttons.iter().map(|button| button.id.as_str()).collect();
    text("terminal-choices").with("words", ids.join(" / ")).say()
}

/// Tells of a forced win for `colour`, or that none was found if the line is empty.
pub fn solution(colour: Colour, line: &[String]) -> String {
    let message = text("terminal-solution").colour(Some(colour));
    message.with("plies", line.len()).with("line", line.join(" ")).say()
}

/// The lines of an analysis for `colour`, under a heading.
pub fn analysis(colour: Colour, report: &Report) -> String {
    let heading = text("terminal-analysis").colour(Some(colour)).with("depth", report.depth);
    let mut table = heading.say();
    for line in &report.lines {
        let value = match line.outlook {
            Outlook::Wins { moves } => text("terminal-wins").with("moves", moves),
            Outlook::Loses { moves } => text("terminal-loses").with("moves", moves),
            Outlook::Open { .. } => text("terminal-chance").with("chance", line.chance),
        };
        let moves: Vec<String> = line.moves.iter().map(Point::to_string).collect();
        table += &format!("\n{:>11}  {}", value.say(), moves.join(" "));
    }
    table
}

/// Says which symbol stands for which colour.
pub fn legend(black: char, white: char) -> String {
    text("terminal-legend").with("black", black.to_string()).with("white", white.to_string()).say()
}
