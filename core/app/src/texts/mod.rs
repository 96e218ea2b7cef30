//! Sentences, from the Fluent files in `locales/`.

pub(crate) mod faults;
mod language;
mod phrases;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use self::language::Language;
pub use self::language::{add_translation, missing_translation};
pub(crate) use self::phrases::{
    Refusal, colour_name, excerpt, foul_name, joined, names, sentence, sentences, signed,
};
pub(crate) use self::text::{Text, text};
