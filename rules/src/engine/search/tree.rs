//! The search below the root.

use super::{
    MOST_PLIES, Search,
    frame::{Height, Window},
    order::Stage,
    prune::has_tried_enough,
    table::{Bound, Entry},
};
use crate::{
    Reason, Side,
    engine::{budget::Spent, eval::Features, score::Score},
    position::Effect,
};

impl Search<'_> {
    /// What `next` is worth to `mover`, whose move to it had `effect`. `height` counts that move
    /// but not yet its turn.
    #[inline]
    pub(super) fn after(
        &mut self,
        mover: Side,
        (next, effect): (&impl Features, Effect),
        height: Height,
        window: Window,
    ) -> Result<Score, Spent> {
        self.meter.tick()?;
        if let Some(outcome) = effect.outcome {
            self.repetitions += u64::from(outcome.reason == Reason::Repetition);
            return Ok(Score::of_outcome(outcome, mover).delayed(height.ply.into()));
        }
        let height = match height {
            Height { depth: 1.., extensions: 1.., .. } if effect.ends_turn && next.is_jammed() => {
                Height { extensions: height.extensions - 1, ..height }
            }
            _ => height.reduced(effect.ends_turn.into()),
        };
        let window = window.handed(mover, next.turn());
        let score = if height.depth > 0 && height.ply < MOST_PLIES {
            self.search(next, height, window)
        } else {
            self.quiesce(next, height, window)
        };
        Ok(score?.handed(next.turn(), mover))
    }

    /// Tests a move that is expected to be worse than `window.alpha` as cheaply as possible, and
    /// searches it in full only if it is not.
    pub(super) fn scout(
        &mut self,
        mover: Side,
        next: (&impl Features, Effect),
        height: Height,
        reduction: i16,
        window: Window,
    ) -> Result<Score, Spent> {
        let reduction = reduction.min(height.depth - 1);
        let narrow = Window::above(window.alpha);
        if reduction > 0 {
            let score = self.after(mover, next, height.reduced(reduction), narrow)?;
            if score <= window.alpha {
                return Ok(score);
            }
        }
        if window.is_wide() && height.depth > 1 {
            let score = self.after(mover, next, height, narrow)?;
            if score <= window.alpha || score >= window.beta {
                return Ok(score);
            }
        }
        self.after(mover, next, height, window)
    }

    #[inline(never)]
    fn search<P: Features>(&mut self, position: &P, height: Height, asked: Window) -> Result<Score, Spent> {
        let key = self.key(position);
        let entry = self.table.get(key).unwrap_or_default();
        let known = entry.score.delayed(height.ply.into());
        if i16::from(entry.depth) >= height.depth && entry.bound.settles(known, asked) {
            return Ok(known);
        }
        // Where nothing is pruned by it, most positions are refuted before it is needed.
        let mut standing = P::MOVING_HELPS.then(|| self.evaluate(position, height.ply));
        if let Some(standing) = standing
            && let Some(score) = self.prune(position, standing, height, asked)?
        {
            return Ok(score);
        }

        let (mover, repetitions) = (position.turn(), self.repetitions);
        let depth = u8::try_from(height.depth).unwrap_or(u8::MAX);
        // Two positions can share an entry, so its move must be checked.
        let remembered = entry.best.filter(|&mv| position.allows(mv));
        let mut picker = self.order.open(remembered, Stage::Quiet, height.ply);
        let (mut window, mut best, mut best_move) = (asked, Score::LOWEST, remembered);
        let below = height.below();
        let (mut tried, breadth) = (0, self.breadth(position, standing, height, asked));
        while let Some(mv) = self.order.next(&mut picker, position) {
            let score = self.trying(position, mv, |search, next| match picker.stage {
                _ if tried == 0 => search.after(mover, next, below, window),
                Stage::Killer | Stage::Quiet => {
                    search.scout(mover, next, below, search.reduction::<P>(&picker, height, tried), window)
                }
                Stage::Remembered | Stage::Captures => search.scout(mover, next, below, 0, window),
            })?;
            tried += 1;
            best = best.max(score);
            if score > window.alpha {
                (window.alpha, best_move) = (score, Some(mv));
            }
            if score >= window.beta {
                self.order.reward(&picker, mover, depth);
                break;
            }
            if picker.stage >= Stage::Killer
                && tried >= breadth
                && has_tried_enough(
                    tried,
                    breadth,
                    best,
                    *standing.get_or_insert_with(|| self.evaluate(position, height.ply)),
                )
            {
                break;
            }
        }
        self.order.close(&picker);

        // The same position may be reached again by a path on which nothing repeats.
        let by_repetition = self.repetitions > repetitions && (best.is_proven() || best == Score::DRAW);
        let bound = if by_repetition { Bound::None } else { Bound::of(best, asked) };
        self.table.put(key, Entry { best: best_move, score: best.delayed(-i16::from(height.ply)), bound, depth });
        Ok(best)
    }
}
