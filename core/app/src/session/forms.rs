//! Prompts that ask for a line of text.

use gomoku_rules::Point;

use super::App;
use crate::form::{Form, MAX_FORM_CHARS, Objection, Wants};
use crate::prompt::Prompt;
use crate::refusal::Refusal;

impl App {
    pub(super) fn ask_for(&mut self, wants: Wants) {
        let known = self.preferences.server.as_ref().filter(|_| wants == Wants::Server);
        let form = Form::new(wants, known.map(ToString::to_string).unwrap_or_default());
        self.prompts.push_back(Prompt::Form(form));
    }

    /// A game can end while its move is being typed, and the form would hide the result.
    pub(super) fn stop_asking_for_a_move(&mut self) {
        if self.prompts.iter().any(Prompt::asks_for_a_move)
            && self.shown_game().is_none_or(|game| game.outcome().is_some())
        {
            self.prompts.retain(|prompt| !prompt.asks_for_a_move());
        }
    }

    /// Answers the form on the screen. A bad text leaves it there, with the cause.
    pub(super) fn enter(&mut self, text: &str) -> Result<(), Refusal> {
        let Some(&Prompt::Form(Form { wants, objection: earlier, is_repeat, .. })) =
            self.prompts.front()
        else {
            return Err(Refusal::Unavailable);
        };
        self.prompts.pop_front();
        let text: String = text.trim().chars().take(MAX_FORM_CHARS).collect();
        let objection = match (wants, read_point(&text)) {
            (Wants::Point(_), Some(point)) => {
                self.moment.hush();
                // Typing a point is confirmation enough.
                self.moment.pending = Some(point);
                let tapped = self.tap(point);
                self.moment.pending = None;
                return tapped;
            }
            (Wants::Point(_), None) => Some(Objection::NotAPoint),
            _ => self.take_address(wants, &text).err().map(Objection::Address),
        };
        if objection.is_some() {
            let is_repeat = objection == earlier && !is_repeat;
            self.prompts.push_front(Prompt::Form(Form { wants, text, objection, is_repeat }));
        } else if let Wants::ServerFor(command) = wants {
            self.press(command)?;
        }
        Ok(())
    }
}

/// Dictation puts in spaces and full stops, and other keyboards have letters that only look Latin.
fn read_point(text: &str) -> Option<Point> {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(letter as u32 - 0xFEE0).unwrap_or(letter),
        'а' | 'А' => 'a',
        'с' | 'С' => 'c',
        'е' | 'Е' => 'e',
        _ => letter,
    };
    let letters = text.trim_end_matches(['.', '。']).chars().filter(|it| !it.is_whitespace());
    letters.map(narrow).collect::<String>().parse().ok()
}
