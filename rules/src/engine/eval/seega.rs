//! What counts in Seega.

use super::{Features, Term};
use crate::{
    Goal, Side,
    position::{
        Position,
        grid::{Axis, Grid},
        seega::{ROW, Seega},
    },
};

impl Features for Seega {
    fn features(&self, mut report: impl FnMut(Side, Term, u32)) {
        let empty = self.empty();
        let [rank, file] = Axis::ORTHOGONAL;
        let inside = |axis| self.board.forward(axis) & self.board.back(axis);
        let edge = self.board - (inside(rank) & inside(file));
        let corners = self.board - inside(rank) - inside(file);
        let pieces = self.pieces();
        for side in Side::BOTH {
            let (own, enemy) = (self.men[side], self.men[!side]);
            let mut count = |term, squares: Grid| report(side, term, squares.len());
            let prey = own - self.centre;
            let between = |one: Grid, other: Grid| {
                let along = |axis| (one.forward(axis) & other.back(axis)) | (one.back(axis) & other.forward(axis));
                prey & (along(rank) | along(file))
            };
            let reach = self.reach_against(side);
            let exposed = between(reach, reach & empty);
            let steps = own.neighbours() & empty;
            count(Term::Corner, own & corners);
            count(Term::Shoulder, own & corners.neighbours());
            count(Term::Edge, own & edge);
            count(Term::Centre, own & self.centre);
            count(Term::Inner, own & self.centre.neighbours());
            count(
                Term::Pair,
                prey & (own.beside(rank) | (self.board - inside(rank)))
                    & (own.beside(file) | (self.board - inside(file))),
            );
            count(Term::EdgePair, own & edge & (own & edge).neighbours());
            count(Term::Mobility, steps);
            count(Term::Room, steps - enemy.neighbours());
            count(Term::Territory, empty - reach);
            count(Term::Exposed, exposed);
            count(Term::Flanked, between(enemy, empty));
            let threatened = between(enemy, empty & enemy.neighbours()).len();
            count(Term::Contact, own & enemy.neighbours());
            report(side, Term::Threatened, threatened);
            report(side, Term::Fork, u32::from(threatened > 1));
            report(
                side,
                Term::Wall,
                if pieces[side] > pieces[!side] { 4_u32.saturating_sub(exposed.len()) } else { 0 },
            );
            if self.variant.goal() == Goal::Row {
                let (threes, fours) = open_rows(own, self.board - enemy);
                report(side, Term::Three, threes);
                report(side, Term::Four, fours);
            }
        }
    }
}

/// How many lines of five within `open` hold at least three of `own`, and at least four.
fn open_rows(own: Grid, open: Grid) -> (u32, u32) {
    [Axis::ORTHOGONAL, Axis::DIAGONAL].into_iter().flatten().fold((0, 0), |(threes, fours), axis| {
        // `at_least[n]` holds the last square of each open line with `n` pieces in it so far.
        let mut at_least = [open, own, Grid::EMPTY, Grid::EMPTY, Grid::EMPTY];
        for _ in 1..ROW {
            let longer = at_least.map(|ends| ends.forward(axis) & open);
            at_least = std::array::from_fn(|n| longer[n] | (longer[n.saturating_sub(1)] & own));
        }
        (threes + at_least[3].len(), fours + at_least[4].len())
    })
}
