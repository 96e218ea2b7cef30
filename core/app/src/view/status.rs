use gomoku_engine::Outlook;
use gomoku_rules::{Action, Choice, Colour, Illegal, Outcome, Player, Point, Restriction, Turn};

use super::board;
use crate::coach::{self, Hint, threats};
use crate::moment::Moment;
use crate::options::Mode;
use crate::refusal::Refusal;
use crate::table::{Help, Table};
use crate::texts::text;

/// How the game stands, in words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[cfg_attr(feature = "web", derive(serde::Serialize, ts_rs::TS))]
#[non_exhaustive]
pub struct Status {
    /// Whose turn it is and which colour they have, or the result.
    pub headline: String,
    /// The stone to show beside the headline: the next to be placed, or the winner's.
    pub stone: Option<Colour>,
    /// What to do next, or why the game ended.
    pub detail: Option<String>,
    /// Why an action was refused, or why six did not win. It deserves attention.
    pub notice: Option<String>,
    /// The last action, such as "Computer played h8, White."
    pub happened: Option<String>,
    /// All of it, for a screen reader to say whenever it changes.
    pub spoken: String,
}

impl Status {
    pub(crate) fn of(table: &Table, moment: Moment) -> Self {
        let game = table.game();
        let headline = headline(table);
        let happened = match game.history().last() {
            _ if moment.undone => Some(text("did-undo").say()),
            last => account(table, last.copied()),
        };
        let choice = account(table, recent_choice(table));
        let hint = hint(moment.hint);
        let next = hint
            .clone()
            .or_else(|| sentences([reason(table), help(table)]))
            .or_else(|| step(table));
        let overline = (board::fresh_overlines(game).first())
            .map(|run| text("overline").with("stones", run.stones()).say());
        let refusal = moment.refusal.map(Refusal::sentence);
        let confirm = moment.pending.map(ask_to_confirm);
        let six = (moment.pending.filter(|_| table.mode() != Mode::Online))
            .filter(|&point| threats::makes_six(game.board(), point, coach::to_move(game)))
            .map(|_| text("would-make-six").say());

        let spoken =
            refusal.clone().or(sentences([six.clone(), confirm.clone()])).or(hint).or_else(|| {
                let choice = choice.clone().filter(|_| choice != happened && !moment.undone);
                let headline = Some(sentence(&headline));
                sentences([choice, happened.clone(), headline, overline.clone().or(next.clone())])
            });
        let detail = match moment.refusal {
            // The refusal has just said what the opening asks for.
            Some(Refusal::Illegal(Illegal::NotOnCentre(_) | Illegal::InsideSquare(_))) => None,
            _ => sentences([choice, next]),
        };
        Self {
            headline,
            stone: match game.turn() {
                Some(Turn::Place { colour, .. }) => Some(colour),
                Some(Turn::Choose { .. }) | None => game.winning_colour(),
            },
            detail: confirm.or(detail),
            notice: refusal.or(six).or(overline),
            happened,
            spoken: spoken.unwrap_or_default(),
        }
    }

    pub(super) fn saying(
        headline: String,
        stone: Option<Colour>,
        detail: Option<String>,
        notice: Option<String>,
    ) -> Self {
        let words = [Some(sentence(&headline)), detail.clone()];
        let spoken = notice.clone().or(sentences(words)).unwrap_or_default();
        Self { headline, stone, detail, notice, happened: None, spoken }
    }

    /// Has a screen reader start with what others see beside the status.
    pub(super) fn introduce(&mut self, words: &str) {
        let spoken = std::mem::take(&mut self.spoken);
        self.spoken = sentences([Some(sentence(words)), Some(spoken)]).unwrap_or_default();
    }

    pub(super) fn add_notice(&mut self, notice: Option<String>) {
        let spoken = Some(std::mem::take(&mut self.spoken));
        self.spoken = sentences([spoken, notice.clone()]).unwrap_or_default();
        self.notice = sentences([self.notice.take(), notice]);
    }

    /// Puts a refusal, or a call for a second tap, before all else.
    pub(super) fn interrupt(&mut self, moment: Moment) {
        if let Some(notice) =
            moment.refusal.map(Refusal::sentence).or(moment.pending.map(ask_to_confirm))
        {
            (self.spoken, self.notice) = (notice.clone(), Some(notice));
        }
    }
}

fn ask_to_confirm(point: Point) -> String {
    text("step-confirm").point("point", point).say()
}

