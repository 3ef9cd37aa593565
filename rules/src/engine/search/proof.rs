//! Proofs of what the search believes.
//!
//! The search skips moves, and shares scores between different histories. A proof does neither: it
//! answers every defence through the referee, and takes only suggestions from the search's table.

use std::collections::HashMap;

use super::{MOST_PLIES, Search, order::Stage};
use crate::{
    Move, Outcome, Side,
    engine::{budget::Spent, eval::Features, score::Score},
    position::Effect,
};

/// Bounds a proof's memory, at about 4 MiB.
const MOST_NOTES: usize = 100_000;
/// Wins announce their length, but draws do not; none is looked for beyond this many turns.
const LONGEST_DRAW: u8 = 24;

/// What one side is to be shown to achieve, whatever the other does.
struct Claim {
    side: Side,
    or_draws: bool,
    /// Only failures are kept as results: under another history they cost a proof, never its truth.
    notes: HashMap<u64, Note>,
}

#[derive(Clone, Copy, Default)]
struct Note {
    failed_within: u8,
    /// The move that last decided the position, either way.
    decisive: Option<Move>,
}

impl Claim {
    fn new(side: Side, or_draws: bool) -> Self {
        Self { side, or_draws, notes: HashMap::new() }
    }

    fn is_met_by(&self, outcome: Outcome) -> bool {
        outcome.winner.map_or(self.or_draws, |winner| winner == self.side)
    }
}

impl Search<'_> {
    /// Proves the win that `score`, the worth of `turn` to its player, promises to one side.
    /// Returns that side, and how many further turns of theirs are enough.
    pub fn prove_win(&mut self, position: &impl Features, turn: &[Move], score: Score) -> Option<(Side, u8)> {
        let moves = u8::try_from(score.distance()?).ok()?;
        let winner = if score > Score::DRAW { position.turn() } else { !position.turn() };
        let mut claim = Claim::new(winner, false);
        // The sides usually alternate, but a skipped loser leaves every move to the winner.
        for turns in moves / 2..=moves {
            if self.holds_after(&mut claim, position, turn, turns).ok()? {
                return Some((winner, turns));
            }
        }
        None
    }

    /// Whether, after `turn`, each side can be shown to hold at least a draw.
    pub fn prove_draw(&mut self, position: &impl Features, turn: &[Move]) -> bool {
        self.following(position, turn, |search, (next, effect)| {
            effect.outcome.is_none() && search.evaluator.knows_drawn(next)
        }) || Side::BOTH.into_iter().all(|side| {
            let mut claim = Claim::new(side, true);
            (0..=LONGEST_DRAW).map_while(|turns| self.holds_after(&mut claim, position, turn, turns).ok()).any(|is| is)
        })
    }

    fn holds_after(
        &mut self,
        claim: &mut Claim,
        position: &impl Features,
        turn: &[Move],
        turns: u8,
    ) -> Result<bool, Spent> {
        self.order.clear();
        self.following(position, turn, |search, next| search.holds(claim, next, turns, 0))
    }

    /// Whether the claim is met before its side would begin more than `turns` turns.
    fn holds(
        &mut self,
        claim: &mut Claim,
        (position, effect): (&impl Features, Effect),
        turns: u8,
        ply: u8,
    ) -> Result<bool, Spent> {
        if let Some(outcome) = effect.outcome {
            return Ok(claim.is_met_by(outcome));
        }
        let claiming = position.turn() == claim.side;
        if (claiming && turns == 0) || ply >= MOST_PLIES {
            return Ok(false);
        }
        let key = self.key(position);
        let note = claim.notes.get(&key).copied().unwrap_or_default();
        if note.failed_within > turns {
            return Ok(false);
        }

        let suggested = note.decisive.or_else(|| self.table.get(key)?.best);
        let mut picker = self.order.open(suggested.filter(|&mv| position.allows(mv)), Stage::Quiet, ply);
        let mut decisive = None;
        // One move that holds is enough for the claimant, and one that does not for the defender.
        while let Some(mv) = self.order.next(&mut picker, position) {
            self.meter.tick()?;
            let holds = self.trying(position, mv, |search, next| {
                search.holds(claim, next, turns - u8::from(claiming && next.1.ends_turn), ply + 1)
            })?;
            if holds == claiming {
                self.order.reward(&picker, position.turn(), turns);
                decisive = Some(mv);
                break;
            }
        }
        self.order.close(&picker);

        let holds = decisive.is_some() == claiming;
        if claim.notes.len() < MOST_NOTES {
            let failed_within = if holds { note.failed_within } else { turns.saturating_add(1) };
            claim.notes.insert(key, Note { failed_within, decisive: decisive.or(note.decisive) });
        }
        Ok(holds)
    }
}
