//! Fits the weights to self-play, by logistic regression on temporal-difference targets.

use custodian_rules::{
    Variant,
    engine::{
        Budget, Level,
        bench::{self, Player, Role, Term, Weights},
    },
};
use fastrand::Rng;
use strum::{EnumCount, VariantArray};

use crate::{Fallible, self_play};

const UNKNOWNS: usize = Term::COUNT * Role::COUNT;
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
    let mut weights = Weights { patterns: None, network: None, ..Weights::of(variants[0], Level::TOP) };
    let mut rng = Rng::with_seed(seed);
    let mut samples = Vec::new();
    for _ in 0..rounds {
        let player = Player::Engine(Level::TOP, Box::new(weights));
        samples.drain(..samples.len() * 2 / 3);
        for &variant in variants.iter().cycle().take(games) {
            let unknown = |(term, role, amount)| (term as usize * Role::COUNT + role as usize, f64::from(amount));
            let observe = |game: &_| Some(bench::quiet_terms(game)?.into_iter().map(unknown).collect());
            let labelled = self_play::samples(variant, &player, budget, &mut rng, observe)?;
            samples.extend(labelled.into_iter().map(|(terms, target)| Sample { terms, target: target.into() }));
        }
        #[expect(clippy::cast_possible_truncation, reason = "weights are a few thousand at most")]
        let fitted = fit(&samples).map(|weight| (weight * 1000.0).round() as i16);
        for (&term, row) in Term::VARIANTS.iter().zip(fitted.as_chunks().0).filter(|(term, _)| !term.is_style()) {
            weights.terms[term as usize] = *row;
        }
    }
    for (term, row) in Term::VARIANTS.iter().zip(weights.terms).filter(|&(_, row)| row != [0; _]) {
        println!("    (Term::{term:?}, {row:?}),");
    }
    Ok(())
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
