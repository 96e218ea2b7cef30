//! RenLib's two formats, both for 15×15: `.lib`, a tree of moves, and `.pos`, a list of them.

use chardetng::EncodingDetector;
use encoding_rs::{Encoding, UTF_8};
use gomoku_rules::{Colour, Size};

use crate::draft::Draft;
use crate::fault::{Fault, Flaw};
use crate::note::Note;
use crate::settings::from_top;
use crate::sgf::draft_of;
use crate::tree::builder::Builder;
use crate::tree::{Move, NodeId};

const SIZE: Size = Size::TOURNAMENT;
const MARK: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// This flag is in the second of the two bytes that follow when `HAS_MORE_FLAGS` is set.
const HAS_LABEL: u8 = 0x01;
/// The character that ends a comment's first line.
const END_OF_TITLE: char = '\u{8}';
/// How many bytes of comments are collected to guess their encoding, which the file does not state.
const SAMPLE_BYTES: usize = 32 * 1_024;
/// The largest allowed node. RenLib's own comments are far shorter.
const MAX_NODE_BYTES: usize = 1 << 20;

/// A streaming reader for a `.lib` file, which lists its tree's nodes in pre-order.
pub(crate) struct LibReader {
    /// The start of a node whose end has not come yet.
    unread: Vec<u8>,
    builder: Builder,
    /// The depths at which a variation is still to come.
    forks: Vec<usize>,
    is_whole: bool,
    has_texts: bool,
    encoding: Option<&'static Encoding>,
    /// The texts that wait for the encoding to be known, and their length together.
    undecoded: Vec<(NodeId, Vec<u8>)>,
    undecoded_bytes: usize,
}

struct LibNode<'a> {
    point: u8,
    flags: u8,
    /// Its comment, and its label on the board.
    texts: [Option<&'a [u8]>; 2],
}

/// The bytes after the `.lib` header, or `None` if they don't start with RenLib's signature.
pub(crate) fn after_header(bytes: &[u8]) -> Option<Result<&[u8], Fault>> {
    bytes.starts_with(MARK).then(|| bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort))
}

impl LibReader {
    pub(crate) fn new() -> Self {
        Self {
            unread: Vec::new(),
            builder: Builder::new(SIZE, None),
            forks: Vec::new(),
            is_whole: false,
            has_texts: false,
            encoding: None,
            undecoded: Vec::new(),
            undecoded_bytes: 0,
        }
    }

    pub(crate) fn push(&mut self, bytes: &[u8]) -> Result<(), Fault> {
        let mut unread = std::mem::take(&mut self.unread);
        unread.extend(bytes);
        let mut rest = &unread[..];
        while let Some((node, after)) = split_node(rest).filter(|_| !self.is_whole) {
            self.add(&node)?;
            rest = after;
        }
        if !self.is_whole {
            self.unread = rest.to_vec();
        }
        if self.unread.len() > MAX_NODE_BYTES { Err(Fault::CutShort) } else { Ok(()) }
    }

    /// Ends the file, and returns its tree as a draft. It tolerates a last node with no leaf flag,
    /// and one stray byte after it.
    pub(crate) fn finish(mut self) -> Result<Draft, Fault> {
        if self.unread.len() > 1 {
            return Err(Fault::CutShort);
        }
        self.settle_encoding();
        let mut draft = draft_of(self.builder.tree)?;
        draft.is_annotated = self.has_texts;
        if !self.forks.is_empty() {
            draft.note(Note::CutShort);
        }
        Ok(draft)
    }

    fn add(&mut self, &LibNode { point, flags, texts }: &LibNode) -> Result<(), Fault> {
        let depth = self.builder.depth();
        if flags & HAS_SIBLING != 0 {
            self.forks.push(depth);
        }
        let is_empty_root = point == 0 && self.builder.tree.moves() == 0;
        if flags & IS_NO_MOVE == 0 && !is_empty_root {
            let played = read_move(point, depth)?;
            self.builder.add()?;
            self.builder.play(played)?;
        }
        for text in texts.into_iter().flatten() {
            self.add_text(text);
        }
        if flags & IS_LEAF != 0 {
            match self.forks.pop() {
                Some(depth) => self.builder.go_back_to(depth),
                None => self.is_whole = true,
            }
        }
        Ok(())
    }