fn hint(hint: Hint) -> Option<String> {
    match hint {
        Hint::Unasked => None,
        Hint::Asked => Some(text("hint-coming").say()),
        Hint::Take(colour) => Some(text("hint-take").colour(Some(colour)).say()),
        Hint::Play { point, reason, outlook } => sentences([
            Some(text("hint-play").point("point", point).say()),
            Some(text(reason.key()).say()),
            match outlook {
                Outlook::Wins { moves: moves @ 3.. } => {
                    Some(text("hint-wins").with("moves", moves).say())
                }
                Outlook::Loses { .. } => Some(text("hint-loses").say()),
                _ => None,
            },
        ]),
    }
}

/// The help that a finished game was played with.
fn help(table: &Table) -> Option<String> {
    table.game().outcome()?;
    let key = match table.help {
        Help { hints: true, undo: true } => "used-both",
        Help { hints: true, undo: false } => "used-hints",
        Help { hints: false, undo: true } => "used-undo",
        Help { hints: false, undo: false } => return None,
    };
    Some(text(key).say())
}

fn sentence(words: &str) -> String {
    if words.ends_with('…') { words.into() } else { text("sentence").with("words", words).say() }
}

/// The points as a list.
pub(super) fn names(points: &[Point]) -> String {
    let join = |first, second| text("two-items").with("first", first).with("second", second).say();
    points.iter().map(Point::to_string).reduce(join).unwrap_or_default()
}

pub(super) fn sentences(parts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let join =
        |first, second| text("two-sentences").with("first", first).with("second", second).say();
    parts.into_iter().flatten().reduce(join)
}

pub(super) fn headline(table: &Table) -> String {
    let (game, mode) = (table.game(), table.mode());
    if let Some(turn) = game.turn() {
        let colour = game.colour_of(turn.player());
        let key = if colour.is_some() { "turn-as" } else { "turn" };
        return text(key).side(mode, table.side(turn.player())).colour(colour).say();
    }
    match (game.outcome().and_then(Outcome::winner), game.winning_colour()) {
        (None, _) => text("result-draw"),
        (_, Some(colour)) if mode == Mode::SameScreen => text("result-colour").colour(Some(colour)),
        (Some(winner), _) => text("result-player").side(mode, table.side(winner)),
    }
    .say()
}

fn reason(table: &Table) -> Option<String> {
    let about = |key, player: Player| text(key).side(table.mode(), table.side(player));
    let message = match table.game().outcome()? {
        Outcome::Five { winner } => {
            let run = *board::winning_runs(table.game()).first()?;
            let message = about("reason-five", winner).with("stones", run.stones());
            message.point("from", run.from).point("to", run.to)
        }
        Outcome::Resignation { winner } => about("reason-resigned", winner.other()),
        Outcome::OutOfTime { winner } => about("reason-out-of-time", winner.other()),
        Outcome::Draw => text("reason-full"),
        Outcome::AgreedDraw => text("reason-agreed"),
    };
    Some(message.say())
}

/// What the opening asks for now.
fn step(table: &Table) -> Option<String> {
    let game = table.game();
    let (turn, stones) = (game.turn()?, game.board().stone_count());
    let message = match (turn, game.restriction()) {
        (_, Some(Restriction::On(centre))) => text("step-centre").point("point", centre),
        (_, Some(Restriction::Outside(square))) => {
            text("step-outside").point("from", square.from).point("to", square.to)
        }
        (Turn::Choose { choices, .. }, _) if choices.contains(&Choice::AddTwo) => {
            text("step-choose-or-add")
        }
        (Turn::Choose { .. }, _) => text("step-choose"),
        (Turn::Place { player, colour }, _) if game.colour_of(player).is_none() => {
            let (number, of) = if stones < 3 { (stones + 1, 3) } else { (stones - 2, 2) };
            let message = text("step-lay-out").colour(Some(colour));
            message.with("number", number).with("of", of)
        }
        _ if stones < 2 && !table.opponent_to_act() => {
            text("step-first-stone").with("rule", game.settings().rule().name())
        }
        _ => return None,
    };
    Some(message.side(table.mode(), table.side(turn.player())).say())
}

fn account(table: &Table, entry: Option<(Player, Action)>) -> Option<String> {
    let (player, action) = entry?;
    let message = match action {
        Action::Place(point) => {
            text("did-place").point("point", point).colour(table.game().board().stone(point))
        }
        Action::Choose(Choice::Take(colour)) => text("did-take").colour(Some(colour)),
        Action::Choose(Choice::AddTwo) => text("did-add"),
        Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => return None,
    };
    Some(message.side(table.mode(), table.side(player)).say())
}

/// The board does not show a choice, so it is told until the other side has had its turn.
fn recent_choice(table: &Table) -> Option<(Player, Action)> {
    table.to_act()?;
    let history = table.game().history();
    let &(last, _) = history.last()?;
    let last_turn = history.iter().rev().take_while(|&&(player, _)| player == last);
    last_turn.copied().find(|(_, action)| matches!(action, Action::Choose(_)))
}
