//! Exact facts about short tactics, for a coach to put into words.
//!
//! ```
//! use custodian_rules::tactics::{self, Loss};
//! use custodian_rules::{Game, Kind, Move, Side, Variant};
//!
//! let board = "
//!     w . . . w
//!     . . . . .
//!     . . . . .
//!     . . w . .
//!     w b . . b".parse()?;
//! let game = Game::from_position(Variant::new(Kind::Seega), board, Side::Black)?;
//! assert_eq!(tactics::threatened(&game), ["b1".parse()?]);
//!
//! let careless = Move::Step { from: "e1".parse()?, to: "e2".parse()? };
//! let blunder = tactics::blunder(&game, &[careless]).ok_or("no blunder")?;
//! assert_eq!(blunder.loss, Loss::Pieces(1));
//! assert_eq!(blunder.line[0][0].to_string(), "c2-c1");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod barrier;
mod blunder;
pub(crate) mod search;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod threats;
pub(crate) mod turns;

pub use self::{
    barrier::is_barrier_near,
    blunder::{Blunder, Loss, blunder},
    threats::threatened,
};
