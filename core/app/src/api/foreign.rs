//! The two types of the rules that cross to the shells. The compiler holds these to the originals.

use gomoku_rules::{Colour, Point};

#[uniffi::remote(Enum)]
enum Colour {
    Black,
    White,
}

/// A crossing, counted from 0 at the bottom left.
#[uniffi::remote(Record)]
struct Point {
    column: u8,
    row: u8,
}
