//! What counts in Seega.

use super::{Features, Term};
use crate::{
    Goal, Phase, Side,
    position::{
        Position,
        grid::{Axis, Grid},
        seega::{ROW, Seega},
    },
};

impl Features for Seega {
    /// Every step goes to the same square.
    fn is_jammed(&self) -> bool {
        self.phase() == Phase::Moving && (self.free_pieces().neighbours() & self.empty()).len() == 1
    }

    fn features(&self, mut report: impl FnMut(Side, Term, u32)) {
        let empty = self.empty();
        let [rank, file] = Axis::ORTHOGONAL;
        let inside = |axis| self.board.forward(axis) & self.board.back(axis);
        let edge = self.board - (inside(rank) & inside(file));
        let corners = self.board - inside(rank) - inside(file);
        for side in Side::BOTH {
            let (own, enemy) = (self.men[side], self.men[!side]);
            let mut count = |term, squares: Grid| report(side, term, squares.len());
            let landings = empty & enemy.neighbours();
            let enclosed =
                |axis| (enemy.forward(axis) & landings.back(axis)) | (enemy.back(axis) & landings.forward(axis));
            count(Term::Threatened, (own - self.centre) & (enclosed(rank) | enclosed(file)));
            count(Term::Corner, own & corners);
            count(Term::Shoulder, own & corners.neighbours());
            count(Term::Edge, own & edge);
            count(Term::EdgePair, own & edge & (own & edge).neighbours());
            count(Term::Centre, own & self.centre);
            count(Term::Inner, own & self.centre.neighbours());
            count(Term::Triple, own & own.between());
            if self.variant.goal() == Goal::Row {
                report(side, Term::Three, open_rows(own, self.board - enemy));
            }
        }
    }
}

/// How many lines of five within `open` hold at least three of `own`.
fn open_rows(own: Grid, open: Grid) -> u32 {
    let along = |axis| {
        // `at_least[n]` holds the last square of each open line with `n` pieces in it so far.
        let mut at_least = [open, own, Grid::EMPTY, Grid::EMPTY];
        for _ in 1..ROW {
            let longer = at_least.map(|ends| ends.forward(axis) & open);
            at_least = std::array::from_fn(|n| longer[n] | (longer[n.saturating_sub(1)] & own));
        }
        at_least[3].len()
    };
    [Axis::ORTHOGONAL, Axis::DIAGONAL].into_iter().flatten().map(along).sum()
}
