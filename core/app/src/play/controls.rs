//! A local game's buttons: one set for the screen or, face to face, one for each side.

use super::commands::{Aid, PlayCommand as Command};
use super::state::{LocalGame, Question};
use crate::api::{ButtonView, FarSide, Phase, Selectable, Status};
use crate::board;
use crate::game::{Mode, Series, Side};
use crate::runtime::{Message, Request, Ui};
use crate::settings::Preferences;
use crate::texts::text;

pub(super) struct Controls<'a> {
    pub(super) local: &'a LocalGame,
    pub(super) question: Option<&'a Question>,
    /// Whose they are, if the players sit face to face.
    pub(super) side: Option<Side>,
    pub(super) ui: &'a Ui<'a>,
}

impl Controls<'_> {
    /// The buttons, with as much of the status as is for their side.
    pub(super) fn with(&self, mut status: Status) -> FarSide {
        let (ui, series) = (self.ui, &self.local.series);
        let phase = board::phase(series);
        let (is_live, is_waiting) =
            (phase != Phase::Over, self.side.is_some_and(|it| series.to_act() == Some(it.other())));
        // With one set, Resign and Draw speak for the person to act or, against the computer, for the person.
        let person = self
            .side
            .or(series.to_act().filter(|&side| !series.is_opponent(side)))
            .unwrap_or(Side::One);
        let undo = self
            .button("undo", "undo", Command::AskFor(Aid::Undo))
            .enabled_if(ui.feedback.pending.is_some() || self.local.undo_keeps().is_ok());
        ui.explain(&undo.id, self.local.undo_keeps().err().filter(|_| !undo.enabled));
        status.detail.take_if(|_| is_waiting);
        status.celebrates &= self.side.is_none_or(|side| series.winning_side() == Some(side));
        let choices = match self.question {
            Some(question) if question.asked == person => self.answers(question, &mut status),
            Some(Question { message, .. }) => {
                status.spoken = message.say();
                Vec::new()
            }
            None if is_waiting => Vec::new(),
            None if is_live => {
                let moves = board::choice_buttons(ui).into_iter().chain(board::place_button(ui));
                moves.map(ButtonView::leading).collect()
            }
            None => self.next_steps(series),
        };
        let shows_threats = self.local.shows_threats(ui);
        let toggle =
            if shows_threats { Command::HideThreats } else { Command::AskFor(Aid::Threats) };
        let threats = self.button("threats", "threats", toggle).enabled_if(is_live);
        FarSide {
            status,
            choices,
            undo,
            hint: self
                .button("hint", "hint", Command::AskFor(Aid::Hint))
                .enabled_if(phase == Phase::Acting && !is_waiting),
            threats: Selectable::new(threats, shows_threats),
            draw: self.button("draw", "draw", Command::OfferDraw(person)).enabled_if(is_live),
            resign: self.button("resign", "resign", Command::Resign(person)).enabled_if(is_live),
        }
    }

    fn button(&self, id: &str, label: &'static str, command: impl Into<Message>) -> ButtonView {
        let prefix = if self.side == Some(Side::Two) { "far-" } else { "" };
        self.ui.labelled(&format!("{prefix}{id}"), text(label), command)
    }

    fn answers(
        &self,
        Question { message, ending, .. }: &Question,
        status: &mut Status,
    ) -> Vec<ButtonView> {
        *status = Status::saying(message.say(), None, message.attribute("about"), None);
        let answer = |id, key, command: Command| {
            self.ui.named(id, message.attribute(key).unwrap_or_default(), command)
        };
        vec![
            answer("agree", "yes", Command::End(*ending)),
            answer("play-on", "no", Command::PlayOn).leading(),
        ]
    }

    /// A loss to the computer leads to its lesson, and any other ending to the next game.
    fn next_steps(&self, series: &Series) -> Vec<ButtonView> {
        let ui = self.ui;
        let rematch = series.rematch();
        let has_lost = rematch.mode() == Mode::VsComputer
            && series.winning_side() == Some(Side::Two)
            && !series.is_false_start();
        let review_label = if has_lost { "see-why" } else { "review" };
        // It starts from the empty board, so it is no second try of a position.
        let rematch_label = match (has_lost && !series.help.from_position, rematch.is_matched) {
            (true, _) => "retry",
            (false, true) => "next-game",
            (false, false) => "rematch",
        };
        let review = Request::Review(self.local.library_game(ui.now));
        let rematch = Command::Begin(Series::new(rematch, series.score()));
        vec![
            self.button(
                "new-game",
                "new-game",
                Command::Draft(ui.get::<Preferences>().options(series.options.mode())),
            ),
            ButtonView { leads: has_lost, ..self.button("review", review_label, review) },
            ButtonView { leads: !has_lost, ..self.button("rematch", rematch_label, rematch) },
        ]
    }
}
