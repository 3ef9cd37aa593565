//! What the search does not look at.

use super::{
    Search,
    frame::{Height, Window},
    order::Picker,
};
use crate::{
    Phase,
    engine::{budget::Spent, eval::Features, score::Score},
    position::Effect,
};

/// This near a count, how a position stands says nothing about what moving would bring.
const NEAR_COUNT: u16 = 8;
/// A move that loses no more points than this has met any threat.
const SLACK: i16 = 30;
/// Up to this depth, a position is not expected to lose more than [`MARGIN`] points a turn.
const SHALLOW: i16 = 3;
const MARGIN: i16 = 80;
/// With no adequate move in sight, this many times the usual number are tried.
const DESPERATION: usize = 4;

/// Whether `best` keeps about what the position seemed to be worth.
pub(super) fn is_adequate(best: Score, seeming: Score) -> bool {
    best >= seeming - SLACK
}

/// Whether the other moves can be left, once `breadth`, the usual number, or more have been tried.
pub(super) fn has_tried_enough(tried: usize, breadth: usize, best: Score, standing: Score) -> bool {
    is_adequate(best, standing) || (tried / DESPERATION >= breadth && !best.is_proven())
}

impl Search<'_> {
    /// A score for a position so good that the opponent will have avoided it: by a margin, or even
    /// if the player to move were to pass.
    pub(super) fn prune<P: Features>(
        &mut self,
        position: &P,
        standing: Score,
        height: Height,
        window: Window,
    ) -> Result<Option<Score>, Spent> {
        let doubtful = window.is_wide() || window.beta.is_proven() || self.referee.moves_left() < NEAR_COUNT;
        if doubtful || standing < window.beta {
            return Ok(None);
        }
        let least = standing - MARGIN * height.depth;
        if self.skill.selective && height.depth <= SHALLOW && least >= window.beta {
            return Ok(Some(least));
        }
        let below = Height { depth: (height.depth - 2 - height.depth / 4).max(1), ..height.below() };
        let score = self.after(position.turn(), (&position.passed(), Effect::QUIET), below, window)?;
        // Passing is no move, so it proves nothing.
        Ok((score >= window.beta).then_some(if score.is_proven() { window.beta } else { score }))
    }

    /// How many turns less deeply the picker's latest move is searched, when `tried` others came before it.
    #[inline]
    pub(super) fn reduction<P: Features>(&self, picker: &Picker, height: Height, tried: usize) -> i16 {
        let outlook = if self.skill.selective && P::MOVING_HELPS { self.order.outlook(picker) } else { 0 };
        (height.reduction(tried) - outlook).max(0)
    }

    /// How many moves are usually enough to try.
    pub(super) fn breadth<P: Features>(
        &self,
        position: &P,
        standing: Option<Score>,
        height: Height,
        window: Window,
    ) -> usize {
        let depth = usize::from(height.depth.unsigned_abs());
        let is_far_behind =
            |standing| height.depth <= SHALLOW + 1 && standing + SLACK * (3 + height.depth) < window.alpha;
        match position.phase() {
            _ if !self.skill.selective || window.is_wide() || !P::IS_JUDGED => usize::MAX,
            Phase::Placing { .. } => 8 + 2 * depth,
            // Only a capture or a strong threat could catch up, and those are tried first.
            _ if standing.is_some_and(is_far_behind) => 1 + depth * depth,
            _ if P::MOVING_HELPS => 6 + 4 * depth * depth,
            _ => 3 + depth * depth,
        }
    }
}
