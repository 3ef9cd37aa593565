//! The choice between whole turns, searched ever deeper until the budget runs out.

use std::cmp::Reverse;

use super::{
    Search,
    candidate::{Candidate, sort_by_promise, unsearched},
    frame::{Height, Window},
    prune::is_adequate,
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
/// How many of hundreds of turns are searched, for each turn of depth.
const LIKELIEST: usize = 12;

/// The best turn found.
pub(in crate::engine) struct Choice {
    pub moves: Vec<Move>,
    /// Its worth to the player to move, if every turn was looked at.
    pub score: Option<Score>,
}

/// The best few turns, best first.
pub(in crate::engine) struct Ranking {
    /// How deeply every turn was searched. At zero the scores mean nothing.
    pub depth: u8,
    pub leaders: Vec<Candidate>,
}

impl Search<'_> {
    /// The turn to play. One that is forced is not searched.
    pub fn choose(&mut self, position: &impl Features) -> Option<Choice> {
        let mut turns = turns(position, &mut self.referee);
        if turns.len() == 1 {
            return turns.pop().map(|turn| Choice { moves: turn.moves, score: None });
        }
        self.best_of(position, turns)
    }

    pub fn value_for_black(&mut self, position: &impl Features) -> Score {
        let glance = self.glance(position);
        let turns = turns(position, &mut self.referee);
        let searched = self.best_of(position, turns).and_then(|choice| choice.score);
        searched.unwrap_or(glance).handed(position.turn(), Side::Black)
    }

    /// The best of some turns; nothing if there are none.
    pub fn best_of(&mut self, position: &impl Features, turns: Vec<Turn>) -> Option<Choice> {
        let Ranking { depth, mut leaders } = self.rank(position, turns, 1);
        leaders.pop().map(|best| Choice { moves: best.moves, score: (depth > 0).then_some(best.score) })
    }

    /// The best `wanted` of some turns, which is at least one.
    pub fn rank<P: Features>(&mut self, position: &P, turns: Vec<Turn>, wanted: usize) -> Ranking {
        let mut candidates = unsearched(turns, position.turn(), &mut self.rng);
        self.credit_progress(position, &mut candidates);
        let wanted = wanted.min(candidates.len());
        let deepest = if wanted == 0 { 0 } else { self.skill.depth.min(self.evaluator.useful_depth()) };
        let (mut depth, mut times_proven) = (0, 0);
        self.order.clear();
        // Where turns run to hundreds, deep searches try only the likeliest, unless the best falls below this.
        let mut first_impression = None;
        while depth < deepest {
            if self.deepen(position, &mut candidates, wanted, (depth + 1).into(), first_impression).is_err() {
                break;
            }
            depth += 1;
            let (leaders, rest) = candidates.split_at_mut(wanted);
            let distance = leaders.iter().try_fold(0, |longest, turn| Some(turn.score.distance()?.max(longest)));
            times_proven = if distance.is_some() { times_proven + 1 } else { 0 };
            if times_proven > PATIENCE || distance.is_some_and(|moves| moves <= depth.into()) {
                break;
            }
            if !self.skill.selective || !P::MOVING_HELPS {
                rest.sort_by_key(|candidate| Reverse(candidate.score));
            } else if depth == 1 {
                // Deeper searches only bound these scores, and among hundreds of turns that is no order at all.
                first_impression = leaders.last().map(|leader| leader.score);
                sort_by_promise(position, rest);
            }
        }
        candidates.truncate(wanted);
        self.evaluator.credit = candidates.first().map_or(0, |best| best.credit);
        Ranking { depth, leaders: candidates }
    }

    /// Searches every candidate, keeping the best `wanted` so far in front and in order.
    fn deepen(
        &mut self,
        position: &impl Features,
        candidates: &mut [Candidate],
        wanted: usize,
        depth: i16,
        seeming: Option<Score>,
    ) -> Result<(), Spent> {
        // The leaders change together or not at all, so that their scores are always of one depth.
        let leaders = &mut candidates[..wanted];
        let scores = leaders.iter().map(|turn| self.search_turn(position, turn, depth, 0, Window::FULL));
        let scores = scores.collect::<Result<Vec<_>, _>>()?;
        leaders.iter_mut().zip(scores).for_each(|(turn, score)| turn.score = score);
        leaders.sort_by_key(|turn| Reverse(turn.score));

        let breadth = wanted + LIKELIEST * usize::from(depth.unsigned_abs());
        for index in wanted..candidates.len() {
            let window = Window { alpha: candidates[wanted - 1].score, ..Window::FULL };
            if index >= breadth && seeming.is_some_and(|seeming| is_adequate(window.alpha, seeming)) {
                break;
            }
            let score = self.search_turn(position, &candidates[index], depth, index, window)?;
            candidates[index].score = score;
            if score > window.alpha {
                let place = candidates[..wanted].partition_point(|leader| leader.score >= score);
                candidates[place..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    fn search_turn(
        &mut self,
        position: &impl Features,
        turn: &Candidate,
        depth: i16,
        tried: usize,
        window: Window,
    ) -> Result<Score, Spent> {
        let mover = position.turn();
        self.evaluator.credit = turn.credit;
        let height =
            Height { depth, ply: u8::try_from(turn.moves.len()).unwrap_or(u8::MAX), extensions: self.skill.forcing };
        self.following(position, &turn.moves, |search, next @ (_, Effect { captures, .. })| {
            if tried == 0 {
                return search.after(mover, next, height, window);
            }
            let reduction = if captures > 0 { 0 } else { height.reduction(tried) - 1 };
            search.scout(mover, next, height, reduction, window)
        })
    }
}
