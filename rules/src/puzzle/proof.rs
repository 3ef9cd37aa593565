//! Whether success is forced, by the letter of the definition.
//!
//! The search tries every legal move under the game's own referee. It has no evaluation, no table
//! and no pruning, except that one good move settles a position for the player who has it.

use super::Task;
use crate::{
    BySide, Game, Kind, Move, Outcome, Side, Variant,
    position::{Position, dispatch},
    referee::{self, Referee},
};

/// A defender who keeps the solver without a step for this many idle turns can do so for ever.
const ENDLESS_WAIT: u8 = 4;

/// By how much one piece taken makes the lead grow.
pub(super) fn lead_per_piece(variant: Variant) -> u32 {
    if variant.kind() == Kind::MingMang { 2 } else { 1 }
}

/// The allowance of positions ran out.
#[derive(Debug)]
pub(super) struct TooDeep;

/// The work that some proofs may do between them.
pub(super) struct Effort {
    nodes_left: u64,
    /// Whether a line was called a failure that the solver might have won by a stall rule.
    pub met_endless_wait: bool,
}

impl Effort {
    pub fn new(nodes: u64) -> Self {
        Self { nodes_left: nodes, met_endless_wait: false }
    }
}

/// A task, tied to the position in which it was set.
#[derive(Clone, Copy)]
pub(super) struct Claim {
    pub solver: Side,
    pub turns: u8,
    /// The lead that is a success.
    target: Option<i64>,
    /// For how many more turns the solver must then keep it.
    kept_for: u8,
    /// Whether a won game is a success only with that lead.
    win_needs_target: bool,
    /// How many moves the game had when the task was set.
    since: usize,
}

impl Claim {
    pub fn new(start: &Game, solver: Side, Task { turns, gain }: Task) -> Self {
        let target = gain.map(|gain| lead(start.pieces(), solver) + i64::from(gain));
        Self { solver, turns, target, kept_for: 0, win_needs_target: false, since: start.plies().len() }
    }

    pub fn within(self, turns: u8) -> Self {
        Self { turns, ..self }
    }

    /// The claim that the gain also outlasts one more turn by each side.
    pub fn kept(self) -> Self {
        Self { kept_for: 1, ..self }
    }

    /// The claim that the gain is made even where the solver wins the game.
    pub fn gained_in_every_line(self) -> Self {
        Self { win_needs_target: self.target.is_some(), ..self }
    }

    /// The claim that there is still more to gain.
    pub fn exceeded(self) -> Self {
        Self { target: self.target.map(|lead| lead + 1), ..self }
    }

    /// How many turns the solver has finished.
    pub fn turns_made(self, game: &Game) -> u8 {
        let made = game.plies().iter().skip(self.since).filter(|ply| ply.side == self.solver && ply.ends_turn);
        u8::try_from(made.count()).unwrap_or(u8::MAX)
    }

    pub fn is_to_win(self) -> bool {
        self.target.is_none()
    }

    pub fn is_gained(self, pieces: BySide<u32>) -> bool {
        self.target.is_some_and(|target| lead(pieces, self.solver) >= target)
    }

    /// Whether the solver forces success from `game`, which stands between two turns.
    pub fn holds(self, game: &Game, effort: &mut Effort) -> Result<bool, TooDeep> {
        let (size, referee) = (game.variant().size(), game.referee.clone());
        let mut prover = Prover { claim: self, effort, size, referee, moves: Vec::new(), killers: Vec::new() };
        let node = Node { turns_made: self.turns_made(game), waited: 0, ply: 0 };
        dispatch!(&game.position, position => prover.between_turns(position, game.outcome(), node))
    }
}

fn lead(pieces: BySide<u32>, side: Side) -> i64 {
    i64::from(pieces[side]) - i64::from(pieces[!side])
}

#[derive(Clone, Copy)]
struct Node {
    turns_made: u8,
    /// The defender's turns in a row without a capture.
    waited: u8,
    ply: usize,
}

struct Prover<'a> {
    claim: Claim,
    effort: &'a mut Effort,
    size: u8,
    referee: Referee,
    /// The moves of every position on the present line, as one stack.
    moves: Vec<Move>,
    /// At each distance from the root, the move that last settled a position. It is tried first.
    killers: Vec<Option<Move>>,
}

impl Prover<'_> {
    fn between_turns(&mut self, position: &impl Position, end: Option<Outcome>, node: Node) -> Result<bool, TooDeep> {
        let Claim { solver, turns, kept_for, .. } = self.claim;
        if let Some(outcome) = end {
            let is_short = self.claim.win_needs_target && !self.claim.is_gained(position.pieces());
            return Ok(outcome.winner == Some(solver) && !is_short);
        }
        if position.turn() == solver && node.turns_made >= turns {
            let gained = self.claim.is_gained(position.pieces());
            if !gained || node.turns_made - turns >= kept_for {
                return Ok(gained);
            }
        }
        if position.turn() != solver && node.waited >= ENDLESS_WAIT {
            self.effort.met_endless_wait |= lead(position.pieces(), solver) > 0;
            return Ok(false);
        }
        Ok(self.mover_prevails(position, node)? == (position.turn() == solver))
    }

    /// Whether some move gets the player to move what they want.
    fn mover_prevails(&mut self, position: &impl Position, node: Node) -> Result<bool, TooDeep> {
        if self.killers.len() <= node.ply {
            self.killers.push(None);
        }
        let killer = self.killers[node.ply].filter(|&mv| referee::check(position, self.size, mv).is_ok());
        if let Some(mv) = killer
            && self.prevails_by(position, mv, node)?
        {
            return Ok(true);
        }
        let first = self.moves.len();
        position.for_each_move(|mv| self.moves.extend(Some(mv).filter(|_| Some(mv) != killer)));
        self.put_captures_first(position, first);
        let mut prevails = false;
        for index in first..self.moves.len() {
            prevails = self.prevails_by(position, self.moves[index], node)?;
            if prevails {
                self.killers[node.ply] = Some(self.moves[index]);
                break;
            }
        }
        self.moves.truncate(first);
        Ok(prevails)
    }

    fn put_captures_first(&mut self, position: &impl Position, mut first: usize) {
        position.for_each_capture(|capture, _| {
            if let Some(offset) = self.moves[first..].iter().position(|&mv| mv == capture) {
                self.moves.swap(first, first + offset);
                first += 1;
            }
        });
    }

    fn prevails_by(&mut self, position: &impl Position, mv: Move, node: Node) -> Result<bool, TooDeep> {
        self.effort.nodes_left = self.effort.nodes_left.checked_sub(1).ok_or(TooDeep)?;
        let (solving, mut next) = (position.turn() == self.claim.solver, *position);
        let effect = self.referee.play(&mut next, mv);
        let child = Node {
            turns_made: node.turns_made.saturating_add(u8::from(solving && effect.ends_turn)),
            waited: if solving || effect.captures > 0 { 0 } else { node.waited + u8::from(mv.origin().is_some()) },
            ply: node.ply + 1,
        };
        let prevails = if effect.ends_turn {
            self.between_turns(&next, effect.outcome, child).map(|success| success == solving)
        } else {
            self.mover_prevails(&next, child)
        };
        self.referee.take_back();
        prevails
    }
}
