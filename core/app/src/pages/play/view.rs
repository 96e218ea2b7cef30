use gomoku_coach::fouls::FalseFork;
use gomoku_coach::{Reason, threats};
use gomoku_rules::Game;

use super::controls::Controls;
use super::hint::Hint;
use super::state::PlayPage;
use crate::api::{BoardView, GameView, OptionsView, Phase, ScoreView, Screen, Status};
use crate::game::{Mode, Options, Score, Series, Side, rung_name};
use crate::messages::{Message, PlayMessage};
use crate::page::Page;
use crate::runtime::Ui;
use crate::stores::ladder::Ladder;
use crate::stores::local_games::{LocalGame, LocalGames};
use crate::stores::settings::UserSettings;
use crate::texts::{signed, text};
use crate::widgets::{self, Overlay, fouls};

impl PlayPage {
    pub(crate) fn view(
        &self,
        games: &LocalGames,
        settings: &UserSettings,
        ladder: &Ladder,
        ui: &Ui,
    ) -> Screen {
        if let Some(draft) = self.draft {
            return Screen::Options { options: options_view(draft, ladder, ui) };
        }
        let Some(local) = self.game(games) else { return Screen::Loading };
        let controls = Controls {
            local,
            playable: self.playable_game(games),
            question: self.question.as_ref(),
            settings,
            ui,
        };
        Screen::Game { game: self.game_view(local, &controls, ladder, ui) }
    }

    fn game_view(
        &self,
        local: &LocalGame,
        controls: &Controls,
        ladder: &Ladder,
        ui: &Ui,
    ) -> GameView {
        let series = &local.series;
        let Series { game, options, .. } = series;
        let phase = widgets::phase(series);
        let shows_threats = phase != Phase::Over && local.shows_threats(controls.settings);

        let false_fork = self.false_fork(game, shows_threats);
        let overlay = Overlay {
            takes_stone: phase == Phase::Acting,
            shows_threats,
            suggested: self.hint.point(),
            lines: match self.hint {
                Hint::Play { point, .. } => Reason::lines(game, point),
                _ => false_fork.iter().map(|fork| fork.three).collect(),
            },
            ..Overlay::default()
        };

        let hint = self.hint.words(ladder.depth(*options));
        let mut status = Status::of(series, &ui.feedback, hint, six_warning(game, ui));
        status.add_detail(
            false_fork.map(|fork| fouls::false_fork_text(fork, "fork-is-allowed").say()),
        );
        // The first move will make it so, and until then turning them off costs nothing.
        let will_be_unrated = shows_threats && series.is_unaided();
        if will_be_unrated && status.notice.is_none() {
            status.add_notice(Some(text("threats-unrate").say()));
        }
        report_rating(series, ladder, &mut status);

        let mut far = None;
        let mut near_side = None;
        if options.is_face_to_face {
            far = Some(controls.for_side(Some(Side::Two), status.clone()));
            near_side = Some(Side::One);
        }
        let near = controls.for_side(near_side, status);
        GameView {
            title: title(series),
            subtitle: options.summary(series.help.is_any() || will_be_unrated),
            phase,
            seats: widgets::seats(series),
            score: ScoreView::of(series),
            status: near.status,
            board: BoardView::of(game, overlay, ui),
            choices: near.choices,
            undo: Some(near.undo),
            hint: Some(near.hint),
            threats: Some(near.threats),
            draw: (options.mode() == Mode::SameScreen).then_some(near.draw),
            resign: Some(near.resign),
            settings: ui.button("settings", Message::Open(Page::Settings)),
            far,
        }
    }

    /// A point that looks like a Renju foul and is none, where a hint or Threats draws the eye to it.
    fn false_fork(&self, game: &Game, shows_threats: bool) -> Option<FalseFork> {
        match self.hint {
            Hint::Play { point, .. } => FalseFork::at(game.board(), point),
            _ if shows_threats => FalseFork::all(game.board()).next(),
            _ => None,
        }
    }
}

fn title(series: &Series) -> String {
    let mut title = match series.options.rung() {
        Some(rung) => text("title-vs-computer").with("level", rung_name(rung)),
        None => text(series.options.mode().name()),
    };
    if series.options.is_face_to_face && series.score() != Score::default() {
        title = text("two-facts").with("first", title).with("second", ScoreView::of(series).wins);
    }
    title.say()
}

/// Warns that the stone which awaits its second tap would make six, and so not win.
fn six_warning(game: &Game, ui: &Ui) -> Option<String> {
    let point = ui.feedback.pending?;
    threats::makes_six(game.board(), point, game.to_move()).then(|| text("would-make-six").say())
}

/// Says what a finished game against the computer did to the rating, and where a win leads.
fn report_rating(series: &Series, ladder: &Ladder, status: &mut Status) {
    let Some(rung) = series.options.rung() else { return };
    if series.game.outcome().is_none() {
        return;
    }
    if !series.is_rated() {
        status.add_detail(Some(text("rating-unchanged").say()));
        return;
    }
    if let Some(game) = ladder.history.last() {
        let change =
            text("rating-changed").with("rating", game.rating).with("change", signed(game.change));
        status.add_detail(Some(change.say()));
    }
    if series.winning_side() != Some(Side::One) {
        return;
    }
    if let Some(next) = ladder.seat(series.rematch()).rung()
        && next > rung
    {
        status.add_notice(Some(text("step-up").with("level", rung_name(next)).say()));
    } else if let Some(above) = rung.above() {
        status.add_detail(Some(text("step-ahead").with("level", rung_name(above)).say()));
    } else {
        status.add_notice(Some(text("step-top").say()));
    }
}

fn options_view(draft: Options, ladder: &Ladder, ui: &Ui) -> OptionsView {
    let start = ui.button("start", PlayMessage::Start(draft));
    let rung = ladder.seat(draft).rung();
    let mut view =
        widgets::options_page(draft, rung, |changed| PlayMessage::Draft(changed).into(), start, ui);
    if draft.mode() == Mode::SameScreen {
        for side in Side::ALL {
            let id = format!("name-{}", side.number());
            let label = draft.unnamed().about("name", side);
            let button = ui.labelled(&id, label, PlayMessage::AskForName(side));
            view.entries.push(widgets::name_entry(button, draft.names[side as usize]));
        }
    }
    view
}
