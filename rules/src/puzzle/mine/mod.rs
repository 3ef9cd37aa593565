//! Finds puzzles in seeded self-play.
//!
//! Each comes from a game of its own between levels 2 to 4, with random placements and one random turn in eight. A
//! position is set up afresh, without its history, and is kept if:
//!
//! - neither side is more than two captures ahead;
//! - a search that counts pieces finds a gain or a win in exactly the number of turns wanted;
//! - neither fewer turns nor a larger gain would do;
//! - it starts with a quiet move or a choice among captures, or holds a sacrifice. A puzzle of one turn may instead
//!   show a barrier, a double capture or a long flip;
//! - a search of a million positions finds no other first turn that succeeds in two more turns;
//! - in a puzzle of one or two turns, the engine also prefers the solution; and
//! - it is proved.

mod plan;
mod rating;
mod screen;

use std::collections::HashSet;

use fastrand::Rng;

use self::plan::Order;
use super::Puzzle;
use crate::{
    Game, Kind, Phase,
    engine::{self, Budget, Level},
};

/// What the computer may spend on a turn. Tactics arise from its oversights.
const THINKING: Budget = Budget::Nodes(300);
/// One turn in this many is random, as are all placements, which keeps the games apart.
const WHIM: u32 = 8;
/// A game is left after this many turns without a capture, for each line of its board.
const PATIENCE: usize = 4;

/// An endless run of distinct puzzles, each proved and each from a game of its own.
///
/// Within a release, the same seed gives the same puzzles.
pub fn mine(seed: u64) -> impl Iterator<Item = Puzzle> {
    let (mut rng, mut ids) = (Rng::with_seed(seed), HashSet::new());
    plan::orders().map(move |order| {
        loop {
            if let Some(puzzle) = prospect(order, &mut rng.fork()).filter(|puzzle| ids.insert(puzzle.id.clone())) {
                return puzzle;
            }
        }
    })
}

/// Plays one game, until it holds a puzzle of the kind that is ordered.
fn prospect(order: Order, rng: &mut Rng) -> Option<Puzzle> {
    let (mut game, size) = (Game::new(order.variant), usize::from(order.variant.size()));
    let level = Level::new(rng.u8(2..=4))?;
    // Early positions look alike, so each game is searched from a different point on.
    let mut unsearched = match order.variant.kind() {
        Kind::MingMang => rng.usize(2 * size..5 * size),
        _ => rng.usize(..size * size),
    };
    let mut idle = 0;
    while idle < PATIENCE * size {
        let placing = game.phase()? != Phase::Moving;
        if !placing {
            if unsearched > 0 {
                unsearched -= 1;
            } else if let Some(puzzle) = screen::puzzle_at(&game, order) {
                return Some(puzzle);
            }
        }
        if placing || rng.u32(..WHIM) == 0 {
            while !game.play(rng.choice(game.legal_moves())?).ok()?.ends_turn {}
        } else {
            game.play_whole_turn(&engine::choose_turn(&game, level, THINKING, rng.u64(..))).ok()?;
        }
        idle = if placing || !game.last_captures().is_empty() { 0 } else { idle + 1 };
    }
    None
}
