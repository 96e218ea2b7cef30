//! What a terminal needs beyond the session: typed moves, move files, and its own few sentences.

use gomoku_engine::{Outlook, Report, Variation};
pub use gomoku_records::{Format, Overrides};
use gomoku_records::{Note, Record};
use gomoku_rules::{Action, Colour, Game, Point};

use crate::api::{ButtonView, Event, GameView, Screen};
use crate::app::App;
use crate::game::{Opponent, Options, Score, Series};
use crate::pages::review::{Review, Verdict, move_status};
use crate::runtime::Thinker;
use crate::stores::ladder::Depth;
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
    let read = gomoku_records::read(bytes).and_then(|draft| draft.settle(overrides));
    let (record, notes) = read.map_err(|fault| BadMove(faults::fault(&fault).say()))?;
    let game = record.game.clone();
    let options = Options { settings: game.settings(), ..Options::new(Opponent::Friend) };
    let series = Series { game: game.clone(), ..Series::new(options, Score::default()) };
    let screen = App::with_series(0, series).update(Event::Background, 0).view.screen;
    let Screen::Game { game: view } = screen else { unreachable!("it opens on its game") };
    let notes = notes.iter().map(|note| faults::note(note).say()).collect();
    Ok(Replay { view, game, notes, record })
}

impl Replay {
    /// The text of a file in this format.
    pub fn write(&self, format: Format) -> String {
        match self.game == self.record.game {
            true => self.record.write(format),
            false => Record { game: self.game.clone(), source: None, ..self.record.clone() }
                .write(format),
        }
    }
}

/// A record in another format, and the notes on it. SGF keeps a tree whole, even one with no game.
pub fn convert(
    bytes: &[u8],
    overrides: Overrides,
    format: Format,
) -> Result<(String, Vec<String>), BadMove> {
    let say = |notes: &[Note]| notes.iter().map(|note| faults::note(note).say()).collect();
    let converted = gomoku_records::read(bytes).and_then(|draft| {
        match (draft.settle(overrides), draft.tree()) {
            (Ok((record, mut notes)), _) => {
                notes.retain(|note| format != Format::Sgf || *note != Note::Variations);
                if !record.keeps_result(format) {
                    notes.push(Note::ResultLost);
                }
                Ok((record.write(format), say(&notes)))
            }
            (Err(_), Some(tree)) if format == Format::Sgf && draft.is_study() => {
                Ok((tree.to_sgf(), say(&draft.tree_notes())))
            }
            (Err(fault), _) => Err(fault),
        }
    });
    converted.map_err(|fault| BadMove(faults::fault(&fault).say()))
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
    while let Some(analysis) =
        review.request().and_then(|looks| thinker.look(game, &looks, &|_| false))
    {
        review.apply(analysis);
        progress(&text("review-running").with("percent", review.progress().unwrap_or(100)).say());
    }
    let moves = game.stones().zip(review.remarks()).enumerate();
    moves
        .map(|(index, (played, remark))| ReviewedMove {
            played,
            best: remark
                .as_ref()
                .and_then(|remark| remark.better.as_ref())
                .map_or(played, |better| better.best),
            verdict: remark.as_ref().map_or(Verdict::Good, |remark| remark.verdict).name(),
            words: move_status(&review, index, remark.as_ref(), Depth::UNLIMITED, None).spoken,
        })
        .collect()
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
    let row = |line: &Variation| {
        let value = match line.outlook {
            Outlook::Wins { moves } => text("terminal-wins").with("moves", moves),
            Outlook::Loses { moves } => text("terminal-loses").with("moves", moves),
            Outlook::Open { .. } => text("terminal-chance").with("chance", line.chance),
        };
        format!(
            "\n{:>11}  {}",
            value.say(),
            Vec::from_iter(line.moves.iter().map(Point::to_string)).join(" ")
        )
    };
    let heading = text("terminal-analysis").colour(Some(colour)).with("depth", report.depth).say();
    heading + &String::from_iter(report.lines.iter().map(row))
}

/// Says which symbol stands for which colour.
pub fn legend(black: char, white: char) -> String {
    text("terminal-legend").with("black", black.to_string()).with("white", white.to_string()).say()
}
