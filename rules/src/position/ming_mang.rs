//! Ming Mang. Every rank and every file is a word, so a slide or a capture is a few bit operations.

use super::{
    Effect, Phase, Position,
    bits::{bits, narrow},
    keys,
    plane::{Direction, Plane},
};
use crate::{Board, BySide, IllegalMove, Move, Outcome, Reason, Side, Square, Variant};

/// Points that share a rank or a file with one point.
#[derive(Clone, Copy)]
pub(crate) struct Cross {
    centre: Square,
    along_rank: u32,
    along_file: u32,
}

impl Cross {
    fn len(self) -> u32 {
        (u64::from(self.along_rank) << 32 | u64::from(self.along_file)).count_ones()
    }

    fn has(self, square: Square) -> bool {
        (square.rank() == self.centre.rank() && self.along_rank >> square.file() & 1 == 1)
            || (square.file() == self.centre.file() && self.along_file >> square.rank() & 1 == 1)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let along_rank = bits(self.along_rank).map(move |file| Square::at(file, self.centre.rank()));
        along_rank.chain(bits(self.along_file).map(move |rank| Square::at(self.centre.file(), rank)))
    }
}

/// The unbroken runs of `line` that touch bit `at`: above it, and below it.
fn runs(line: u32, at: u8) -> (u32, u32) {
    let above = line & !line.wrapping_add(2 << at) & (!1 << at);
    let lower = (1 << at) - 1;
    let below = lower & !u32::MAX.unbounded_shr((!line & lower).leading_zeros());
    (above, below)
}

