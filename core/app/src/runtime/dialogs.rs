//! Questions, alerts and forms. The first in line holds up everything else until it is answered.

use std::collections::VecDeque;

use super::feedback::UNHEARD_CHANGE;
use crate::api::{ButtonView, Dialog, Field};
use crate::texts::{Text, sentences, text};

/// Of a longer text, the rest is dropped. No address or invitation is so long.
const MAX_FORM_CHARS: usize = 1_000;
/// Longer prose is refused, and stays in its field.
const MAX_PROSE_CHARS: usize = 10_000;

#[derive(Clone, Debug)]
pub(crate) struct Dialogs<M>(VecDeque<Prompt<M>>);

/// Its message has the attributes `.about`, `.yes`, `.no` and `.field`, as far as it needs them.
#[derive(Clone, Debug)]
pub(crate) struct Prompt<M> {
    pub(crate) message: Text,
    /// A sentence more.
    pub(crate) note: Option<Text>,
    /// What Yes does, or what follows a form.
    pub(crate) on_yes: Option<M>,
    pub(crate) is_destructive: bool,
    /// It means nothing once another page is opened from outside.
    pub(crate) belongs_to_its_page: bool,
    pub(crate) form: Option<Form<M>>,
}

#[derive(Clone, Debug)]
pub(crate) struct Form<M> {
    /// What to do with a text, or why it won't do.
    read: fn(&str) -> Result<M, Text>,
    text: String,
    objection: Option<Text>,
    /// It flips with each objection, so that the same one is read out again.
    is_repeat: bool,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Latin,
    Name,
    Prose,
}

impl<M> Prompt<M> {
    pub(crate) fn alert(message: Text) -> Self {
        Self {
            message,
            note: None,
            on_yes: None,
            is_destructive: false,
            belongs_to_its_page: false,
            form: None,
        }
    }

    pub(crate) fn question(message: Text, on_yes: impl Into<M>) -> Self {
        Self { on_yes: Some(on_yes.into()), belongs_to_its_page: true, ..Self::alert(message) }
    }

    /// A question whose Yes loses something.
    pub(crate) fn warning(message: Text, on_yes: impl Into<M>) -> Self {
        Self { is_destructive: true, ..Self::question(message, on_yes) }
    }

    pub(crate) fn form(
        message: Text,
        text: String,
        objection: Option<Text>,
        read: fn(&str) -> Result<M, Text>,
    ) -> Self {
        let form = Some(Form { read, text, objection, is_repeat: false, kind: Kind::Latin });
        Self { form, belongs_to_its_page: true, ..Self::alert(message) }
    }

    pub(crate) fn prose(message: Text, text: String, read: fn(&str) -> Result<M, Text>) -> Self {
        Self::form(message, text, None, read).taking(Kind::Prose)
    }

    pub(crate) fn name(message: Text, text: String, read: fn(&str) -> Result<M, Text>) -> Self {
        Self::form(message, text, None, read).taking(Kind::Name)
    }

    fn taking(self, kind: Kind) -> Self {
        Self { form: self.form.map(|form| Form { kind, ..form }), ..self }
    }
}

impl<M> Default for Dialogs<M> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<M> Dialogs<M> {
    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn messages(&self) -> impl Iterator<Item = &Text> {
        self.0.iter().map(|prompt| &prompt.message)
    }

    pub(crate) fn ask(&mut self, prompt: Prompt<M>) {
        self.0.push_back(prompt);
    }

    pub(crate) fn alert(&mut self, message: impl Into<Option<Text>>) {
        self.0.extend(message.into().map(Prompt::alert));
    }

    pub(crate) fn dismiss(&mut self, key: &str) {
        self.0.retain(|prompt| !prompt.message.is(key));
    }

    pub(crate) fn leave_page(&mut self) {
        self.0.retain(|prompt| !prompt.belongs_to_its_page);
    }

    /// Closes the dialog, and returns what its Yes does. A form takes a text instead.
    pub(crate) fn close(&mut self) -> Option<M> {
        self.0.pop_front().filter(|prompt| prompt.form.is_none())?.on_yes
    }

    /// What a text in the form leads to, if one is open. A bad text leaves it open, with the cause.
    pub(crate) fn enter(&mut self, text: &str) -> Option<Vec<M>> {
        let form = self.0.front_mut()?.form.as_mut()?;
        let kept = if form.kind == Kind::Prose { usize::MAX } else { MAX_FORM_CHARS };
        form.text = text.trim().chars().take(kept).collect();
        let read = match form.text.chars().nth(MAX_PROSE_CHARS) {
            Some(_) => Err(crate::texts::text("text-too-long").with("limit", MAX_PROSE_CHARS)),
            None => (form.read)(&form.text),
        };
        match read {
            Ok(read) => Some([read].into_iter().chain(self.0.pop_front()?.on_yes).collect()),
            Err(objection) => {
                form.is_repeat = form.objection.as_ref() == Some(&objection) && !form.is_repeat;
                form.objection = Some(objection);
                Some(Vec::new())
            }
        }
    }

    /// `button` makes Yes or No from its label.
    pub(crate) fn view(&self, button: impl Fn(bool, String) -> ButtonView) -> Option<Dialog> {
        let Prompt { message, note, form, is_destructive, .. } = self.0.front()?;
        let objection = form.as_ref().and_then(|form| form.objection.as_ref()).map(Text::say);
        let about = objection.or_else(|| message.attribute("about"));
        let mut words = sentences([about, note.as_ref().map(Text::say)]).unwrap_or_default();
        words.extend(form.as_ref().is_some_and(|form| form.is_repeat).then_some(UNHEARD_CHANGE));
        let field = |form: &Form<M>| {
            Some(Field {
                label: message.attribute("field")?,
                text: form.text.clone(),
                is_prose: form.kind == Kind::Prose,
                is_name: form.kind == Kind::Name,
            })
        };
        Some(Dialog {
            title: message.say(),
            message: words,
            field: form.as_ref().and_then(field),
            accept: button(true, message.attribute("yes").unwrap_or_else(|| text("okay").say())),
            decline: message.attribute("no").map(|no| button(false, no)),
            is_destructive: *is_destructive,
        })
    }
}
