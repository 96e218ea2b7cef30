//! The search's margins. `weights/` has their values, which the trainer tunes: one set for the tables,
//! and one for the network.
//!
//! Depths are in hundredths of a ply. A step is for each ply of depth.

use std::sync::LazyLock;

macro_rules! margins {
    ($($(#[$about:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Margins {
            $($(#[$about])* pub(super) $name: i32,)*
        }

        impl Margins {
            /// Reads a name and a value from each line. An error is the name that has no value.
            pub(crate) fn read(text: &str) -> Result<Self, &'static str> {
                let value = |name: &'static str| {
                    let mut lines = text.lines().filter_map(|line| line.split_once(' '));
                    lines.find(|line| line.0 == name).and_then(|line| line.1.parse().ok()).ok_or(name)
                };
                Ok(Self { $($name: value(stringify!($name))?,)* })
            }
        }
    };
}

margins! {
    /// How far an iteration's value is expected to be from the last one's.
    aspiration_window,
    /// The depth that a forced block gives back, so that a four costs less than a ply.
    block_refund,
    /// An answer to a threat costs less than a ply too.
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
    /// For each 100 by which a move's score falls short of the best one's.
    policy_reduction,
    /// Where the parent expects a refutation, which should be the first move.
    cut_reduction,
    /// For a four that makes nothing else, and for one that only puts a threat off.
    idle_four_reduction,
    delay_reduction,
    /// Taken off the reductions, where the exact value is wanted and for a threat.
    pv_relief,
    threat_relief,
    /// Singular extension: when a move much better than the others is looked for, and what it gains.
    singular_depth,
    singular_step,
    singular_extension,
    /// The most that history adds to a move's policy score, and how fast it learns.
    history_weight,
    history_step,
    /// For the move that last refuted the same stone.
    counter_move_bonus,
}

impl Margins {
    pub(super) fn shipped() -> Self {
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
}
