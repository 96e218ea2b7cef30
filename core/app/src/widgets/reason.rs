//! The words for the coach's reasons.

use gomoku_coach::Reason as Why;
use gomoku_coach::threats::Row;
use gomoku_rules::{Board, Colour, Game, Point, Threat};

use crate::texts::{Text, foul_name, text};

/// The coach's reason, with its words as a method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Reason(Why);

impl Reason {
    pub(crate) fn of(board: &Board, point: Point, colour: Colour) -> Self {
        Self(Why::of(board, point, colour))
    }

    pub(crate) fn lines(game: &Game, point: Point) -> Vec<Row> {
        Why::lines(game, point)
    }

    pub(crate) fn text(self) -> Text {
        reason_text(self.0)
    }
}

pub(crate) fn reason_text(reason: Why) -> Text {
    text(match reason {
        Why::Makes(Threat::Five) => "why-five",
        Why::Makes(Threat::OpenFour) => "why-open-four",
        Why::Makes(Threat::DoubleFour) => "why-double-four",
        Why::Makes(Threat::FourThree) => "why-four-three",
        Why::Makes(Threat::ThreeThree) => "why-three-three",
        Why::Makes(Threat::Four) => "why-four",
        Why::Makes(Threat::OpenThree) => "why-open-three",
        Why::BlocksFour => "why-blocks-four",
        Why::BlocksOpenThree => "why-blocks-three",
        Why::BlocksAndThreatens => "why-blocks-and-threatens",
        Why::TakesCrossing => "why-crossing",
        Why::StopsFork(_) => "why-stops-fork",
        Why::Traps => "why-traps",
        Why::EscapesTrap => "why-escapes",
        Why::Fouls(foul) => return text("why-foul").with("foul", foul_name(foul)),
        Why::Centre => "why-centre",
        Why::BuildsTwoLines => "why-two-lines",
        Why::BuildsAndSpoils => "why-builds-and-spoils",
        Why::Builds => "why-builds",
        Why::Spoils => "why-spoils",
        Why::Makes(Threat::None) | Why::Quiet => "why-quiet",
    })
}
