//! When the computer gives a game up.

use super::{Budget, assess};
use crate::{
    Game, Goal, Kind, Phase, Side,
    position::{Position, dispatch},
};

/// The opponent must have this many times its pieces. A smaller lead is often thrown away, even by good players.
const OUTNUMBERED: u32 = 3;
const LOST: f32 = 0.99;

/// Whether the player to move is hopelessly behind: far outnumbered, with nothing to take and nothing to find
/// within the budget. A loss that only perfect play would bring about is not enough.
///
/// ```
/// use custodian_rules::{Game, Side, Variant};
/// use custodian_rules::engine::{self, Budget};
///
/// let board = "w....b/.bb..b/.bbb../..bbb./.bb.bb/w..bbb".parse()?;
/// let game = Game::from_position(Variant::ming_mang(6)?, board, Side::White)?;
/// assert!(engine::should_resign(&game, Budget::Nodes(5_000)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn should_resign(game: &Game, budget: Budget) -> bool {
    let Some(side) = game.turn().filter(|_| game.phase() == Some(Phase::Moving)) else { return false };
    let (own, other, variant) = (game.pieces()[side], game.pieces()[!side], game.variant());
    // It takes two pieces to capture, so one alone must lose the count.
    let is_helpless = own == 1 && other > 1 && variant.kind() == Kind::Seega && variant.goal() == Goal::Capture;
    let sign = if side == Side::Black { 1.0 } else { -1.0 };
    is_helpless
        || (own * OUTNUMBERED <= other
            && dispatch!(&game.position, position => position.largest_capture()) == 0
            && sign * assess(game, budget) < -LOST)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Variant;

    #[test]
    fn only_what_cannot_be_saved_is_resigned() {
        let (seega, ming_mang) = (Variant::new(Kind::Seega), |size| Variant::ming_mang(size).unwrap());
        for (variant, board, resigns) in [
            (ming_mang(8), "w......w/.bbbbbb./.bbbbbb./......../.bbbbbb./.bbbbbb./...b..../w.......", true),
            (seega, "w..../...../..b../...b./.....", true),
            (seega, "w...w/..b../.b.b./b...b/.b.b.", true),
            // Behind, but not far.
            (seega, "w...w/..b../.b.b./...../..w.b", false),
            // One slide flips most of them back.
            (ming_mang(8), "......../......../......../......../......../w......./.bbbbbbb/.bbbbbbw", false),
        ] {
            let game = Game::from_position(variant, board.parse().unwrap(), Side::White).unwrap();
            assert_eq!(should_resign(&game, Budget::Nodes(20_000)), resigns, "{board}");
        }
    }
}
