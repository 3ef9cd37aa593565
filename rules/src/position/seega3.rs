//! Three in a row on 3×3.

use super::{
    Effect, Phase, Position,
    grid::{Axis, Grid},
    keys,
};
use crate::{Board, BySide, IllegalMove, Move, Outcome, Reason, Side, Square, Variant, referee};

/// How many pieces in a line make a row.
const ROW: u32 = 3;

const CENTRE: Square = Square::at(1, 1);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seega3 {
    pub men: BySide<Grid>,
    hand: BySide<u8>,
    turn: Side,
}

/// The points one step along a line from any of `points`. Diagonals all meet the centre.
fn linked(points: Grid) -> Grid {
    let diagonal = |points: Grid| points.beside(Axis::Falling) | points.beside(Axis::Rising);
    let centre = Grid::of(CENTRE);
    points.neighbours() | diagonal(points & centre) | (diagonal(points) & centre)
}

impl Seega3 {
    fn empty(&self) -> Grid {
        Grid::board(3) - self.men.occupied()
    }

    fn can_move(&self, side: Side) -> bool {
        self.hand[side] > 0 || (linked(self.men[side]) & self.empty()).any()
    }

    fn openers(&self) -> Grid {
        self.men[self.turn] & linked(self.empty()) & linked(self.men[!self.turn])
    }

    fn meets_duty(&self, from: Square, to: Square) -> bool {
        !self.owes_opening()
            || self.openers().has(from)
            || (self.men[self.turn] - Grid::of(from)).rows_through(to, ROW).any()
    }
}

impl Position for Seega3 {
    fn start(variant: Variant) -> Self {
        Self { men: BySide::default(), hand: BySide::from_fn(|_| variant.pieces()), turn: Side::Black }
    }

    fn set_up(_: Variant, board: &Board, turn: Side) -> Self {
        Self { men: BySide::from_fn(|side| board.pieces(side).collect()), hand: BySide::default(), turn }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn phase(&self) -> Phase {
        if self.hand[self.turn] > 0 { Phase::Placing { left: 1 } } else { Phase::Moving }
    }

    fn piece_at(&self, square: Square) -> Option<Side> {
        self.men.owner(square)
    }

    fn pieces(&self) -> BySide<u32> {
        BySide::from_fn(|side| self.men[side].len())
    }

    fn in_hand(&self, side: Side) -> u8 {
        self.hand[side]
    }

    fn key(&self) -> u64 {
        keys::board(|side| self.men[side].squares()) ^ keys::turn(self.turn)
    }

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        if self.phase() != Phase::Moving {
            return self.empty().squares().map(Move::Place).for_each(visit);
        }
        for from in self.men[self.turn].squares() {
            for to in (linked(Grid::of(from)) & self.empty()).squares() {
                if self.meets_duty(from, to) {
                    visit(Move::Step { from, to });
                }
            }
        }
    }

    fn for_each_capture(&self, _: impl FnMut(Move, u32)) {}

    fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Place(square) => self.require_empty(square),
            Move::Step { from, to } if !linked(Grid::of(from)).has(to) => Err(IllegalMove::NotAlongLine),
            Move::Step { from, to } => {
                self.require_empty(to)?;
                if self.meets_duty(from, to) { Ok(()) } else { Err(IllegalMove::MustOpen) }
            }
            Move::Stop => Err(IllegalMove::NothingToStop),
        }
    }

    fn allows(&self, mv: Move) -> bool {
        referee::check(self, 3, mv).is_ok()
    }

    fn captures(&self, _: Move) -> Vec<Square> {
        Vec::new()
    }

    fn apply(&mut self, mv: Move) -> Effect {
        let mover = self.turn;
        if let Move::Place(_) = mv {
            self.hand[mover] -= 1;
        }
        self.men[mover] = self.men[mover] ^ mv.origin().into_iter().chain(mv.target()).collect();
        if self.can_move(!mover) {
            self.turn = !mover;
        }
        let row = mv.target().is_some_and(|to| self.men[mover].rows_through(to, ROW).any());
        Effect { captures: 0, ends_turn: true, outcome: row.then_some(Outcome::win(mover, Reason::Row)) }
    }

    fn rows_through(&self, side: Side, square: Square) -> Vec<Square> {
        self.men[side].rows_through(square, ROW).squares().collect()
    }

    fn owes_opening(&self) -> bool {
        self.phase() == Phase::Moving && !self.can_move(!self.turn) && self.openers().any()
    }
}
