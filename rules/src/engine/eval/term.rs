//! The things that are counted, and for whom.

use strum::EnumCount;

use crate::{Phase, Side, position::Position};

/// Something that a side has more or less of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, strum::VariantArray)]
pub(in crate::engine) enum Term {
    Turn,
    Piece,
    Lead,
    Countdown,
    Corner,
    Shoulder,
    Edge,
    Centre,
    Inner,
    Pair,
    EdgePair,
    Mobility,
    Room,
    Territory,
    Exposed,
    Flanked,
    Threatened,
    Fork,
    Contact,
    Wall,
    Three,
    Four,
}

/// The same term is worth different amounts to different players.
#[derive(Clone, Copy, Debug, EnumCount)]
pub(in crate::engine) enum Role {
    Mover,
    Waiter,
    /// Black, while placing.
    FirstPlacer,
    /// White, while placing.
    LastPlacer,
}

impl Role {
    pub fn of(side: Side, position: &impl Position) -> Self {
        match (position.phase(), side) {
            (Phase::Placing { .. }, Side::Black) => Self::FirstPlacer,
            (Phase::Placing { .. }, Side::White) => Self::LastPlacer,
            _ if side == position.turn() => Self::Mover,
            _ => Self::Waiter,
        }
    }
}
