//! Judges each move of a game against the best of the others.
//!
//! Each position is searched without the move that was played. That move's own value comes
//! back from the positions after it, so the review sees at least as far as the game went. All the
//! searches share one transposition table.

use gomoku_engine::{Analysis, Outlook};
use gomoku_rules::{Action, Game, Outcome, Player, Point, Turn};

use crate::runtime::{AnalysisRequest, Look};

/// Every position gets the first estimate. The others go where a mistake is in doubt.
const ESTIMATE_NODES: [u64; 3] = [40_000, 120_000, 400_000];
/// For the searches that look only for a forced result.
const PROOF_NODES: [u64; 2] = [100_000, 300_000];
/// A smaller lead than this is not worth one of those.
const FAVOURED: i8 = 20;
/// Beside a move that is proved to win, only a quicker win is of interest.
const GLANCE_NODES: u64 = 10_000;
/// The looks end at this many nodes for each move. A short game gets a longer one's allowance.
const NODES_A_MOVE: u64 = 135_000;
const LEAST_MOVES: usize = 30;
/// A move this near to being a mistake, or to being none, is in doubt.
const DOUBT: i32 = 12;
/// The lead that a move must give away to be a mistake.
const MISTAKE: i32 = 35;
/// A lead that may hide a forced win.
const PROMISING: i8 = 35;
/// A lead that often does, so a move that keeps it is not said to have missed one.
const OVERWHELMING: i8 = 70;
/// The first looks' share of the progress, in percent.
const FIRST_SHARE: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Good,
    Mistake,
    MissedWin,
    Losing,
}

/// What the review says of one move.
#[derive(Clone, Debug)]
pub(crate) struct Remark {
    pub(crate) verdict: Verdict,
    /// For the player who made it.
    pub(crate) outlook: Outlook,
    /// Another move, if one was better.
    pub(crate) better: Option<Analysis>,
}

#[derive(Clone, Debug)]
pub(crate) struct Review {
    game: Game,
    /// The position before each stone, and the last.
    steps: Vec<Step>,
    /// The searches so far, in order.
    looks: Vec<Look>,
    nodes: u64,
}

/// A kind of search, and how many of that kind its position has had.
#[derive(Clone, Copy)]
enum Pass {
    Estimate(usize),
    Proof(usize),
}

#[derive(Clone, Debug)]
struct Step {
    /// How many of the game's actions lead here.
    actions: usize,
    played: Option<Point>,
    /// Whether there is another move to weigh. In a Swap layout none is better or worse.
    has_choice: bool,
    is_layout: bool,
    estimates: usize,
    proofs: usize,
    other: Option<Analysis>,
}

impl Verdict {
    /// The name in JSON and in messages.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Good => "good",
            Self::Mistake => "mistake",
            Self::MissedWin => "missed-win",
            Self::Losing => "losing",
        }
    }
}

