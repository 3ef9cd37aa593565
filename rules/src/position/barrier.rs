//! Seega's barrier: a wall behind which its holder can wait for ever.

use super::{
    Position,
    grid::{Bits, Grid},
    seega::Seega,
};
use crate::Side;

impl<B: Bits> Seega<B> {
    /// The opponent's pieces and every empty square that they could walk to.
    pub fn reach_against(&self, holder: Side) -> Grid<B> {
        let empty = self.empty();
        self.men[!holder].flood(|reach| reach.neighbours() & empty)
    }

    /// Whether the opponent could enclose a piece of `holder` from these squares.
    #[inline]
    fn is_exposed(&self, holder: Side, reach: Grid<B>) -> bool {
        ((self.men[holder] - self.centre) & reach.between()).any()
    }

    #[inline(never)]
    pub fn holds_barrier(&self, holder: Side) -> bool {
        let (empty, reach) = (self.empty(), self.reach_against(holder));
        let can_wait = (self.men[holder] & empty.neighbours()) - reach.neighbours();
        !self.is_exposed(holder, reach) && can_wait.any() && (reach & empty).any()
    }

    /// Whether the player with more pieces holds a barrier, or both do.
    #[inline(always)]
    pub fn barrier_decides(&self) -> bool {
        let pieces = self.pieces();
        let leader = if pieces[Side::Black] < pieces[Side::White] { Side::White } else { Side::Black };
        // Nearly every position fails on the first step of the reach, which saves finding the rest.
        let near = self.men[!leader] | (self.men[!leader].neighbours() & self.empty());
        !self.is_exposed(leader, near)
            && self.holds_barrier(leader)
            && (pieces[leader] > pieces[!leader] || self.holds_barrier(!leader))
    }

    /// The pieces of `holder` that face the opponent, if they are a barrier.
    pub fn wall(&self, holder: Side) -> Grid<B> {
        if self.holds_barrier(holder) {
            self.men[holder] & self.reach_against(holder).neighbours()
        } else {
            Grid::EMPTY
        }
    }
}
