//! Proves that a puzzle meets the definition, and is fair.

use super::{
    Task,
    proof::{Claim, Effort, TooDeep},
    winning::is_clearly_won,
};
use crate::{Game, Move, position::dispatch, referee::Referee, tactics::turns::Turn};

/// About a minute's work. The longest proof in the shipped set takes a small part of it.
const NODES: u64 = 500_000_000;
/// Bounds the depth of the search, and so its stack.
const MOST_TURNS: u8 = 12;

/// Why a puzzle is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The game is over, or a turn is half made.
    #[error("the record does not end at the start of a turn")]
    NoTurnToMake,
    /// The task is empty or absurd.
    #[error("a puzzle has 1 to {MOST_TURNS} turns, and a gain of at least 1 or none")]
    Task,
    /// The task cannot be done.
    #[error("no first turn forces success")]
    Unsolvable,
    /// These two first turns both do it.
    #[error("{} and {} both force success", text(.0), text(.1))]
    TwoSolutions(Vec<Move>, Vec<Move>),
    /// The solution is illegal, errs, stops early or goes on too long.
    #[error("the solution is not a line of right turns that ends in success")]
    Solution,
    /// The answer is another one without the stall rules and the record's history.
    #[error("it rests on repetition or the no-capture count")]
    RestsOnStall,
    /// The defender wins it back with one more turn.
    #[error("the gain is lost just after play stops")]
    GainIsLost,
    /// This other first turn succeeds, given one more turn.
    #[error("{} does as well in one more turn", text(.0))]
    SlowerSolution(Vec<Move>),
    /// There is only one legal first move.
    #[error("there is no choice of first move")]
    NoChoice,
    /// A gain is asked for, and against some defence the solver can only win the game without it.
    #[error("it asks for a gain, but is solved by a win without that gain")]
    WinWithoutGain,
    /// This other first turn fails the task, but the engine finds that it wins the game.
    #[error("{} wins the game too", text(.0))]
    OtherWin(Vec<Move>),
    /// The search gave up.
    #[error("it is too deep to prove")]
    TooDeep,
}

impl From<TooDeep> for Flaw {
    fn from(_: TooDeep) -> Self {
        Self::TooDeep
    }
}

fn text(turn: &[Move]) -> String {
    turn.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Proves that exactly one first turn forces success in `task`, and that `solution` shows it; that
/// the gain lasts; that no other turn is only one turn slower; that no stall rule plays a part; that
/// there is a choice; and that a gain is made even where the game is won. Last, it asks the engine
/// whether another first turn wins the game.
///
/// # Errors
/// The first flaw that is found.
pub fn verify(game: &Game, task: Task, solution: &[Move]) -> Result<(), Flaw> {
    verify_with(game, task, solution, &mut Effort::new(NODES))
}

pub(super) fn verify_with(game: &Game, task: Task, solution: &[Move], effort: &mut Effort) -> Result<(), Flaw> {
    let between_turns = game.plies().last().is_none_or(|ply| ply.ends_turn);
    let solver = game.turn().filter(|_| between_turns).ok_or(Flaw::NoTurnToMake)?;
    if !(1..=MOST_TURNS).contains(&task.turns) || task.gain == Some(0) {
        return Err(Flaw::Task);
    }
    let claim = Claim::new(game, solver, task);
    let right = only_right_turn(game, claim, effort)?;
    let end = follow(game, claim, solution, effort)?;
    match only_right_turn(&without_stalls(game), claim, effort) {
        Ok(turn) if turn.moves == right.moves => {}
        Err(Flaw::TooDeep) => return Err(Flaw::TooDeep),
        _ => return Err(Flaw::RestsOnStall),
    }
    if !(claim.kept().holds(&end, effort)? && claim.kept().holds(&right.after, effort)?) {
        return Err(Flaw::GainIsLost);
    }
    if let Some(other) = rival(game, claim.within(task.turns + 1), &right.moves, effort)? {
        return Err(Flaw::SlowerSolution(other));
    }
    if effort.met_endless_wait {
        return Err(Flaw::RestsOnStall);
    }
    check_fairness(game, claim, &right, &end, effort)
}

/// What a solver could rightly complain of in a puzzle that meets the definition.
pub(super) fn check_fairness(
    start: &Game,
    claim: Claim,
    right: &Turn,
    end: &Game,
    effort: &mut Effort,
) -> Result<(), Flaw> {
    let turns = start.whole_turns();
    if turns.len() < 2 || start.legal_moves().len() < 2 {
        return Err(Flaw::NoChoice);
    }
    let ends_short = end.outcome().is_some() && !claim.is_gained(end.pieces());
    if !claim.is_to_win() && (ends_short || !claim.gained_in_every_line().holds(&right.after, effort)?) {
        return Err(Flaw::WinWithoutGain);
    }
    let other_win =
        turns.into_iter().find(|turn| turn.moves != right.moves && is_clearly_won(&turn.after, claim.solver));
    other_win.map_or(Ok(()), |turn| Err(Flaw::OtherWin(turn.moves)))
}

pub(super) fn only_right_turn(game: &Game, claim: Claim, effort: &mut Effort) -> Result<Turn, Flaw> {
    let mut right: Option<Turn> = None;
    for turn in game.whole_turns() {
        if claim.holds(&turn.after, effort)? {
            if let Some(first) = right {
                return Err(Flaw::TwoSolutions(first.moves, turn.moves));
            }
            right = Some(turn);
        }
    }
    right.ok_or(Flaw::Unsolvable)
}

/// A first turn other than `right` after which the claim holds.
pub(super) fn rival(
    game: &Game,
    claim: Claim,
    right: &[Move],
    effort: &mut Effort,
) -> Result<Option<Vec<Move>>, TooDeep> {
    for turn in game.whole_turns() {
        if turn.moves != right && claim.holds(&turn.after, effort)? {
            return Ok(Some(turn.moves));
        }
    }
    Ok(None)
}

/// The game at the end of a solution in which every turn of the solver's is right.
fn follow(start: &Game, claim: Claim, solution: &[Move], effort: &mut Effort) -> Result<Game, Flaw> {
    let (mut game, mut between_turns) = (start.clone(), false);
    for &mv in solution {
        let stopped = claim.turns_made(&game) == claim.turns;
        let ply = game.play(mv).map_err(|_| Flaw::Solution)?;
        between_turns = ply.ends_turn;
        if ply.side == claim.solver && (stopped || (ply.ends_turn && !claim.holds(&game, effort)?)) {
            return Err(Flaw::Solution);
        }
    }
    let complete = between_turns && (game.outcome().is_some() || claim.turns_made(&game) == claim.turns);
    if complete { Ok(game) } else { Err(Flaw::Solution) }
}

/// The same position with no history, no limit and no count on repetition.
fn without_stalls(game: &Game) -> Game {
    let unlimited = game.variant().with_limit(0).unwrap_or(game.variant());
    let mut free = game.clone();
    free.referee = dispatch!(&game.position, position => Referee::new(unlimited, position));
    free
}
