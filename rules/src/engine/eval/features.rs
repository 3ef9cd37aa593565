//! What each game tells the evaluation about a position.

use super::{Term, network::Inputs};
use crate::{
    Move, Phase, Side,
    position::{Position, seega3::Seega3},
};

/// What the engine needs to know about a game beyond its rules.
pub(in crate::engine) trait Features: Position {
    /// What is worked out once for both [`Self::features`] and [`Self::inputs`].
    type Survey;

    /// Whether some move is nearly always better than passing would be.
    const MOVING_HELPS: bool = false;
    /// Whether its terms tell good moves from bad, so that a search may skip some.
    const IS_JUDGED: bool = true;

    /// Runs the work of judging a position, with whatever instructions suit this game.
    #[inline(always)]
    fn judging<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    /// Whether the player to move has so little choice that looking further costs next to nothing.
    fn is_jammed(&self) -> bool {
        false
    }

    fn survey(&self) -> Self::Survey;

    /// Reports how much of each of this game's terms each side has. False if the player to move has no capture.
    fn features(&self, survey: &Self::Survey, report: impl FnMut(Whose, Term, u32)) -> bool;

    /// The same for the terms that patterns replace.
    fn shape(&self, _report: impl FnMut(Whose, Term, u32)) {}

    /// Visits the place of each of its patterns in a file of them, and returns the side that they are for.
    fn patterns(&self, _visit: impl FnMut(usize)) -> Side {
        self.turn()
    }

    /// What a network is told about it, in a game that has one.
    fn inputs(&self, _survey: &Self::Survey) -> Option<Inputs> {
        None
    }

    /// How tightly `side` hems the opponent in, in a game where that can win.
    fn grip(&self, _side: Side) -> Option<i32> {
        None
    }

    /// Every legal move, with how promising it looks, from about -10 to 10.
    #[inline]
    fn for_each_prospect(&self, mut visit: impl FnMut(Move, i16)) {
        self.for_each_move(
            #[inline(always)]
            |mv| visit(mv, 0),
        );
    }
}

/// 3×3 is searched or solved, never judged.
impl Features for Seega3 {
    type Survey = ();

    const IS_JUDGED: bool = false;

    fn survey(&self) {}

    fn features(&self, (): &(), _: impl FnMut(Whose, Term, u32)) -> bool {
        false
    }
}

/// Reports the terms of a position, with those for shape only if `shaped`. False if the player to move has no capture.
#[inline(always)]
pub(in crate::engine) fn for_each_term<P: Features>(
    position: &P,
    survey: &P::Survey,
    shaped: bool,
    mut report: impl FnMut(Whose, Term, u32),
) -> bool {
    let (mover, pieces) = (position.turn(), position.pieces());
    report(Whose::Mover, Term::Turn, 1);
    if !matches!(position.phase(), Phase::Placing { .. }) {
        let (own, other) = (pieces[mover], pieces[!mover]);
        report(Whose::Mover, Term::Piece, own.saturating_sub(other));
        report(Whose::Waiter, Term::Piece, other.saturating_sub(own));
        report(Whose::Mover, Term::Lead, (own > other).into());
        report(Whose::Waiter, Term::Lead, (other > own).into());
    }
    if shaped {
        position.shape(&mut report);
    }
    position.features(survey, report)
}

/// Which player has a term.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine) enum Whose {
    Mover,
    Waiter,
}

impl Whose {
    pub const BOTH: [Self; 2] = [Self::Mover, Self::Waiter];

    /// Whether what this player has is a gain or a loss to the player to move.
    pub const fn sign(self) -> i32 {
        match self {
            Self::Mover => 1,
            Self::Waiter => -1,
        }
    }
}
