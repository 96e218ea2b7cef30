//! Declares to uniffi the two types from `gomoku_rules` that are passed to the shells. The compiler
//! checks these declarations against the originals.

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
