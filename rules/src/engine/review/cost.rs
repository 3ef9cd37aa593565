//! What a bad turn lost, as a fact that the rules can check.

use crate::Move;

/// The plainest true thing to say against a turn.
///
/// A `reply` is a whole turn of the opponent's, legal straight after the turn played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cost {
    /// It loses the game at once.
    Loses,
    /// It ends the game level.
    Draws,
    /// The better turn wins against every defence.
    MissesWin {
        /// The player needs at most this many turns, the better one included.
        turns: u8,
    },
    /// The opponent can now win against every defence.
    AllowsWin {
        /// How the win starts.
        reply: Vec<Move>,
        /// The opponent needs at most this many turns, the reply included.
        turns: u8,
    },
    /// The opponent can now capture more than the better turn would have let them.
    AllowsCapture {
        /// The capture.
        reply: Vec<Move>,
        /// How many pieces it takes.
        pieces: u32,
    },
    /// The better turn captures, and the one played takes fewer or none.
    MissesCapture {
        /// How many pieces the better turn takes.
        pieces: u32,
    },
    /// The opponent can set up a capture that no answer prevents.
    AllowsTrap {
        /// The turn that sets it up, which captures nothing itself.
        reply: Vec<Move>,
        /// Whatever the answer, the opponent's next turn can take at least this many.
        pieces: u32,
    },
    /// The computer likes the position less, and nothing simpler can be said.
    Position,
}
