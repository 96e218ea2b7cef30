use gomoku_online::Name;
use gomoku_rules::{Action, Player};
use rand::Rng;

use super::hint::Hint;
use super::state::{GameKey, LocalGame, Play, Question, key_for};
use crate::board;
use crate::game::{Help, LibraryGame, Mode, Options, Score, Series, Side};
use crate::ladder::Ladder;
use crate::runtime::{Command, Context, Handled, Message, Prompt};
use crate::settings::Preferences;
use crate::texts::{Text, text};

#[derive(Clone)]
pub(crate) enum PlayCommand {
    Continue(GameKey),
    /// Opens the options, or changes them.
    Draft(Options),
    /// Asks first, if that would lose a game or a score.
    Start(Options),
    Replace(Options),
    /// Asks first, likewise.
    PlayFrom(LibraryGame),
    Begin(Series),
    /// Asks first, if that would keep the game out of the rating.
    AskFor(Aid),
    Use(Aid),
    HideThreats,
    OfferDraw(Side),
    Resign(Side),
    End(Action),
    PlayOn,
    AskForName(Side),
    Name(Side, Option<Name>),
}

/// What a player can be helped by.
#[derive(Clone, Copy)]
pub(crate) enum Aid {
    Undo,
    Hint,
    Threats,
}

impl Command for PlayCommand {
    type Feature = Play;

    fn update(self, play: &mut Play, cx: &mut Context) -> Handled {
        match self {
            Self::Continue(key) => play.show(key, cx),
            Self::Draft(options) => {
                play.open.take_if(|_| !cx.is_showing::<Play>());
                play.draft = Some(options);
                cx.open::<Play>();
            }
            Self::Start(options) => {
                match play.games.get(key_for(options)).and_then(|it| question(&it.series)) {
                    Some((message, note)) => {
                        cx.dialogs.ask(Prompt {
                            note,
                            ..Prompt::warning(message, Self::Replace(options))
                        });
                    }
                    None => Self::Replace(options).update(play, cx)?,
                }
            }
            Self::Replace(options) => {
                cx.get_mut::<Preferences>().remember(options);
                Self::Begin(Series::new(options, Score::default())).update(play, cx)?;
            }
            Self::PlayFrom(game) => {
                let mut series = against_computer(game, cx);
                let current = play.games.get(key_for(series.options)).map(|it| &it.series);
                series.earlier = current.map(Series::score).unwrap_or_default();
                if current.is_some_and(Series::is_unfinished) {
                    cx.dialogs.ask(Prompt::warning(text("ask-retry"), Self::Begin(series)));
                } else {
                    Self::Begin(series).update(play, cx)?;
                }
            }
            Self::Begin(mut series) => {
                if !series.help.from_position {
                    series.options = cx.get::<Ladder>().seat(series.options);
                }
                let (key, seed) = (key_for(series.options), cx.rng.next_u64());
                play.games.insert(
                    key,
                    LocalGame {
                        series,
                        seed,
                        archive: Default::default(),
                        computer_floor_ms: None,
                    },
                );
                play.show(key, cx);
            }
            // A stone that awaits its second tap is the first thing to take back.
            Self::AskFor(Aid::Undo) if cx.feedback.pending.is_some() => cx.feedback.pending = None,
            // A slip of the finger in a first game should not bring up a rating that the player has never seen.
            Self::AskFor(Aid::Undo) if !cx.get::<Ladder>().has_rating() => {
                Self::Use(Aid::Undo).update(play, cx)?;
            }
            Self::AskFor(aid) if play.is_rating_at_stake(cx) => {
                let key = match aid {
                    Aid::Undo => "ask-undo",
                    Aid::Hint => "ask-hint",
                    Aid::Threats => "ask-threats",
                };
                cx.dialogs.ask(Prompt::question(text(key), Self::Use(aid)));
            }
            Self::AskFor(aid) => Self::Use(aid).update(play, cx)?,
            Self::Use(Aid::Undo) => {
                play.game_mut()?.undo()?;
                (play.hint, play.question, cx.feedback.undone) = (Hint::Unasked, None, true);
            }
            Self::Use(Aid::Hint) => (cx.feedback.pending, play.hint) = (None, Hint::Asked),
            Self::Use(Aid::Threats) => {
                cx.get_mut::<Preferences>().show_threats(true);
                let series = &mut play.game_mut()?.series;
                series.help.hints |= series.is_unaided() && series.has_moved(Side::One);
            }
            Self::HideThreats => cx.get_mut::<Preferences>().show_threats(false),
            Self::OfferDraw(side) => {
                let options = play.game_mut()?.series.options;
                let rival = options.about("name", side.other());
                let message = options.about("ask-draw", side).with("rival", rival);
                ask(
                    Question { asked: side.other(), message, ending: Action::AgreeDraw },
                    options,
                    play,
                    cx,
                );
            }
            Self::Resign(side) => {
                let options = play.game_mut()?.series.options;
                let (message, ending) =
                    (options.about("ask-resign", side), Action::Resign(options.player(side)));
                ask(Question { asked: side, message, ending }, options, play, cx);
            }
            Self::End(action) => play.act(action, cx)?,
            Self::PlayOn => play.question = None,
            Self::AskForName(side) => {
                let read: fn(&str) -> Result<Message, Text> = match side {
                    Side::One => {
                        |typed| Ok(Self::Name(Side::One, board::typed_name(typed)?).into())
                    }
                    Side::Two => {
                        |typed| Ok(Self::Name(Side::Two, board::typed_name(typed)?).into())
                    }
                };
                let message = text("ask-player-name").with("seat", side.number());
                cx.dialogs.ask(board::name_form(
                    message,
                    play.draft.and_then(|it| it.names[side as usize]),
                    read,
                ));
            }
            Self::Name(side, name) => {
                play.draft.iter_mut().for_each(|it| it.names[side as usize] = name);
            }
        }
        Ok(())
    }
}

fn ask(question: Question, options: Options, play: &mut Play, cx: &mut Context) {
    if options.is_face_to_face {
        play.question = Some(question);
    } else {
        let prompt = Prompt::question(question.message, PlayCommand::End(question.ending));
        cx.dialogs.ask(Prompt { is_destructive: question.ending != Action::AgreeDraw, ..prompt });
    }
}

/// What to ask before a series is replaced, and a sentence to add.
fn question(series: &Series) -> Option<(Text, Option<Text>)> {
    if series.is_unfinished() {
        let message = text("ask-replace").with("mode", series.options.mode().name());
        return Some((message, board::score_at_stake(series)));
    }
    (series.earlier != Score::default()).then(|| (text("ask-replace-score"), None))
}

/// The person keeps their side. From a same-screen game they get the move.
fn against_computer(from: LibraryGame, cx: &Context) -> Series {
    let LibraryGame { game, options, help, .. } = from;
    let starter = match (options.mode(), game.to_act()) {
        (Mode::SameScreen, Some(Player::Second)) => Side::Two,
        (Mode::SameScreen, _) => Side::One,
        _ => options.starter,
    };
    let usual = cx.get::<Ladder>().seat(cx.get::<Preferences>().options(Mode::VsComputer));
    let Options { opponent, is_matched, .. } =
        if options.mode() == Mode::VsComputer { options } else { usual };
    let options =
        Options { settings: options.settings, is_matched, starter, ..Options::new(opponent) };
    Series {
        game,
        help: Help { from_position: true, ..help },
        ..Series::new(options, Score::default())
    }
}
