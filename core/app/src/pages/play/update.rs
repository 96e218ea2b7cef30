use gomoku_rules::{Action, Player};
use rand::Rng;

use super::hint::Hint;
use super::state::{PlayPage, Question};
use crate::game::{Help, LibraryGame, Mode, Options, Score, Series, Side};
use crate::messages::{Aid, Message, PlayMessage};
use crate::page::Page;
use crate::runtime::{Context, Handled, Prompt};
use crate::stores::ladder::Ladder;
use crate::stores::local_games::{LocalGame, LocalGames};
use crate::stores::settings::UserSettings;
use crate::texts::{Text, text};
use crate::widgets;

impl PlayPage {
    pub(crate) fn update(
        &mut self,
        message: PlayMessage,
        games: &mut LocalGames,
        settings: &mut UserSettings,
        ladder: &mut Ladder,
        cx: &mut Context,
    ) -> Handled {
        match message {
            PlayMessage::Continue(mode) => self.show(mode, cx),
            PlayMessage::Draft(options) => {
                // When the options are opened from another page, Back must not lead to a previously
                // open game.
                if !cx.is_showing(Page::Play) {
                    self.open = None;
                }
                self.draft = Some(options);
                cx.open(Page::Play);
            }
            PlayMessage::Start(options) => match warning_before_replacing(options, games) {
                Some(warning) => cx.dialogs.ask(warning),
                None => self.update(PlayMessage::Replace(options), games, settings, ladder, cx)?,
            },
            PlayMessage::Replace(options) => {
                settings.remember(options);
                self.begin(Series::new(options, Score::default()), games, ladder, cx);
            }
            PlayMessage::PlayFrom(game) => {
                let usual = ladder.with_rung_picked(settings.options(Mode::VsComputer));
                let mut series = against_computer(*game, usual);
                let current = games.get(Mode::VsComputer).map(|game| &game.series);
                series.earlier = current.map(Series::score).unwrap_or_default();
                if current.is_some_and(Series::is_unfinished) {
                    let begin = PlayMessage::Begin(series.into());
                    cx.dialogs.ask(Prompt::warning(text("ask-retry"), begin));
                } else {
                    self.begin(series, games, ladder, cx);
                }
            }
            PlayMessage::Begin(series) => self.begin(*series, games, ladder, cx),
            // If a stone is waiting for its confirming tap, Undo only cancels that stone.
            PlayMessage::AskFor(Aid::Undo) if cx.feedback.pending.is_some() => {
                cx.feedback.pending = None;
            }
            PlayMessage::AskFor(aid) => {
                // A player who has no rating yet is not asked about it just for undoing a mistaken
                // tap.
                let is_first_undo = matches!(aid, Aid::Undo) && !ladder.has_rating();
                if !is_first_undo && self.is_rating_at_stake(games, settings, cx) {
                    cx.dialogs.ask(question_before(aid));
                } else {
                    self.use_aid(aid, games, settings, cx)?;
                }
            }
            PlayMessage::Use(aid) => self.use_aid(aid, games, settings, cx)?,
            PlayMessage::HideThreats => settings.show_threats = false,
            PlayMessage::OfferDraw(side) => {
                let options = self.game_mut(games)?.series.options;
                let rival = options.about("name", side.other());
                let words = options.about("ask-draw", side).with("rival", rival);
                let question = Question { asked: side.other(), words, ending: Action::AgreeDraw };
                self.ask(question, options, cx);
            }
            PlayMessage::Resign(side) => {
                let options = self.game_mut(games)?.series.options;
                let words = options.about("ask-resign", side);
                let ending = Action::Resign(options.player(side));
                self.ask(Question { asked: side, words, ending }, options, cx);
            }
            PlayMessage::End(action) => self.play(action, games, settings, ladder, cx)?,
            PlayMessage::PlayOn => self.question = None,
            PlayMessage::AskForName(side) => {
                let words = text("ask-player-name").with("seat", side.number());
                let name = self.draft.and_then(|draft| draft.names[side as usize]);
                let read = if side == Side::One { read_first_name } else { read_second_name };
                cx.dialogs.ask(widgets::name_form(words, name, read));
            }
            PlayMessage::Name(side, name) => {
                if let Some(draft) = &mut self.draft {
                    draft.names[side as usize] = name;
                }
            }
        }
        Ok(())
    }