impl Review {
    pub(crate) fn new(game: &Game) -> Self {
        let (mut steps, mut so_far) = (Vec::new(), game.clone());
        so_far.rewind(0);
        for &(_, action) in game.history() {
            match action {
                Action::Place(point) => steps.push(Step::new(&so_far, Some(point))),
                Action::Choose(_) => {}
                Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => break,
            }
            so_far.play_recorded(action).expect("the start of a legal game is legal");
        }
        steps.push(Step::new(&so_far, None));
        Self { game: game.clone(), steps, looks: Vec::new(), nodes: 0 }
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn stones(&self) -> usize {
        self.steps.len() - 1
    }

    /// The game as it stood with this many stones.
    pub(crate) fn position(&self, stones: usize) -> Game {
        let mut game = self.game.clone();
        game.rewind(self.steps[stones].actions);
        game
    }

    /// The searches so far and the next, unless the review is complete.
    pub(crate) fn request(&self) -> Option<Vec<Look>> {
        Some([&self.looks[..], &[self.next_look()?.1]].concat())
    }

    /// Takes the answer to [`request`](Self::request).
    pub(crate) fn apply(&mut self, analysis: Analysis) {
        let Some((index, look)) = self.next_look() else { return };
        self.looks.push(look);
        self.nodes += analysis.nodes;
        self.steps[index].learn(look, analysis);
    }

    /// In percent, unless the review is complete.
    pub(crate) fn progress(&self) -> Option<u8> {
        self.next_look()?;
        let (all, left) = (
            self.steps.len() as u64,
            self.steps.iter().filter(|step| step.is_unseen()).count() as u64,
        );
        let second_looks =
            if left == 0 { (100 - FIRST_SHARE) * self.nodes / self.allowance() } else { 0 };
        Some((FIRST_SHARE * (all - left) / all + second_looks) as u8)
    }

    /// For the player to move in each position, as far as it is known.
    pub(crate) fn outlooks(&self) -> Vec<Option<Outlook>> {
        let mut outlooks = vec![None; self.steps.len()];
        // A game that ended with no five, no foul and no search is level.
        let mut played =
            (!self.steps[self.stones()].has_choice).then(|| match self.game.outcome() {
                Some(Outcome::Five { .. }) => Outlook::Loses { moves: 0 },
                _ if self.game.foul().is_some() => Outlook::Wins { moves: 0 },
                _ => Outlook::Open { lead: 0 },
            });
        for (index, step) in
            self.steps.iter().enumerate().rev().take_while(|(_, step)| !step.is_unseen())
        {
            if step.is_layout {
                // The other stones that could have been placed are unsearched, so nothing is proved.
                played = played.map(|outlook| Outlook::Open { lead: outlook.lead() });
            }
            outlooks[index] = played.max(step.other.as_ref().map(|other| other.outlook));
            played = outlooks[index].map(Outlook::for_last_mover);
        }
        outlooks
    }

    /// For each stone, as far as it is known.
    pub(crate) fn remarks(&self) -> Vec<Option<Remark>> {
        let outlooks = self.outlooks();
        let remark = |index: usize| {
            let outlook = outlooks[index].and(outlooks[index + 1])?.for_last_mover();
            let better = self.steps[index].other.as_ref().filter(|other| other.outlook > outlook);
            let verdict = match better.map(|better| better.outlook) {
                Some(other) if other.is_win() && outlook.lead() < OVERWHELMING => {
                    Verdict::MissedWin
                }
                Some(other) if outlook.is_loss() && !other.is_loss() => Verdict::Losing,
                Some(other) if is_mistake(outlook.lead(), other.lead()) => Verdict::Mistake,
                _ => Verdict::Good,
            };
            Some(Remark { verdict, outlook, better: better.cloned() })
        };
        (0..self.stones()).map(remark).collect()
    }

    /// The best play that is known from the position with this many stones: the game's own moves, as
    /// far as none better was found.
    pub(crate) fn best_line(&self, stones: usize) -> Vec<Point> {
        let (outlooks, mut line) = (self.outlooks(), Vec::new());
        for (step, outlook) in self.steps.iter().zip(outlooks).skip(stones) {
            match step.other.as_ref().filter(|other| Some(other.outlook) == outlook) {
                Some(other) => return [line, other.line()].concat(),
                None => line.extend(step.played),
            }
        }
        line
    }

    fn allowance(&self) -> u64 {
        NODES_A_MOVE * self.stones().max(LEAST_MOVES) as u64
    }

    /// The position to search next. The end of the game comes first.
    fn next_look(&self) -> Option<(usize, Look)> {
        if let Some(index) = self.steps.iter().rposition(Step::is_unseen) {
            let step = &self.steps[index];
            let has_won =
                step.played.is_some() && self.outlooks()[index + 1].is_some_and(Outlook::is_loss);
            let nodes = if has_won { GLANCE_NODES } else { ESTIMATE_NODES[0] };
            return Some((index, Look { actions: step.actions, nodes, proves_win: None }));
        }
        let (remarks, outlooks) = (self.remarks(), self.outlooks());
        let judged = |verdict| {
            let remarks = remarks.iter().enumerate().rev();
            remarks
                .filter(move |(_, remark)| remark.as_ref().is_some_and(|it| it.verdict == verdict))
                .map(|(index, _)| index)
        };
        let is_open =
            |&index: &usize| matches!(outlooks.get(index), Some(Some(Outlook::Open { .. })));
        let may_be_won = |&index: &usize| {
            outlooks[index].is_some_and(|outlook| outlook.lead() >= PROMISING)
                && self.steps[index].open_lead() > Some(0)
        };
        // A missed win may not be one, if every reply loses after all.
        let kept_wins =
            judged(Verdict::MissedWin).map(|index| index + 1).filter(is_open).flat_map(|reply| {
                let is_only_reply =
                    self.steps[reply].other.as_ref().is_none_or(|other| other.outlook.is_loss());
                [reply].into_iter().chain(is_only_reply.then_some(reply + 1))
            });
        // Nothing comes back to the last positions from later ones, so they are the least certain.
        let last_two = (0..self.steps.len()).rev().take(2).filter(is_open);
        let unproved = Vec::from_iter(last_two.chain(kept_wins).chain(judged(Verdict::Losing)));
        let promising =
            Vec::from_iter((0..self.steps.len()).rev().filter(is_open).filter(may_be_won));
        let close = self.close_calls(&remarks, &outlooks);
        let order = [
            (&unproved, Pass::Proof(0)),
            (&promising, Pass::Proof(0)),
            (&close, Pass::Estimate(1)),
            (&unproved, Pass::Proof(1)),
            (&promising, Pass::Proof(1)),
            (&close, Pass::Estimate(2)),
        ];
        let mut looks = order.into_iter().flat_map(|(indexes, pass)| {
            indexes
                .iter()
                .filter_map(move |&index| Some((index, self.steps.get(index)?.look(pass)?)))
        });
        looks.find(|(_, look)| self.nodes + look.nodes <= self.allowance())
    }

    /// The searches that decide whether a move is a mistake, where that is close. The closest first.
    fn close_calls(&self, remarks: &[Option<Remark>], outlooks: &[Option<Outlook>]) -> Vec<usize> {
        let other = |index: usize| self.steps[index].other.as_ref().map(|other| other.outlook);
        let searches = |(index, remark): (usize, &Option<Remark>)| {
            let (lead, best) = (remark.as_ref()?.outlook.lead(), other(index)?.lead());
            let hopeless = 2 * (i32::from(-OVERWHELMING) - i32::from(best));
            let margin =
                Some(excess(lead, best).abs().max(hopeless)).filter(|&margin| margin <= DOUBT)?;
            // The move's own value comes from there.
            let source = (index + 1..self.steps.len())
                .find(|&later| other(later).is_some() && other(later) == outlooks[later]);
            Some([Some(index), source].into_iter().flatten().map(move |index| (margin, index)))
        };
        let mut calls = Vec::from_iter(remarks.iter().enumerate().filter_map(searches).flatten());
        calls.sort_unstable();
        calls.into_iter().map(|(_, index)| index).collect()
    }
}

/// How much more a move gives away than makes a mistake. The scale flattens towards a loss, so there
/// it is enough to give away half of what was left.
fn excess(lead: i8, best_lead: i8) -> i32 {
    i32::from(best_lead) - i32::from(lead) - MISTAKE.min(i32::midpoint(100, best_lead.into()))
}

fn is_mistake(lead: i8, best_lead: i8) -> bool {
    best_lead > -OVERWHELMING && excess(lead, best_lead) >= 0
}

impl Step {
    fn new(game: &Game, played: Option<Point>) -> Self {
        let is_layout = played.is_some() && game.colour_of(Player::First).is_none();
        let has_choice = match (game.turn(), played) {
            (None, _) => false,
            (Some(Turn::Place { colour, .. }), Some(point)) => {
                let request = AnalysisRequest { excluded: played, ..AnalysisRequest::new(game, 0) };
                !is_layout && !game.board().wins_at(point, colour) && !request.points().is_empty()
            }
            (Some(_), _) => true,
        };
        Self {
            actions: game.history().len(),
            played,
            has_choice,
            is_layout,
            estimates: 0,
            proofs: 0,
            other: None,
        }
    }

