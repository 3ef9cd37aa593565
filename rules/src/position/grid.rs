//! Sets of squares on Seega's boards, as the bits of one integer.

use std::{
    fmt::Debug,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub},
};

use super::bits::narrow;
use crate::{BySide, Side, Square};

/// An integer that holds a board: `u64` up to 7×7, and `u128` for 9×9.
pub(crate) trait Bits:
    Copy
    + Debug
    + Default
    + Eq
    + Sync
    + From<u16>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    /// Bits per rank. The last is never on a board, so a shift cannot wrap to the next rank.
    const STRIDE: u8;
    const NONE: Self;

    fn count(self) -> u32;

    /// The index of the lowest set bit.
    fn lowest(self) -> u8;

    fn without_lowest(self) -> Self;

    fn low_word(self) -> u64;
}

macro_rules! bits {
    ($($integer:ty: $stride:literal),*) => {$(
        impl Bits for $integer {
            const STRIDE: u8 = $stride;
            const NONE: Self = 0;

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn lowest(self) -> u8 {
                narrow(self.trailing_zeros())
            }

            #[inline]
            fn without_lowest(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            #[allow(clippy::cast_possible_truncation, reason = "the high word is not wanted")]
            fn low_word(self) -> u64 {
                self as u64
            }
        }
    )*};
}
bits!(u64: 8, u128: 10);

/// A direction and its opposite.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Rank,
    File,
    Falling,
    Rising,
}

impl Axis {
    pub const ALL: [Self; 4] = [Self::Rank, Self::File, Self::Falling, Self::Rising];

    #[inline]
    const fn distance<B: Bits>(self) -> u8 {
        match self {
            Self::Rank => 1,
            Self::File => B::STRIDE,
            Self::Falling => B::STRIDE - 1,
            Self::Rising => B::STRIDE + 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grid<B = u64>(B);

impl<B: Bits> Grid<B> {
    pub const EMPTY: Self = Self(B::NONE);

    #[inline]
    pub fn of(square: Square) -> Self {
        Self(B::from(1) << (square.rank() * B::STRIDE + square.file()))
    }

    pub fn board(size: u8) -> Self {
        Self((0..size).fold(B::NONE, |below, _| below << B::STRIDE | B::from((1 << size) - 1)))
    }

    /// What `find` finds along the ranks or along the files.
    #[inline]
    pub fn orthogonally(find: impl Fn(Axis) -> Self) -> Self {
        find(Axis::Rank) | find(Axis::File)
    }

    #[inline]
    pub fn any(self) -> bool {
        self != Self::EMPTY
    }

    #[inline]
    pub fn has(self, square: Square) -> bool {
        (self & Self::of(square)).any()
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count()
    }

    /// The same as [`len`](Self::len), and quicker where there are seldom more than two.
    #[inline]
    pub fn few(mut self) -> u32 {
        let mut count = 0;
        while self.any() {
            (self, count) = (Self(self.0.without_lowest()), count + 1);
        }
        count
    }

    #[inline]
    pub fn is_single(self) -> bool {
        self.any() && self.0.without_lowest() == B::NONE
    }

    /// The members of the 3×3 window whose lowest square this is, as nine bits, with its top rank lowest.
    #[inline]
    pub fn window(self, file: u8, rank: u8) -> usize {
        let rows = (self.0 >> (rank * B::STRIDE + file)).low_word() & (7 | 7 << B::STRIDE | 7 << (2 * B::STRIDE));
        // One multiplication lays the three rows side by side.
        let gathered = rows * (1 | 1 << (B::STRIDE + 3) | 1 << (2 * B::STRIDE + 6));
        (gathered >> (2 * B::STRIDE) & 0o777) as usize
    }

    #[inline]
    pub fn forward(self, axis: Axis) -> Self {
        Self(self.0 << axis.distance::<B>())
    }

    #[inline]
    pub fn back(self, axis: Axis) -> Self {
        Self(self.0 >> axis.distance::<B>())
    }

    #[inline]
    pub fn beside(self, axis: Axis) -> Self {
        self.forward(axis) | self.back(axis)
    }

    /// The orthogonal neighbours, some of which may be off the board.
    #[inline]
    pub fn neighbours(self) -> Self {
        Self::orthogonally(|axis| self.beside(axis))
    }

    /// The squares with a member on both sides, along a rank or a file.
    #[inline]
    pub fn between(self) -> Self {
        Self::orthogonally(|axis| self.forward(axis) & self.back(axis))
    }

    /// The squares with a member on one side and a member of `other` on the opposite one.
    #[inline]
    pub fn facing(self, other: Self) -> Self {
        Self::orthogonally(|axis| (self.forward(axis) & other.back(axis)) | (self.back(axis) & other.forward(axis)))
    }

    /// Adds `spread` of the set to it until nothing changes.
    #[inline]
    pub fn flood(mut self, spread: impl Fn(Self) -> Self) -> Self {
        loop {
            let grown = self | spread(self);
            if grown == self {
                return self;
            }
            self = grown;
        }
    }

    /// The members in unbroken lines of `length` or more through `square`, diagonals included.
    pub fn rows_through(self, square: Square, length: u32) -> Self {
        Axis::ALL
            .into_iter()
            .map(|axis| Self::of(square).flood(|line| line.beside(axis) & self))
            .filter(|line| line.len() >= length)
            .fold(Self::EMPTY, BitOr::bitor)
    }

    #[inline]
    pub fn squares(self) -> Squares<B> {
        Squares(self.0)
    }
}

/// The members of a [`Grid`], rank by rank.
pub(crate) struct Squares<B>(B);

impl<B: Bits> Iterator for Squares<B> {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let bit = (self.0 != B::NONE).then(|| self.0.lowest())?;
        self.0 = self.0.without_lowest();
        Some(Square::at(bit % B::STRIDE, bit / B::STRIDE))
    }

    fn nth(&mut self, skipped: usize) -> Option<Square> {
        (0..skipped).for_each(|_| self.0 = self.0.without_lowest());
        self.next()
    }
}

impl<B: Bits> BySide<Grid<B>> {
    #[inline]
    pub(crate) fn occupied(&self) -> Grid<B> {
        self[Side::Black] | self[Side::White]
    }

    pub(crate) fn owner(&self, square: Square) -> Option<Side> {
        self.occupied().has(square).then(|| if self[Side::Black].has(square) { Side::Black } else { Side::White })
    }
}

impl<B: Bits> FromIterator<Square> for Grid<B> {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).fold(Self::EMPTY, BitOr::bitor)
    }
}

impl<B: Bits> BitAnd for Grid<B> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl<B: Bits> BitOr for Grid<B> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<B: Bits> BitXor for Grid<B> {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl<B: Bits> Sub for Grid<B> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
