//! What a position is worth without looking ahead: a weighted sum of things that can be counted, and what has been learned.

mod features;
mod ming_mang;
pub mod network;
pub mod patterns;
mod seega;
mod stance;
mod term;
mod weights;

use std::sync::Arc;

use strum::{EnumCount, VariantArray};

pub(super) use self::features::{Features, Whose, for_each_term};
use self::{network::Network, stance::Stance};
pub use self::{
    term::{Role, Term},
    weights::Weights,
};
use super::{Level, score::Score, search::frame::Window, solution::Solution};
use crate::{
    BySide, Game, Phase, Side,
    position::{AnyPosition, Position},
    referee::Referee,
};

const OPENING_NOISE: u16 = 25;

/// What one unit of each term is worth to the player to move: by whether pieces are being placed, by the side to move,
/// and by [`Whose`] it is.
type Values = [BySide<[[i32; Term::COUNT]; 2]>; 2];

fn values(weights: &Weights, stance: Option<Stance>) -> Values {
    let of = |is_placing, mover: Side, whose: Whose| {
        let side = if whose == Whose::Mover { mover } else { !mover };
        std::array::from_fn(|index| {
            let term = Term::VARIANTS[index];
            let weight = weights.get(term, Role::of(whose, mover, is_placing));
            whose.sign() * stance.map_or(if term.is_style() { 0 } else { weight }, |it| it.weighs(side, term, weight))
        })
    };
    [false, true].map(|is_placing| BySide::from_fn(|mover| Whose::BOTH.map(|whose| of(is_placing, mover, whose))))
}

/// A position as it stands.
pub(super) struct Judgement {
    /// For the player to move.
    pub score: Score,
    /// That player certainly has no capture.
    pub is_quiet: bool,
}

#[derive(Clone)]
pub(super) struct Evaluator<'a> {
    weights: Weights<'a>,
    values: Values,
    network: Option<Box<Network>>,
    solution: Option<Arc<Solution>>,
    stance: Option<Stance>,
    /// Points for the stance's side, which the first turn of the present line has earned.
    pub credit: i32,
    noise: u16,
    seed: u64,
}

impl<'a> Evaluator<'a> {
    pub fn new(game: &Game, level: Level, weights: Weights<'a>, seed: u64) -> Self {
        let solution = match &game.position {
            AnyPosition::Seega3(position) if level == Level::TOP => Some(Solution::new(position).into()),
            _ => None,
        };
        Self {
            values: values(&weights, None),
            network: weights.network.map(|file| Network::read(file).into()),
            weights,
            solution,
            stance: None,
            credit: 0,
            noise: level.skill(game.variant().kind()).noise,
            seed,
        }
    }

    /// From now on, judges as the player to move should in order to win.
    pub fn take_sides(&mut self, game: &Game, presses: bool) {
        self.stance = Stance::of(game, presses);
        self.values = values(&self.weights, self.stance);
        // The network has learned nothing about games that are already won.
        self.network.take_if(|_| self.stance.is_some_and(Stance::hunts));
    }

    /// The most credit that a turn can earn.
    pub fn pressure(&self) -> i32 {
        self.stance.map_or(0, |stance| stance.pressure)
    }

    /// Makes nearly equal turns alike, so that games start differently even at the top level.
    pub fn vary_opening(&mut self) {
        self.noise = self.noise.max(OPENING_NOISE);
    }

    /// A solved game is searched only to see repetitions coming.
    pub fn useful_depth(&self) -> u8 {
        if self.solution.is_some() { 8 } else { u8::MAX }
    }

    pub fn knows_drawn(&self, position: &impl Position) -> bool {
        self.solution.as_ref().is_some_and(|solution| solution.is_drawn(position))
    }

    /// A score far outside `window` is only rough.
    pub fn judge<P: Features>(&self, position: &P, referee: &Referee, window: Window) -> Judgement {
        P::judging(
            #[inline(always)]
            || self.weigh(position, referee, window),
        )
    }

    #[inline(always)]
    fn weigh(&self, position: &impl Features, referee: &Referee, window: Window) -> Judgement {
        if let Some(score) = self.solution.as_ref().and_then(|solution| solution.forced_result(position, referee)) {
            return Judgement { score, is_quiet: true };
        }
        let mut thousandths = 0;
        let behind = self.stance.filter(|stance| stance.has_fallen_behind(position));
        let is_placing = matches!(position.phase(), Phase::Placing { .. });
        let values = &self.values[usize::from(is_placing)][position.turn()];
        let survey = position.survey();
        let may_capture = for_each_term(position, &survey, self.weights.patterns.is_none(), |whose, term, amount| {
            thousandths += amount.cast_signed() * values[whose as usize][term as usize];
        });
        if let Some(file) = self.weights.patterns {
            let mut units = 0;
            let viewer = position.patterns(|place| units += i32::from(file[place].cast_signed()));
            thousandths += if viewer == position.turn() { units } else { -units } * patterns::UNIT;
        }
        let credit =
            self.stance.filter(|stance| stance.pressure > 0).map_or(0, |Stance { side, pressure, lead, .. }| {
                let gained = position.pieces()[side].cast_signed() - position.pieces()[!side].cast_signed() - lead;
                let earned = match gained {
                    // A capture is progress enough.
                    1.. => pressure.max(self.credit),
                    0 => self.credit,
                    _ => 0,
                };
                if side == position.turn() { earned } else { -earned }
            });
        let points = thousandths / 10 + credit + self.misjudgement(position);
        let mut score = Score::estimate(points);
        if let Some(network) = &self.network
            && score + network::REACH > window.alpha
            && score - network::REACH < window.beta
            && let Some(inputs) = position.inputs(&survey)
        {
            score = Score::estimate(points + network.correction(&inputs));
        }
        let score = behind.map_or(score, |Stance { side, .. }| {
            score.handed(position.turn(), side).min(Score::DRAW - 1).handed(side, position.turn())
        });
        Judgement { score, is_quiet: !may_capture }
    }

    /// Fixed for each position, so that the search stays consistent with itself.
    fn misjudgement(&self, position: &impl Position) -> i32 {
        let [.., low, high] = (position.key() ^ self.seed).wrapping_mul(self.seed | 1).to_le_bytes();
        i32::from(i16::from_le_bytes([low, high])) * i32::from(self.noise) / i32::from(i16::MAX)
    }
}
