//! Seega's learned judgement: a weight for each way to fill each 3×3 window of the board.
//!
//! Windows that differ only by turning or reflecting the board are one *class*, with one table.
//! A file of patterns is a signed byte for each stage, class and filling, in that order.

use crate::{
    Phase, Side,
    position::{
        Position,
        grid::{Bits, Grid},
        seega::Seega,
    },
};

/// A filling has a ternary digit for each square, rank by rank: empty, own or enemy.
pub const FILLINGS: usize = 3_usize.pow(9);
/// Early and late placing, then stepping on a crowded and on an open board.
pub const STAGES: usize = 4;
/// Thousandths of the log-odds of winning, for one unit of a weight.
pub const UNIT: i32 = 16;

/// The classes are numbered by the distances of a window from the two nearest edges.
pub const fn class(near: usize, far: usize) -> usize {
    far * (far + 1) / 2 + near
}

/// How many classes a board has.
pub const fn classes(size: usize) -> usize {
    class(0, size / 2)
}

/// Where a square of a window goes when the files are reflected (bit 0), the ranks are (bit 1),
/// and then files and ranks are exchanged (bit 2).
pub const fn turned(square: usize, symmetry: usize) -> usize {
    let file = if symmetry & 1 == 0 { square % 3 } else { 2 - square % 3 };
    let rank = if symmetry & 2 == 0 { square / 3 } else { 2 - square / 3 };
    if symmetry & 4 == 0 { 3 * rank + file } else { 3 * file + rank }
}

/// For each symmetry, what the nine bits of one's own pieces add to a filling. The enemy's add twice as much.
static DIGITS: [[u16; 512]; 8] = {
    const POWERS: [u16; 9] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561];
    let mut digits = [[0; _]; _];
    let mut index = 0;
    while index < 8 * 9 * 512 {
        let (symmetry, square, bits) = (index / (9 * 512), index / 512 % 9, index % 512);
        digits[symmetry][bits] += (bits >> square & 1 == 1) as u16 * POWERS[turned(square, symmetry)];
        index += 1;
    }
    digits
};

/// Visits the place in the file of each window's weight, and returns the side that they are for.
///
/// Placing is seen from Black's side, since the two have different aims; stepping from the mover's.
#[inline(always)]
pub(super) fn for_each<B: Bits>(position: &Seega<B>, mut visit: impl FnMut(usize)) -> Side {
    let (size, pieces) = (usize::from(position.variant.size()), position.pieces());
    let (filled, squares) = ((pieces[Side::Black] + pieces[Side::White]) as usize, size * size);
    let (viewer, stage) = match position.phase() {
        Phase::Placing { .. } => (Side::Black, usize::from(8 * filled > 5 * squares)),
        Phase::Moving | Phase::Chain(_) => (position.turn(), STAGES / 2 + usize::from(4 * filled < 3 * squares)),
    };
    let (own, enemy) = (position.men[viewer], position.men[!viewer]);
    let visit = |index| visit(stage * classes(size) * FILLINGS + index);
    match size {
        5 => windows::<_, 5>(own, enemy, visit),
        7 => windows::<_, 7>(own, enemy, visit),
        _ => windows::<_, 9>(own, enemy, visit),
    }
    viewer
}

#[inline(always)]
fn windows<B: Bits, const SIZE: u8>(own: Grid<B>, enemy: Grid<B>, mut visit: impl FnMut(usize)) {
    let last = SIZE - 3;
    for file in 0..SIZE - 2 {
        for rank in 0..SIZE - 2 {
            let (across, up) = (file.min(last - file), rank.min(last - rank));
            // A window comes upside down, so one in the lower half of the board has to be reflected.
            let symmetry = usize::from(across != file) | usize::from(up == rank) << 1 | usize::from(across > up) << 2;
            let filling = DIGITS[symmetry][own.window(file, rank)] + 2 * DIGITS[symmetry][enemy.window(file, rank)];
            visit(class(across.min(up).into(), across.max(up).into()) * FILLINGS + usize::from(filling));
        }
    }
}
