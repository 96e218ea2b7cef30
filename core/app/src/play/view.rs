use super::commands::PlayCommand as Command;
use super::hint::Hint;
use super::state::LocalGame;
use crate::api::{
    BoardView, ButtonView, GameView, ModeEntry, Phase, ScoreView, Selectable, Status,
};
use crate::board::fouls::FalseFork;
use crate::board::{self, Overlay, Reason, threats};
use crate::game::{LibraryGame, Mode, Series, Side, rung_name};
use crate::ladder::Ladder;
use crate::runtime::{Request, Ui};
use crate::settings::{Preferences, SettingsCommand};
use crate::texts::text;

pub(super) fn game(local: &LocalGame, hint: Hint, ui: &Ui) -> GameView {
    let series @ Series { game, options, .. } = &local.series;
    let (phase, pending) = (board::phase(series), ui.feedback.pending);
    let (is_live, shows_threats) = (phase != Phase::Over, ui.get::<Preferences>().shows_threats());
    let six = pending.filter(|&point| threats::makes_six(game.board(), point, game.to_move()));
    let (lines, false_fork) = match hint {
        Hint::Play { point, .. } => {
            (Reason::lines(game, point), FalseFork::at(game.board(), point))
        }
        _ => {
            let fork =
                (shows_threats && is_live).then(|| FalseFork::all(game.board()).next()).flatten();
            (Vec::from_iter(fork.as_ref().map(FalseFork::row)), fork)
        }
    };
    let overlay = Overlay {
        takes_stone: phase == Phase::Acting,
        shows_threats: shows_threats && is_live,
        suggested: hint.point(),
        lines,
        ..Overlay::default()
    };
    let undo = ui
        .button("undo", Command::Undo)
        .enabled_if(pending.is_some() || local.undo_keeps().is_ok());
    ui.explain("undo", local.undo_keeps().err().filter(|_| !undo.enabled));
    // Resign and Draw speak for the person to act or, against the computer, for the person.
    let person = series.to_act().filter(|&side| !series.is_opponent(side)).unwrap_or(Side::One);
    let moves = board::choice_buttons(ui).into_iter().chain(board::place_button(ui));
    let title = options.rung().map(|rung| text("title-vs-computer").with("level", rung_name(rung)));
    let ladder = ui.get::<Ladder>();
    let mut status = Status::of(
        series,
        &ui.feedback,
        hint.words(ladder.depth(*options)),
        six.map(|_| text("would-make-six").say()),
    );
    status.add_detail(false_fork.map(|fork| fork.words("fork-is-allowed").say()));
    ladder.report(series, &mut status);
    GameView {
        title: title.unwrap_or(text(options.mode().name())).say(),
        subtitle: options.summary(series.help.is_any()),
        phase,
        seats: board::seats(series),
        score: ScoreView::of(series),
        status,
        board: BoardView::of(game, overlay, ui),
        choices: if is_live {
            moves.map(ButtonView::leading).collect()
        } else {
            next_steps(series, ui)
        },
        undo: Some(undo),
        hint: Some(ui.button("hint", Command::Hint).enabled_if(phase == Phase::Acting)),
        threats: Some(Selectable::new(
            ui.button("threats", SettingsCommand::ToggleThreats).enabled_if(is_live),
            shows_threats,
        )),
        draw: (options.mode() == Mode::SameScreen)
            .then(|| ui.button("draw", Command::OfferDraw(person)).enabled_if(is_live)),
        resign: Some(ui.button("resign", Command::Resign(person)).enabled_if(is_live)),
        settings: ui.button("settings", Request::Settings),
    }
}

/// A loss to the computer leads to its lesson, and any other ending to the next game.
fn next_steps(series: &Series, ui: &Ui) -> Vec<ButtonView> {
    let rematch = series.rematch();
    let has_lost = rematch.mode() == Mode::VsComputer && series.winning_side() == Some(Side::Two);
    let review_label = if has_lost { "see-why" } else { "review" };
    // It starts from the empty board, so it is no second try of a position.
    let rematch_label = match (has_lost && !series.help.from_position, rematch.is_matched) {
        (true, _) => "retry",
        (false, true) => "next-game",
        (false, false) => "rematch",
    };
    let review = Request::Review(LibraryGame::played(series, ui.now), true);
    let rematch = Command::Begin(Series::new(rematch, series.score()));
    vec![
        ui.button(
            "new-game",
            Command::Draft(ui.get::<Preferences>().options(series.options.mode())),
        ),
        ButtonView { leads: has_lost, ..ui.labelled("review", text(review_label), review) },
        ButtonView { leads: !has_lost, ..ui.labelled("rematch", text(rematch_label), rematch) },
    ]
}

pub(super) fn mode_entry(mode: Mode, ui: &Ui) -> ModeEntry {
    let next = ui.get::<Preferences>().options(mode);
    let setup = next.summary(false);
    let level = if next.is_matched { Some(text("matched")) } else { next.rung().map(rung_name) };
    let with_level =
        |level| text("setup-with-level").with("setup", setup.clone()).with("level", level).say();
    ModeEntry {
        play: ui.button(mode.name(), Command::Start(next)),
        summary: level.map_or(setup.clone(), with_level),
        options: ui.button(&format!("{}-options", mode.name()), Command::Draft(next)),
        against_computer: mode == Mode::VsComputer,
    }
}
