//! What counts in Seega.

use super::{Features, Term, Whose, patterns};
use crate::{
    Goal, Phase, Side,
    position::{
        Position,
        grid::{Axis, Bits, Grid},
        seega::{ROW, Seega},
    },
};

impl<B: Bits> Features for Seega<B> {
    type Survey = ();

    fn survey(&self) {}

    /// Every step goes to the same square.
    #[inline]
    fn is_jammed(&self) -> bool {
        self.phase() == Phase::Moving && (self.free_pieces().neighbours() & self.empty()).is_single()
    }

    #[inline(always)]
    fn features(&self, (): &(), mut report: impl FnMut(Whose, Term, u32)) -> bool {
        let (own, enemy, empty) = (self.men[self.turn()], self.men[!self.turn()], self.empty());
        let threatened =
            |prey: Grid<B>, hunter: Grid<B>| (prey - self.centre) & hunter.facing(empty & hunter.neighbours());
        let (dangers, prey) = (threatened(own, enemy), threatened(enemy, own));
        let is_placing = matches!(self.phase(), Phase::Placing { .. });
        report(Whose::Mover, Term::Threatened, dangers.len());
        // Once pieces step, captures by the player to move are searched, not estimated.
        if is_placing {
            report(Whose::Waiter, Term::Threatened, prey.len());
        }
        if self.variant.goal() == Goal::Row {
            report(Whose::Mover, Term::Three, open_rows(own, self.board - enemy));
            report(Whose::Waiter, Term::Three, open_rows(enemy, self.board - own));
        }
        prey.any() && !is_placing
    }

    fn shape(&self, mut report: impl FnMut(Whose, Term, u32)) {
        let [rank, file] = [Axis::Rank, Axis::File].map(|axis| self.board.forward(axis) & self.board.back(axis));
        let (edge, corners) = (self.board - (rank & file), self.board - rank - file);
        for (whose, side) in [(Whose::Mover, self.turn()), (Whose::Waiter, !self.turn())] {
            let own = self.men[side];
            let mut count = |term, squares: Grid<B>| report(whose, term, squares.len());
            count(Term::Corner, own & corners);
            count(Term::Shoulder, own & corners.neighbours());
            count(Term::Edge, own & edge);
            count(Term::EdgePair, own & edge & (own & edge).neighbours());
            count(Term::Centre, own & self.centre);
            count(Term::Inner, own & self.centre.neighbours());
            count(Term::Triple, own & own.between());
        }
    }

    #[inline(always)]
    fn patterns(&self, visit: impl FnMut(usize)) -> Side {
        patterns::for_each(self, visit)
    }
}

/// How many lines of five within `open` hold at least three of `own`.
fn open_rows<B: Bits>(own: Grid<B>, open: Grid<B>) -> u32 {
    let along = |axis| {
        // `at_least[n]` holds the last square of each open line with `n` pieces in it so far.
        let mut at_least = [open, own, Grid::EMPTY, Grid::EMPTY];
        for _ in 1..ROW {
            let longer = at_least.map(|ends| ends.forward(axis) & open);
            at_least = std::array::from_fn(|n| longer[n] | (longer[n.saturating_sub(1)] & own));
        }
        at_least[3].len()
    };
    Axis::ALL.into_iter().map(along).sum()
}
