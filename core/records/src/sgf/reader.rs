//! From SGF to a tree. Real files bend its grammar, so a second move in a node starts another node.

use gomoku_rules::{Colour, Opening, Point, Settings, Size, WinRule};

use super::tokens::{Token, Tokens, short_name, unescape};
use crate::fault::{Fault, Flaw, MAX_NESTING};
use crate::settings::{read_rule, read_size};
use crate::tree::{Move, NodeId, Tree};

struct Reader {
    tree: Tree,
    node: NodeId,
    /// A node has begun. It is made with its first property, so an empty one is passed over.
    is_due: bool,
}

/// The game that starts at the next token.
pub(super) fn read_tree(tokens: &mut Tokens) -> Result<Tree, Fault> {
    let size = stated_size(tokens.clone())?.unwrap_or(Size::TOURNAMENT);
    let tree = Tree::new(size, None);
    let mut reader = Reader { tree, node: Tree::ROOT, is_due: false };
    let (mut forks, mut has_root) = (Vec::new(), false);
    loop {
        match tokens.next()? {
            Token::Open if forks.len() == MAX_NESTING => return Err(Fault::TooDeep(tokens.line)),
            Token::Open => {
                forks.push(reader.node);
                reader.is_due = has_root;
            }
            Token::Close => {
                (reader.node, reader.is_due) = (forks.pop().unwrap_or(Tree::ROOT), true);
                if forks.is_empty() {
                    return reader.tree.check().map(|()| reader.tree);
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

/// It may come after the first moves, whose rows count from the top.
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
        let suits =
            |&rule: &WinRule| Settings::new(self.tree.size, rule, Opening::Standard).is_ok();
        match (name, colour(name), (name == "RU").then(|| read_rule(value)).flatten().filter(suits))
        {
            ("FF" | "GM" | "CA" | "SZ", ..) => {}
            (.., Some(rule)) => self.tree.rule = Some(rule),
            (_, Some(colour), _) => {
                let fault = |flaw| Fault::Move(self.tree.number(self.node) + 1, word(), flaw);
                let is_pass =
                    |text: &str| text.is_empty() || text == "tt" && self.tree.size != Size::MAX;
                let text = Some(value.trim()).filter(|text| !is_pass(text));
                let point = text.map(|text| self.point(text).map_err(fault)).transpose()?;
                self.play(Move { colour, point })?;
            }
            ("AB" | "AW" | "AE", ..) if value.trim().is_empty() => {}
            ("AB" | "AW" | "AE", ..) => {
                let (from, to) = value.split_once(':').unwrap_or((value, value));
                let [from, to] =
                    [from, to].map(|end| self.point(end.trim()).map_err(|_| unexpected()));
                let (from, to, node) = (from?, to?, self.node_without_move()?);
                let columns = from.column.min(to.column)..=from.column.max(to.column);
                let rows = from.row.min(to.row)..=from.row.max(to.row);
                let points =
                    columns.flat_map(|column| rows.clone().map(move |row| Point::new(column, row)));
                let set_up = &mut self.tree.notes_mut(node).set_up;
                set_up.extend(points.map(|point| (point, colour(&name[1..]))));
                if set_up.len() > Size::MAX.area() {
                    return Err(unexpected());
                }
            }
            ("PL", ..) if self.takes_side_to_move() && side_to_move(value).is_some() => {
                let node = self.node()?;
                self.tree.notes_mut(node).to_move = side_to_move(value);
            }
            ("C", ..) => {
                let node = self.node()?;
                let comment = &mut self.tree.notes_mut(node).comment;
                comment.extend((!comment.is_empty()).then_some('\n'));
                *comment += &unescape(value);
            }
            _ => {
                let node = self.node()?;
                self.tree.notes_mut(node).properties.push((name.into(), value.into()));
            }
        }
        Ok(())
    }

    fn takes_side_to_move(&self) -> bool {
        self.is_due || self.tree.played(self.node).is_none()
    }

    fn node(&mut self) -> Result<NodeId, Fault> {
        if std::mem::take(&mut self.is_due) {
            self.node = self.tree.add(self.node, None)?;
        }
        Ok(self.node)
    }

    fn node_without_move(&mut self) -> Result<NodeId, Fault> {
        self.is_due |= self.tree.played(self.node).is_some();
        self.node()
    }

    fn play(&mut self, played: Move) -> Result<(), Fault> {
        self.is_due |= self.node == Tree::ROOT;
        let node = self.node_without_move()?;
        self.tree.set_played(node, played);
        Ok(())
    }

    fn point(&self, text: &str) -> Result<Point, Flaw> {
        match *text.as_bytes() {
            [column, row] if column.is_ascii_alphabetic() && row.is_ascii_alphabetic() => {
                let [column, row] = [column, row].map(|it| (it.to_ascii_lowercase() - b'a').into());
                crate::settings::from_top(self.tree.size, column, row)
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
