//! What the benchmarks need from inside the engine. None of it is a stable API.

mod baseline;
mod playout;

use std::time::Duration;

pub use self::playout::playout;
use super::{
    Budget, Level,
    budget::Meter,
    eval::{Features, for_each_term},
    search::Search,
    turn::turns,
};
pub use super::{
    eval::{Role, Term, Weights, network, patterns},
    sparring::Waiting,
};
use crate::{
    Game, Move, Phase, Side,
    position::{Position, dispatch},
};

/// The processor time that this thread has used, which other programs' load hardly changes.
pub fn thread_clock() -> Duration {
    cpu_time::ThreadTime::now().as_duration()
}

pub enum Player<'a> {
    Engine(Level, Box<Weights<'a>>),
    /// Iterative-deepening alpha-beta on material alone.
    Baseline,
    /// Wins at once or captures as much as it can, and otherwise plays at random.
    Greedy,
    Waiting(Waiting),
    Random,
}

pub struct Decision {
    pub moves: Vec<Move>,
    /// Black's, if the engine searched.
    pub advantage: Option<f32>,
}

impl Player<'_> {
    /// Plays in an unfinished game. Time is read from [`thread_clock`].
    pub fn decide(&self, game: &Game, budget: Budget, seed: u64) -> Option<Decision> {
        let meter = Meter::on(thread_clock, budget);
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut referee = game.referee.clone();
        dispatch!(&game.position, position => {
            let moves = match self {
                Self::Engine(level, weights) => {
                    let choice = Search::new(game, *level, **weights, meter, seed).playing(game).choose(position)?;
                    let advantage = choice.score.map(|score| score.handed(position.turn(), Side::Black).advantage());
                    return Some(Decision { moves: choice.moves, advantage });
                }
                Self::Baseline => baseline::choose(position, &mut referee, meter, &mut rng),
                Self::Greedy => turns(position, &mut referee).into_iter().max_by_key(|turn| {
                    (turn.outcome.is_some_and(|end| end.winner == game.turn()), turn.captures, rng.u64(..))
                })?.moves,
                Self::Waiting(waiting) => waiting.turn(game, position, &mut rng)?,
                Self::Random => rng.choice(turns(position, &mut referee))?.moves,
            };
            Some(Decision { moves, advantage: None })
        })
    }
}

/// Visits the terms that are not styles, as gains or losses to the player to move.
fn for_each_judgement(position: &impl Features, shaped: bool, mut visit: impl FnMut(Term, Role, i32)) {
    let is_placing = matches!(position.phase(), Phase::Placing { .. });
    for_each_term(position, &position.survey(), shaped, |whose, term, amount| {
        if !term.is_style() {
            visit(term, Role::of(whose, position.turn(), is_placing), whose.sign() * amount.cast_signed());
        }
    });
}

/// The terms of a position for the player to move, unless that player can capture: the search
/// looks past such a position, so it says little about the weights.
pub fn quiet_terms(game: &Game) -> Option<Vec<(Term, Role, i32)>> {
    let mut terms = Vec::new();
    dispatch!(&game.position, position => {
        for_each_judgement(position, true, |term, role, amount| terms.push((term, role, amount)));
        terms.retain(|&(.., amount)| amount != 0);
        (position.largest_capture() == 0).then_some(terms)
    })
}

/// A position as something learned sees it.
pub struct Seen<T> {
    pub view: T,
    /// The log-odds that the terms give the player to move.
    pub rest: f32,
}

impl<T> Seen<T> {
    /// Nothing if the player to move can capture, as for [`quiet_terms`].
    fn new(game: &Game, position: &impl Features, shaped: bool, view: T) -> Option<Self> {
        let (weights, mut thousandths) = (Weights::of(game.variant(), Level::TOP), 0);
        for_each_judgement(position, shaped, |term, role, amount| thousandths += amount * weights.get(term, role));
        let rest = f32::from(i16::try_from(thousandths).ok()?) / 1000.0;
        (position.largest_capture() == 0).then_some(Self { view, rest })
    }
}

pub struct Windows {
    /// Where their weights are in a file of patterns.
    pub places: Vec<usize>,
    /// 1 if they are for the player to move, and -1 if for the other.
    pub sign: f32,
}

pub fn quiet_windows(game: &Game) -> Option<Seen<Windows>> {
    let mut places = Vec::new();
    dispatch!(&game.position, position => {
        let sign = if position.patterns(|place| places.push(place)) == position.turn() { 1.0 } else { -1.0 };
        Seen::new(game, position, false, Windows { places, sign })
    })
}

pub fn quiet_inputs(game: &Game) -> Option<Seen<network::Inputs>> {
    dispatch!(&game.position, position => Seen::new(game, position, true, position.inputs(&position.survey())?))
}
