//! Which characters make up words, and which separate them.

/// The words of a typed line, which spaces, commas or semicolons separate.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || ",;，、；\u{feff}\u{1a}".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// Whether a character can be part of a move or of a mistyped one: a digit, or a Latin, Greek or
/// Cyrillic letter.
pub(super) fn is_spelled(letter: char) -> bool {
    letter.is_alphanumeric() && letter < '\u{530}'
}
