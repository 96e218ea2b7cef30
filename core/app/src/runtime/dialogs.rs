//! A queue of dialogs: questions, alerts and forms. Only the first is shown, and it blocks input to
//! the page until it is answered.

use std::collections::VecDeque;

use super::feedback::UNHEARD_CHANGE;
use crate::api::{ButtonView, Dialog, Field};
use crate::messages::Message;
use crate::texts::{Text, sentences, text};

/// Input to a form, other than prose, is cut to this length. No address or invitation is this long.
const MAX_FORM_CHARS: usize = 1_000;
/// Prose longer than this is refused, and stays in its field so that the user can shorten it.
const MAX_PROSE_CHARS: usize = 10_000;

/// Parses a form's typed text into a message, or returns an error text for the user.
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
    /// The message that is sent when the user answers Yes, or after a form's own message.
    pub(crate) on_yes: Option<Message>,
    pub(crate) is_destructive: bool,
    /// Whether the dialog is dismissed when a link or a file opens another page.
    pub(crate) belongs_to_its_page: bool,
    pub(crate) form: Option<Form>,
}

#[derive(Clone, Debug)]
pub(crate) struct Form {
    kind: FormKind,
    read: ReadText,
    typed: String,
    objection: Option<Text>,
    /// Toggles whenever the same error occurs again, so that a screen reader repeats the error.
    is_repeat: bool,
}

/// The kind of text that a form takes. A shell chooses the keyboard from it.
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

    /// A question whose Yes is destructive, such as deleting a game.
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

    /// The text under the dialog's title. A form's error replaces the usual `.about` text.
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

    /// Parses typed text into a message. Invalid text returns `None`, and stays in the field with
    /// an error shown.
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

    /// Whether any queued dialog has a title whose text key is not `key`.
    pub(crate) fn has_other_than(&self, key: &str) -> bool {
        self.queue.iter().any(|prompt| !prompt.words.is(key))
    }

    pub(crate) fn ask(&mut self, prompt: Prompt) {
        self.queue.push_back(prompt);
    }

    /// Queues an alert, or does nothing if `words` is `None`.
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

    /// Closes the dialog, and returns the message for its Yes button. A form returns `None`,
    /// because only [`enter`](Self::enter) can submit one.
    pub(crate) fn close(&mut self) -> Option<Message> {
        let prompt = self.queue.pop_front()?;
        if prompt.form.is_some() { None } else { prompt.on_yes }
    }

    /// Submits typed text to the open form, and returns the messages to carry out, or `None` if no
    /// form is open. Invalid text gives no messages, and leaves the form open.
    pub(crate) fn enter(&mut self, typed: &str) -> Option<Vec<Message>> {
        let form = self.queue.front_mut()?.form.as_mut()?;
        let mut messages = Vec::new();
        if let Some(message) = form.submit(typed) {
            messages.push(message);
            messages.extend(self.queue.pop_front()?.on_yes);
        }
        Some(messages)
    }

    /// The view of the first dialog, if any. `button` makes a button from an id, a label and a
    /// message.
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
