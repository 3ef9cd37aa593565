//! Zobrist keys. A position's key is those of its pieces and its turn, combined by exclusive or.

use super::bits::mix;
use crate::{Side, Square};

/// A power of two above the largest board's size.
const LINES: usize = 32;

static PIECES: [[u64; LINES * LINES]; 2] = {
    let mut keys = [[0; _]; _];
    let mut index = 0;
    while index < 2 * LINES * LINES {
        keys[index % 2][index / 2] = mix(1 << 24 | index as u64);
        index += 1;
    }
    keys
};

#[inline]
pub(super) fn piece(side: Side, square: Square) -> u64 {
    PIECES[side as usize][(usize::from(square.rank()) * LINES + usize::from(square.file())) % (LINES * LINES)]
}

#[inline]
pub(super) const fn turn(side: Side) -> u64 {
    side as u64 * mix(1)
}

/// The key of a board with these pieces.
pub(super) fn board<Squares: Iterator<Item = Square>>(pieces: impl Fn(Side) -> Squares) -> u64 {
    Side::BOTH.into_iter().flat_map(|side| pieces(side).map(move |square| piece(side, square))).fold(0, |a, b| a ^ b)
}
