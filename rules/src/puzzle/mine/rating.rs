//! A first rating, from how hard the engine finds a puzzle.
//!
//! It is 600, plus 150 for each turn after the first, plus 45 for each miss in fifteen tries by levels 1 to 5, plus 90
//! for each of six budgets (20 to 20,480 nodes) up to the last at which level 6 misses.

use crate::{
    Game, Move,
    engine::{self, Budget, Level},
};

const EASIEST: u16 = 600;
const PER_LATER_TURN: u16 = 150;
const PER_MISS: u16 = 45;
const PER_BUDGET: u16 = 90;

/// Each of the levels 1 to 5 tries this many times.
const TRIES: u64 = 3;
const NODES_PER_TRY: u64 = 3_000;
/// The top level tries with each of these.
const BUDGETS: [u64; 6] = [20, 80, 320, 1_280, 5_120, 20_480];
/// The largest budget sees well past the end of a puzzle of this many turns.
const SEEN_THROUGH: u8 = 2;

/// The rating; nothing if the engine sees through the puzzle and still prefers another turn.
pub(super) fn of(game: &Game, turns: u8, right: &[Move]) -> Option<u16> {
    let fails = |level, nodes, seed| engine::choose_turn(game, level, Budget::Nodes(nodes), seed) != right;
    let too_small = BUDGETS.iter().rposition(|&nodes| fails(Level::TOP, nodes, 0)).map_or(0, |last| last + 1);
    if too_small == BUDGETS.len() && turns <= SEEN_THROUGH {
        return None;
    }
    let tries =
        (1..Level::TOP.get()).filter_map(Level::new).flat_map(|level| (0..TRIES).map(move |seed| (level, seed)));
    let missed = tries.filter(|&(level, seed)| fails(level, NODES_PER_TRY, seed)).count();
    let [missed, too_small] = [missed, too_small].map(u16::try_from);
    Some(EASIEST + PER_LATER_TURN * u16::from(turns - 1) + PER_MISS * missed.ok()? + PER_BUDGET * too_small.ok()?)
}
