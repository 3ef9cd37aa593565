//! What is asked about a position: how far to look, and which scores matter.

use crate::{Side, engine::score::Score, position::narrow};

/// Where a position stands in the tree.
#[derive(Clone, Copy)]
pub(super) struct Height {
    /// Turns still to be searched. From zero down, only captures are.
    pub depth: i16,
    /// Moves made since the root.
    pub ply: u8,
    /// How many more turns in a jam are searched without costing depth.
    pub extensions: u8,
}

impl Height {
    pub fn below(self) -> Self {
        Self { ply: self.ply + 1, ..self }
    }

    pub fn reduced(self, turns: i16) -> Self {
        Self { depth: self.depth - turns, ..self }
    }

    /// How many turns less deeply a quiet move is searched when `tried` others came before it.
    pub fn reduction(self, tried: usize) -> i16 {
        narrow((self.depth.max(1).ilog2() * tried.max(1).ilog2()).div_ceil(3)).into()
    }
}

/// The scores that still matter: those above `alpha` and below `beta`.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub const FULL: Self = Self { alpha: Score::LOWEST, beta: Score::HIGHEST };

    /// Asks only whether a score is above `alpha`.
    pub fn above(alpha: Score) -> Self {
        Self { alpha, beta: alpha + 1 }
    }

    pub fn is_wide(self) -> bool {
        self.beta > self.alpha + 1
    }

    /// The window of `owner` as `viewer` sees it.
    pub fn handed(self, owner: Side, viewer: Side) -> Self {
        if owner == viewer { self } else { Self { alpha: -self.beta, beta: -self.alpha } }
    }
}
