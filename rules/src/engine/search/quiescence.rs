//! The search beyond its depth, where only captures are tried.

use super::{
    MOST_PLIES, Search,
    frame::{Height, Window},
    order::Stage,
};
use crate::{
    Move, Phase,
    engine::{
        budget::Spent,
        eval::{Features, Judgement},
        score::Score,
    },
};

impl Search<'_> {
    /// What a position is worth to the player to move, searching captures at most.
    pub fn glance(&mut self, position: &impl Features) -> Score {
        self.order.clear();
        let height = Height { depth: 0, ply: 0, extensions: 0 };
        self.quiesce(position, height, Window::FULL).unwrap_or_else(|Spent| self.evaluate(position, 0))
    }

    /// The same for `turn`, to its player.
    pub fn glance_after(&mut self, position: &impl Features, turn: &[Move]) -> Score {
        let mover = position.turn();
        self.following(position, turn, |search, (next, effect)| match effect.outcome {
            Some(outcome) => Score::of_outcome(outcome, mover).delayed(1),
            None => search.glance(next).handed(next.turn(), mover).delayed(1),
        })
    }

    /// Follows captures until the position is quiet enough to be judged as it stands.
    #[inline]
    pub(super) fn quiesce(&mut self, position: &impl Features, height: Height, window: Window) -> Result<Score, Spent> {
        // In a chain, standing still is the move `stop`.
        if matches!(position.phase(), Phase::Chain(_)) && height.ply < MOST_PLIES {
            return self.try_captures(position, Some(Move::Stop), Score::LOWEST, height, window);
        }
        let Judgement { score, is_quiet } = self.evaluator.judge(position, &self.referee, window);
        let standing = score.delayed(height.ply.into());
        let is_too_deep = -height.depth >= self.skill.forcing.into() || height.ply >= MOST_PLIES;
        if is_quiet || standing >= window.beta || is_too_deep {
            return Ok(standing);
        }
        self.try_captures(position, None, standing, height, window)
    }

    #[inline(never)]
    fn try_captures(
        &mut self,
        position: &impl Features,
        first: Option<Move>,
        mut best: Score,
        height: Height,
        mut window: Window,
    ) -> Result<Score, Spent> {
        let mut picker = self.order.open(first, Stage::Captures, height.ply);
        let below = height.below();
        while best < window.beta
            && let Some(mv) = self.order.next(&mut picker, position)
        {
            window.alpha = window.alpha.max(best);
            let score = self.trying(position, mv, |search, next| search.after(position.turn(), next, below, window))?;
            best = best.max(score);
        }
        self.order.close(&picker);
        Ok(best)
    }
}
