//! Whether a turn that fails its task wins the game anyway.
//!
//! No exact search reaches the end of a game, so this asks the engine. Its budgets are in nodes,
//! so the same game always gets the same answer.

use crate::{
    Game, Kind, Side,
    engine::{self, Budget},
};

/// An advantage that a deeper search all but never takes back.
const CERTAIN: f32 = 0.999;

/// A search of so many nodes, and the advantage that it must find for the question to stay open.
type Stage = (u64, f32);

/// For the judge, which errs in the solver's favour. Reviews find no fault above 0.9 either.
pub(super) fn is_probably_won(game: &Game, side: Side) -> bool {
    passes(game, side, &[(2_000, -0.6), (20_000, 0.1), (200_000, 0.9)])
}

/// For the verifier, which asks about every first turn and so gives up on most of them sooner.
pub(super) fn is_clearly_won(game: &Game, side: Side) -> bool {
    // Ming Mang has ten times the turns, and no sudden ending between level sides.
    let glance = if game.variant().kind() == Kind::MingMang { (300, 0.8) } else { (2_000, 0.2) };
    passes(game, side, &[glance, (20_000, 0.95), (100_000, CERTAIN)])
}

fn passes(game: &Game, side: Side, stages: &[Stage]) -> bool {
    let sign = if side == Side::Black { 1.0 } else { -1.0 };
    for &(nodes, needed) in stages {
        let advantage = sign * engine::assess(game, Budget::Nodes(nodes));
        if !(needed..CERTAIN).contains(&advantage) {
            return advantage >= CERTAIN;
        }
    }
    true
}
