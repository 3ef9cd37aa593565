//! Learns Ming Mang's network.
//!
//! The inputs differ a hundredfold in size, so they are standardised while training. The file has that folded in.

use std::array::from_fn;

use custodian_rules::{
    Game,
    engine::bench::{
        self, Seen, Term, Weights,
        network::{INPUTS, Inputs, Network, UNITS, output},
    },
};
use fastrand::Rng;
use strum::VariantArray;

use super::{Model, Sample, expectation};

const RATE: f32 = 0.003;
const BATCH: usize = 256;
const EPOCHS: u16 = 8;
/// Pulls towards zero the weights that the games say little about.
const DECAY: f32 = 0.03;

pub struct Learner {
    network: Network,
    /// Each input's mean and spread, in the first round.
    scales: Option<[(f32, f32); INPUTS]>,
}

#[expect(clippy::cast_precision_loss, reason = "a rough mean will do")]
fn mean(samples: &[&Sample<Inputs>], input: usize, of: impl Fn(f32) -> f32) -> f32 {
    samples.iter().map(|(seen, _)| of(seen.view[input] as f32)).sum::<f32>() / samples.len() as f32
}

impl Learner {
    pub fn new(seed: u64) -> Self {
        let (mut network, mut rng) = (Network::BLANK, Rng::with_seed(seed));
        network.numbers().for_each(|number| *number = (rng.f32() - 0.5) / 20.0);
        Self { network, scales: None }
    }

    #[expect(clippy::cast_precision_loss, reason = "the counts are small")]
    fn standardised(&self, inputs: &Inputs) -> [f32; INPUTS] {
        self.scales.map_or([0.0; _], |scales| from_fn(|at| (inputs[at] as f32 - scales[at].0) / scales[at].1))
    }

    /// The slope of a batch's cross-entropy.
    fn gradient(&self, batch: &[&Sample<Inputs>]) -> Network {
        let mut gradient = Network::BLANK;
        for (seen, target) in batch {
            let inputs = self.standardised(&seen.view);
            let levels = self.network.levels(&inputs);
            let error = expectation(seen.rest + output(&levels)) - target;
            let slope = |unit| if unit < UNITS / 2 { error } else { -error };
            let slopes: [f32; UNITS] = from_fn(|unit| if levels[unit] > 0.0 { slope(unit) } else { 0.0 });
            for (row, input) in gradient.weights.iter_mut().zip(inputs).chain([(&mut gradient.biases, 1.0)]) {
                row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += slope * input);
            }
        }
        gradient
    }
}

impl Model for Learner {
    type View = Inputs;
    const ROUNDS_KEPT: usize = 6;

    fn observe(game: &Game) -> Option<Seen<Inputs>> {
        bench::quiet_inputs(game)
    }

    fn judge(&self, inputs: &Inputs) -> f32 {
        output(&self.network.levels(&self.standardised(inputs)))
    }

    /// Adam with weight decay, in steps that shorten with each epoch.
    fn study(&mut self, samples: &mut [&Sample<Inputs>], rng: &mut Rng) {
        self.scales.get_or_insert_with(|| {
            from_fn(|input| {
                let middle = mean(samples, input, |count| count);
                (middle, mean(samples, input, |count| (count - middle).powi(2)).sqrt().max(0.1))
            })
        });
        let mut moments = vec![(0.0_f32, 1.0_f32); (INPUTS + 1) * UNITS];
        for epochs_left in (1..=EPOCHS).rev() {
            let rate = RATE * (f32::from(epochs_left) / f32::from(EPOCHS)).powi(2);
            rng.shuffle(samples);
            for batch in samples.chunks(BATCH) {
                let mut gradient = self.gradient(batch);
                let steps = self.network.numbers().zip(gradient.numbers()).zip(&mut moments);
                for ((number, &mut slope), (mean, square)) in steps {
                    (*mean, *square) = (0.9 * *mean + 0.1 * slope, 0.99 * *square + 0.01 * slope * slope);
                    *number -= rate * (*mean / (square.sqrt() + 1e-6) + DECAY * *number);
                }
            }
        }
    }

    fn file(&self) -> Vec<u8> {
        let mut network = self.network.clone();
        for (weights, (mean, spread)) in network.weights.iter_mut().zip(self.scales.into_iter().flatten()) {
            for (weight, bias) in weights.iter_mut().zip(&mut network.biases) {
                *weight /= spread;
                *bias -= *weight * mean;
            }
        }
        network.numbers().flat_map(|number| number.to_le_bytes()).collect()
    }

    /// Styles are left out, since each side's would flatter its own scores.
    fn install<'a>(mut usual: Weights<'a>, network: Option<&'a [u8]>) -> Weights<'a> {
        for &style in Term::VARIANTS.iter().filter(|term| term.is_style()) {
            usual.terms[style as usize] = [0; _];
        }
        Weights { network, ..usual }
    }
}
