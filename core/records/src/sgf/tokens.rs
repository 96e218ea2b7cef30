//! SGF's brackets, nodes and properties.

use std::borrow::Cow;

use crate::fault::Fault;

/// Longer property names are truncated, because the name is stored again for each of its values.
const MAX_NAME_BYTES: usize = 32;

#[derive(Clone, Copy)]
pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    /// The name and one value, both as the file has them.
    Property(&'a str, &'a str),
}

#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
    name: &'a str,
}

impl<'a> Tokens<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, name: "" }
    }

    pub(super) fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        self.rest = rest;
        taken
    }

    pub(super) fn next(&mut self) -> Result<Token<'a>, Fault> {
        let is_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
        loop {
            let next = self.rest.chars().next().ok_or(Fault::CutShort)?;
            let token = match next {
                '(' => Token::Open,
                ')' => Token::Close,
                ';' => Token::Node,
                '[' => return Ok(Token::Property(self.name, self.value()?)),
                _ if next.is_whitespace() => {
                    self.take(next.len_utf8());
                    continue;
                }
                _ if is_name(next) => {
                    let name =
                        self.take(self.rest.find(|c| !is_name(c)).unwrap_or(self.rest.len()));
                    // A name with no value may be a move that has lost its brackets.
                    match self.rest.trim_start().chars().next() {
                        Some('[') | None => self.name = &name[..name.len().min(MAX_NAME_BYTES)],
                        Some(_) if name.bytes().all(|byte| byte.is_ascii_digit()) => {}
                        Some(_) => return Err(Fault::Unexpected(self.line, name.into())),
                    }
                    continue;
                }
                _ => return Err(Fault::Unexpected(self.line, next.into())),
            };
            self.name = "";
            self.take(1);
            return Ok(token);
        }
    }

    fn value(&mut self) -> Result<&'a str, Fault> {
        let mut is_escaped = false;
        let end = self.rest.bytes().position(|byte| {
            let ends = byte == b']' && !is_escaped;
            is_escaped = byte == b'\\' && !is_escaped;
            ends
        });
        let end = end.ok_or(Fault::CutShort)?;
        Ok(&self.take(end + 1)[1..end])
    }
}

/// Normalises a property's name. Old files spell `AB` as `AddBlack`, and typed ones as `ab`.
pub(super) fn short_name(name: &str) -> Cow<'_, str> {
    if !name.bytes().any(|byte| byte.is_ascii_lowercase()) {
        return name.into();
    }
    let capitals: String = name.chars().filter(|c| !c.is_ascii_lowercase()).collect();
    if capitals.is_empty() { name.to_ascii_uppercase() } else { capitals }.into()
}

pub(super) fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// Removes SGF's backslash escapes. An escaped line break is dropped entirely.
pub(super) fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n");
    let (mut text, mut letters) = (String::new(), value.chars());
    while let Some(next) = letters.next() {
        text.extend(if next == '\\' { letters.next().filter(|&c| c != '\n') } else { Some(next) });
    }
    text
}
