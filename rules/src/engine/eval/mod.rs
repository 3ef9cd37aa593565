//! What a position is worth without looking ahead: a weighted sum of things that can be counted.

mod ming_mang;
mod seega;
mod term;
mod weights;

pub(super) use self::{
    term::{Role, Term},
    weights::Weights,
};
use super::{Level, score::Score, solution::Solution};
use crate::{
    Game, Side,
    position::{AnyPosition, Position, mix, seega3::Seega3},
    referee::Referee,
};

/// What the engine needs to know about a game beyond its rules.
pub(super) trait Features: Position {
    /// Whether some move is nearly always better than passing would be.
    const MOVING_HELPS: bool = false;

    /// Reports how much of each of this game's terms each side has.
    fn features(&self, report: impl FnMut(Side, Term, u32));
}

/// 3×3 is searched or solved, never judged.
impl Features for Seega3 {
    fn features(&self, _: impl FnMut(Side, Term, u32)) {}
}

/// Reports every term of a position, as a gain or a loss to the player to move.
pub(super) fn for_each_term(position: &impl Features, referee: &Referee, mut visit: impl FnMut(Term, Role, i32)) {
    let (mover, pieces) = (position.turn(), position.pieces());
    let mut report = |side, term, amount: u32| {
        let amount = if side == mover { amount.cast_signed() } else { -amount.cast_signed() };
        visit(term, Role::of(side, position), amount);
    };
    report(mover, Term::Turn, 1);
    for side in Side::BOTH {
        let held = |side| pieces[side] + u32::from(position.in_hand(side));
        let leads = u32::from(held(side) > held(!side));
        report(side, Term::Piece, held(side).saturating_sub(held(!side)));
        report(side, Term::Lead, leads);
        report(side, Term::Countdown, leads * u32::from(40_u16.saturating_sub(referee.moves_left())));
    }
    position.features(report);
}

pub(super) struct Evaluator<'a> {
    weights: &'a Weights,
    solution: Option<Solution>,
    noise: u16,
    seed: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(game: &Game, level: Level, weights: &'a Weights, seed: u64) -> Self {
        let solution = match &game.position {
            AnyPosition::Seega3(position) if level == Level::TOP => Some(Solution::new(position)),
            _ => None,
        };
        Self { weights, solution, noise: level.skill().noise, seed }
    }

    /// A solved game is searched only to see repetitions coming.
    pub fn useful_depth(&self) -> u8 {
        if self.solution.is_some() { 8 } else { u8::MAX }
    }

    /// The score for the player to move.
    pub fn score(&self, position: &impl Features, referee: &Referee) -> Score {
        if let Some(score) = self.solution.as_ref().and_then(|solution| solution.forced_result(position, referee)) {
            return score;
        }
        let mut thousandths = 0;
        for_each_term(position, referee, |term, role, amount| thousandths += amount * self.weights.get(term, role));
        Score::estimate(thousandths / 10 + self.misjudgement(position))
    }

    /// Fixed for each position, so that the search stays consistent with itself.
    fn misjudgement(&self, position: &impl Position) -> i32 {
        let [low, high, ..] = mix(position.key() ^ self.seed).to_le_bytes();
        i32::from(i16::from_le_bytes([low, high])) * i32::from(self.noise) / i32::from(i16::MAX)
    }
}
