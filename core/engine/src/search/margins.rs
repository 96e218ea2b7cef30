//! The search's margins. `weights/` has their values, which the trainer tunes: one set for the tables,
//! and one for the network.
//!
//! Depths are in hundredths of a ply. A margin with `step` in its name is added once for each ply of
//! depth.

use std::sync::LazyLock;

use super::depth::PLY;

/// Declares the struct, and a reader that finds each field by its name.
macro_rules! margins {
    ($($(#[$about:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Margins {
            $($(#[$about])* pub(super) $name: i32,)*
        }

        impl Margins {
            /// Reads a name and a value from each line. An error is the name that has no value.
            pub(crate) fn read(text: &str) -> Result<Self, &'static str> {
                Ok(Self { $($name: read_value(text, stringify!($name))?,)* })
            }
        }
    };
}

margins! {
    /// How far a round's value is expected to be from the last one's.
    aspiration_window,
    /// The depth that a forced block gives back, so that a four costs less than a ply.
    block_refund,
    /// The depth that an answer to a threat costs, in place of a whole ply.
    defence_cost,
    /// Razoring: how far below the window a position is given up on.
    razoring_base,
    razoring_step,
    /// Reverse futility pruning: how far above the window a position is taken on trust.
    reverse_futility_step,
    /// Null-move pruning: when it is tried, and how shallow its search is.
    null_move_depth,
    null_move_margin,
    null_move_reduction,
    /// Internal iterative reduction, for a position with no best move in the table.
    internal_reduction,
    /// Move-count pruning: how many moves are tried, in hundredths.
    move_count_base,
    move_count_step,
    /// Policy pruning: how far a move's score may fall short of the best one's.
    policy_pruning_base,
    policy_pruning_step,
    /// From this depth, points far from every stone are tried too.
    far_depth,
    /// Late move reductions, by the depth and the move's place in the order.
    late_move_reduction,
    /// A reduction for each 100 by which a move's score falls short of the best one's.
    policy_reduction,
    /// A reduction for later moves where a cutoff is expected, since the first should have caused it.
    cut_reduction,
    /// A reduction for a four that makes nothing else.
    idle_four_reduction,
    /// A reduction for a four that only puts off the opponent's threat.
    delay_reduction,
    /// Taken off the reductions on the principal variation.
    pv_relief,
    /// Taken off the reductions for a move that makes a threat.
    threat_relief,
    /// Singular extension: when a move much better than the others is looked for, and what it gains.
    singular_depth,
    singular_step,
    singular_extension,
    /// The most that history adds to a move's policy score, and how fast it learns.
    history_weight,
    history_step,
    /// Added to the score of the move that last refuted the same stone.
    counter_move_bonus,
}

impl Margins {
    pub(super) fn for_tables() -> Self {
        static MARGINS: LazyLock<Margins> = LazyLock::new(|| {
            Margins::read(include_str!("../../weights/margins.txt")).expect("each has a value")
        });
        *MARGINS
    }

    pub(super) fn for_network() -> Self {
        static MARGINS: LazyLock<Margins> = LazyLock::new(|| {
            Margins::read(include_str!("../../weights/network-margins.txt"))
                .expect("each has a value")
        });
        *MARGINS
    }

    /// How far below alpha an estimate must be for razoring.
    pub(super) fn razoring(&self, depth: i32) -> i32 {
        self.razoring_base + self.razoring_step * depth / PLY
    }

    /// How far above beta an estimate must be for reverse futility pruning.
    pub(super) fn reverse_futility(&self, depth: i32) -> i32 {
        self.reverse_futility_step * depth / PLY
    }

    /// How many moves are tried before move-count pruning.
    pub(super) fn max_moves(&self, depth: i32) -> i32 {
        (self.move_count_base + self.move_count_step * depth / PLY) / 100
    }

    /// How far a move's score may be below the best one's before policy pruning.
    pub(super) fn max_policy_shortfall(&self, depth: i32) -> i32 {
        self.policy_pruning_base + self.policy_pruning_step * depth / PLY
    }
}

fn read_value(text: &str, name: &'static str) -> Result<i32, &'static str> {
    for line in text.lines() {
        if let Some((first_word, value)) = line.split_once(' ')
            && first_word == name
        {
            return value.parse().map_err(|_| name);
        }
    }
    Err(name)
}
