//! Makes buttons, and finds the message of a pressed one. The view alone decides which buttons are
//! available, and what each one does.

use std::cell::Cell;
use std::ops::Deref;

use super::button_groups::groups;
use super::context::Context;
use crate::api::{AppView, ButtonView};
use crate::messages::Message;
use crate::texts::{Refusal, Text, text};

/// The helper that every view function takes. It makes buttons, and dereferences to the [`Context`].
///
/// A shell sends back only the id of a pressed button. The core then builds the view again, and the
/// `Ui` captures the message of the button that has that id.
pub(crate) struct Ui<'a> {
    cx: &'a Context,
    pressed: Option<&'a str>,
    found: Cell<Option<Result<Message, Refusal>>>,
}

impl<'a> Ui<'a> {
    pub(crate) fn new(cx: &'a Context, pressed: Option<&'a str>) -> Self {
        Self { cx, pressed, found: Cell::new(None) }
    }

    /// Makes a button whose id is also the text key of its label.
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

    /// Makes a button whose label is a plain string that needs no translating.
    pub(crate) fn named(&self, id: &str, label: String, message: impl Into<Message>) -> ButtonView {
        if self.pressed == Some(id) {
            self.found.set(Some(Ok(message.into())));
        }
        ButtonView { id: id.into(), label, enabled: true, leads: false }
    }

    /// Sets the refusal to show if the button `id` is pressed while it is missing or disabled, as
    /// can happen when its id is typed in the terminal.
    pub(crate) fn explain(&self, id: &str, refusal: Option<Refusal>) {
        if self.pressed == Some(id)
            && let Some(refusal) = refusal
        {
            self.found.set(Some(Err(refusal)));
        }
    }

    /// Returns the pressed button's message, or a refusal if `view` has no such enabled button.
    /// `view` must have been built with this `Ui`.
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
