//! The rules of Seega and Ming Mang, their notation and their records. Nothing here does I/O.
//!
//! A [`Variant`] names a game and its options, a [`Game`] plays it, and a [`Record`] is its text.
//! The [`engine`] is the computer player.
//!
//! ```
//! use custodian_rules::{Game, Kind, Reason, Side, Variant};
//!
//! let board = "
//!     . . . w w
//!     b . . . .
//!     . b . . .
//!     . . b . .
//!     b . . b .".parse()?;
//! let mut game = Game::from_position(Variant::new(Kind::Seega), board, Side::Black)?;
//! game.play_turn("a1-b1")?;
//!
//! // Black is ahead and can wait behind the wall for ever, so the game is counted.
//! let outcome = game.outcome().ok_or("the game goes on")?;
//! assert_eq!((outcome.winner, outcome.reason), (Some(Side::Black), Reason::Barrier));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![expect(clippy::inline_always, reason = "the search's innermost steps are measurably slower as calls")]

pub mod engine;
pub mod puzzle;
pub mod tactics;

mod board;
mod game;
mod illegal;
mod lexer;
mod moves;
mod notation;
mod number;
mod outcome;
mod perft;
mod position;
mod record;
mod referee;
mod side;
mod square;
mod typed;
mod variant;

pub use crate::{
    board::{Board, ParseBoardError},
    game::{Game, PositionError},
    illegal::IllegalMove,
    moves::{Move, Ply},
    notation::{MoveError, plain_notation},
    number::read_number,
    outcome::{Outcome, Reason, Termination},
    position::Phase,
    record::{Expected, Record, RecordError, RecordFault},
    side::{BySide, Side},
    square::{ParseSquareError, Square},
    variant::{Goal, Kind, Rules, Variant, VariantError},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
