//! A game looked over: who stood better when, and the turns that changed it.
//!
//! At each turn only the alternatives are searched. What was played is judged by the position
//! that followed, so the graph has the benefit of hindsight and agrees with the losses.

mod compare;
mod cost;

pub use self::cost::Cost;
use super::{
    Budget,
    budget::Meter,
    eval::Features,
    score::Score,
    search::Search,
    turn::{Turn, turns},
};
use crate::{Game, Kind, Move, Ply, Side, Variant, position::dispatch, referee::Referee};

const TURNING_POINTS: usize = 3;
/// A smaller loss is within the error of a short search.
const SMALLEST_LOSS: f32 = 0.1;
/// How many suspected mistakes get a longer search.
const SECOND_LOOKS: usize = 8;

/// How a game went.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// Black's advantage, as [`assess`](super::assess) gives it, at the start and after each of
    /// [`Game::turns`]. A resignation, a timeout or an agreement does not change the last.
    pub advantage: Vec<f32>,
    /// The costliest turns, up to three, in the order played.
    pub turning_points: Vec<TurningPoint>,
}

/// A turn that gave away part of its player's chances. A slower win is not one, nor is any turn in
/// a game that was already lost.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// How many moves came before it: [`Game::rewound`] to this gives the position.
    pub ply: usize,
    /// The index of that position in [`Review::advantage`].
    pub turn: usize,
    /// Who played it.
    pub side: Side,
    /// What was played.
    pub played: Vec<Move>,
    /// A turn that leads to another position, and scores higher when both are searched alike.
    pub better: Vec<Move>,
    /// How much advantage it cost that player, up to 2.0.
    pub loss: f32,
    /// What it lost.
    pub cost: Cost,
}

/// A budget for [`review`] that takes two or three seconds of one core, however long the game.
/// It is in nodes, so within a release a game always gets the same review.
pub fn review_budget(variant: Variant) -> Budget {
    Budget::Nodes(match (variant.kind(), variant.size()) {
        (Kind::MingMang, 18..) => 1_200_000,
        (Kind::MingMang, 9..) => 3_000_000,
        _ => 8_000_000,
    })
}

/// Reviews a game, finished or not. The budget covers all of it.
///
/// ```
/// use custodian_rules::{Game, Kind, Side, Variant};
/// use custodian_rules::engine::{self, Budget};
///
/// let mut game = Game::new(Variant::new(Kind::Seega3));
/// for turn in ["b2", "a1", "a2", "c1", "c3", "b1"] {
///     game.play_turn(turn)?;
/// }
/// assert_eq!(game.board(), "
///     . . b
///     b b .
///     w w w".parse()?);
/// let review = engine::review(&game, Budget::Nodes(50_000));
/// let blunder = review.turning_points.last().ok_or("a faultless game")?;
/// assert_eq!((blunder.side, blunder.better[0].to_string()), (Side::Black, "c2".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(game: &Game, budget: Budget) -> Review {
    let meter = Meter::start(budget);
    let start = game.rewound(0);
    let search = Search::strongest(&start, meter.clone());
    dispatch!(&start.position, position => Reviewer { game, start: (*position, &start.referee), search }.run(meter))
}

/// What is known about one turn of the game. Scores are those of its player.
struct TurnEvaluation {
    ply: usize,
    side: Side,
    played: Vec<Move>,
    alternative: Alternative,
    looked_twice: bool,
    /// What it lost, once a second look has confirmed that it did.
    cost: Option<Cost>,
}

enum Alternative {
    /// The turn was forced.
    None,
    /// There was no time to search; this is the position's worth at a glance.
    Unknown(Score),
    Best(Turn, Score),
}

struct Reviewer<'a, P> {
    game: &'a Game,
    start: (P, &'a Referee),
    search: Search<'a>,
}

