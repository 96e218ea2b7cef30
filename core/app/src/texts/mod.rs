//! Sentences, from the Fluent files in `locales/`.

pub(crate) mod faults;
mod language;
mod message;
mod phrases;
#[cfg(test)]
mod tests;

pub(crate) use self::language::Language;
pub(crate) use self::message::{Text, text};
pub(crate) use self::phrases::{
    Refusal, colour_name, excerpt, foul_name, joined, names, sentence, sentences, signed,
};
