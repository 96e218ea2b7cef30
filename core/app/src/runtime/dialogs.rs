//! Questions, alerts and forms. The first in line holds up everything else until it is answered.

use std::collections::VecDeque;

use super::feedback::UNHEARD_CHANGE;
use crate::api::{ButtonView, Dialog, Field};
use crate::messages::Message;
use crate::texts::{Text, sentences, text};

/// Of a longer text, the rest is dropped. No address or invitation is so long.
const MAX_FORM_CHARS: usize = 1_000;
/// Longer prose is refused, and stays in its field.
const MAX_PROSE_CHARS: usize = 10_000;

/// Turns what was typed into a message, or says why it won't do.
pub(crate) type ReadText = fn(&str) -> Result<Message, Text>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Dialogs {
    queue: VecDeque<Prompt>,
}

#[derive(Clone, Debug)]
pub(crate) struct Prompt {
    /// The title. Its attributes `.about`, `.yes`, `.no` and `.field` are the dialog's other words.
    pub(crate) words: Text,
    /// One more sentence, after `.about`.
    pub(crate) note: Option<Text>,
    /// What Yes does, or what follows a form.
    pub(crate) on_yes: Option<Message>,
    pub(crate) is_destructive: bool,
    /// It is dropped when a link or a file opens another page.
    pub(crate) belongs_to_its_page: bool,
    pub(crate) form: Option<Form>,
}

#[derive(Clone, Debug)]
pub(crate) struct Form {
    kind: FormKind,
    read: ReadText,
    typed: String,
    objection: Option<Text>,
    /// It flips when an objection is repeated, so that a screen reader says it again.
    is_repeat: bool,
}

/// A shell picks the keyboard by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FormKind {
    /// A move, an address or a link.
    Latin,
    Name,
    Prose,
}

impl Prompt {
    pub(crate) fn alert(words: Text) -> Self {
        Self {
            words,
            note: None,
            on_yes: None,
            is_destructive: false,
            belongs_to_its_page: false,
            form: None,
        }
    }

    pub(crate) fn question(words: Text, on_yes: impl Into<Message>) -> Self {
        Self { on_yes: Some(on_yes.into()), belongs_to_its_page: true, ..Self::alert(words) }
    }

    /// A question whose Yes loses something.
    pub(crate) fn warning(words: Text, on_yes: impl Into<Message>) -> Self {
        Self { is_destructive: true, ..Self::question(words, on_yes) }
    }

    /// A form for a move, an address or a link. Its field starts with `typed`.
    pub(crate) fn form(
        words: Text,
        typed: String,
        objection: Option<Text>,
        read: ReadText,
    ) -> Self {
        Self::with_form(words, Form { objection, ..Form::new(FormKind::Latin, typed, read) })
    }

    pub(crate) fn prose(words: Text, typed: String, read: ReadText) -> Self {
        Self::with_form(words, Form::new(FormKind::Prose, typed, read))
    }

    pub(crate) fn name(words: Text, typed: String, read: ReadText) -> Self {
        Self::with_form(words, Form::new(FormKind::Name, typed, read))
    }

    fn with_form(words: Text, form: Form) -> Self {
        Self { form: Some(form), belongs_to_its_page: true, ..Self::alert(words) }
    }

    /// What stands under the title. An objection takes the place of the explanation.
    fn explanation(&self) -> String {
        let about = match &self.form {
            Some(Form { objection: Some(objection), .. }) => Some(objection.say()),
            _ => self.words.attribute("about"),
        };
        let note = self.note.as_ref().map(Text::say);
        let mut explanation = sentences([about, note]).unwrap_or_default();
        if self.form.as_ref().is_some_and(|form| form.is_repeat) {
            explanation.push(UNHEARD_CHANGE);
        }
        explanation
    }

    fn field(&self) -> Option<Field> {
        let form = self.form.as_ref()?;
        Some(Field {
            label: self.words.attribute("field")?,
            text: form.typed.clone(),
            is_prose: form.kind == FormKind::Prose,
            is_name: form.kind == FormKind::Name,
        })
    }
}

impl Form {
    fn new(kind: FormKind, typed: String, read: ReadText) -> Self {
        Self { kind, read, typed, objection: None, is_repeat: false }
    }

    /// The message for a text. A bad text stays in the field, under its objection.
    fn submit(&mut self, typed: &str) -> Option<Message> {
        let kept = if self.kind == FormKind::Prose { usize::MAX } else { MAX_FORM_CHARS };
        self.typed = typed.trim().chars().take(kept).collect();
        let read = if self.typed.chars().count() > MAX_PROSE_CHARS {
            Err(text("text-too-long").with("limit", MAX_PROSE_CHARS))
        } else {
            (self.read)(&self.typed)
        };
        match read {
            Ok(message) => Some(message),
            Err(objection) => {
                self.is_repeat = self.objection.as_ref() == Some(&objection) && !self.is_repeat;
                self.objection = Some(objection);
                None
            }
        }
    }
}

impl Dialogs {
    pub(crate) fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Whether there is any dialog but the one with this key.
    pub(crate) fn has_other_than(&self, key: &str) -> bool {
        self.queue.iter().any(|prompt| !prompt.words.is(key))
    }

    pub(crate) fn ask(&mut self, prompt: Prompt) {
        self.queue.push_back(prompt);
    }

    /// Given `None`, it does nothing.
    pub(crate) fn alert(&mut self, words: impl Into<Option<Text>>) {
        if let Some(words) = words.into() {
            self.ask(Prompt::alert(words));
        }
    }

    pub(crate) fn dismiss(&mut self, key: &str) {
        self.queue.retain(|prompt| !prompt.words.is(key));
    }

    pub(crate) fn leave_page(&mut self) {
        self.queue.retain(|prompt| !prompt.belongs_to_its_page);
    }

    /// Closes the dialog, and returns what its Yes does. Only a text can complete a form.
    pub(crate) fn close(&mut self) -> Option<Message> {
        let prompt = self.queue.pop_front()?;
        if prompt.form.is_some() { None } else { prompt.on_yes }
    }

    /// Gives a text to the open form, if there is one, and returns the messages that follow.
    /// After a bad text there are none, and the form stays open.
    pub(crate) fn enter(&mut self, typed: &str) -> Option<Vec<Message>> {
        let form = self.queue.front_mut()?.form.as_mut()?;
        let mut messages = Vec::new();
        if let Some(message) = form.submit(typed) {
            messages.push(message);
            messages.extend(self.queue.pop_front()?.on_yes);
        }
        Some(messages)
    }

    /// `button` makes a button from its id, its label and its message.
    pub(crate) fn view(
        &self,
        button: impl Fn(&str, String, Message) -> ButtonView,
    ) -> Option<Dialog> {
        let prompt = self.queue.front()?;
        let yes = prompt.words.attribute("yes").unwrap_or_else(|| text("okay").say());
        let no = prompt.words.attribute("no");
        Some(Dialog {
            title: prompt.words.say(),
            message: prompt.explanation(),
            field: prompt.field(),
            accept: button("yes", yes, Message::AnswerDialog { agrees: true }),
            decline: no.map(|no| button("no", no, Message::AnswerDialog { agrees: false })),
            is_destructive: prompt.is_destructive,
        })
    }
}
