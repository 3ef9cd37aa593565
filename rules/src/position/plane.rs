//! Sets of points on a whole Ming Mang board, for questions about every stone at once.

use std::{
    array,
    ops::{BitAnd, BitOr, Not, Sub},
};

use super::ming_mang::bits;
use crate::Square;

#[derive(Clone, Copy)]
pub(crate) enum Direction {
    Right,
    Left,
    Up,
    Down,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Right, Self::Left, Self::Up, Self::Down];
}

impl Not for Direction {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }
}

/// A word for each of `N` ranks. The length is a constant so that the loops unroll and vectorise.
#[derive(Clone, Copy)]
pub(crate) struct Plane<const N: usize>([u32; N]);

/// Evaluates `$body` with the constant `$n` set to a number of ranks that holds `$size`.
macro_rules! with_plane_size {
    ($size:expr, $n:ident => $body:expr) => {
        with_plane_size!($size, $n => $body, 0..=8 => 8, 9..=17 => 17, _ => 25)
    };
    ($size:expr, $n:ident => $body:expr, $($sizes:pat => $ranks:literal),+) => {
        match $size {
            $($sizes => {
                const $n: usize = $ranks;
                $body
            })+
        }
    };
}
pub(crate) use with_plane_size;

#[expect(clippy::inline_always, reason = "each call must be specialised to its direction")]
impl<const N: usize> Plane<N> {
    pub fn from_ranks(ranks: &[u32]) -> Self {
        Self(array::from_fn(|rank| ranks[rank]))
    }

    pub fn board(size: u8) -> Self {
        Self(array::from_fn(|rank| if rank < usize::from(size) { (1 << size) - 1 } else { 0 }))
    }

    /// The union of `part` over the four directions.
    #[inline(always)]
    pub fn union(part: impl Fn(Direction) -> Self) -> Self {
        part(Direction::Right) | part(Direction::Left) | part(Direction::Up) | part(Direction::Down)
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|rank| rank.count_ones()).sum()
    }

    pub fn points(&self) -> impl Iterator<Item = Square> {
        (0..).zip(&self.0).flat_map(|(rank, &line)| bits(line).map(move |file| Square::at(file, rank)))
    }

    /// Every point moved one along, perhaps off the board.
    #[inline(always)]
    pub fn shift(self, direction: Direction) -> Self {
        let rank = |index: usize| self.0.get(index).copied().unwrap_or(0);
        Self(array::from_fn(|index| match direction {
            Direction::Right => rank(index) << 1,
            Direction::Left => rank(index) >> 1,
            Direction::Up => rank(index.wrapping_sub(1)),
            Direction::Down => rank(index + 1),
        }))
    }

    /// The unbroken runs of `through` that start one step from a member and lead away from it.
    #[inline(always)]
    pub fn run(self, direction: Direction, through: Self) -> Self {
        let mut run = self.shift(direction) & through;
        match direction {
            // A carry ripples along the run and clears it.
            Direction::Right => run = run | (through - run.zip(through, u32::wrapping_add)),
            Direction::Left => {
                let mut open = through;
                for doubling in 0..=(N - 2).ilog2() {
                    run = run.zip(open, |run, open| run | (open & (run >> (1 << doubling))));
                    open = open.zip(open, |near, far| near & (far >> (1 << doubling)));
                }
            }
            Direction::Up => (1..N).for_each(|rank| run.0[rank] |= run.0[rank - 1] & through.0[rank]),
            Direction::Down => (1..N).rev().for_each(|rank| run.0[rank - 1] |= run.0[rank] & through.0[rank - 1]),
        }
        run
    }

    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        (0..N).for_each(|rank| self.0[rank] = combine(self.0[rank], other.0[rank]));
        self
    }
}

impl<const N: usize> BitAnd for Plane<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u32::bitand)
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u32::bitor)
    }
}

impl<const N: usize> Sub for Plane<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |kept, removed| kept & !removed)
    }
}