    fn begin(
        &mut self,
        mut series: Series,
        games: &mut LocalGames,
        ladder: &Ladder,
        cx: &mut Context,
    ) {
        if !series.help.from_position {
            series.options = ladder.with_rung_picked(series.options);
        }
        let mode = series.options.mode();
        games.insert(LocalGame::new(series, cx.rng.next_u64()));
        self.show(mode, cx);
    }

    /// Whether using help now would make a rated game unrated. This is never so in the terminal,
    /// which stores no rating.
    fn is_rating_at_stake(
        &self,
        games: &LocalGames,
        settings: &UserSettings,
        cx: &Context,
    ) -> bool {
        let Some(local) = self.game(games) else { return false };
        local.series.game.outcome().is_none()
            && local.series.is_unaided()
            && !local.shows_threats(settings)
            && cx.files.is_in_use()
    }

    fn use_aid(
        &mut self,
        aid: Aid,
        games: &mut LocalGames,
        settings: &mut UserSettings,
        cx: &mut Context,
    ) -> Handled {
        match aid {
            Aid::Undo => {
                self.game_mut(games)?.undo()?;
                self.hint = Hint::Unasked;
                self.question = None;
                cx.feedback.undone = true;
            }
            Aid::Hint => {
                self.hint = Hint::Asked;
                cx.feedback.pending = None;
            }
            Aid::Threats => {
                settings.show_threats = true;
                let local = self.game_mut(games)?;
                if local.is_rated_and_begun() {
                    local.series.help.hints = true;
                }
            }
        }
        Ok(())
    }

    fn ask(&mut self, question: Question, options: Options, cx: &mut Context) {
        if options.is_face_to_face {
            self.question = Some(question);
            return;
        }
        let mut prompt = Prompt::question(question.words, PlayMessage::End(question.ending));
        prompt.is_destructive = question.ending != Action::AgreeDraw;
        cx.dialogs.ask(prompt);
    }
}

/// The warning to show if starting a game with these options would discard an unfinished game or a
/// series score.
fn warning_before_replacing(options: Options, games: &LocalGames) -> Option<Prompt> {
    let series = &games.get(options.mode())?.series;
    let replace = PlayMessage::Replace(options);
    if series.is_unfinished() {
        let words = text("ask-replace").with("mode", options.mode().name());
        Some(Prompt { note: widgets::score_at_stake(series), ..Prompt::warning(words, replace) })
    } else if series.earlier != Score::default() {
        Some(Prompt::warning(text("ask-replace-score"), replace))
    } else {
        None
    }
}

fn question_before(aid: Aid) -> Prompt {
    let key = match aid {
        Aid::Undo => "ask-undo",
        Aid::Hint => "ask-hint",
        Aid::Threats => "ask-threats",
    };
    Prompt::question(text(key), PlayMessage::Use(aid))
}

/// Makes a series that continues the game `from` against the computer. The user keeps their side
/// or, if `from` was a same-screen game, takes the side to move. The computer has the strength that
/// it had in `from`, or the strength in `usual` if `from` was not against the computer.
fn against_computer(from: LibraryGame, usual: Options) -> Series {
    let LibraryGame { game, options: played, help, .. } = from;
    let starter = match (played.mode(), game.to_act()) {
        (Mode::SameScreen, Some(Player::Second)) => Side::Two,
        (Mode::SameScreen, _) => Side::One,
        _ => played.starter,
    };
    let Options { opponent, rung_choice, .. } =
        if played.mode() == Mode::VsComputer { played } else { usual };
    let options =
        Options { settings: played.settings, rung_choice, starter, ..Options::new(opponent) };
    Series {
        game,
        help: Help { from_position: true, ..help },
        ..Series::new(options, Score::default())
    }
}

fn read_first_name(typed: &str) -> Result<Message, Text> {
    Ok(PlayMessage::Name(Side::One, widgets::typed_name(typed)?).into())
}

fn read_second_name(typed: &str) -> Result<Message, Text> {
    Ok(PlayMessage::Name(Side::Two, widgets::typed_name(typed)?).into())
}
