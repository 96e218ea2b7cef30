//! The words for the coach's reasons.

use gomoku_coach::Reason;
use gomoku_rules::Threat;

use crate::texts::{Text, foul_name, text};

pub(crate) fn reason_text(reason: Reason) -> Text {
    text(match reason {
        Reason::Makes(Threat::Five) => "why-five",
        Reason::Makes(Threat::OpenFour) => "why-open-four",
        Reason::Makes(Threat::DoubleFour) => "why-double-four",
        Reason::Makes(Threat::FourThree) => "why-four-three",
        Reason::Makes(Threat::ThreeThree) => "why-three-three",
        Reason::Makes(Threat::Four) => "why-four",
        Reason::Makes(Threat::OpenThree) => "why-open-three",
        Reason::BlocksFour => "why-blocks-four",
        Reason::BlocksOpenThree => "why-blocks-three",
        Reason::BlocksAndThreatens => "why-blocks-and-threatens",
        Reason::TakesCrossing => "why-crossing",
        Reason::StopsFork(_) => "why-stops-fork",
        Reason::Traps => "why-traps",
        Reason::EscapesTrap => "why-escapes",
        Reason::Fouls(foul) => return text("why-foul").with("foul", foul_name(foul)),
        Reason::Centre => "why-centre",
        Reason::BuildsTwoLines => "why-two-lines",
        Reason::BuildsAndSpoils => "why-builds-and-spoils",
        Reason::Builds => "why-builds",
        Reason::Spoils => "why-spoils",
        Reason::Makes(Threat::None) | Reason::Quiet => "why-quiet",
    })
}
