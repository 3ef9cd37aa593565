//! A plane of any size, with several ranks in each word.

use std::ops::{BitAnd, BitOr, Sub};

use super::{
    Direction::{self, Down, Left, Right, Up},
    Plane,
};
use crate::{Square, position::bits::narrow};

/// Each word has `LANES` lanes, wider than the board so that nothing shifts from one into the next.
///
/// Ranks are dealt to the words in turn. The rank above is thus in the same lane of the next word,
/// or, from the last word, in the next lane of the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ranks<const WORDS: usize, const LANES: usize>([u64; WORDS]);

impl<const WORDS: usize, const LANES: usize> Ranks<WORDS, LANES> {
    const WIDTH: usize = 64 / LANES;

    /// Unlike [`std::array::from_fn`], this is always inlined.
    #[inline(always)]
    fn of_words(word: impl Fn(usize) -> u64) -> Self {
        let mut words = [0; WORDS];
        for (index, slot) in words.iter_mut().enumerate() {
            *slot = word(index);
        }
        Self(words)
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self::of_words(|index| combine(self.0[index], other.0[index]))
    }

    /// One word of [`Plane::shift`].
    #[inline(always)]
    fn shifted(&self, direction: Direction, index: usize) -> u64 {
        match direction {
            Right => self.0[index] << 1,
            Left => self.0[index] >> 1,
            Up if index == 0 => self.0[WORDS - 1] << Self::WIDTH,
            Up => self.0[index - 1],
            Down if index == WORDS - 1 => self.0[0] >> Self::WIDTH,
            Down => self.0[index + 1],
        }
    }
}

impl<const WORDS: usize, const LANES: usize> Plane for Ranks<WORDS, LANES> {
    #[inline(always)]
    fn from_fn(line: impl Fn(usize) -> u32) -> Self {
        let placed = |index, lane| u64::from(line(lane * WORDS + index)) << (lane * Self::WIDTH);
        Self::of_words(|index| (0..LANES).fold(0, |word, lane| word | placed(index, lane)))
    }

    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, reason = "a lane has at most 32 bits")]
    fn rank(&self, rank: u8) -> u32 {
        let rank = usize::from(rank);
        (self.0[rank % WORDS] >> (rank / WORDS * Self::WIDTH) & ((1 << Self::WIDTH) - 1)) as u32
    }

    #[inline(always)]
    fn toggle(&mut self, square: Square) {
        let (file, rank) = (usize::from(square.file()), usize::from(square.rank()));
        self.0[rank % WORDS] ^= 1 << (rank / WORDS * Self::WIDTH + file);
    }

    #[inline(always)]
    fn has(&self, square: Square) -> bool {
        let (file, rank) = (usize::from(square.file()), usize::from(square.rank()));
        self.0[rank % WORDS] >> (rank / WORDS * Self::WIDTH + file) & 1 == 1
    }

    #[inline(always)]
    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.iter().fold(0, u64::bitor) != 0
    }

    #[expect(clippy::cast_possible_truncation, reason = "the constants are at most 32")]
    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(Square)) {
        let (width, words) = (Self::WIDTH as u8, WORDS as u8);
        for (index, mut word) in (0..words).zip(self.0) {
            while word != 0 {
                let bit = narrow(word.trailing_zeros());
                word &= word - 1;
                visit(Square::at(bit % width, bit / width * words + index));
            }
        }
    }

    #[inline(always)]
    fn shift(self, direction: Direction) -> Self {
        Self::of_words(|index| self.shifted(direction, index))
    }

    #[inline(always)]
    fn run(self, direction: Direction, through: Self) -> Self {
        let mut run = self.shift(direction) & through;
        match direction {
            // A carry ripples along the run and clears it.
            Right => run = run | (through - run.zip(through, u64::wrapping_add)),
            // Nothing carries this way, so the stride doubles instead.
            Left => {
                let mut open = through;
                for doubling in 0..(WORDS * LANES - 2).next_power_of_two().ilog2() {
                    run = run.zip(open, |run, open| run | (open & (run >> (1 << doubling))));
                    open = open.zip(open, |near, far| near & (far >> (1 << doubling)));
                }
            }
            Up | Down => {
                for _ in 0..LANES {
                    for step in 0..WORDS {
                        let index = if matches!(direction, Up) { step } else { WORDS - 1 - step };
                        run.0[index] |= run.shifted(direction, index) & through.0[index];
                    }
                }
            }
        }
        run
    }
}

impl<const WORDS: usize, const LANES: usize> BitAnd for Ranks<WORDS, LANES> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl<const WORDS: usize, const LANES: usize> BitOr for Ranks<WORDS, LANES> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl<const WORDS: usize, const LANES: usize> Sub for Ranks<WORDS, LANES> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        self.zip(other, |kept, removed| kept & !removed)
    }
}
