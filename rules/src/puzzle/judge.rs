//! Rules on a solver's turns and plays the defence. It keeps nothing between calls.

use std::cmp::Reverse;

use super::{
    Puzzle,
    proof::{Claim, Effort, TooDeep},
    winning::is_probably_won,
};
use crate::{
    Game, Move,
    tactics::{threats::prey, turns::Turn},
};

/// Far more than any shipped puzzle needs.
const NODES: u64 = 20_000_000;

/// The ruling on a turn. Its moves are the defender's, to be played after that turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The turn is right, and nothing more is asked.
    Solved {
        /// Empty, unless it is the defender's own reply that loses the game.
        reply: Vec<Move>,
    },
    /// The turn still forces success, and the solver is to move again after the reply.
    Right {
        /// The toughest defence: nothing if the defender is skipped, several turns if the solver is.
        reply: Vec<Move>,
    },
    /// The task can no longer be done in time, but the turn is no mistake: as far as the engine
    /// can tell, it still wins the game.
    Slower,
    /// Success can no longer be forced.
    Wrong {
        /// A turn that shows it: nothing if the game is over or the defender is skipped.
        refutation: Vec<Move>,
    },
}

/// Why there is no ruling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JudgeError {
    /// The moves so far are illegal, or do not lead to a turn of the solver's that could be right.
    #[error("the moves so far do not lead to a turn of the solver's")]
    OffTheLine,
    /// The new moves are not one whole legal turn.
    #[error("the moves are not one whole turn")]
    NotATurn,
    /// The search gave up, which it does for no puzzle that was mined.
    #[error("the puzzle is too deep to judge")]
    TooDeep,
}

impl From<TooDeep> for JudgeError {
    fn from(_: TooDeep) -> Self {
        Self::TooDeep
    }
}

impl Puzzle {
    /// Rules on the solver's `turn`, made after the moves `played` by both sides.
    ///
    /// The same moves always get the same verdict.
    ///
    /// # Errors
    /// If the solver is not to move after `played`, or `turn` is not a whole turn there.
    pub fn judge(&self, played: &[Move], turn: &[Move]) -> Result<Verdict, JudgeError> {
        let (mut judge, mut game) = self.resume(played)?;
        game.play_whole_turn(turn).map_err(|_| JudgeError::NotATurn)?;
        if !judge.claim.holds(&game, &mut judge.effort)? {
            if is_probably_won(&game, self.solver) {
                return Ok(Verdict::Slower);
            }
            return Ok(Verdict::Wrong { refutation: judge.refutation(&game)? });
        }
        let reply = judge.defend(&mut game)?;
        Ok(if judge.is_over(&game) { Verdict::Solved { reply } } else { Verdict::Right { reply } })
    }

    /// A turn that forces success after the moves `played` by both sides.
    ///
    /// # Errors
    /// If the solver is not to move after `played`, or has gone wrong.
    pub fn right_turn(&self, played: &[Move]) -> Result<Vec<Move>, JudgeError> {
        let mut turn = self.solution_from(played)?;
        let (_, mut game) = self.resume(played)?;
        let last = turn.iter().position(|&mv| game.play(mv).is_ok_and(|ply| ply.ends_turn));
        turn.truncate(last.map_or(0, |last| last + 1));
        Ok(turn)
    }

    /// The rest of a solution, both sides' moves, after those that were `played`.
    ///
    /// # Errors
    /// If the solver is not to move after `played`, or has gone wrong.
    pub fn solution_from(&self, played: &[Move]) -> Result<Vec<Move>, JudgeError> {
        let (mut judge, game) = self.resume(played)?;
        self.solution.strip_prefix(played).map_or_else(|| judge.play_out(game), |rest| Ok(rest.to_vec()))
    }

    fn resume(&self, played: &[Move]) -> Result<(Judge, Game), JudgeError> {
        let mut game = self.game();
        let judge = Judge::new(Claim::new(&game, self.solver, self.task));
        let between_turns = played.iter().try_fold(true, |_, &mv| game.play(mv).map(|ply| ply.ends_turn));
        let solvers_turn = between_turns == Ok(true) && game.turn() == Some(self.solver) && !judge.is_over(&game);
        if solvers_turn { Ok((judge, game)) } else { Err(JudgeError::OffTheLine) }
    }
}

pub(super) struct Judge {
    claim: Claim,
    effort: Effort,
}

impl Judge {
    pub fn new(claim: Claim) -> Self {
        Self { claim, effort: Effort::new(NODES) }
    }

