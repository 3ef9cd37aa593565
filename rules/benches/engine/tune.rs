//! Fits the weights to self-play, by logistic regression on temporal-difference targets.

use custodian_rules::{
    Side, Variant,
    engine::{
        Budget, Level,
        bench::{self, Player, Role, Term, Weights},
    },
};
use fastrand::Rng;
use strum::{EnumCount, VariantArray};

use crate::{
    Fallible,
    arena::{opening, play_turn},
};

const UNKNOWNS: usize = Term::COUNT * Role::COUNT;
/// How much of a position's target comes from later turns, not from its own search.
const LAMBDA: f64 = 0.85;
/// One turn in this many is random, so that bad positions are seen too.
const EXPLORATION: u8 = 25;
/// Pulls towards zero the weights that the games say little about.
const RIDGE: f64 = 20.0;

struct Sample {
    /// Each unknown that is present, with its amount.
    terms: Vec<(usize, f64)>,
    /// The expected score of the player to move, from 0 to 1.
    target: f64,
}

/// Each round plays with the last one's weights. Prints the last as rows for `weights.rs`.
pub fn tune(variants: &[Variant], budget: Budget, games: usize, rounds: u32, seed: u64) -> Fallible {
    let mut weights = Weights::of(variants[0]).clone();
    let mut rng = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for _ in 0..rounds {
        let player = Player::Engine(Level::TOP, Box::new(weights.clone()));
        samples.drain(..samples.len() * 2 / 3);
        for &variant in variants.iter().cycle().take(games) {
            samples.extend(self_play(variant, &player, budget, &mut rng)?);
        }
        let style = weights.0[Term::Tension as usize];
        #[expect(clippy::cast_possible_truncation, reason = "weights are a few thousand at most")]
        weights.0.as_flattened_mut().copy_from_slice(&fit(&samples).map(|weight| (weight * 1000.0).round() as i16));
        weights.0[Term::Tension as usize] = style;
    }
    for (term, row) in Term::VARIANTS.iter().zip(weights.0).filter(|&(_, row)| row != [0; _]) {
        println!("    (Term::{term:?}, {row:?}),");
    }
    Ok(())
}

fn self_play(variant: Variant, player: &Player, budget: Budget, rng: &mut Rng) -> Fallible<Vec<Sample>> {
    let mut game = opening(variant, rng)?;
    let mut history = Vec::new();
    while let Some(side) = game.turn() {
        let terms = bench::quiet_terms(&game);
        let explores = rng.u8(..EXPLORATION) == 0;
        let advantage = if explores {
            let advantage = player.decide(&game, budget, 0).and_then(|decision| decision.advantage);
            play_turn(&mut game, &Player::Random, budget, rng)?;
            advantage
        } else {
            play_turn(&mut game, player, budget, rng)?
        };
        history.push((side, terms, advantage, explores));
    }

    let sign = |side| if side == Side::Black { 1.0 } else { -1.0 };
    let mut for_black = game.outcome().and_then(|end| end.winner).map_or(0.0, sign);
    let samples = history.into_iter().rev().filter_map(|(side, terms, advantage, explored)| {
        // What follows a random turn says nothing about the position before it.
        let later = if explored { 0.0 } else { LAMBDA };
        for_black = advantage.map_or(for_black, |own| later * for_black + (1.0 - later) * f64::from(own));
        let unknown = |(term, role, amount)| (term as usize * Role::COUNT + role as usize, f64::from(amount));
        Some(Sample {
            terms: terms?.into_iter().map(unknown).collect(),
            target: f64::midpoint(sign(side) * for_black, 1.0),
        })
    });
    Ok(samples.collect())
}

/// Newton's method on the cross-entropy.
fn fit(samples: &[Sample]) -> [f64; UNKNOWNS] {
    let mut weights = [0.0; UNKNOWNS];
    for _ in 0..7 {
        let mut slope = weights.map(|weight| RIDGE * weight);
        let mut curvature = vec![[0.0; UNKNOWNS]; UNKNOWNS];
        for Sample { terms, target } in samples {
            let log_odds: f64 = terms.iter().map(|&(index, amount)| weights[index] * amount).sum();
            let expected = 1.0 / (1.0 + (-log_odds).exp());
            for &(row, amount) in terms {
                slope[row] += (expected - target) * amount;
                for &(column, other) in terms {
                    curvature[row][column] += expected * (1.0 - expected) * amount * other;
                }
            }
        }
        // Gauss-Seidel finds the step.
        let mut step = [0.0; UNKNOWNS];
        for row in (0..UNKNOWNS).cycle().take(2000 * UNKNOWNS) {
            let reached: f64 = curvature[row].iter().zip(step).map(|(curve, step)| curve * step).sum();
            step[row] += (slope[row] - reached - RIDGE * step[row]) / (curvature[row][row] + RIDGE);
        }
        weights.iter_mut().zip(step).for_each(|(weight, step)| *weight -= step);
    }
    weights
}
