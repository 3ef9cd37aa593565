//! The choice between whole turns, searched ever deeper until the budget runs out.

use std::cmp::Reverse;

use super::{
    Search,
    frame::{Height, Window},
};
use crate::{
    Move, Side,
    engine::{
        budget::Spent,
        eval::Features,
        score::Score,
        turn::{Turn, turns},
    },
    position::Effect,
};

/// Once the result is proven, this many deeper searches look for a quicker win or a longer defence.
const PATIENCE: u8 = 3;

/// The best turn found.
pub(in crate::engine) struct Choice {
    pub moves: Vec<Move>,
    /// Its worth to the player to move, if every turn was looked at.
    pub score: Option<Score>,
}

struct Candidate {
    moves: Vec<Move>,
    /// From the latest search of it: exact for the best turn, an upper bound for the others.
    score: Score,
}

impl Search<'_> {
    /// The turn to play. One that is forced is not searched.
    pub fn choose(&mut self, position: &impl Features) -> Option<Choice> {
        let mut turns = turns(position, &mut self.referee);
        if turns.len() == 1 {
            return turns.pop().map(|turn| Choice { moves: turn.moves, score: None });
        }
        // Walls end in a count, which suits only the player who is ahead.
        let (side, pieces) = (position.turn(), position.pieces());
        self.evaluator.attacker = (pieces[side] <= pieces[!side]).then_some(side);
        self.best_of(position, turns)
    }

    pub fn value_for_black(&mut self, position: &impl Features) -> Score {
        let glance = self.glance(position);
        let turns = turns(position, &mut self.referee);
        let searched = self.best_of(position, turns).and_then(|choice| choice.score);
        searched.unwrap_or(glance).handed(position.turn(), Side::Black)
    }

    /// The best of some turns; nothing if there are none.
    pub fn best_of(&mut self, position: &impl Features, mut turns: Vec<Turn>) -> Option<Choice> {
        // This order stands if the budget allows no search at all.
        self.rng.shuffle(&mut turns);
        turns.sort_by_key(|turn| {
            Reverse((turn.outcome.map_or(Score::DRAW, |end| Score::of_outcome(end, position.turn())), turn.captures))
        });
        let mut candidates: Vec<_> =
            turns.into_iter().map(|turn| Candidate { moves: turn.moves, score: Score::LOWEST }).collect();
        let (mut searched, mut times_proven) = (false, 0);
        self.order.clear();
        for depth in 1..=self.skill.depth.min(self.evaluator.useful_depth()) {
            if self.deepen(position, &mut candidates, depth.into()).is_err() {
                break;
            }
            searched = true;
            let distance = candidates.first()?.score.distance();
            times_proven = if distance.is_some() { times_proven + 1 } else { 0 };
            if times_proven > PATIENCE || distance.is_some_and(|moves| moves <= depth.into()) {
                break;
            }
            candidates[1..].sort_by_key(|candidate| Reverse(candidate.score));
        }
        let best = candidates.into_iter().next()?;
        Some(Choice { moves: best.moves, score: searched.then_some(best.score) })
    }

    /// Searches every candidate, keeping the best so far in front.
    fn deepen(&mut self, position: &impl Features, candidates: &mut [Candidate], depth: i16) -> Result<(), Spent> {
        let mut window = Window::FULL;
        for index in 0..candidates.len() {
            let score = self.search_turn(position, &candidates[index].moves, depth, index, window)?;
            candidates[index].score = score;
            if score > window.alpha {
                window.alpha = score;
                candidates[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn search_turn(
        &mut self,
        position: &impl Features,
        turn: &[Move],
        depth: i16,
        tried: usize,
        window: Window,
    ) -> Result<Score, Spent> {
        let (mover, mut next) = (position.turn(), *position);
        let mut height = Height { depth, ply: 0, extensions: self.skill.forcing };
        let mut effect = Effect::QUIET;
        for &mv in turn {
            effect = self.referee.play(&mut next, mv);
            height = height.below();
        }
        let score = if tried == 0 {
            self.after(mover, (&next, effect), height, window)
        } else {
            let reduction = if effect.captures > 0 { 0 } else { height.reduction(tried) - 1 };
            self.scout(mover, (&next, effect), height, reduction, window)
        };
        (0..height.ply).for_each(|_| self.referee.take_back());
        score
    }
}
