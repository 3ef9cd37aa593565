//! The opponent to beat: iterative-deepening alpha-beta that counts material, on the same rules code.

use std::cmp::Reverse;

use super::super::{
    budget::{Meter, Spent},
    score::Score,
    search::frame::Window,
};
use crate::{
    Move, Side,
    position::{Effect, Position},
    referee::Referee,
};

const DEEPEST: i16 = 100;

/// A whole turn. Each move gets half of what is left of the budget, or all if it ends the turn.
pub(super) fn choose(
    position: &impl Position,
    referee: &mut Referee,
    mut meter: Meter,
    rng: &mut fastrand::Rng,
) -> Vec<Move> {
    let (mut position, mut turn) = (*position, Vec::new());
    loop {
        let (mut moves, mut parts) = (Vec::new(), 1);
        position.for_each_move(|mv| {
            moves.push((mv, Score::DRAW));
            parts = if { position }.apply(mv).ends_turn { parts } else { 2 };
        });
        rng.shuffle(&mut moves);
        Baseline { referee, meter: meter.share(parts), stack: Vec::new() }.rank(&position, &mut moves);
        turn.push(moves[0].0);
        if referee.play(&mut position, moves[0].0).ends_turn {
            return turn;
        }
    }
}

struct Baseline<'a> {
    referee: &'a mut Referee,
    meter: Meter,
    /// The moves of every position on the present line.
    stack: Vec<Move>,
}

impl Baseline<'_> {
    /// Sorts the moves, best first, by the deepest search that finishes.
    fn rank(&mut self, position: &impl Position, moves: &mut [(Move, Score)]) {
        for depth in 1..=DEEPEST {
            if moves.len() == 1 || moves[0].1.is_proven() {
                return;
            }
            let mut window = Window::FULL;
            for (mv, score) in &mut *moves {
                let Ok(found) = self.try_move(position, *mv, depth, 1, window) else { return };
                *score = found.max(window.alpha);
                window.alpha = *score;
            }
            moves.sort_by_key(|&(_, score)| Reverse(score));
        }
    }

    fn try_move(
        &mut self,
        position: &impl Position,
        mv: Move,
        depth: i16,
        ply: i16,
        window: Window,
    ) -> Result<Score, Spent> {
        self.meter.tick()?;
        let (mover, mut next) = (position.turn(), *position);
        let score = match self.referee.play(&mut next, mv) {
            Effect { outcome: Some(outcome), .. } => Ok(Score::of_outcome(outcome, mover).delayed(ply)),
            _ if ply == depth => Ok(material(&next, mover)),
            _ => self
                .search(&next, depth, ply, window.handed(mover, next.turn()))
                .map(|score| score.handed(next.turn(), mover)),
        };
        self.referee.take_back();
        score
    }

    fn search(&mut self, position: &impl Position, depth: i16, ply: i16, mut window: Window) -> Result<Score, Spent> {
        let start = self.stack.len();
        position.for_each_move(|mv| self.stack.push(mv));
        for index in start..self.stack.len() {
            window.alpha = window.alpha.max(self.try_move(position, self.stack[index], depth, ply + 1, window)?);
            if window.alpha >= window.beta {
                break;
            }
        }
        self.stack.truncate(start);
        Ok(window.alpha)
    }
}

fn material(position: &impl Position, side: Side) -> Score {
    let held = |side| position.pieces()[side].cast_signed() + i32::from(position.in_hand(side));
    Score::estimate(held(side) - held(!side))
}
