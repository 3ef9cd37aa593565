//! The search below the root.

use super::{
    MOST_PLIES, Search, Window,
    order::Stage,
    table::{Bound, Entry},
};
use crate::{
    Move, Phase, Reason, Side,
    engine::{budget::Spent, eval::Features, score::Score},
    position::{Effect, Position, mix},
    referee,
};

/// Positions that differ only in the moves left to a count are told apart below this many.
const STALL_HORIZON: u16 = 32;

/// Where a position stands in the tree.
#[derive(Clone, Copy)]
pub(super) struct Height {
    /// Turns still to be searched. From zero down, only captures are.
    pub depth: i16,
    /// Moves made since the root.
    pub ply: u8,
}

impl Height {
    fn reduced(self, turns: i16) -> Self {
        Self { depth: self.depth - turns, ..self }
    }
}

impl Search<'_> {
    /// What `next` is worth to `mover`, whose move to it had `effect`. `height` counts that move
    /// but not yet its turn.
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
        let (height, window) = (height.reduced(effect.ends_turn.into()), window.handed(mover, next.turn()));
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

    fn search<P: Features>(&mut self, position: &P, height: Height, asked: Window) -> Result<Score, Spent> {
        let key = self.key(position);
        let entry = self.table.get(key).unwrap_or_default();
        let known = entry.score.delayed(height.ply.into());
        if i16::from(entry.depth) >= height.depth && entry.bound.settles(known, asked) {
            return Ok(known);
        }
        if let Some(score) = self.prune(position, height, asked)? {
            return Ok(score);
        }

        let (mover, repetitions) = (position.turn(), self.repetitions);
        let depth = u8::try_from(height.depth).unwrap_or(u8::MAX);
        // Two positions can share an entry, so its move must be checked.
        let remembered = entry.best.filter(|&mv| referee::check(position, self.size, mv).is_ok());
        let mut picker = self.order.open(remembered, Stage::Quiet, height.ply);
        let (mut window, mut best, mut best_move) = (asked, -Score::INFINITE, remembered);
        let below = Height { ply: height.ply + 1, ..height };
        let mut tried = 0;
        while let Some(mv) = self.order.next(&mut picker, position) {
            let score = self.trying(position, mv, |search, next| match picker.stage {
                _ if tried == 0 => search.after(mover, next, below, window),
                Stage::Quiet => search.scout(mover, next, below, reduction(height.depth, tried), window),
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
        }
        self.order.close(&picker);

        let by_repetition = self.repetitions > repetitions && (best.is_proven() || best == Score::DRAW);
        let bound = if by_repetition { Bound::None } else { Bound::of(best, asked) };
        self.table.put(key, Entry { best: best_move, score: best.delayed(-i16::from(height.ply)), bound, depth });
        Ok(best)
    }

    /// A score for a position so good that the opponent will have avoided it, even if the player
    /// to move were to pass.
    fn prune<P: Features>(&mut self, position: &P, height: Height, window: Window) -> Result<Option<Score>, Spent> {
        if !P::MOVING_HELPS || window.is_wide() || window.beta.is_proven() || self.referee.moves_left() < 8 {
            return Ok(None);
        }
        let standing = self.evaluate(position, height.ply);
        if standing < window.beta {
            return Ok(None);
        }
        let pass = Effect { captures: 0, ends_turn: true, outcome: None };
        let below = Height { ply: height.ply + 1, depth: (height.depth - 2 - height.depth / 4).max(1) };
        let score = self.after(position.turn(), (&position.passed(), pass), below, window)?;
        Ok((score >= window.beta).then_some(window.beta))
    }

    /// Follows captures until the position is quiet enough to be judged as it stands.
    fn quiesce(&mut self, position: &impl Features, height: Height, mut window: Window) -> Result<Score, Spent> {
        let chained = matches!(position.phase(), Phase::Chain(_)) && height.ply < MOST_PLIES;
        let mut best = if chained { -Score::INFINITE } else { self.evaluate(position, height.ply) };
        let too_deep = !chained && -height.depth >= self.skill.exchanges.into();
        if best >= window.beta || too_deep || height.ply >= MOST_PLIES {
            return Ok(best);
        }
        let mut picker = self.order.open(chained.then_some(Move::Stop), Stage::Captures, height.ply);
        let below = Height { ply: height.ply + 1, ..height };
        while best < window.beta
            && let Some(mv) = self.order.next(&mut picker, position)
        {
            window.alpha = window.alpha.max(best);
            best =
                best.max(self.trying(position, mv, |search, next| search.after(position.turn(), next, below, window))?);
        }
        self.order.close(&picker);
        Ok(best)
    }

    pub(super) fn evaluate(&self, position: &impl Features, ply: u8) -> Score {
        self.evaluator.score(position, &self.referee).delayed(ply.into())
    }

    /// Plays a move, lets `examine` look at the result, and takes the move back.
    fn trying<P: Position, T>(
        &mut self,
        position: &P,
        mv: Move,
        examine: impl FnOnce(&mut Self, (&P, Effect)) -> T,
    ) -> T {
        let mut next = *position;
        let effect = self.referee.play(&mut next, mv);
        let found = examine(self, (&next, effect));
        self.referee.take_back();
        found
    }

    fn key(&self, position: &impl Position) -> u64 {
        let phase = match position.phase() {
            Phase::Moving => [0; 3],
            Phase::Placing { .. } => [1, 0, 0],
            Phase::Chain(piece) => [2, piece.file(), piece.rank()],
        };
        let moves_left = u64::from(self.referee.moves_left().min(STALL_HORIZON));
        position.key() ^ mix(phase.into_iter().fold(moves_left, |word, byte| word << 8 | u64::from(byte)))
    }
}

/// How many turns less deeply a quiet move is searched when `tried` others came before it.
pub(super) fn reduction(depth: i16, tried: usize) -> i16 {
    let product = depth.max(1).ilog2() * tried.max(1).ilog2();
    crate::position::narrow(product.div_ceil(3)).into()
}
