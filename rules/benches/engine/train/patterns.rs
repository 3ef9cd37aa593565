//! Learns Seega's patterns.
//!
//! Most fillings of a window are too rare to learn alone. So while training, a weight is the sum of
//! parameters for parts of the window, each both for its stage and for its whole phase.

use std::collections::HashMap;

use custodian_rules::{
    Game,
    engine::bench::{
        self, Seen, Weights, Windows,
        patterns::{self, FILLINGS, STAGES, UNIT},
    },
};
use fastrand::Rng;

use super::{Model, Sample};

/// As sets of a window's squares: all of it, its four 2×3 parts and its four 2×2 parts.
const PARTS: [u16; 9] = [0o777, 0o077, 0o770, 0o333, 0o666, 0o033, 0o066, 0o330, 0o660];
/// The parts, and the whole window wherever it lies.
const SHARES: usize = PARTS.len() + 1;
const RATE: f32 = 0.02;
const EPOCHS: usize = 2;

#[derive(Clone, Copy, Default)]
struct Parameter {
    value: f32,
    /// The sum of its squared gradients, which shortens its steps (Adagrad).
    travel: f32,
}

pub struct Learner {
    /// For each class and filling, its parameters within one block.
    shares: Vec<[u32; SHARES]>,
    /// A block for each stage, then one for each phase.
    parameters: Vec<Parameter>,
    block: usize,
}

impl Learner {
    pub fn new(size: usize) -> Self {
        let (mut numbers, mut shares, middle) = (HashMap::new(), Vec::new(), size / 2 - 1);
        for (near, far) in (0..=middle).flat_map(|far| (0..=far).map(move |near| (near, far))) {
            // A window on a middle line or a diagonal of the board is its own reflection.
            let own = usize::from(near == middle) | usize::from(far == middle) << 1 | usize::from(near == far) << 2;
            let class = Some(patterns::class(near, far));
            shares.extend((0..FILLINGS).map(|filling| {
                std::array::from_fn(|share| {
                    let key = PARTS.get(share).map_or_else(
                        || (None, canonical(filling, PARTS[0], 7)),
                        |&part| (class, canonical(filling, part, own)),
                    );
                    let next = u32::try_from(numbers.len()).unwrap_or(u32::MAX);
                    *numbers.entry(key).or_insert(next)
                })
            }));
        }
        let block = numbers.len();
        Self { shares, parameters: vec![Parameter::default(); block * (STAGES + STAGES / 2)], block }
    }

    /// The two blocks, and the numbers within them, of the parameters behind a place in the file.
    fn parts(&self, place: usize) -> ([usize; 2], [u32; SHARES]) {
        let stage = place / self.shares.len();
        ([stage, STAGES + stage / 2].map(|block| block * self.block), self.shares[place % self.shares.len()])
    }

    fn weight(&self, place: usize) -> f32 {
        let ([stage, phase], numbers) = self.parts(place);
        let value = |block: usize, number: u32| self.parameters[block + number as usize].value;
        numbers.into_iter().map(|number| value(stage, number) + value(phase, number)).sum()
    }

    fn learn(&mut self, sample: &Sample<Windows>) {
        let gradient = sample.0.view.sign * self.error(sample);
        for &place in &sample.0.view.places {
            let (blocks, numbers) = self.parts(place);
            for block in blocks {
                for number in numbers {
                    let parameter = &mut self.parameters[block + number as usize];
                    parameter.travel += gradient * gradient;
                    parameter.value -= RATE * gradient / parameter.travel.sqrt();
                }
            }
        }
    }
}

impl Model for Learner {
    type View = Windows;
    const ROUNDS_KEPT: usize = 3;

    fn observe(game: &Game) -> Option<Seen<Windows>> {
        bench::quiet_windows(game)
    }

    fn judge(&self, windows: &Windows) -> f32 {
        windows.sign * windows.places.iter().map(|&place| self.weight(place)).sum::<f32>()
    }

    fn study(&mut self, samples: &mut [&Sample<Windows>], rng: &mut Rng) {
        // Each round's player is new, so the steps start long again.
        self.parameters.iter_mut().for_each(|parameter| parameter.travel = 1.0 + parameter.travel / 2.0);
        for _ in 0..EPOCHS {
            rng.shuffle(samples);
            for sample in &*samples {
                self.learn(sample);
            }
        }
    }

    fn install<'a>(usual: Weights<'a>, patterns: Option<&'a [u8]>) -> Weights<'a> {
        Weights { patterns, ..usual }
    }

    #[expect(clippy::cast_possible_truncation, reason = "saturates at the range of a weight")]
    fn file(&self) -> Vec<u8> {
        let units = |place| (f64::from(self.weight(place)) * 1000.0 / f64::from(UNIT)).round() as i8;
        (0..STAGES * self.shares.len()).map(|place| units(place).cast_unsigned()).collect()
    }
}

/// Names part of a filling, alike under every symmetry that uses only the bits of `symmetries`.
fn canonical(filling: usize, part: u16, symmetries: usize) -> Option<usize> {
    let image = |symmetry| {
        let digits = std::iter::successors(Some(filling), |rest| Some(rest / 3)).map(|rest| rest % 3);
        let shown = (0..9).zip(digits).filter(|(square, _)| part >> square & 1 == 1);
        shown.map(|(square, digit)| (digit + 1) << (2 * patterns::turned(square, symmetry))).sum()
    };
    (0..8).filter(|symmetry| symmetry & !symmetries == 0).map(image).min()
}
