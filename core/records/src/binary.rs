//! RenLib's two formats, both for 15×15: `.lib`, a tree of moves, and `.pos`, a list of them.

use gomoku_rules::Size;

use crate::draft::{Draft, Note};
use crate::fault::{Fault, Flaw};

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

/// Nothing, unless the bytes have the header.
pub(crate) fn read_renlib(bytes: &[u8]) -> Option<Result<Draft, Fault>> {
    bytes.starts_with(MARK).then(|| read_tree(bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort)?))
}

/// The tree is in pre-order, so its main line is everything up to the first leaf.
fn read_tree(bytes: &[u8]) -> Result<Draft, Fault> {
    let mut draft = Draft { size: Some(SIZE), ..Draft::default() };
    let (mut pairs, mut has_variations) = (bytes.as_chunks::<2>().0.iter(), false);
    while let Some(&[point, flags]) = pairs.next() {
        let word = format!("{point:#04x}");
        match point {
            _ if flags & IS_NO_MOVE != 0 => {}
            0 if draft.moves.is_empty() => {}
            0 => return Err(draft.flaw(&word, Flaw::Pass)),
            _ => draft.push_from_top(
                SIZE,
                u32::from(point % 16).wrapping_sub(1),
                (point / 16).into(),
                &word,
            )?,
        }
        let has_label =
            flags & HAS_MORE_FLAGS != 0 && pairs.next().ok_or(Fault::CutShort)?[1] & HAS_LABEL != 0;
        for _ in 0..usize::from(flags & HAS_COMMENT != 0) + usize::from(has_label) {
            pairs.find(|pair| pair.contains(&0)).ok_or(Fault::CutShort)?;
        }
        has_variations |= flags & HAS_SIBLING != 0;
        if flags & IS_LEAF != 0 {
            draft.notes.extend(has_variations.then_some(Note::Variations));
            return Ok(draft);
        }
    }
    Err(Fault::CutShort)
}

/// Nothing, unless the first byte counts the rest, and those could be a game's points.
pub(crate) fn read_pos(bytes: &[u8]) -> Option<Draft> {
    let (&count, points) = bytes.split_first()?;
    let repeats =
        || points.iter().enumerate().any(|(index, point)| points[..index].contains(point));
    // Text of just this length repeats a letter, where a game has no point twice.
    if usize::from(count) != points.len() || repeats() && str::from_utf8(bytes).is_ok() {
        return None;
    }
    let mut draft = Draft { size: Some(SIZE), ..Draft::default() };
    for &point in points {
        draft
            .push_from_top(SIZE, (point % 15).into(), (point / 15).into(), &format!("{point:#04x}"))
            .ok()?;
    }
    Some(draft)
}
