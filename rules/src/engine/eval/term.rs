//! The things that are counted, and for whom.

use strum::EnumCount;

use super::Whose;
use crate::Side;

/// Something that a side has more or less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, strum::VariantArray, strum::EnumString)]
pub enum Term {
    /// Being the player to move.
    Turn,
    /// Each piece more than the opponent has.
    Piece,
    /// Having more pieces at all, which wins a count.
    Lead,
    /// Pieces (in Ming Mang, points to land on) open to a capture by the opponent's next move.
    Threatened,
    /// Ming Mang: empty points that both sides can slide to. Seeking them makes it harder to wall
    /// off a draw. It is a style.
    Tension,
    /// Ming Mang: stones in runs whose ends the opponent holds or can slide to.
    Exposed,
    /// Ming Mang: being threatened on two points or more.
    Overloaded,
    /// Ming Mang: points on which the opponent would capture, but which they cannot yet reach.
    Pinned,
    /// Ming Mang: points on which the opponent can safely land and threaten a capture.
    Approached,
    /// Ming Mang: whether one of those threatens two.
    Forked,
    /// Ming Mang: points to slide to, along ranks and along files.
    Mobility,
    /// Ming Mang: how much less mobility the opponent has than there is room for. It is a style, which
    /// wins against one who only waits. Too much of it builds a wall, and so a draw.
    Siege,
    /// Seega: pieces in a corner.
    Corner,
    /// Seega: pieces beside a corner.
    Shoulder,
    /// Pieces anywhere on the edge.
    Edge,
    /// Seega: pieces on the edge with a friend beside them there.
    EdgePair,
    /// Seega: a piece on the centre.
    Centre,
    /// Seega: pieces beside the centre.
    Inner,
    /// Seega: pieces between two friends.
    Triple,
    /// Seega for a row: lines of five with no enemy and at least three pieces.
    Three,
}

impl Term {
    /// A style is a way of playing for a win, not a judgement. Assessments and the tuner leave it out.
    pub fn is_style(self) -> bool {
        matches!(self, Self::Tension | Self::Siege)
    }
}

/// The same term is worth different amounts to different players.
#[derive(Clone, Copy, Debug, EnumCount)]
pub enum Role {
    /// The player to move, after placing.
    Mover,
    /// That player's opponent.
    Waiter,
    /// Black, while placing.
    FirstPlacer,
    /// White, while placing.
    LastPlacer,
}

impl Role {
    pub(in crate::engine) fn of(whose: Whose, mover: Side, is_placing: bool) -> Self {
        match (is_placing, whose) {
            (true, _) if (whose == Whose::Mover) == (mover == Side::Black) => Self::FirstPlacer,
            (true, _) => Self::LastPlacer,
            (false, Whose::Mover) => Self::Mover,
            (false, Whose::Waiter) => Self::Waiter,
        }
    }
}
