//! Each game's own rules, on boards that are cheap to copy.
//!
//! A game is one module here that implements [`Position`], and one arm of [`AnyPosition`]. The
//! rules that all games share are the [referee's](crate::referee).

pub(crate) mod barrier;
mod bits;
pub(crate) mod grid;
mod keys;
pub(crate) mod ming_mang;
pub(crate) mod plane;
pub(crate) mod seega;
pub(crate) mod seega3;

pub(crate) use self::bits::{mix, narrow};
use self::{
    ming_mang::MingMang,
    plane::{Ranks, Word},
    seega::Seega,
    seega3::Seega3,
};
use crate::{Board, BySide, IllegalMove, Kind, Move, Outcome, Side, Square, Variant};

/// What the player to move is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Place pieces.
    Placing {
        /// How many are left to place in this turn.
        left: u8,
    },
    /// Step or slide a piece.
    Moving,
    /// Capture again with the piece on this square, or stop.
    Chain(Square),
}

/// What a move did.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effect {
    pub captures: u8,
    pub ends_turn: bool,
    pub outcome: Option<Outcome>,
}

impl Effect {
    /// The turn ends and nothing else happens.
    pub const QUIET: Self = Self { captures: 0, ends_turn: true, outcome: None };
}

pub(crate) trait Position: Copy {
    fn start(variant: Variant) -> Self;

    /// A position after placing. `board` has the variant's size.
    fn set_up(variant: Variant, board: &Board, turn: Side) -> Self;

    fn turn(&self) -> Side;

    fn phase(&self) -> Phase;

    fn piece_at(&self, square: Square) -> Option<Side>;

    fn pieces(&self) -> BySide<u32>;

    fn in_hand(&self, side: Side) -> u8;

    /// Identifies the board and the player to move, for repetitions.
    fn key(&self) -> u64;

    fn for_each_move(&self, visit: impl FnMut(Move));

    /// The legal moves that capture, each with how many pieces it takes.
    fn for_each_capture(&self, visit: impl FnMut(Move, u32));

    /// The same board with the other player to move, which shows what that player threatens.
    fn passed(&self) -> Self;

    /// The checks particular to this game. The move is of the right sort for the phase, stays on
    /// the board, and takes the mover's own piece to another square.
    fn check(&self, mv: Move) -> Result<(), IllegalMove>;

    /// Whether a move on this board is legal. It is quicker than asking why not.
    fn allows(&self, mv: Move) -> bool;

    /// The pieces that a legal move would remove or flip.
    fn captures(&self, mv: Move) -> Vec<Square>;

    /// Plays a legal move.
    fn apply(&mut self, mv: Move) -> Effect;

    /// Whether the opponent has no step, so that the mover must try to give them one.
    fn owes_opening(&self) -> bool {
        false
    }

    /// The pieces of `holder` that face the opponent, if they are a barrier.
    fn barrier(&self, _holder: Side) -> Vec<Square> {
        Vec::new()
    }

    /// The pieces of `side` in rows through a square.
    fn rows_through(&self, _side: Side, _square: Square) -> Vec<Square> {
        Vec::new()
    }

    /// The most that one move of the player to move captures.
    fn largest_capture(&self) -> u32 {
        let mut most = 0;
        self.for_each_capture(|_, taken| most = most.max(taken));
        most
    }

    fn require_empty(&self, square: Square) -> Result<(), IllegalMove> {
        self.piece_at(square).map_or(Ok(()), |_| Err(IllegalMove::Occupied(square)))
    }
}

/// A position of whichever game was chosen at run time, on the smallest board that holds it.
#[derive(Clone, Copy, Debug)]
#[expect(clippy::large_enum_variant, reason = "positions are copied, never allocated")]
pub(crate) enum AnyPosition {
    Seega(Seega<u64>),
    Seega9(Seega<u128>),
    Seega3(Seega3),
    MingMang8(MingMang<Word>),
    MingMang17(MingMang<Ranks<6, 3>>),
    MingMang25(MingMang<Ranks<13, 2>>),
}

/// Evaluates `$body` with `$position` bound to the concrete position in an [`AnyPosition`].
macro_rules! dispatch {
    ($any:expr, $position:ident => $body:expr) => {
        match $any {
            $crate::position::AnyPosition::Seega($position) => $body,
            $crate::position::AnyPosition::Seega3($position) => $body,
            $crate::position::AnyPosition::Seega9($position) => $body,
            $crate::position::AnyPosition::MingMang8($position) => $body,
            $crate::position::AnyPosition::MingMang17($position) => $body,
            $crate::position::AnyPosition::MingMang25($position) => $body,
        }
    };
}
pub(crate) use dispatch;

impl AnyPosition {
    pub fn new(variant: Variant, set_up: Option<(&Board, Side)>) -> Self {
        fn build<P: Position>(variant: Variant, set_up: Option<(&Board, Side)>) -> P {
            set_up.map_or_else(|| P::start(variant), |(board, turn)| P::set_up(variant, board, turn))
        }
        match (variant.kind(), variant.size()) {
            (Kind::Seega, ..=7) => Self::Seega(build(variant, set_up)),
            (Kind::Seega, _) => Self::Seega9(build(variant, set_up)),
            (Kind::Seega3, _) => Self::Seega3(build(variant, set_up)),
            (Kind::MingMang, ..=8) => Self::MingMang8(build(variant, set_up)),
            (Kind::MingMang, ..=17) => Self::MingMang17(build(variant, set_up)),
            (Kind::MingMang, _) => Self::MingMang25(build(variant, set_up)),
        }
    }
}
