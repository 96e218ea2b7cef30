//! The positions of the guide's lessons. Their texts are in the locale files, under `lesson-NAME`.

use gomoku_rules::{Opening, Size, WinRule};

#[derive(Debug)]
pub(crate) struct Chapter {
    pub(crate) name: &'static str,
    pub(crate) lessons: &'static [Lesson],
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Lesson {
    /// The name in button ids and saves. It never changes, even if the title does.
    pub(crate) name: &'static str,
    pub(crate) size: Size,
    pub(crate) rule: WinRule,
    pub(crate) opening: Opening,
    pub(crate) moves: &'static str,
    /// Each entry is a correct move, followed by a continuation to show. If there are no entries,
    /// any move is correct.
    pub(crate) answers: &'static [&'static str],
}

const fn small(
    name: &'static str,
    moves: &'static str,
    answers: &'static [&'static str],
) -> Lesson {
    Lesson {
        name,
        size: Size::MIN,
        rule: WinRule::ExactFive,
        opening: Opening::Standard,
        moves,
        answers,
    }
}

const fn opening(
    opening: Opening,
    moves: &'static str,
    answers: &'static [&'static str],
) -> Lesson {
    Lesson {
        name: opening.name(),
        size: Size::DEFAULT,
        rule: WinRule::ExactFive,
        opening,
        moves,
        answers,
    }
}

const fn renju(
    name: &'static str,
    moves: &'static str,
    answers: &'static [&'static str],
) -> Lesson {
    Lesson { size: Size::TOURNAMENT, rule: WinRule::Renju, ..small(name, moves, answers) }
}

/// Every lesson, in the order of the guide.
pub(crate) fn lessons() -> impl Iterator<Item = &'static Lesson> + Clone {
    CHAPTERS.iter().flat_map(|chapter| chapter.lessons)
}

pub(crate) const CHAPTERS: &[Chapter] = &[
    Chapter {
        name: "rules",
        lessons: &[
            small("five", "c5 b5 d5 d4 e5 e6 f5 f4", &["g5"]),
            small("six", "b5 g1 c5 c4 d5 d6 f5 e3 g5 f6 g4 b4 g3 h4 g2 c7", &["g6"]),
            small("six-cancels", "d6 b3 e6 c3 c4 f3 g2 g3 f6 d3", &["c6 b6 g6", "g6 h6 c6"]),
        ],
    },
    Chapter {
        name: "shapes",
        lessons: &[
            small("four", "d5 c6 e4 d6 f5 f6 b6 g6", &["e6"]),
            small("open-four", "d5 d4 e5 e6 f5 g3", &["c5 b5 g5", "g5 h5 c5"]),
            small("open-three", "d5 e4 e5 f6", &["b5", "c5", "f5", "g5"]),
            small("closed-three", "e5 b2 d4 c2 a2 d2 g4 f6 c8 e6 h8 g6", &["d6", "h6"]),
            small("four-three", "b5 a5 c5 c4 d5 d6 e3 g3 e4 f7", &["e5 f5 e6 e7 e2"]),
            small("three-three", "c5 d4 d5 f3 e3 g7 e4 b7", &["e5 f5 e6 e7 e2"]),
        ],
    },
    Chapter {
        name: "habits",
        lessons: &[
            small("centre", "", &["e5"]),
            small("block", "d4 c6 e4 d6 g3 f6", &["b6", "e6", "g6"]),
            small("block-well", "g5 e6 g4 d6 c3 f6", &["g6"]),
            small("keep-the-move", "a1 d7 b1 e7 c1 a9 e6 i2 d8 f7", &["d1 e1 g7", "e1 d1 g7"]),
            small("crossing", "d4 c5 f3 d5 g7 e3 b7 e4", &["e5"]),
        ],
    },
    Chapter {
        name: "attack",
        lessons: &[
            small("three-and-pair", "d5 e4 e5 d6 f3 b2", &["f5"]),
            small("quiet", "b5 a5 c5 c4 d5 b7 e3 h7", &["e2", "e4", "e6"]),
            small(
                "hard",
                "b2 a2 c2 e1 d2 e7 e3 d4 e4 g6 c5 g7 d5 e8 a9 f8 i1 g8",
                &["e2 f2 e5 e6 f5 b5 g5"],
            ),
        ],
    },
    Chapter {
        name: "levels",
        lessons: &[small("master", "a5 b5 d4 c5 c6 d5 f3 e3 d7 e4", &["e2", "e5", "e6", "f5"])],
    },
    Chapter {
        name: "openings",
        lessons: &[
            opening(Opening::Standard, "g7 h8", &[]),
            opening(Opening::Pro, "g7 h8", &[]),
            opening(Opening::LongPro, "g7 h8", &[]),
            opening(Opening::Swap, "g7 a1 h7", &["black"]),
            opening(Opening::Swap2, "g9 f10 h12", &["add f8 f7"]),
        ],
    },
    // Keep this chapter last, since only users who play Renju see it.
    Chapter {
        name: "renju",
        lessons: &[
            renju(
                "forbidden",
                "f8 o11 g8 i9 h6 e6 h7 d10 l11 j4 m11 g11 n11 l7 k12 e12 k13 f3",
                &["k11 j11 k10 k9 k14"],
            ),
            renju("trap", "f8 j10 g8 k11 h6 l12 h7 e5 m13", &["i9 j9 h8"]),
            renju("false-three", "e8 g13 f8 j9 h6 d5 h7 k5 g10 c11 g11 k12 g12 j3", &["h8"]),
        ],
    },
];
