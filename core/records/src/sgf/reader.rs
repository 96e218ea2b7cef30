//! Parses SGF into a tree. Real files break the grammar, so a second move in a node starts a new
//! node.

use gomoku_rules::{Colour, Point, Size};

use super::tokens::{Token, Tokens, short_name, unescape};
use crate::fault::{Fault, Flaw, MAX_NESTING};
use crate::settings::{read_rule, read_size};
use crate::tree::builder::Builder;
use crate::tree::{Move, NodeId, Tree};

struct Reader {
    builder: Builder,
    /// Whether a node has begun but is not in the tree yet. It is added at its first property, so
    /// that empty nodes are skipped.
    is_due: bool,
}

/// The game that starts at the next token.
pub(super) fn read_tree(tokens: &mut Tokens) -> Result<Tree, Fault> {
    let size = stated_size(tokens.clone())?.unwrap_or(Size::TOURNAMENT);
    let mut reader = Reader { builder: Builder::new(size, None), is_due: false };
    let (mut forks, mut has_root) = (Vec::new(), false);
    loop {
        match tokens.next()? {
            Token::Open if forks.len() == MAX_NESTING => return Err(Fault::TooDeep(tokens.line)),
            Token::Open => {
                forks.push(reader.builder.depth());
                reader.is_due = has_root;
            }
            Token::Close => {
                reader.builder.go_back_to(forks.pop().unwrap_or(0));
                reader.is_due = true;
                if forks.is_empty() {
                    return Ok(reader.builder.tree);
                }
            }
            Token::Node => reader.is_due = std::mem::replace(&mut has_root, true),
            Token::Property("", value) => {
                return Err(Fault::Unexpected(tokens.line, format!("[{value}]")));
            }
            Token::Property(name, value) => reader.take(&short_name(name), value, tokens.line)?,
        }
    }
}

/// Looks ahead for the `SZ` property. It may come after the first moves, but is needed to decode
/// them, because SGF counts rows from the top.
fn stated_size(mut tokens: Tokens) -> Result<Option<Size>, Fault> {
    loop {
        match tokens.next() {
            Ok(Token::Property(name, value)) if short_name(name) == "SZ" && !value.is_empty() => {
                return read_size(value.trim()).map(Some);
            }
            Ok(Token::Close) | Err(_) => return Ok(None),
            Ok(_) => {}
        }
    }
}

impl Reader {
    fn take(&mut self, name: &str, value: &str, line: usize) -> Result<(), Fault> {
        let word = || format!("{name}[{value}]");
        let unexpected = || Fault::Unexpected(line, word());
        let size = self.builder.tree.size;
        let suits = |rule: &_| Tree::suits(size, *rule);
        match (name, colour(name), (name == "RU").then(|| read_rule(value)).flatten().filter(suits))
        {
            ("FF" | "GM" | "CA" | "SZ", ..) => {}
            (.., Some(rule)) => self.builder.tree.rule = Some(rule),
            (_, Some(colour), _) => {
                let fault = |flaw| {
                    Fault::Move(self.builder.tree.number(self.builder.node()) + 1, word(), flaw)
                };
                let is_pass = |text: &str| text.is_empty() || text == "tt" && size != Size::MAX;
                let text = Some(value.trim()).filter(|text| !is_pass(text));
                let point = text.map(|text| self.point(text).map_err(fault)).transpose()?;
                self.play(Move { colour, point })?;
            }
            ("AB" | "AW" | "AE", ..) if value.trim().is_empty() => {}
            ("AB" | "AW" | "AE", ..) => {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let [from, to] =
                    [from, to].map(|end| self.point(end.trim()).map_err(|_| unexpected()));
                let (from, to) = (from?, to?);
                self.node_without_move()?;
                for column in from.column.min(to.column)..=from.column.max(to.column) {
                    for row in from.row.min(to.row)..=from.row.max(to.row) {
                        if !self.builder.set_up(Point::new(column, row), colour(&name[1..])) {
                            return Err(unexpected());
                        }
                    }
                }
            }
            ("PL", ..) if self.takes_side_to_move() && side_to_move(value).is_some() => {
                let node = self.node()?;
                self.builder.tree.notes_mut(node).to_move = side_to_move(value);
            }
            ("C", ..) => {
                let node = self.node()?;
                self.builder.tree.add_comment(node, &unescape(value));
            }
            _ => {
                let node = self.node()?;
                self.builder.tree.notes_mut(node).properties.push((name.into(), value.into()));
            }
        }
        Ok(())
    }

    fn takes_side_to_move(&self) -> bool {
        self.is_due || self.builder.tree.played(self.builder.node()).is_none()
    }

    fn node(&mut self) -> Result<NodeId, Fault> {
        if std::mem::take(&mut self.is_due) {
            self.builder.add()?;
        }
        Ok(self.builder.node())
    }

    fn node_without_move(&mut self) -> Result<NodeId, Fault> {
        self.is_due |= self.builder.tree.played(self.builder.node()).is_some();
        self.node()
    }

    fn play(&mut self, played: Move) -> Result<(), Fault> {
        self.is_due |= self.builder.node() == Tree::ROOT;
        self.node_without_move()?;
        self.builder.play(played)
    }

    fn point(&self, text: &str) -> Result<Point, Flaw> {
        match *text.as_bytes() {
            [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
                let [column, row] = [column, row].map(|it| (it.to_ascii_lowercase() - b'a').into());
                crate::settings::from_top(self.builder.tree.size, column, row)
            }
            _ => Err(Flaw::NotAMove),
        }
    }
}

fn colour(letter: &str) -> Option<Colour> {
    match letter {
        "B" => Some(Colour::Black),
        "W" => Some(Colour::White),
        _ => None,
    }
}

fn side_to_move(value: &str) -> Option<Colour> {
    match value.trim() {
        "1" => Some(Colour::Black),
        "2" => Some(Colour::White),
        letter => colour(&letter.to_ascii_uppercase()),
    }
}
