//! Buttons. A view alone decides which are on offer, and what each one does.

use std::cell::Cell;
use std::ops::Deref;

use super::context::Context;
use crate::api::{AppView, ButtonView, Screen};
use crate::messages::Message;
use crate::texts::{Refusal, Text, text};

/// What a view is built with. It makes buttons, and reads as the [`Context`].
///
/// A shell sends back only a pressed button's id. The core then builds the view again, and this
/// keeps the message of the button that has that id.
pub(crate) struct Ui<'a> {
    cx: &'a Context,
    pressed: Option<&'a str>,
    found: Cell<Option<Result<Message, Refusal>>>,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(cx: &'a Context, pressed: Option<&'a str>) -> Self {
        Self { cx, pressed, found: Cell::new(None) }
    }

    /// A button whose label is the text with its id as the key.
    pub(crate) fn button(&self, id: &str, message: impl Into<Message>) -> ButtonView {
        self.labelled(id, text(id.to_owned()), message)
    }

    pub(crate) fn labelled(
        &self,
        id: &str,
        label: Text,
        message: impl Into<Message>,
    ) -> ButtonView {
        self.named(id, label.say(), message)
    }

    /// A button with words that are finished already.
    pub(crate) fn named(&self, id: &str, label: String, message: impl Into<Message>) -> ButtonView {
        if self.pressed == Some(id) {
            self.found.set(Some(Ok(message.into())));
        }
        ButtonView { id: id.into(), label, enabled: true, leads: false }
    }

    /// Says why a button is missing or disabled, to whoever types its id all the same.
    pub(crate) fn explain(&self, id: &str, refusal: Option<Refusal>) {
        if self.pressed == Some(id)
            && let Some(refusal) = refusal
        {
            self.found.set(Some(Err(refusal)));
        }
    }

    /// What the press does, given the view that was built with this.
    pub(crate) fn into_message(self, view: &AppView) -> Result<Message, Refusal> {
        let mut buttons = groups(view).into_iter().flat_map(|group| group.buttons);
        let is_offered = buttons.any(|button| button.enabled && Some(&*button.id) == self.pressed);
        match self.found.take() {
            Some(Ok(message)) if is_offered => Ok(message),
            Some(Err(refusal)) => Err(refusal),
            _ => Err(text("refused-unavailable")),
        }
    }
}

impl Deref for Ui<'_> {
    type Target = Context;

    fn deref(&self) -> &Context {
        self.cx
    }
}

/// Buttons that stand together.
pub(super) struct Group<'a> {
    pub(super) buttons: Vec<&'a ButtonView>,
    /// They share their room, so each one's place depends on all, and not just on those before it.
    pub(super) is_row: bool,
}

fn row<'a>(buttons: impl IntoIterator<Item = &'a ButtonView>) -> Group<'a> {
    Group { buttons: buttons.into_iter().collect(), is_row: true }
}

fn list<'a>(buttons: impl IntoIterator<Item = &'a ButtonView>) -> Group<'a> {
    Group { is_row: false, ..row(buttons) }
}

/// Every button within reach.
pub(super) fn groups(view: &AppView) -> Vec<Group<'_>> {
    let mut groups = match (&view.dialog, &view.screen) {
        (Some(dialog), _) => vec![row([&dialog.accept].into_iter().chain(&dialog.decline))],
        (_, Screen::Loading) => Vec::new(),
        (_, Screen::Home { home }) => {
            let saved = home.saved.iter().map(|it| &it.resume);
            let modes = home.modes.iter().flat_map(|mode| [&mode.play, &mode.options]);
            let entries = [&home.online_games, &home.entries].into_iter().flatten();
            let entries = entries.chain(&home.daily).chain(&home.no_server);
            let rest = [&home.quick_match, &home.invite, &home.join, &home.settings];
            vec![row(saved.chain(modes).chain(entries.map(|it| &it.button)).chain(rest))]
        }
        (_, Screen::Options { options }) => vec![
            list(options.groups.iter().flat_map(|group| &group.values).map(|it| &it.button)),
            row(options.steppers.iter().flat_map(|it| [&it.less, &it.more])),
            row([&options.start]),
            list(options.entries.iter().map(|it| &it.button)),
        ],
        (_, Screen::Game { game }) => {
            let tools = [&game.undo, &game.hint, &game.draw, &game.resign].into_iter().flatten();
            let threats = game.threats.iter().map(|it| &it.button);
            let far = game.far.iter().flat_map(|far| {
                far.choices.iter().chain([
                    &far.undo,
                    &far.hint,
                    &far.threats.button,
                    &far.draw,
                    &far.resign,
                ])
            });
            vec![
                row(far),
                row(game.choices.iter().chain(tools).chain(threats)),
                row([&game.settings]),
                row(&game.board.actions),
            ]
        }
        (_, Screen::Lobby { lobby }) => vec![row(&lobby.choices)],
        (_, Screen::Settings { settings }) => {
            let values = settings.groups.iter().flat_map(|group| &group.values);
            let entries = settings.sections.iter().flat_map(|section| &section.entries);
            let selectable = settings.switches.iter().chain(values).map(|it| &it.button);
            vec![list(selectable.chain(entries.map(|entry| &entry.button)))]
        }
        (_, Screen::Menu { menu }) => {
            vec![list(menu.sections.iter().flat_map(|it| &it.entries).map(|it| &it.button))]
        }
        (_, Screen::Study { study }) => {
            let tools = [&study.previous, &study.next]
                .into_iter()
                .chain(&study.more)
                .chain(&study.pause)
                .chain(&study.analyse);
            let lines = study.lines.iter().map(|it| &it.button);
            let choices = study.choices.iter().chain(study.tools.iter().map(|it| &it.button));
            let moves = study.moves.iter().map(|it| row([&it.button]));
            let groups = [row(choices), list(tools), row(lines), row(&study.board.actions)];
            groups.into_iter().chain(moves).collect()
        }
    };
    groups.extend([row(&view.back), row(view.news.iter().map(|it| &it.button))]);
    groups
}
