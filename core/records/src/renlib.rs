//! RenLib's two formats, both for 15×15: `.lib`, a tree of moves, and `.pos`, a list of them.

use chardetng::EncodingDetector;
use gomoku_rules::{Colour, Size};

use crate::draft::Draft;
use crate::fault::{Fault, Flaw};
use crate::note::Note;
use crate::settings::from_top;
use crate::sgf::draft_of;
use crate::tree::{Move, NodeId, Tree};

const SIZE: Size = Size::TOURNAMENT;
const MARK: &[u8] = b"\xFFRenLib\xFF";
const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_COMMENT: u8 = 0x20 | 0x08;
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of the further flag bytes.
const HAS_LABEL: u8 = 0x01;
/// It ends a comment's first line.
const END_OF_TITLE: char = '\u{8}';

/// Nothing, unless the bytes have the header.
pub(crate) fn read_lib(bytes: &[u8]) -> Option<Result<Draft, Fault>> {
    bytes.starts_with(MARK).then(|| read_tree(bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort)?))
}

/// The tree is in pre-order. Its last node need not say that it is a leaf.
fn read_tree(bytes: &[u8]) -> Result<Draft, Fault> {
    let (mut tree, mut texts) = (Tree::new(SIZE, None), Vec::new());
    // Each is a node, and the moves that lead to it.
    let (mut place, mut forks) = (Some((Tree::ROOT, 0)), Vec::new());
    let mut pairs = bytes.as_chunks::<2>().0;
    while let (Some((parent, moves)), [[byte, flags], rest @ ..]) = (place, pairs) {
        pairs = rest;
        forks.extend((flags & HAS_SIBLING != 0).then_some((parent, moves)));
        let node = match byte {
            _ if flags & IS_NO_MOVE != 0 => (parent, moves),
            0 if tree.moves() == 0 => (parent, moves),
            _ => {
                let point = (*byte != 0).then(|| {
                    from_top(SIZE, u32::from(byte % 16).wrapping_sub(1), (byte / 16).into())
                });
                let point = point
                    .transpose()
                    .map_err(|flaw| Fault::Move(moves + 1, format!("{byte:#04x}"), flaw))?;
                (tree.add(parent, Some(Move { colour: Colour::after(moves), point }))?, moves + 1)
            }
        };
        let more = (flags & HAS_MORE_FLAGS != 0)
            .then(|| pairs.split_off_first().ok_or(Fault::CutShort))
            .transpose()?;
        for _ in 0..usize::from(flags & HAS_COMMENT != 0)
            + usize::from(more.is_some_and(|it| it[1] & HAS_LABEL != 0))
        {
            let end =
                pairs.as_flattened().iter().position(|&byte| byte == 0).ok_or(Fault::CutShort)?;
            texts.push((node.0, &pairs.as_flattened()[..end]));
            pairs = &pairs[end / 2 + 1..];
        }
        place = if flags & IS_LEAF == 0 { Some(node) } else { forks.pop() };
    }
    add_comments(&mut tree, &texts);
    tree.check()?;
    let mut draft = draft_of(tree)?;
    draft.is_annotated = !texts.is_empty();
    draft.notes.extend((!forks.is_empty()).then_some(Note::CutShort));
    Ok(draft)
}

/// The file names no encoding, and its texts together tell it better than each alone.
fn add_comments(tree: &mut Tree, texts: &[(NodeId, &[u8])]) {
    let mut detector = EncodingDetector::new();
    detector.feed(&Vec::from_iter(texts.iter().map(|&(_, text)| text)).join(&b'\n'), true);
    let encoding = detector.guess(None, true);
    for &(node, text) in texts {
        let text = encoding.decode(text).0.replace("\r\n", "\n").replace(END_OF_TITLE, "\n");
        let comment = &mut tree.notes_mut(node).comment;
        *comment = format!("{comment}\n{text}").trim().into();
    }
}

/// Nothing, unless the first byte counts the rest, and those could be a game's points.
pub(crate) fn read_pos(bytes: &[u8]) -> Option<Result<Draft, Fault>> {
    let (&count, points) = bytes.split_first()?;
    let repeats =
        || points.iter().enumerate().any(|(index, point)| points[..index].contains(point));
    // Text of just this length repeats a letter, where a game has no point twice.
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