impl<P: Features> Reviewer<'_, P> {
    fn run(mut self, mut meter: Meter) -> Review {
        let (mut evaluations, last) = self.first_look(meter.share(2));
        for looks_left in (1..=SECOND_LOOKS).rev() {
            let suspects = mistakes(&evaluations, &graph(&evaluations, last));
            let Some(&(turn, _)) = suspects.iter().find(|&&(turn, _)| !evaluations[turn].looked_twice) else { break };
            self.second_look(&mut evaluations[turn], meter.share(looks_left));
        }

        let advantage = graph(&evaluations, last);
        let turning_point = |(turn, loss): (usize, f32)| match &evaluations[turn] {
            TurnEvaluation {
                ply, side, played, alternative: Alternative::Best(better, _), cost: Some(cost), ..
            } => Some(TurningPoint {
                ply: *ply,
                turn,
                side: *side,
                played: played.clone(),
                better: better.moves.clone(),
                loss,
                cost: cost.clone(),
            }),
            _ => None,
        };
        let mut turning_points: Vec<_> =
            mistakes(&evaluations, &advantage).into_iter().filter_map(turning_point).take(TURNING_POINTS).collect();
        turning_points.sort_by_key(|point| point.turn);
        Review { advantage, turning_points }
    }

    /// An evaluation of every turn, and Black's score at the end.
    fn first_look(&mut self, mut meter: Meter) -> (Vec<TurnEvaluation>, Score) {
        let (mut position, mut ply) = (self.start.0, 0);
        let count = self.game.turns().count();
        let mut evaluations = Vec::with_capacity(count);
        for turn in self.game.turns() {
            let played: Vec<_> = turn.iter().map(|ply| ply.mv).collect();
            let alternative = self.alternative(&position, &played, meter.share(count + 1 - evaluations.len()));
            evaluations.push(TurnEvaluation {
                ply,
                side: position.turn(),
                played,
                alternative,
                looked_twice: false,
                cost: None,
            });
            self.replay(&mut position, turn);
            ply += turn.len();
        }
        self.search.meter = meter;
        let last = match self.game.outcome().filter(|outcome| outcome.termination().is_none()) {
            Some(outcome) => Score::of_outcome(outcome, Side::Black),
            None => self.search.value_for_black(&position),
        };
        (evaluations, last)
    }

    fn second_look(&mut self, evaluation: &mut TurnEvaluation, mut meter: Meter) {
        evaluation.looked_twice = true;
        let mut position = self.start.0;
        self.search.referee.clone_from(self.start.1);
        self.replay(&mut position, &self.game.plies()[..evaluation.ply]);
        let found = self.alternative(&position, &evaluation.played, meter.share(2));
        if let Alternative::Best(better, _) = &found {
            self.search.meter = meter;
            let played = Turn::of(&position, &evaluation.played, &mut self.search.referee);
            evaluation.cost = played.and_then(|played| compare::cost(&mut self.search, &position, &played, better));
        }
        if !matches!(found, Alternative::Unknown(_)) {
            evaluation.alternative = found;
        }
    }

    fn replay(&mut self, position: &mut P, plies: &[Ply]) {
        for ply in plies {
            self.search.referee.play(position, ply.mv);
        }
    }

    fn alternative(&mut self, position: &P, played: &[Move], meter: Meter) -> Alternative {
        self.search.meter = meter;
        let unknown = Alternative::Unknown(self.search.glance(position));
        // A turn has about as many alternatives as the board has squares.
        if self.search.meter.nodes_left() < u64::from(self.game.variant().size()).pow(2) {
            return unknown;
        }
        let mut reached = *position;
        for &mv in played {
            reached.apply(mv);
        }
        let mut others = turns(position, &mut self.search.referee);
        others.retain(|turn| turn.key != reached.key());
        let Some(choice) = self.search.best_of(position, others) else { return Alternative::None };
        let best = Turn::of(position, &choice.moves, &mut self.search.referee);
        best.zip(choice.score).map_or(unknown, |(turn, score)| Alternative::Best(turn, score))
    }
}

/// Black's advantage before each turn and after the last, worked out from the end.
fn graph(evaluations: &[TurnEvaluation], last: Score) -> Vec<f32> {
    let earlier = evaluations.iter().rev().scan(last, |for_black, evaluation| {
        let played = for_black.handed(Side::Black, evaluation.side);
        let best = match evaluation.alternative {
            Alternative::None => played,
            Alternative::Unknown(score) => score,
            Alternative::Best(_, score) => score.max(played),
        };
        *for_black = best.handed(evaluation.side, Side::Black);
        Some(*for_black)
    });
    let mut graph: Vec<_> = std::iter::once(last).chain(earlier).map(Score::advantage).collect();
    graph.reverse();
    graph
}

/// The turns that lost their player something, and how much, the costliest first.
fn mistakes(evaluations: &[TurnEvaluation], graph: &[f32]) -> Vec<(usize, f32)> {
    let loss = |(evaluation, &[before, after]): (&TurnEvaluation, &[f32; 2])| {
        let (before, after) = if evaluation.side == Side::Black { (before, after) } else { (-before, -after) };
        if compare::matters(before, after) { before - after } else { 0.0 }
    };
    let losses = evaluations.iter().zip(graph.array_windows()).map(loss);
    let mut mistakes: Vec<_> = losses.enumerate().filter(|&(_, loss)| loss >= SMALLEST_LOSS).collect();
    mistakes.sort_by(|a, b| b.1.total_cmp(&a.1));
    mistakes
}
