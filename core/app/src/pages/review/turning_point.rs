//! The position where the game turned, in which the player looks for the better move.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Colour, Game, Illegal, Point, Threat};

use super::coach;
use super::judge::{Remark, Review, Verdict};
use crate::game::followed_by;
use crate::runtime::AnalysisRequest;
use crate::stores::ladder::Depth;
use crate::widgets::Reason;
use crate::widgets::threats::{self, Row};

const NODES: u64 = 400_000;
/// A move that gives away no more of the lead than this is as good as the best.
const TOLERANCE: i8 = 15;

#[derive(Clone, Debug)]
pub(super) struct TurningPoint {
    /// The position before the move.
    pub(super) game: Game,
    pub(super) played: Point,
    pub(super) answer: Point,
    /// What the answer leads to.
    outlook: Outlook,
    pub(super) oversight: Oversight,
    /// The lines that were overlooked.
    pub(super) lines: Vec<Row>,
    pub(super) stage: Stage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Oversight {
    Four,
    OpenThree,
    Fork,
    /// A four whose only block is forbidden.
    Trap,
    /// The move itself was forbidden.
    Foul,
    /// A forced win of the opponent's that starts some other way.
    Attack,
    Win,
    BetterMove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Asking,
    Judging(Point),
    Wrong(Point),
    /// The move was a four, after which the question stands.
    PutOff(Point),
    Found(Point),
    Shown,
}

impl Oversight {
    /// Whether it can be seen on the board, so that no second look will withdraw it.
    pub(super) fn is_plain(self) -> bool {
        matches!(self, Self::Four | Self::OpenThree | Self::Fork | Self::Trap | Self::Foul)
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Four => "four",
            Self::OpenThree => "three",
            Self::Fork => "fork",
            Self::Trap => "trap",
            Self::Foul => "foul",
            Self::Attack => "attack",
            Self::Win => "win",
            Self::BetterMove => "better",
        }
    }
}

impl TurningPoint {
    /// The one at the stone that follows `index` others.
    pub(super) fn new(review: &Review, index: usize, remark: &Remark) -> Option<Self> {
        let (game, better) = (review.position(index), remark.better.as_ref()?);
        let (oversight, lines) = overlooked(review, index, remark)?;
        let played = review.game().stones().nth(index)?;
        Some(Self {
            game,
            played,
            answer: better.best,
            outlook: better.outlook,
            oversight,
            lines,
            stage: Stage::Asking,
        })
    }

    pub(super) fn takes_move(&self) -> bool {
        matches!(self.stage, Stage::Asking | Stage::Wrong(_) | Stage::PutOff(_))
    }

    pub(super) fn is_answered(&self) -> bool {
        matches!(self.stage, Stage::Found(_) | Stage::Shown)
    }

    pub(super) fn shown(&self) -> Game {
        match self.stage {
            Stage::Judging(point) | Stage::Found(point) => followed_by(&self.game, &[point]),
            _ => self.game.clone(),
        }
    }

    pub(super) fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let mut after = self.game.clone();
        after.play(Action::Place(point))?;
        self.stage = match after.outcome() {
            _ if point == self.answer || after.winning_colour().is_some() => Stage::Found(point),
            None if point != self.played => Stage::Judging(point),
            _ => Stage::Wrong(point),
        };
        Ok(())
    }

    pub(super) fn request(&self) -> Option<AnalysisRequest> {
        matches!(self.stage, Stage::Judging(_)).then(|| AnalysisRequest::new(&self.shown(), NODES))
    }

    /// Takes the answer to [`request`](Self::request): the opponent's best reply.
    pub(super) fn apply(&mut self, reply: &Analysis, depth: Depth) {
        let Stage::Judging(point) = self.stage else { return };
        let (colour, outlook) = (self.game.to_move(), reply.outlook.for_last_mover());
        let is_loss_in_sight = outlook.is_loss()
            && (self.oversight == Oversight::Attack && !self.outlook.is_loss()
                || depth.sees(coach::length(&self.shown(), colour.other(), &reply.line())));
        self.stage = match self.oversight {
            _ if outlook.is_win() => Stage::Found(point),
            Oversight::Win => Stage::Wrong(point),
            Oversight::BetterMove if outlook.lead() < self.outlook.lead() - TOLERANCE => {
                Stage::Wrong(point)
            }
            Oversight::BetterMove => Stage::Found(point),
            _ if is_loss_in_sight => Stage::Wrong(point),
            _ if coach::is_idle_four(&self.game, point) => Stage::PutOff(point),
            _ => Stage::Found(point),
        };
    }
}

/// What a fault overlooked, and the lines that show it.
fn overlooked(review: &Review, index: usize, remark: &Remark) -> Option<(Oversight, Vec<Row>)> {
    let (game, better) = (review.position(index), remark.better.as_ref()?);
    let (board, colour) = (game.board(), game.to_move());
    let own_clues = || Reason::of(board, better.best, colour).clues(board, better.best, colour);
    if let Some((point, _)) = review.position(index + 1).foul() {
        return Some((Oversight::Foul, Reason::lines(&game, point)));
    }
    let refutation =
        review.best_line(index + 1).first().copied().filter(|_| remark.outlook.is_loss());
    let blow = match (remark.verdict, refutation) {
        (Verdict::Good, _) => return None,
        (Verdict::MissedWin, _) => return Some((Oversight::Win, own_clues())),
        (_, None) => return Some((Oversight::BetterMove, own_clues())),
        (_, Some(blow)) => blow,
    };
    let standing = threats::rows(review.position(index + 1).board());
    let threes =
        Vec::from_iter(standing.into_iter().filter(|row| row.colour != colour && !row.is_four));
    let threat = board.threat(blow, colour.other());
    let attack = if threat == Threat::None { Reason::Builds } else { Reason::Makes(threat) };
    let lines = attack.clues(board, blow, colour.other());
    Some(match threat {
        Threat::Five => (Oversight::Four, lines),
        _ if colour == Colour::Black
            && threats::traps(review.position(index + 1).board(), blow) =>
        {
            (Oversight::Trap, lines)
        }
        _ if !threes.is_empty() => (Oversight::OpenThree, threes),
        _ if threats::is_double(threat) => (Oversight::Fork, lines),
        _ => (Oversight::Attack, lines),
    })
}
