//! Iterative-deepening alpha-beta.
//!
//! Depth is counted in turns and `ply` in moves. A score belongs to the player to move, who may be
//! the same after a move as before it: within a turn, or when the opponent is skipped.

mod candidate;
pub(super) mod frame;
mod line;
mod order;
mod packed;
mod press;
mod proof;
mod prune;
mod quiescence;
mod root;
mod table;
mod tree;

use std::sync::Arc;

pub(super) use self::{candidate::Candidate, root::Ranking};
use self::{frame::Window, order::Order, table::Table};
use super::{
    Level, StopHandle,
    budget::Meter,
    eval::{Evaluator, Features, Weights},
    level::Skill,
    score::Score,
};
use crate::{
    Game, Move,
    position::{Effect, Position},
    referee::Referee,
};

/// No line is followed for more moves than this, which bounds the stack.
const MOST_PLIES: u8 = 120;

/// What a search keeps from one position of a game to the next.
pub(super) struct Search<'a> {
    /// Holds the history of the position being searched.
    pub referee: Referee,
    pub meter: Meter,
    pub evaluator: Evaluator<'a>,
    skill: Skill,
    size: u8,
    table: Arc<Table>,
    order: Order,
    rng: fastrand::Rng,
    /// How many lines have ended in repetition, which makes a score depend on its path.
    repetitions: u64,
}

impl<'a> Search<'a> {
    pub fn new(game: &Game, level: Level, weights: Weights<'a>, meter: Meter, seed: u64) -> Self {
        let (skill, size) = (level.skill(game.variant().kind()), game.variant().size());
        let meter = meter.capped(skill.nodes);
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut referee = game.referee.clone();
        referee.reserve(MOST_PLIES.into());
        Self {
            referee,
            evaluator: Evaluator::new(game, level, weights, rng.u64(..)),
            skill,
            size,
            table: Table::for_nodes(meter.nodes_left()).into(),
            meter,
            order: Order::new(size),
            rng,
            repetitions: 0,
        }
    }

    /// The same, but judging as the player to move in `game` should in order to win.
    pub fn playing(mut self, game: &Game) -> Self {
        self.evaluator.take_sides(game, self.skill.presses);
        self
    }

    pub fn strongest(game: &Game, meter: Meter) -> Self {
        Self::new(game, Level::TOP, Weights::of(game.variant(), Level::TOP), meter, 0)
    }

    /// A search for another thread, which shares this one's table and ends when `stop` says.
    pub fn helper(&mut self, stop: &StopHandle) -> Self {
        Self {
            referee: self.referee.clone(),
            meter: self.meter.clone().stopped_by(stop),
            evaluator: self.evaluator.clone(),
            table: Arc::clone(&self.table),
            order: Order::new(self.size),
            rng: self.rng.fork(),
            ..*self
        }
    }

    /// Runs `work` on most of what is left of the budget, and keeps the rest for proofs.
    pub fn before_proving<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let most = self.meter.shares(3, 4);
        let mut rest = std::mem::replace(&mut self.meter, most);
        let found = work(self);
        rest.refund(&self.meter);
        self.meter = rest;
        found
    }

    /// Like [`Self::trying`] for several moves, of which the last one's effect is shown.
    pub fn following<P: Position, T>(
        &mut self,
        position: &P,
        moves: &[Move],
        examine: impl FnOnce(&mut Self, (&P, Effect)) -> T,
    ) -> T {
        let mut next = *position;
        let effect = moves.iter().fold(Effect::QUIET, |_, &mv| self.referee.play(&mut next, mv));
        let found = examine(self, (&next, effect));
        (0..moves.len()).for_each(|_| self.referee.take_back());
        found
    }

    /// Scores found under one turn's credit do not hold under another's.
    fn key(&self, position: &impl Position) -> u64 {
        table::key(position, &self.referee).wrapping_add(u64::from(self.evaluator.credit.unsigned_abs()))
    }

    fn evaluate(&self, position: &impl Features, ply: u8) -> Score {
        self.evaluator.judge(position, &self.referee, Window::FULL).score.delayed(ply.into())
    }

    /// Plays a move, lets `examine` look at the result, and takes the move back.
    #[inline]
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
}