/// The runs of `enemy` that lie between bit `at` and a bit of `own`.
fn enclosed(own: u32, enemy: u32, at: u8) -> u32 {
    let (above, below) = runs(enemy, at);
    (if (above << 1) & own == 0 { 0 } else { above }) | (if (below >> 1) & own == 0 { 0 } else { below })
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MingMang<P> {
    pub stones: BySide<P>,
    /// The stones again, with ranks and files exchanged, so that a file is as quick to read as a rank.
    transposed: BySide<P>,
    pub board: P,
    pub size: u8,
    pieces: BySide<u32>,
    /// Of the stones alone.
    key: u64,
    turn: Side,
}

impl<P: Plane> MingMang<P> {
    #[inline]
    fn toggle(&mut self, side: Side, square: Square) {
        self.stones[side].toggle(square);
        self.transposed[side].toggle(Square::at(square.rank(), square.file()));
        self.key ^= keys::piece(side, square);
    }

    /// One side's stones on the rank and the file of `square`.
    #[inline]
    fn lines(&self, side: Side, square: Square) -> (u32, u32) {
        (self.stones[side].rank(square.rank()), self.transposed[side].rank(square.file()))
    }

    /// Where the stone on `from` can slide.
    #[inline]
    pub fn slides(&self, from: Square) -> Cross {
        let (black, white) = (self.lines(Side::Black, from), self.lines(Side::White, from));
        let reach = |occupied: u32, at| {
            let (above, below) = runs(!occupied & ((1 << self.size) - 1), at);
            above | below
        };
        Cross {
            centre: from,
            along_rank: reach(black.0 | white.0, from.file()),
            along_file: reach(black.1 | white.1, from.rank()),
        }
    }

    /// What the mover flips by landing on `to`. The point left behind cannot take part: only
    /// empty points lie between it and `to`.
    #[inline]
    pub fn flips(&self, to: Square) -> Cross {
        let (own, enemy) = (self.lines(self.turn, to), self.lines(!self.turn, to));
        Cross {
            centre: to,
            along_rank: enclosed(own.0, enemy.0, to.file()),
            along_file: enclosed(own.1, enemy.1, to.rank()),
        }
    }

    /// The mover's stone that can slide to the empty point `to` from this direction.
    pub fn slider(&self, to: Square, direction: Direction) -> Option<Square> {
        let (own, enemy) = (self.lines(self.turn, to), self.lines(!self.turn, to));
        let above = |own: u32, enemy: u32, at: u8| {
            let (own, enemy) = (own >> at, enemy >> at);
            (own.trailing_zeros() < enemy.trailing_zeros()).then(|| at + narrow(own.trailing_zeros()))
        };
        let below = |own: u32, enemy: u32, at: u8| {
            let lower = (1 << at) - 1;
            (own & lower > enemy & lower).then(|| narrow((own & lower).ilog2()))
        };
        let (file, rank) = (to.file(), to.rank());
        Some(match direction {
            Direction::Right => Square::at(above(own.0, enemy.0, file)?, rank),
            Direction::Left => Square::at(below(own.0, enemy.0, file)?, rank),
            Direction::Up => Square::at(file, above(own.1, enemy.1, rank)?),
            Direction::Down => Square::at(file, below(own.1, enemy.1, rank)?),
        })
    }

    /// Visits the mover's slides in one direction, given the points that they reach.
    #[inline(always)]
    pub fn for_each_slide(&self, direction: Direction, targets: P, mut visit: impl FnMut(Square, Square)) {
        let (ranks, files) = (&self.stones[self.turn], &self.transposed[self.turn]);
        let below = |line: u32, at: u8| narrow((line & ((1 << at) - 1) | 1).ilog2());
        let above = |line: u32, at: u8| at + narrow((line >> at).trailing_zeros());
        targets.for_each(
            #[inline(always)]
            |to| {
                let (file, rank) = (to.file(), to.rank());
                let from = match direction {
                    Direction::Right => Square::at(below(ranks.rank(rank), file), rank),
                    Direction::Left => Square::at(above(ranks.rank(rank), file), rank),
                    Direction::Up => Square::at(file, below(files.rank(file), rank)),
                    Direction::Down => Square::at(file, above(files.rank(file), rank)),
                };
                visit(from, to);
            },
        );
    }

    #[inline]
    pub fn empty(&self) -> P {
        self.board - self.stones[Side::Black] - self.stones[Side::White]
    }

    fn can_slide(&self, side: Side) -> bool {
        (self.stones[side].neighbours() & self.empty()).any()
    }
}

impl<P: Plane> Position for MingMang<P> {
    fn start(variant: Variant) -> Self {
        let last = variant.size() - 1;
        let board = Board::from_fn(variant.size(), |square| match (square.file(), square.rank()) {
            (_, 0) => Some(Side::White),
            (file, rank) if rank == last || file == last => Some(Side::Black),
            (0, _) => Some(Side::White),
            _ => None,
        });
        Self::set_up(variant, &board, Side::Black)
    }

    fn set_up(variant: Variant, board: &Board, turn: Side) -> Self {
        let (size, stones) = (variant.size(), BySide::from_fn(|_| P::board(0)));
        let mut position =
            Self { stones, transposed: stones, board: P::board(size), size, pieces: BySide::default(), key: 0, turn };
        for side in Side::BOTH {
            for square in board.pieces(side) {
                position.toggle(side, square);
                position.pieces[side] += 1;
            }
        }
        position
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn phase(&self) -> Phase {
        Phase::Moving
    }

    fn piece_at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.stones[side].has(square))
    }

    fn pieces(&self) -> BySide<u32> {
        self.pieces
    }

    fn in_hand(&self, _: Side) -> u8 {
        0
    }

    fn key(&self) -> u64 {
        self.key ^ keys::turn(self.turn)
    }

    fn for_each_move(&self, mut visit: impl FnMut(Move)) {
        self.stones[self.turn]
            .for_each(|from| self.slides(from).squares().for_each(|to| visit(Move::Step { from, to })));
    }

    fn for_each_capture(&self, mut visit: impl FnMut(Move, u32)) {
        let landings = P::union(P::ends(self.stones[self.turn].runs(self.stones[!self.turn]))) & self.empty();
        let slides = self.stones[self.turn].runs(self.empty());
        (landings & P::union(slides)).for_each(|to| {
            let taken = self.flips(to).len();
            for from in Direction::ALL.into_iter().filter_map(|direction| self.slider(to, direction)) {
                visit(Move::Step { from, to }, taken);
            }
        });
    }

    fn passed(&self) -> Self {
        Self { turn: !self.turn, ..*self }
    }

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        let Move::Step { from, to } = mv else { return Err(IllegalMove::NothingToPlace) };
        let direction = (to.file().cmp(&from.file()) as i8, to.rank().cmp(&from.rank()) as i8);
        if direction.0 != 0 && direction.1 != 0 {
            return Err(IllegalMove::NotStraight);
        }
        match from.ray(direction).take_while(|&square| square != to).find(|&square| self.piece_at(square).is_some()) {
            Some(obstacle) => Err(IllegalMove::Blocked(obstacle)),
            None => self.require_empty(to),
        }
    }

    #[inline]
    fn allows(&self, mv: Move) -> bool {
        matches!(mv, Move::Step { from, to } if self.stones[self.turn].has(from) && self.slides(from).has(to))
    }

    fn captures(&self, mv: Move) -> Vec<Square> {
        mv.target().into_iter().flat_map(|to| self.flips(to).squares()).collect()
    }

    #[inline]
    fn apply(&mut self, mv: Move) -> Effect {
        let mover = self.turn;
        let mut captures = 0;
        if let Move::Step { from, to } = mv {
            self.toggle(mover, from);
            self.toggle(mover, to);
            self.flips(to).squares().for_each(|square| {
                self.toggle(!mover, square);
                self.toggle(mover, square);
                captures += 1;
            });
        }
        self.pieces[mover] += u32::from(captures);
        self.pieces[!mover] -= u32::from(captures);
        self.turn = !mover;
        let reason = if self.pieces[!mover] == 0 { Reason::AllCaptured } else { Reason::Blocked };
        let outcome = (!self.can_slide(!mover)).then_some(Outcome::win(mover, reason));
        Effect { captures, ends_turn: true, outcome }
    }
}
