use gomoku_records::Format;
use gomoku_rules::Point;

use crate::game::LibraryGame;

#[derive(Clone, Debug)]
pub(crate) enum ReviewMessage {
    Open(Box<LibraryGame>),
    /// Goes forward or back by this many moves.
    Step(isize),
    /// Goes to the position with this many stones.
    GoTo(usize),
    ShowAnswer,
    ShowBetter,
    Analyse,
    /// Opens the analysis board on the game's current position, with a stone added at this point.
    AnalyseLine(Point),
    LeaveLine,
    ToggleAnalysis,
    /// Shows every bad move, including those that only a long forced win can prove bad.
    Deepen,
    OpenShare,
    /// Shares the game. If the format can't record the game's result, it asks first.
    AskToShare(Format),
    Share(Format),
    SharePicture,
}
