//! Buttons. A view alone decides which are on offer, and what each one does.

use std::cell::Cell;
use std::ops::Deref;

use super::button_groups::groups;
use super::context::Context;
use crate::api::{AppView, ButtonView};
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
