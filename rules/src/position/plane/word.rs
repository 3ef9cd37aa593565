//! A plane of up to 8×8 points.

use std::ops::{BitAnd, BitOr, Sub};

use super::{
    Direction::{self, Down, Left, Right, Up},
    Plane,
};
use crate::{Square, position::bits::narrow};

const FIRST_FILE: u64 = 0x0101_0101_0101_0101;

/// A byte for each rank.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word(u64);

/// Moves bits `points` along, letting them wrap from one rank to the next.
#[inline(always)]
fn slide(word: u64, direction: Direction, points: u32) -> u64 {
    match direction {
        Right => word << points,
        Left => word >> points,
        Up => word << (8 * points),
        Down => word >> (8 * points),
    }
}

/// The points that a step in this direction can reach without wrapping.
#[inline(always)]
fn unwrapped(direction: Direction) -> u64 {
    match direction {
        Right => !FIRST_FILE,
        Left => !(FIRST_FILE << 7),
        Up | Down => u64::MAX,
    }
}

impl Plane for Word {
    #[inline(always)]
    fn from_fn(line: impl Fn(usize) -> u32) -> Self {
        Self((0..8).fold(0, |word, rank| word | u64::from(line(rank)) << (8 * rank)))
    }

    #[inline(always)]
    fn rank(&self, rank: u8) -> u32 {
        (self.0 >> (8 * rank)).to_le_bytes()[0].into()
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square) {
        self.0 ^= 1 << (8 * square.rank() + square.file());
    }

    #[inline(always)]
    fn has(&self, square: Square) -> bool {
        self.0 >> (8 * square.rank() + square.file()) & 1 == 1
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 != 0
    }

    #[inline(always)]
    fn for_each(mut self, mut visit: impl FnMut(Square)) {
        while self.any() {
            let bit = narrow(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
            visit(Square::at(bit % 8, bit / 8));
        }
    }

    #[inline(always)]
    fn shift(self, direction: Direction) -> Self {
        Self(slide(self.0, direction, 1) & unwrapped(direction))
    }

    #[inline(always)]
    fn run(self, direction: Direction, through: Self) -> Self {
        let mut open = through.0 & unwrapped(direction);
        let mut run = slide(self.0, direction, 1) & open;
        for stride in [1, 2, 4] {
            run |= open & slide(run, direction, stride);
            open &= slide(open, direction, stride);
        }
        Self(run)
    }
}

impl BitAnd for Word {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Word {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Word {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
