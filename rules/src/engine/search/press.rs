//! Closing in on an opponent who only waits.
//!
//! Against best play a siege comes to nothing, so the search sees no point in one; and what can be
//! gained later it puts off for ever. So a turn earns credit for the progress that it makes now.
//! The search still decides whether it is sound, since credit is lost with the first piece.

use super::{Search, candidate::Candidate};
use crate::engine::eval::Features;

/// A capture earns this much more than any other turn, so that one that can wait is not kept waiting.
const CAPTURE_NOW: i32 = 60;

impl Search<'_> {
    /// Full credit goes to the turn that tightens the grip most, and half to one that leaves it as it is.
    /// Offering a stone earns it all too: an exchange restarts the count, and draws the opponent out.
    pub(super) fn credit_progress(&mut self, position: &impl Features, candidates: &mut [Candidate]) {
        let (side, pressure) = (position.turn(), self.evaluator.pressure());
        let Some(before) = position.grip(side).filter(|_| pressure > 0) else { return };
        let gain = |candidate: &Candidate| {
            self.following(position, &candidate.moves, |_, (next, _)| {
                next.grip(side).filter(|_| next.largest_capture() == 0).map(|after| after - before)
            })
        };
        let gains: Vec<_> = candidates.iter().map(gain).collect();
        let most = gains.iter().flatten().copied().fold(1, i32::max);
        for (candidate, gain) in candidates.iter_mut().zip(gains) {
            candidate.credit = if self.following(position, &candidate.moves, |_, (_, effect)| effect.captures > 0) {
                pressure + CAPTURE_NOW
            } else {
                pressure * (most + gain.unwrap_or(most).max(-most)) / (2 * most)
            };
        }
    }
}
