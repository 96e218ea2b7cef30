//! The search's tunable parameters. The trainer tunes their values, which are stored in `weights/`:
//! one set for evaluating with the tables, and one for the network.
//!
//! Depths are in hundredths of a ply. A margin with `step` in its name is added once for each ply of
//! depth.

use std::sync::LazyLock;

use super::depth::PLY;

/// Declares `Margins` with the given fields, and a parser that finds each field by its name.
macro_rules! margins {
    ($($(#[$about:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy)]
        pub(crate) struct Margins {
            $($(#[$about])* pub(super) $name: i32,)*
        }

        impl Margins {
            /// Parses lines of the form `name value`. The error is the name of a missing or invalid
            /// field.
            pub(crate) fn read(text: &str) -> Result<Self, &'static str> {
                Ok(Self { $($name: read_value(text, stringify!($name))?,)* })
            }
        }
    };
}

margins! {
    /// Half the initial width of the aspiration window.
    aspiration_window,
    /// The depth added after a forced block, so that a sequence of fours is searched deeper.
    block_refund,
    /// The depth that an answer to a threat costs, in place of a whole ply.
    defence_cost,
    /// Razoring: how far below alpha the static evaluation must be for a node to be pruned.
    razoring_base,
    razoring_step,
    /// Reverse futility pruning: how far above beta the static evaluation must be for a cutoff.
    reverse_futility_step,
    /// Null-move pruning: the minimum depth, the margin needed above beta, and the depth reduction.
    null_move_depth,
    null_move_margin,
    null_move_reduction,
    /// Internal iterative reduction, for a position with no best move in the table.
    internal_reduction,
    /// Move-count pruning: how many moves are tried, in hundredths of a move.
    move_count_base,
    move_count_step,
    /// Policy pruning: how far a move's score may fall short of the best one's.
    policy_pruning_base,
    policy_pruning_step,
    /// From this depth up, moves far from every stone are ordered together with the near ones.
    far_depth,
    /// Late move reductions, by the depth and the move's place in the order.
    late_move_reduction,
    /// The reduction for every 100 points by which a move's ordering score is below the best
    /// move's.
    policy_reduction,
    /// An extra reduction for late moves at an expected cut node.
    cut_reduction,
    /// An extra reduction for a four that makes no three or four on another line.
    idle_four_reduction,
    /// An extra reduction for a four that only delays the opponent's threat.
    delay_reduction,
    /// Subtracted from the reduction at nodes on the principal variation.
    pv_relief,
    /// Subtracted from the reduction for a move that makes a threat.
    threat_relief,
    /// Singular extension: the minimum depth, the margin by which the transposition table's move
    /// must beat all the others, and the depth added if it does.
    singular_depth,
    singular_step,
    singular_extension,
    /// History heuristic: the most that it adds to a move's score, and the size of each update.
    history_weight,
    history_step,
    /// Added to the ordering score of the move that last refuted the opponent's previous move.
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
