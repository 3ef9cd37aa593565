//! The computer player: it chooses turns, analyses, gives hints and reviews games, in every variant.
//!
//! ```
//! use custodian_rules::{Game, Side, Variant};
//! use custodian_rules::engine::{self, Budget, Level};
//!
//! let board = "
//!     w . . . b
//!     . . . . .
//!     . . . . .
//!     . . . . .
//!     b w w w .".parse()?;
//! let mut game = Game::from_position(Variant::ming_mang(5)?, board, Side::Black)?;
//! for mv in engine::choose_turn(&game, Level::TOP, Budget::Nodes(5_000), 1) {
//!     game.play(mv)?;
//! }
//! assert_eq!(game.board(), "
//!     w . . . .
//!     . . . . .
//!     . . . . .
//!     . . . . .
//!     b b b b b".parse()?);
//! assert!(engine::assess(&game, Budget::Nodes(5_000)) > 0.5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
mod budget;
mod eval;
mod hint;
mod level;
mod resign;
mod review;
mod score;
mod search;
mod solution;
#[cfg(any(test, feature = "bench"))]
mod sparring;
mod swap;
#[cfg(test)]
mod tests;
mod turn;

pub use self::{
    analysis::{Analysis, AnalysisOptions, Forced, Line, analyse},
    budget::{Budget, StopHandle},
    hint::{Hint, HintReason, hint},
    level::Level,
    resign::should_resign,
    review::{Cost, Review, TurningPoint, review, review_budget},
    swap::{even_opening, should_swap},
};
use self::{budget::Meter, eval::Weights, score::Score, search::Search};
use crate::{Game, Move, Side, position::dispatch};

/// Chooses all the remaining moves of the present turn; none if the game is over.
///
/// Different seeds give different games. The same seed and a budget in nodes give the same turn.
pub fn choose_turn(game: &Game, level: Level, budget: Budget, seed: u64) -> Vec<Move> {
    if game.outcome().is_some() {
        return Vec::new();
    }
    let mut search =
        Search::new(game, level, Weights::of(game.variant(), level), Meter::start(budget), seed).playing(game);
    if game.set_up.is_none() && game.turns().nth(1).is_none() {
        search.evaluator.vary_opening();
    }
    dispatch!(&game.position, position => search.choose(position)).map_or_else(Vec::new, |choice| choice.moves)
}

/// Black's advantage, from -1.0 (White wins) to 1.0 (Black wins). Within ±0.15 is roughly level.
///
/// It estimates Black's chance of winning less White's. A finished game gets its result.
pub fn assess(game: &Game, budget: Budget) -> f32 {
    if let Some(outcome) = game.outcome() {
        return Score::of_outcome(outcome, Side::Black).advantage();
    }
    let mut search = Search::strongest(game, Meter::start(budget));
    dispatch!(&game.position, position => search.value_for_black(position)).advantage()
}
