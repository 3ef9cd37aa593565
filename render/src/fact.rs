use custodian_rules::{Move, Outcome, Phase, Side, Square, Variant};

use crate::mark::Mark;

/// One thing that a [`Scene`](crate::Scene) shows, to be put into words. No list but `runs` is ever empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    /// What is being played.
    Game(Variant),
    /// Whose turn it is, and what they are about to do.
    Turn(Side, Phase),
    /// How the game ended.
    Over(Outcome),
    /// The latest turn, which in a chain may still be going on.
    LastTurn(Side, Vec<Move>),
    /// The squares with one of the marks that no other fact accounts for: `Captured`, `Flipped`, `Deciding` (a
    /// row), `Threatened`, `Selected`, `CapturingTarget` or `Target`.
    Marked(Mark, Vec<Square>),
    /// A side's wall, in a game that was counted at a barrier.
    Barrier(Side, Vec<Square>),
    /// A hinted or better turn.
    Suggested(Vec<Move>),
    /// The turn that was played from this position.
    Played(Vec<Move>),
    /// The reply that punishes that turn.
    Reply(Vec<Move>),
    /// What one side has.
    Pieces {
        /// Whose they are.
        side: Side,
        /// How many are still to be placed.
        in_hand: u8,
        /// How many are on the board.
        on_board: u32,
        /// Where they stand: the two ends of three or more along a rank or a file, or one square twice.
        runs: Vec<(Square, Square)>,
    },
}