    /// The best turns against the toughest defence, until nothing more is asked of the solver.
    pub fn play_out(&mut self, mut game: Game) -> Result<Vec<Move>, JudgeError> {
        let mut line = self.defend(&mut game)?;
        while !self.is_over(&game) {
            let Turn { moves, after, .. } = self.best_turn(&game)?.ok_or(JudgeError::OffTheLine)?;
            game = after;
            line.extend(moves.into_iter().chain(self.defend(&mut game)?));
        }
        Ok(line)
    }

    fn is_over(&self, game: &Game) -> bool {
        game.outcome().is_some() || self.claim.turns_made(game) >= self.claim.turns
    }

    /// Of the right turns: the quickest, then one whose gain lasts, then the one that takes most.
    fn best_turn(&mut self, game: &Game) -> Result<Option<Turn>, TooDeep> {
        let mut right = Vec::new();
        for turn in game.whole_turns() {
            if self.claim.holds(&turn.after, &mut self.effort)? {
                let lasts = self.claim.kept().holds(&turn.after, &mut self.effort)?;
                let goes_on = turn.after.outcome().is_none();
                right.push(((self.turns_needed(&turn.after)?, goes_on, !lasts, Reverse(turn.taken)), turn));
            }
        }
        Ok(right.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, turn)| turn))
    }

    /// Plays for the defender, in a position where success is forced.
    fn defend(&mut self, game: &mut Game) -> Result<Vec<Move>, TooDeep> {
        let mut reply = Vec::new();
        while game.turn() == Some(!self.claim.solver)
            && !(self.is_over(game) && self.claim.is_gained(game.pieces()))
            && let Some(turn) = self.toughest(game)?
        {
            reply.extend(turn.moves);
            *game = turn.after;
        }
        Ok(reply)
    }

    /// The defence that holds out longest, and then one that gives up no more than it must.
    fn toughest(&mut self, game: &Game) -> Result<Option<Turn>, TooDeep> {
        let mut toughest: Option<((u8, bool), Turn)> = None;
        for turn in self.defences(game) {
            let needed = self.turns_needed(&turn.after)?;
            if toughest.as_ref().is_some_and(|&(best, _)| best >= (needed, true)) {
                continue;
            }
            let rank = (needed, !self.claim.exceeded().holds(&turn.after, &mut self.effort)?);
            if rank == (self.claim.turns, !self.claim.is_to_win()) {
                return Ok(Some(turn));
            } else if toughest.as_ref().is_none_or(|&(best, _)| rank > best) {
                toughest = Some((rank, turn));
            }
        }
        Ok(toughest.map(|(_, turn)| turn))
    }

    fn refutation(&mut self, game: &Game) -> Result<Vec<Move>, TooDeep> {
        if game.turn() == Some(!self.claim.solver) {
            for turn in self.defences(game) {
                if !self.claim.holds(&turn.after, &mut self.effort)? {
                    return Ok(turn.moves);
                }
            }
        }
        Ok(Vec::new())
    }

    /// The defender's turns, first those that a person would think of: they win, take, save, run
    /// from a threat, or at least meet the last move.
    fn defences(&self, game: &Game) -> Vec<Turn> {
        let (solver, mut turns) = (self.claim.solver, game.whole_turns());
        let (hunted, last) = (prey(game, solver), game.plies().iter().rev().find_map(|ply| ply.mv.target()));
        turns.sort_by_cached_key(|Turn { moves, taken, after }| {
            let wins = after.outcome().is_some_and(|outcome| outcome.winner == Some(!solver));
            let hanging = i64::try_from(prey(after, solver).len()).unwrap_or(0);
            let runs = moves.iter().filter_map(|mv| mv.origin()).any(|from| hunted.contains(&from));
            let distance = moves
                .iter()
                .find_map(|mv| mv.target())
                .zip(last)
                .map(|(to, last)| to.file().abs_diff(last.file()) + to.rank().abs_diff(last.rank()));
            (!wins, hanging - i64::from(*taken), Reverse(*taken), !runs, distance)
        });
        turns
    }

    /// The fewest turns in all in which the solver succeeds, given that the task's are enough.
    fn turns_needed(&mut self, game: &Game) -> Result<u8, TooDeep> {
        for turns in self.claim.turns_made(game)..self.claim.turns {
            if self.claim.within(turns).holds(game, &mut self.effort)? {
                return Ok(turns);
            }
        }
        Ok(self.claim.turns)
    }
}
