use super::commands::PlayCommand as Command;
use super::controls::Controls;
use super::hint::Hint;
use super::state::{LocalGame, Play};
use crate::api::{BoardView, GameView, ModeEntry, OptionsView, Phase, ScoreView, Status};
use crate::board::fouls::FalseFork;
use crate::board::{self, Overlay, Reason, threats};
use crate::game::{Mode, Options, Score, Series, Side, rung_name};
use crate::ladder::Ladder;
use crate::runtime::{Request, Ui};
use crate::settings::Preferences;
use crate::texts::text;

pub(super) fn game(local: &LocalGame, play: &Play, ui: &Ui) -> GameView {
    let hint = play.hint;
    let series @ Series { game, options, .. } = &local.series;
    let (phase, pending) = (board::phase(series), ui.feedback.pending);
    let is_live = phase != Phase::Over;
    let shows_threats = local.shows_threats(ui);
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
    let title = options.rung().map(|rung| text("title-vs-computer").with("level", rung_name(rung)));
    let ladder = ui.get::<Ladder>();
    let mut status = Status::of(
        series,
        &ui.feedback,
        hint.words(ladder.depth(*options)),
        six.map(|_| text("would-make-six").say()),
    );
    status.add_detail(false_fork.map(|fork| fork.words("fork-is-allowed").say()));
    // The first move will make it so, and until then turning them off costs nothing.
    let will_be_unrated = is_live && shows_threats && series.is_unaided();
    if will_be_unrated && status.notice.is_none() {
        status.add_notice(Some(text("threats-unrate").say()));
    }
    ladder.report(series, &mut status);
    let mut title = title.unwrap_or(text(options.mode().name()));
    let score = ScoreView::of(series);
    if options.is_face_to_face && series.score() != Score::default() {
        title = text("two-facts").with("first", title).with("second", score.wins.clone());
    }
    let side =
        |side| Controls { local, question: play.question.as_ref(), side, ui }.with(status.clone());
    let near = side(options.is_face_to_face.then_some(Side::One));
    GameView {
        title: title.say(),
        subtitle: options.summary(series.help.is_any() || will_be_unrated),
        phase,
        seats: board::seats(series),
        score,
        status: near.status,
        board: BoardView::of(game, overlay, ui),
        choices: near.choices,
        undo: Some(near.undo),
        hint: Some(near.hint),
        threats: Some(near.threats),
        draw: (options.mode() == Mode::SameScreen).then_some(near.draw),
        resign: Some(near.resign),
        settings: ui.button("settings", Request::Settings),
        far: options.is_face_to_face.then(|| side(Some(Side::Two))),
    }
}

pub(super) fn options(draft: Options, ui: &Ui) -> OptionsView {
    let (start, rung) =
        (ui.button("start", Command::Start(draft)), ui.get::<Ladder>().seat(draft).rung());
    let name = |side: Side| {
        let (id, label) = (format!("name-{}", side.number()), draft.unnamed().about("name", side));
        board::name_entry(
            ui.labelled(&id, label, Command::AskForName(side)),
            draft.names[side as usize],
        )
    };
    let sides = Side::ALL.into_iter().filter(|_| draft.mode() == Mode::SameScreen);
    OptionsView {
        entries: sides.map(name).collect(),
        ..board::options_page(draft, rung, Command::Draft, start, ui)
    }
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