    fn is_unseen(&self) -> bool {
        self.has_choice && self.estimates == 0
    }

    /// What the best of the other moves is worth, unless that is proved.
    fn open_lead(&self) -> Option<i8> {
        if let Outlook::Open { lead } = self.other.as_ref()?.outlook { Some(lead) } else { None }
    }

    /// That search, if it is the next of its kind and could change anything.
    fn look(&self, pass: Pass) -> Option<Look> {
        let lead = self.open_lead()?;
        let (nodes, proves_win) = match pass {
            Pass::Estimate(done) if done == self.estimates => (ESTIMATE_NODES[done], None),
            Pass::Proof(done) if done == self.proofs && lead.abs() >= FAVOURED => {
                (PROOF_NODES[done], Some(lead > 0))
            }
            _ => return None,
        };
        Some(Look { actions: self.actions, nodes, proves_win })
    }

    /// A search for a proof that finds none can only show the favourite's lead to be greater.
    fn learn(&mut self, look: Look, analysis: Analysis) {
        *if look.proves_win.is_some() { &mut self.proofs } else { &mut self.estimates } += 1;
        let is_news = match (look.proves_win, analysis.outlook) {
            (Some(true), Outlook::Open { lead }) => Some(lead) > self.open_lead(),
            (Some(false), Outlook::Open { lead }) => Some(lead) < self.open_lead(),
            _ => true,
        };
        if is_news {
            self.other = Some(analysis);
        }
    }
}
