use std::fmt;

use crate::{Side, Square};

/// One action. A turn can hold several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Move {
    /// Puts a piece from the hand on a square: `c3`.
    Place(Square),
    /// Steps or slides a piece: `c2-c3`.
    Step {
        /// Where the piece stands.
        from: Square,
        /// Where it lands.
        to: Square,
    },
    /// Ends a capture chain: `stop`.
    Stop,
}

impl Move {
    /// The square that the piece leaves, if it was on the board.
    pub const fn origin(self) -> Option<Square> {
        match self {
            Self::Step { from, .. } => Some(from),
            Self::Place(_) | Self::Stop => None,
        }
    }

    /// The square that the piece lands on.
    pub const fn target(self) -> Option<Square> {
        match self {
            Self::Place(to) | Self::Step { to, .. } => Some(to),
            Self::Stop => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Step { from, to } => write!(f, "{from}-{to}"),
            Self::Stop => f.write_str("stop"),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A move that was played, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ply {
    /// Who played it.
    pub side: Side,
    /// The move.
    pub mv: Move,
    /// How many pieces it removed or flipped.
    pub captures: u8,
    /// Whether it ended the turn, or the game.
    pub ends_turn: bool,
}
