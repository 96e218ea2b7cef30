//! How a game stands, in words.

use gomoku_rules::{Action, Choice, Colour, Outcome, Player, Point, Restriction, Turn};

use super::view;
use crate::api::Status;
use crate::game::{Help, Mode, Series};
use crate::runtime::Feedback;
use crate::texts::{Text, foul_name, sentence, sentences, text};

impl Status {
    /// A hint takes the place of the next step. The warning is about the pending stone.
    pub(crate) fn of(
        series: &Series,
        feedback: &Feedback,
        hint: Option<String>,
        warning: Option<String>,
    ) -> Self {
        let game = &series.game;
        let headline = headline(series);
        let happened = match game.history().last() {
            _ if feedback.undone => Some(text("did-undo").say()),
            last => account(series, last.copied()),
        };
        let choice = account(series, recent_choice(series));
        let next = hint
            .clone()
            .or_else(|| sentences([reason(series), help(series)]))
            .or_else(|| step(series));
        let overline = (view::fresh_overlines(game).first())
            .map(|run| text("overline").with("stones", run.stones()).say());
        let refusal = feedback.refusal.as_ref().map(Text::say);
        let confirm = feedback.pending.map(ask_to_confirm);
        let spoken = refusal
            .clone()
            .or(sentences([warning.clone(), confirm.clone()]))
            .or(hint)
            .or_else(|| {
                let choice = choice.clone().filter(|_| choice != happened && !feedback.undone);
                let headline = Some(sentence(&headline));
                sentences([choice, happened.clone(), headline, overline.clone().or(next.clone())])
            });
        // Such a refusal has just said what the opening asks for.
        let repeats = |it: &Text| it.is("refused-not-centre") || it.is("refused-inside");
        let detail = sentences([choice, next]).filter(|_| !feedback.refusal.iter().any(repeats));
        Self {
            headline,
            stone: match game.turn() {
                Some(Turn::Place { colour, .. }) => Some(colour),
                Some(Turn::Choose { .. }) | None => game.winning_colour(),
            },
            detail: confirm.or(detail),
            notice: refusal.or(warning).or(overline),
            happened,
            spoken: spoken.unwrap_or_default(),
            celebrates: series.winning_side().is_some_and(|side| !series.is_opponent(side)),
        }
    }

    pub(crate) fn saying(
        headline: String,
        stone: Option<Colour>,
        detail: Option<String>,
        notice: Option<String>,
    ) -> Self {
        let words = [Some(sentence(&headline)), detail.clone()];
        let spoken = notice.clone().or(sentences(words)).unwrap_or_default();
        Self { headline, stone, detail, notice, happened: None, spoken, celebrates: false }
    }

    /// Has a screen reader start with what others see beside the status.
    pub(crate) fn introduce(&mut self, words: &str) {
        let spoken = std::mem::take(&mut self.spoken);
        self.spoken = sentences([Some(sentence(words)), Some(spoken)]).unwrap_or_default();
    }

    pub(crate) fn add_detail(&mut self, more: Option<String>) {
        if self.notice.is_none() {
            self.add_spoken(more.clone());
        }
        self.detail = sentences([self.detail.take(), more]);
    }

    /// Has a screen reader end with what others see on the board.
    pub(crate) fn add_spoken(&mut self, more: Option<String>) {
        self.spoken = sentences([Some(std::mem::take(&mut self.spoken)), more]).unwrap_or_default();
    }

    pub(crate) fn add_notice(&mut self, notice: Option<String>) {
        self.add_spoken(notice.clone());
        self.notice = sentences([self.notice.take(), notice]);
    }

    /// Puts a refusal, or a call for a second tap, before all else.
    pub(super) fn interrupt(&mut self, feedback: &Feedback) {
        if let Some(notice) =
            feedback.refusal.as_ref().map(Text::say).or(feedback.pending.map(ask_to_confirm))
        {
            (self.spoken, self.notice) = (notice.clone(), Some(notice));
        }
    }
}

fn ask_to_confirm(point: Point) -> String {
    text("step-confirm").with("point", point).say()
}

