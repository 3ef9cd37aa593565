//! How long a game usually is.

use custodian_rules::{Goal, Kind, Rules, Variant};

/// Ming Mang from 4×4 to 12×12. Games on larger boards vary so much that a line was fitted through them.
const MING_MANG: [u16; 9] = [40, 61, 92, 142, 253, 302, 333, 432, 424];

/// Both players' turns together: the median of the computer's games against itself at level 3, as
/// `docs/engine.md` measures it. Nothing with an unusual `limit`, on which the length depends.
pub fn usual_turns(variant: Variant) -> Option<u16> {
    let size = variant.size();
    let by_size = |turns: [u16; 3]| turns.get(usize::from(size).saturating_sub(5) / 2).copied();
    match (variant.kind(), variant.rules(), variant.goal()) {
        _ if variant.limit() != variant.usual_limit() => None,
        (Kind::MingMang, ..) => {
            let measured = MING_MANG.get(usize::from(size).saturating_sub(4)).copied();
            measured.or_else(|| Some(55 * u16::from(size) - 230))
        }
        (Kind::Seega3, ..) => Some(if variant.pieces() == 3 { 11 } else { 8 }),
        (Kind::Seega, Rules::Standard, Goal::Capture) => by_size([43, 109, 258]),
        (Kind::Seega, Rules::Standard, Goal::Row) => by_size([33, 33, 46]),
        (Kind::Seega, Rules::Standard, Goal::NoRow) => by_size([66, 201, 254]),
        (Kind::Seega, Rules::Traditional, Goal::Capture) => by_size([33, 68, 196]),
        (Kind::Seega, Rules::Traditional, Goal::Row) => by_size([29, 27, 41]),
        (Kind::Seega, Rules::Traditional, Goal::NoRow) => by_size([15, 25, 41]),
    }
}
