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
        let happened = if feedback.undone {
            Some(text("did-undo").say())
        } else {
            describe(series, game.history().last().copied())
        };
        let choice = describe(series, recent_choice(series));
        let next = hint.clone().or_else(|| ending(series)).or_else(|| opening_step(series));
        let overline = overline(series);
        let refusal = feedback.refusal.as_ref().map(Text::say);
        let confirm = feedback.pending.map(ask_to_confirm);

        // A screen reader says only the answer to the last input, if it has one of its own.
        let answer = refusal.clone().or(sentences([warning.clone(), confirm.clone()])).or(hint);
        let spoken = answer.or_else(|| {
            let is_choice_news = choice != happened && !feedback.undone;
            sentences([
                if is_choice_news { choice.clone() } else { None },
                happened.clone(),
                Some(sentence(&headline)),
                overline.clone().or(next.clone()),
            ])
        });
        let detail = if confirm.is_some() {
            confirm
        } else if feedback.refusal.as_ref().is_some_and(explains_opening) {
            None
        } else {
            sentences([choice, next])
        };
        Self {
            headline,
            stone: match game.turn() {
                Some(Turn::Place { colour, .. }) => Some(colour),
                Some(Turn::Choose { .. }) | None => game.winning_colour(),
            },
            detail,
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
        let refusal = feedback.refusal.as_ref().map(Text::say);
        if let Some(notice) = refusal.or(feedback.pending.map(ask_to_confirm)) {
            self.spoken.clone_from(&notice);
            self.notice = Some(notice);
        }
    }
}

/// Whether a refusal says what the opening asks for, so that the detail would only repeat it.
fn explains_opening(refusal: &Text) -> bool {
    refusal.is("refused-not-centre") || refusal.is("refused-inside")
}

/// Says why the six or more that were just made did not win.
fn overline(series: &Series) -> Option<String> {
    let run = *view::fresh_overlines(&series.game).first()?;
    Some(text("overline").with("stones", run.stones()).say())
}

/// Why a finished game ended, and what help it was played with.
fn ending(series: &Series) -> Option<String> {
    sentences([reason(series), help(series)])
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
    let game = &series.game;
    let options = series.options;
    if let Some(turn) = game.turn() {
        let colour = game.colour_of(turn.player());
        let key = if colour.is_some() { "turn-as" } else { "turn" };
        return options.about(key, options.side(turn.player())).colour(colour).say();
    }
    let Some(winner) = series.winning_side() else { return text("result-draw").say() };
    let is_nameless =
        options.mode() == Mode::SameScreen && options.names[winner as usize].is_none();
    match game.winning_colour() {
        Some(colour) if is_nameless => text("result-colour").colour(Some(colour)).say(),
        _ => options.about("result-player", winner).say(),
    }
}

fn reason(series: &Series) -> Option<String> {
    let about = |key, player: Player| series.options.about(key, series.options.side(player));
    let message = match series.game.outcome()? {
        Outcome::Five { winner } => {
            let run = *view::winning_runs(&series.game).first()?;
            let message = about("reason-five", winner).with("stones", run.stones());
            message.with("from", run.from).with("to", run.to)
        }
        Outcome::Foul { .. } => {
            let (point, foul) = series.game.foul()?;
            text("reason-foul").with("point", point).with("foul", foul_name(foul))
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
fn opening_step(series: &Series) -> Option<String> {
    let game = &series.game;
    let turn = game.turn()?;
    let stones = game.board().stone_count();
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
            // A Swap layout has three stones, and Swap2 may add two.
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

/// An entry of the game's history, as a sentence. An ending has none: the headline tells of it.
fn describe(series: &Series, entry: Option<(Player, Action)>) -> Option<String> {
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
