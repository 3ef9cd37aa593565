//! Sets of points on a whole Ming Mang board, for questions about every stone at once.

mod direction;
mod ranks;
mod word;

use std::{
    fmt::Debug,
    ops::{BitAnd, BitOr, Sub},
};

use self::Direction::{Down, Left, Right, Up};
pub(crate) use self::{direction::Direction, ranks::Ranks, word::Word};
use crate::Square;

pub(crate) trait Plane:
    Copy + Debug + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// The set with these bits in each rank.
    fn from_fn(line: impl Fn(usize) -> u32) -> Self;

    /// The members on one rank, a bit for each file.
    fn rank(&self, rank: u8) -> u32;

    /// Adds a point, or removes it if it is a member.
    fn toggle(&mut self, square: Square);

    fn has(&self, square: Square) -> bool;

    fn len(self) -> u32;

    fn any(self) -> bool;

    fn for_each(self, visit: impl FnMut(Square));

    /// Every point moved one along, perhaps off the board.
    fn shift(self, direction: Direction) -> Self;

    /// The unbroken runs of `through` that start one step from a member and lead away from it.
    fn run(self, direction: Direction, through: Self) -> Self;

    #[inline(always)]
    fn board(size: u8) -> Self {
        Self::from_fn(|rank| if rank < usize::from(size) { (1 << size) - 1 } else { 0 })
    }

    /// [`Self::run`] in each of [`Direction::ALL`].
    #[inline(always)]
    fn runs(self, through: Self) -> [Self; 4] {
        [self.run(Right, through), self.run(Left, through), self.run(Up, through), self.run(Down, through)]
    }

    /// The points just past the far ends of some [`Self::runs`], and points of the runs themselves.
    #[inline(always)]
    fn ends([right, left, up, down]: [Self; 4]) -> [Self; 4] {
        [right.shift(Right), left.shift(Left), up.shift(Up), down.shift(Down)]
    }

    #[inline(always)]
    fn union([right, left, up, down]: [Self; 4]) -> Self {
        right | left | up | down
    }

    /// The points that are in two of these sets or more.
    #[inline(always)]
    fn overlap([right, left, up, down]: [Self; 4]) -> Self {
        ((right | left) & (up | down)) | (right & left) | (up & down)
    }

    /// The points beside a member, perhaps off the board.
    #[inline(always)]
    fn neighbours(self) -> Self {
        Self::union(Self::ends([self; 4]))
    }

    /// The points that have a member on every side.
    #[inline(always)]
    fn interior(self) -> Self {
        let [right, left, up, down] = Self::ends([self; 4]);
        right & left & up & down
    }
}
