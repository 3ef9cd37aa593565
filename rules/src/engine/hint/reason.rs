//! The reasons that a hint can give.

use crate::Square;

/// Why a turn is suggested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintReason {
    /// It wins at once.
    Wins,
    /// It ends the game level.
    Draws,
    /// There is no other.
    Forced,
    /// The opponent could otherwise win on their next turn.
    StopsWin,
    /// It removes or flips this many pieces.
    Captures(u32),
    /// It wins later, against every defence.
    LeadsToWin,
    /// The piece on this square could be captured, and afterwards cannot.
    Saves(Square),
    /// The piece on this square could not be captured, and afterwards can.
    Threatens(Square),
    /// The opponent has no step and is owed one.
    Opens,
    /// It takes Seega's safe centre.
    Centre,
    /// It takes a corner, where nothing can be enclosed.
    Corner,
    /// It places a piece on the edge.
    Edge,
    /// The opponent has no capture in reply.
    Safe,
    /// Nothing simpler can be said.
    Best,
}