    fn add_text(&mut self, text: &[u8]) {
        self.has_texts = true;
        let node = self.builder.node();
        let follows_undecoded = self.undecoded.last().is_some_and(|last| last.0 == node);
        match self.encoding {
            Some(encoding) => self.add_comment(node, text, encoding),
            None if text.is_ascii() && !follows_undecoded => self.add_comment(node, text, UTF_8),
            None => {
                self.undecoded.push((node, text.to_vec()));
                self.undecoded_bytes += text.len() + 1;
                if self.undecoded_bytes >= SAMPLE_BYTES {
                    self.settle_encoding();
                }
            }
        }
    }

    fn settle_encoding(&mut self) {
        let texts = std::mem::take(&mut self.undecoded);
        let mut detector = EncodingDetector::new();
        for (_, text) in &texts {
            detector.feed(text, false);
            detector.feed(b"\n", false);
        }
        let encoding = *self.encoding.get_or_insert(detector.guess(None, true));
        for (node, text) in texts {
            self.add_comment(node, &text, encoding);
        }
    }

    fn add_comment(&mut self, node: NodeId, text: &[u8], encoding: &'static Encoding) {
        let text = encoding.decode(text).0.replace("\r\n", "\n").replace(END_OF_TITLE, "\n");
        if !text.trim().is_empty() {
            self.builder.tree.add_comment(node, text.trim());
        }
    }
}

/// The first node and what follows it, unless the bytes end in the middle of it.
fn split_node(bytes: &[u8]) -> Option<(LibNode<'_>, &[u8])> {
    let (&[point, flags], mut rest) = bytes.split_first_chunk()?;
    let mut has_label = false;
    if flags & HAS_MORE_FLAGS != 0 {
        let (&[_, more_flags], after) = rest.split_first_chunk()?;
        has_label = more_flags & HAS_LABEL != 0;
        rest = after;
    }
    let mut texts = [None; 2];
    for (text, is_there) in texts.iter_mut().zip([flags & HAS_COMMENT != 0, has_label]) {
        if is_there {
            let end = rest.iter().position(|&byte| byte == 0)?;
            *text = Some(&rest[..end]);
            // Texts are padded to pairs of bytes.
            rest = rest.get(end / 2 * 2 + 2..)?;
        }
    }
    Some((LibNode { point, flags, texts }, rest))
}

/// Decodes a move from its byte, where 0 is a pass. `moves_before` determines its colour.
fn read_move(byte: u8, moves_before: usize) -> Result<Move, Fault> {
    let colour = Colour::after(moves_before);
    if byte == 0 {
        return Ok(Move { colour, point: None });
    }
    match from_top(SIZE, u32::from(byte % 16).wrapping_sub(1), (byte / 16).into()) {
        Ok(point) => Ok(Move { colour, point: Some(point) }),
        Err(flaw) => Err(Fault::Move(moves_before + 1, format!("{byte:#04x}"), flaw)),
    }
}

/// Parses a `.pos` file: a count byte, and then one byte for each move. Returns `None` if the bytes
/// don't look like one.
pub(crate) fn read_pos(bytes: &[u8]) -> Option<Result<Draft, Fault>> {
    let (&count, points) = bytes.split_first()?;
    let repeats =
        || points.iter().enumerate().any(|(index, point)| points[..index].contains(point));
    // A text file may match the count by chance, but it repeats bytes, and a game repeats no point.
    if count == 0
        || usize::from(count) != points.len()
        || repeats() && str::from_utf8(bytes).is_ok()
    {
        return None;
    }
    let mut draft = Draft { size: Some(SIZE), ..Draft::default() };
    let read = points.iter().try_for_each(|&point| match usize::from(point) < SIZE.area() {
        true => draft.push_from_top(
            SIZE,
            (point % 15).into(),
            (point / 15).into(),
            &format!("{point:#04x}"),
        ),
        false => Err(draft.flaw("pass", Flaw::Pass)),
    });
    Some(read.map(|()| draft))
}
