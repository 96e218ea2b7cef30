//! A local game's buttons. There is one set, or one for each player when they sit face to face.

use gomoku_rules::Game;

use super::state::Question;
use crate::api::{ButtonView, FarSide, Phase, Selectable, Status};
use crate::game::{Mode, Series, Side};
use crate::messages::{Aid, Message, PlayMessage, ReviewMessage};
use crate::runtime::Ui;
use crate::stores::local_games::LocalGame;
use crate::stores::settings::UserSettings;
use crate::texts::{Refusal, text};
use crate::widgets;

pub(super) struct Controls<'a> {
    pub(super) local: &'a LocalGame,
    pub(super) playable: Result<Game, Refusal>,
    pub(super) question: Option<&'a Question>,
    pub(super) settings: &'a UserSettings,
    pub(super) ui: &'a Ui<'a>,
}

impl Controls<'_> {
    /// The buttons and the status for one side. `side` is `None` when the players don't sit face to
    /// face, and one set serves both.
    pub(super) fn for_side(&self, side: Option<Side>, mut status: Status) -> FarSide {
        let series = &self.local.series;
        let phase = widgets::phase(series);
        let is_live = phase != Phase::Over;
        let is_waiting = side.is_some_and(|side| series.to_act() == Some(side.other()));
        // With one set of buttons, Resign and Draw apply to the player whose turn it is. Against
        // the computer they always apply to the user.
        let person_to_act = series.to_act().filter(|&side| !series.is_opponent(side));
        let person = side.or(person_to_act).unwrap_or(Side::One);

        if is_waiting {
            status.detail = None;
        }
        if side.is_some() && series.winning_side() != side {
            status.celebrates = false;
        }
        let choices = match self.question {
            Some(question) if question.asked == person => self.answers(question, &mut status),
            Some(question) => {
                status.spoken = question.words.say();
                Vec::new()
            }
            None if is_waiting => Vec::new(),
            None if is_live => widgets::move_buttons(&self.playable, self.ui),
            None => self.next_steps(side),
        };

        let button = |id, message| self.button(side, id, id, message);
        let shows_threats = self.local.shows_threats(self.settings);
        let toggle_threats = if shows_threats {
            PlayMessage::HideThreats
        } else {
            PlayMessage::AskFor(Aid::Threats)
        };
        let may_hint = phase == Phase::Acting && !is_waiting;
        FarSide {
            status,
            choices,
            undo: self.undo(side),
            hint: button("hint", PlayMessage::AskFor(Aid::Hint)).enabled_if(may_hint),
            threats: Selectable::new(
                button("threats", toggle_threats).enabled_if(is_live),
                shows_threats,
            ),
            draw: button("draw", PlayMessage::OfferDraw(person)).enabled_if(is_live),
            resign: button("resign", PlayMessage::Resign(person)).enabled_if(is_live),
        }
    }

    fn button(
        &self,
        side: Option<Side>,
        id: &str,
        label: &'static str,
        message: impl Into<Message>,
    ) -> ButtonView {
        let prefix = if side == Some(Side::Two) { "far-" } else { "" };
        self.ui.labelled(&format!("{prefix}{id}"), text(label), message)
    }

    fn undo(&self, side: Option<Side>) -> ButtonView {
        let undo = self.button(side, "undo", "undo", PlayMessage::AskFor(Aid::Undo));
        match self.local.undo_keeps() {
            Err(refusal) if self.ui.feedback.pending.is_none() => {
                self.ui.explain(&undo.id, Some(refusal));
                undo.enabled_if(false)
            }
            _ => undo,
        }
    }

    /// Puts the question in place of the status, and returns Yes and No.
    fn answers(&self, question: &Question, status: &mut Status) -> Vec<ButtonView> {
        let words = &question.words;
        *status = Status::saying(words.say(), None, words.attribute("about"), None);
        let yes = words.attribute("yes").unwrap_or_default();
        let no = words.attribute("no").unwrap_or_default();
        vec![
            self.ui.named("agree", yes, PlayMessage::End(question.ending)),
            self.ui.named("play-on", no, PlayMessage::PlayOn).leading(),
        ]
    }

    /// The buttons shown after the game. Review is highlighted after a loss to the computer, and
    /// Rematch after any other result.
    fn next_steps(&self, side: Option<Side>) -> Vec<ButtonView> {
        let series = &self.local.series;
        let next = series.rematch();
        let has_lost = next.mode() == Mode::VsComputer
            && series.winning_side() == Some(Side::Two)
            && !series.is_false_start();
        let review_label = if has_lost { "see-why" } else { "review" };
        // A rematch starts from the empty board, so it is not labelled as a retry if this game
        // began from a position.
        let rematch_label = if has_lost && !series.help.from_position {
            "retry"
        } else if next.is_matched() {
            "next-game"
        } else {
            "rematch"
        };
        let new_game = PlayMessage::Draft(self.settings.options(series.options.mode()));
        let review = ReviewMessage::Open(self.local.library_game(self.ui.now).into());
        let rematch = PlayMessage::Begin(Series::new(next, series.score()).into());
        vec![
            self.button(side, "new-game", "new-game", new_game),
            ButtonView { leads: has_lost, ..self.button(side, "review", review_label, review) },
            ButtonView { leads: !has_lost, ..self.button(side, "rematch", rematch_label, rematch) },
        ]
    }
}
