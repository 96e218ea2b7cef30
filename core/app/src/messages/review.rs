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
    /// Opens the analysis board with this stone after the game's own.
    AnalyseLine(Point),
    LeaveLine,
    ToggleAnalysis,
    /// Shows every fault, however deep the win behind it.
    Deepen,
    OpenShare,
    /// Shares the game, and asks first if the format would lose the result.
    AskToShare(Format),
    Share(Format),
    SharePicture,
}
