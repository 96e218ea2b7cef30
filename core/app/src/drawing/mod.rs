//! Every picture, as a list of figures with named paints. A shell only paints them.
//!
//! To add a mark to the board, give `BoardMark` a variant and draw it in `marks.rs`.

mod board;
mod chart;
mod figures;
mod marks;
mod sketch;
#[cfg(test)]
mod tests;
