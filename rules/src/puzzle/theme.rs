//! What a solution shows, as the rules see it.

use strum::{Display, EnumString, VariantArray};

use super::proof::Claim;
use crate::{
    Game, Kind, Move, Reason, Side, Square,
    position::{Position, dispatch},
    tactics::threats::prey,
};

/// An idea in a puzzle's solution. It prints as in JSON: `double-capture`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// The solver wins by building a barrier.
    Barrier,
    /// The solver wins by making a row.
    Row,
    /// The solver offers a piece that was safe, and the defender takes more than the solver just did.
    Sacrifice,
    /// One player has no step, so the other must choose how to open one.
    ForcedOpening,
    /// The defender is left without a move: skipped in Seega, beaten in Ming Mang.
    Blockade,
    /// The solver threatens nothing, but every reply gives something away.
    Zugzwang,
    /// One turn makes two separate threats.
    Fork,
    /// A piece is threatened, and is taken whether it stays or runs.
    Trap,
    /// One turn captures with several steps.
    Chain,
    /// One move captures in two or more directions.
    DoubleCapture,
    /// One move flips three or more pieces in a line.
    LongFlip,
    /// The solver captures, is captured in turn, and captures again.
    Exchange,
    /// The solver steps on to the safe centre.
    Centre,
    /// Several first turns capture, and only one of them works.
    BestCapture,
    /// The first turn passes up a capture.
    DeclinedCapture,
    /// The first turn captures nothing, and prepares what follows.
    QuietMove,
}

impl Theme {
    /// Every theme, the most telling first.
    pub const ALL: &[Self] = Self::VARIANTS;
}

/// One turn of a solution.
struct Step {
    before: Game,
    after: Game,
    by_solver: bool,
    /// Each move, and what it took.
    moves: Vec<(Move, Vec<Square>)>,
}

impl Step {
    fn taken(&self) -> &[Square] {
        self.after.last_captures()
    }

    /// Where the piece that was on `square` stands after the turn.
    fn carried(&self, square: Square) -> Square {
        self.moves.iter().fold(square, |at, (mv, _)| mv.target().filter(|_| mv.origin() == Some(at)).unwrap_or(at))
    }
}

/// The themes of a legal solution.
pub(super) fn of(start: &Game, claim: Claim, solution: &[Move]) -> Vec<Theme> {
    let (mut game, mut steps) = (start.clone(), Vec::new());
    let (mut before, mut moves) = (start.clone(), Vec::new());
    for &mv in solution {
        moves.push((mv, game.check(mv).unwrap_or_default()));
        if let Some(ply) = game.play(mv).ok().filter(|ply| ply.ends_turn) {
            let (before, moves) = (std::mem::replace(&mut before, game.clone()), std::mem::take(&mut moves));
            steps.push(Step { before, after: game.clone(), by_solver: ply.side == claim.solver, moves });
        }
    }
    let line = Line { claim, steps };
    Theme::ALL.iter().copied().filter(|&theme| line.shows(theme)).collect()
}

struct Line {
    claim: Claim,
    steps: Vec<Step>,
}

impl Line {
    fn shows(&self, theme: Theme) -> bool {
        let (Some(first), Some(last)) = (self.steps.first(), self.steps.last()) else { return false };
        let (solver, variant) = (self.claim.solver, first.before.variant());
        let ends_by = |reason| last.after.outcome().is_some_and(|outcome| outcome.reason == reason);
        let capturing_turns = || first.before.whole_turns().iter().filter(|turn| turn.taken > 0).count();
        match theme {
            Theme::Barrier => ends_by(Reason::Barrier),
            Theme::Row => ends_by(Reason::Row),
            Theme::Sacrifice => self.any_round(|offer, reply, _| {
                let exposed: Vec<_> = prey(&offer.before, !solver).into_iter().map(|at| offer.carried(at)).collect();
                reply.taken().len() > offer.taken().len() && reply.taken().iter().any(|at| !exposed.contains(at))
            }),
            Theme::ForcedOpening => self.steps.iter().any(|step| step.before.owes_opening()),
            Theme::Blockade => {
                ends_by(Reason::Blocked)
                    || self.steps.array_windows().any(|[one, next]| one.by_solver && next.by_solver)
            }
            Theme::Zugzwang => {
                matches!(&self.steps[..], [.., wait, reply, blow] if self.is_zugzwang(wait, reply, blow))
            }
            Theme::Fork => self.any_round(|fork, _, blow| {
                !blow.taken().is_empty() && forks(&fork.after, solver) && !forks(&fork.before, solver)
            }),
            Theme::Trap => self.any_round(|net, reply, blow| {
                let mut hunted = prey(&net.after, solver).into_iter();
                let caught = hunted.any(|piece| blow.taken().contains(&reply.carried(piece)));
                caught && net.taken().is_empty() && reply.taken().is_empty() && !forks(&net.after, solver)
            }),
            Theme::Chain => {
                self.solvers().any(|step| step.moves.iter().filter(|(_, took)| !took.is_empty()).count() > 1)
            }
            Theme::DoubleCapture => self.any_move(|to, took| runs(to, took).iter().filter(|&&run| run > 0).count() > 1),
            Theme::LongFlip => {
                variant.kind() == Kind::MingMang && self.any_move(|to, took| runs(to, took).iter().any(|&run| run >= 3))
            }
            Theme::Exchange => {
                self.any_round(|one, reply, two| [one, reply, two].iter().all(|step| !step.taken().is_empty()))
            }
            Theme::Centre => self.any_move(|to, _| Some(to) == variant.centre()),
            Theme::BestCapture => !first.taken().is_empty() && capturing_turns() > 1,
            Theme::DeclinedCapture => first.taken().is_empty() && capturing_turns() > 0,
            Theme::QuietMove => first.taken().is_empty() && self.steps.len() > 1,
        }
    }

    fn solvers(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.by_solver)
    }

    /// Tests each move of the solver's, by where it lands and what it takes.
    fn any_move(&self, test: impl Fn(Square, &[Square]) -> bool) -> bool {
        self.solvers().flat_map(|step| &step.moves).any(|(mv, took)| mv.target().is_some_and(|to| test(to, took)))
    }

    /// Tests each turn of the solver's, with the reply and the solver's next turn.
    fn any_round(&self, test: impl Fn(&Step, &Step, &Step) -> bool) -> bool {
        let mut rounds = self.steps.array_windows();
        rounds.any(|[one, reply, two]| one.by_solver && !reply.by_solver && two.by_solver && test(one, reply, two))
    }

    fn is_zugzwang(&self, wait: &Step, reply: &Step, blow: &Step) -> bool {
        let in_turn = wait.by_solver && !reply.by_solver && blow.by_solver;
        let short = !self.claim.is_to_win() && !self.claim.is_gained(wait.after.pieces());
        in_turn && short && !blow.taken().is_empty() && prey(&wait.after, self.claim.solver).is_empty()
    }
}

/// How many pieces a move took in each of the four directions.
fn runs(to: Square, took: &[Square]) -> [usize; 4] {
    [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|direction| to.ray(direction).take_while(|at| took.contains(at)).count())
}

/// Whether `side` has two captures that take different pieces.
fn forks(game: &Game, side: Side) -> bool {
    let mut threats = Vec::new();
    dispatch!(&game.position, position => {
        let hunting = if position.turn() == side { *position } else { position.passed() };
        hunting.for_each_capture(|mv, _| threats.push(hunting.captures(mv)));
    });
    threats.iter().any(|one| threats.iter().any(|other| one.iter().all(|piece| !other.contains(piece))))
}
