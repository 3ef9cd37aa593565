//! Puzzles: the set that ships, the judge of a solver's turns, and the miner and proof behind them.
//!
//! ```
//! use custodian_rules::puzzle::{self, Verdict};
//!
//! let puzzle = &puzzle::all()[0];
//! let mut played = Vec::new();
//! loop {
//!     let turn = puzzle.right_turn(&played)?;
//!     match puzzle.judge(&played, &turn)? {
//!         Verdict::Right { reply } => played.extend(turn.into_iter().chain(reply)),
//!         Verdict::Solved { .. } => break,
//!         Verdict::Slower | Verdict::Wrong { .. } => unreachable!(),
//!     }
//! }
//! assert_eq!(puzzle.to_string().parse().as_ref(), Ok(puzzle));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod id;
mod judge;
mod line;
mod mine;
mod proof;
#[cfg(test)]
mod tests;
mod theme;
mod verify;
mod winning;

use std::sync::LazyLock;

pub use self::{
    judge::{JudgeError, Verdict},
    line::ParsePuzzleError,
    mine::mine,
    theme::Theme,
    verify::{Flaw, verify},
};
use crate::{Board, Game, Move, Side, Variant};

/// What a solver is asked to do.
///
/// Play stops when the game ends or the solver would begin one turn too many. The solver succeeds
/// by having won or, if the game goes on, by having made the gain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// How many turns the solver has.
    pub turns: u8,
    /// By how much the solver's lead in pieces must grow; nothing if only a win will do.
    /// A flip in Ming Mang makes it grow by two.
    pub gain: Option<u32>,
}

/// A position in which exactly one first turn forces success in a [`Task`].
///
/// It prints as one line of text, and parses from that line in every later release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    id: String,
    variant: Variant,
    board: Board,
    solver: Side,
    task: Task,
    rating: u16,
    themes: Vec<Theme>,
    solution: Vec<Move>,
}

impl Puzzle {
    /// Eight hexadecimal digits that come from the position, whichever way it is turned.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// The game and its options.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side that the solver plays, which is to move.
    pub fn solver(&self) -> Side {
        self.solver
    }

    /// The position, set up with no history.
    #[expect(clippy::missing_panics_doc, reason = "a puzzle is only ever made from a game")]
    pub fn game(&self) -> Game {
        Game::from_position(self.variant, self.board.clone(), self.solver).expect("the position is playable")
    }

    /// How many turns the solver has.
    pub fn turns(&self) -> u8 {
        self.task.turns
    }

    /// By how much the solver's lead must grow; nothing if the task is to win. See [`Task::gain`].
    pub fn gain(&self) -> Option<u32> {
        self.task.gain
    }

    /// The [`gain`](Self::gain) as players count it: pieces taken or flipped, less those given up.
    pub fn pieces_to_win(&self) -> Option<u32> {
        self.task.gain.map(|gain| gain.div_ceil(proof::lead_per_piece(self.variant)))
    }

    /// Both sides' moves against the toughest defence, up to the solver's last turn or the game's end.
    pub fn solution(&self) -> &[Move] {
        &self.solution
    }

    /// What the solution shows: at least one theme, the most telling first.
    pub fn themes(&self) -> &[Theme] {
        &self.themes
    }

    /// A first rating, from how hard the engine finds it.
    pub fn rating(&self) -> u16 {
        self.rating
    }
}

/// Every puzzle that ships, in the order in which they were mined.
pub fn all() -> &'static [Puzzle] {
    static SET: LazyLock<Vec<Puzzle>> = LazyLock::new(|| SHIPPED.lines().flat_map(str::parse).collect());
    &SET
}

/// The puzzle with this id, if it ships or once did.
pub fn find(id: &str) -> Option<&'static Puzzle> {
    static OLD: LazyLock<Vec<Puzzle>> = LazyLock::new(|| RETIRED.lines().flat_map(str::parse).collect());
    let has_id = |puzzle: &&Puzzle| puzzle.id == id;
    all().iter().find(has_id).or_else(|| OLD.iter().find(has_id))
}

/// Written by `custodian puzzles mine --compact`.
const SHIPPED: &str = include_str!("set.txt");
/// Puzzles that are no longer handed out. Posted buttons name them, and can still be played.
const RETIRED: &str = include_str!("retired.txt");
