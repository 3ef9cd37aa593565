//! Seeing a barrier coming.

use crate::{
    Game, Goal, Kind, Phase, Reason,
    position::{Position, dispatch},
};

/// Whether a barrier could end the game in this turn or in the reply to it. Never while placing.
///
/// ```
/// use custodian_rules::{Game, Kind, Side, Variant, tactics};
///
/// let board = "
///     . . . w w
///     b . . . .
///     . b . . .
///     . . b . .
///     b . . . b".parse()?;
/// assert!(tactics::is_barrier_near(&Game::from_position(Variant::new(Kind::Seega), board, Side::White)?));
/// let open = "w...w/...../..b../...../b...b".parse()?;
/// assert!(!tactics::is_barrier_near(&Game::from_position(Variant::new(Kind::Seega), open, Side::White)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn is_barrier_near(game: &Game) -> bool {
    (game.variant().kind(), game.variant().goal()) == (Kind::Seega, Goal::Capture)
        && matches!(game.phase(), Some(Phase::Moving | Phase::Chain(_)))
        && dispatch!(&game.position, position => comes_within(position, 2, &mut { MOST_MOVES }))
}

/// Only a contrived maze of capture chains is cut short.
const MOST_MOVES: u32 = 20_000;

fn comes_within(position: &impl Position, turns: u8, moves_left: &mut u32) -> bool {
    let mut comes = false;
    position.for_each_move(|mv| {
        if comes || *moves_left == 0 {
            return;
        }
        *moves_left -= 1;
        let mut next = *position;
        let effect = next.apply(mv);
        let turns = turns - u8::from(effect.ends_turn);
        comes = match effect.outcome {
            Some(outcome) => outcome.reason == Reason::Barrier,
            None => turns > 0 && comes_within(&next, turns, moves_left),
        };
    });
    comes
}