/// The help that a finished game was played with.
fn help(series: &Series) -> Option<String> {
    series.game.outcome()?;
    let key = match series.help {
        Help { from_position: true, .. } => "used-position",
        Help { hints: true, undo: true, .. } => "used-both",
        Help { hints: true, undo: false, .. } => "used-hints",
        Help { hints: false, undo: true, .. } => "used-undo",
        Help { hints: false, undo: false, .. } => return None,
    };
    Some(text(key).say())
}

pub(super) fn headline(series: &Series) -> String {
    let (game, options) = (&series.game, series.options);
    if let Some(turn) = game.turn() {
        let colour = game.colour_of(turn.player());
        let key = if colour.is_some() { "turn-as" } else { "turn" };
        return options.about(key, options.side(turn.player())).colour(colour).say();
    }
    match (game.outcome().and_then(Outcome::winner), game.winning_colour()) {
        (None, _) => text("result-draw"),
        (Some(winner), Some(colour))
            if options.mode() == Mode::SameScreen
                && options.names[options.side(winner) as usize].is_none() =>
        {
            text("result-colour").colour(Some(colour))
        }
        (Some(winner), _) => options.about("result-player", options.side(winner)),
    }
    .say()
}

fn reason(series: &Series) -> Option<String> {
    let about = |key, player: Player| series.options.about(key, series.options.side(player));
    if let Some((point, foul)) = series.game.foul() {
        return Some(text("reason-foul").with("point", point).with("foul", foul_name(foul)).say());
    }
    let message = match series.game.outcome()? {
        Outcome::Five { winner } => {
            let run = *view::winning_runs(&series.game).first()?;
            let message = about("reason-five", winner).with("stones", run.stones());
            message.with("from", run.from).with("to", run.to)
        }
        Outcome::Resignation { winner } => about("reason-resigned", winner.other()),
        Outcome::OutOfTime { winner } => about("reason-out-of-time", winner.other()),
        Outcome::Draw if series.game.board().is_full() => text("reason-full"),
        Outcome::Draw => text("reason-no-point"),
        Outcome::AgreedDraw => text("reason-agreed"),
    };
    Some(message.say())
}

/// What the opening asks for now.
fn step(series: &Series) -> Option<String> {
    let game = &series.game;
    let (turn, stones) = (game.turn()?, game.board().stone_count());
    let about = |key| series.options.unnamed().about(key, series.options.side(turn.player()));
    let message = match (turn, game.restriction()) {
        (_, Some(Restriction::On(centre))) => text("step-centre").with("point", centre),
        (_, Some(Restriction::Outside(square))) => {
            text("step-outside").with("from", square.from).with("to", square.to)
        }
        (Turn::Choose { choices, .. }, _) if choices.contains(&Choice::AddTwo) => {
            about("step-choose-or-add")
        }
        (Turn::Choose { .. }, _) => about("step-choose"),
        (Turn::Place { player, colour }, _) if game.colour_of(player).is_none() => {
            let (number, of) = if stones < 3 { (stones + 1, 3) } else { (stones - 2, 2) };
            let message = about("step-lay-out").colour(Some(colour));
            message.with("number", number).with("of", of)
        }
        _ if stones < 2 && !series.opponent_to_act() => {
            text("step-first-stone").with("rule", game.settings().rule().name())
        }
        _ => return None,
    };
    Some(message.say())
}

fn account(series: &Series, entry: Option<(Player, Action)>) -> Option<String> {
    let (player, action) = entry?;
    let about = |key| series.options.about(key, series.options.side(player));
    let message = match action {
        Action::Place(point) => {
            about("did-place").with("point", point).colour(series.game.board().stone(point))
        }
        Action::Choose(Choice::Take(colour)) => about("did-take").colour(Some(colour)),
        Action::Choose(Choice::AddTwo) => about("did-add"),
        Action::Resign(_) | Action::RunOut(_) | Action::AgreeDraw => return None,
    };
    Some(message.say())
}

/// The board does not show a choice, so it is told until the other side has had its turn.
fn recent_choice(series: &Series) -> Option<(Player, Action)> {
    series.to_act()?;
    let history = series.game.history();
    let &(last, _) = history.last()?;
    let last_turn = history.iter().rev().take_while(|&&(player, _)| player == last);
    last_turn.copied().find(|(_, action)| matches!(action, Action::Choose(_)))
}
