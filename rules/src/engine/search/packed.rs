//! A move as one number, which is quick to store and to compare.

use crate::{Move, Square};

/// The files that stand for a move with no origin. No board has so many.
const PLACE: u8 = 253;
const STOP: u8 = 254;
const NONE: u8 = 255;

/// The bytes are the file and rank of the origin, and then those of the target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Packed(pub u32);

impl Packed {
    pub const NONE: Self = Self(NONE as u32);

    #[inline]
    pub fn of(mv: Move) -> Self {
        Self(u32::from_le_bytes(match mv {
            Move::Step { from, to } => [from.file(), from.rank(), to.file(), to.rank()],
            Move::Place(to) => [PLACE, 0, to.file(), to.rank()],
            Move::Stop => [STOP, 0, 0, 0],
        }))
    }

    #[inline]
    pub fn get(self) -> Option<Move> {
        let [from_file, from_rank, file, rank] = self.0.to_le_bytes();
        let to = Square::at(file, rank);
        match from_file {
            ..PLACE => Some(Move::Step { from: Square::at(from_file, from_rank), to }),
            PLACE => Some(Move::Place(to)),
            STOP => Some(Move::Stop),
            NONE => None,
        }
    }

    /// Numbers its target, and the direction that it comes from or that it is placed, below `size * size * APPROACHES`.
    #[inline]
    pub fn arrival(self, size: usize) -> usize {
        let [from_file, from_rank, file, rank] = self.0.to_le_bytes();
        let direction =
            (usize::from(from_file < file) | usize::from(from_rank < rank)) + 2 * usize::from(from_file == file);
        let approach = if from_file < PLACE { 1 + direction } else { 0 };
        (usize::from(rank) * size + usize::from(file)) * APPROACHES + approach
    }
}

pub(super) const APPROACHES: usize = 5;
