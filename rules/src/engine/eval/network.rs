//! Ming Mang's learned judgement: a small neural network that corrects the sum of the terms.
//!
//! A sum cannot tell that a threat matters more to a player who has none to answer it with. The network has one layer
//! of rectified units, of which the first half add to the mover's log-odds and the second half take away.
//!
//! A file is little-endian `f32`s: every unit's bias, then every unit's weight for each input in turn.

use std::hint::black_box;

/// How many things it is told.
pub const INPUTS: usize = 47;
/// The width of its layer.
pub const UNITS: usize = 32;
/// It seldom changes a score by more points than this, so it is not asked when that would decide nothing.
pub const REACH: i16 = 70;

/// Things counted in a position.
pub type Inputs = [u32; INPUTS];

/// Its rows are aligned for vectors.
#[derive(Clone)]
#[repr(align(32))]
pub struct Network {
    /// For each unit.
    pub biases: [f32; UNITS],
    /// For each input and unit.
    pub weights: [[f32; UNITS]; INPUTS],
}

impl Network {
    /// A network that corrects nothing.
    pub const BLANK: Self = Self { biases: [0.0; _], weights: [[0.0; _]; _] };

    /// The network in a file.
    pub fn read(file: &[u8]) -> Self {
        let mut network = Self::BLANK;
        network.numbers().zip(file.as_chunks().0).for_each(|(number, &bytes)| *number = f32::from_le_bytes(bytes));
        network
    }

    /// Every bias and weight, in the order of a file.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        self.biases.iter_mut().chain(self.weights.as_flattened_mut())
    }

    /// Each unit's level, before it is rectified.
    #[inline(always)]
    pub fn levels(&self, inputs: &[f32; INPUTS]) -> [f32; UNITS] {
        let mut levels = self.biases;
        for (weights, input) in self.weights.iter().zip(inputs) {
            for (level, weight) in levels.iter_mut().zip(weights) {
                *level += weight * input;
            }
        }
        levels
    }

    /// What the network adds to the mover's log-odds, in points of score.
    #[inline(always)]
    #[expect(clippy::cast_possible_truncation, clippy::cast_precision_loss, reason = "the numbers are small")]
    pub fn correction(&self, inputs: &Inputs) -> i32 {
        let mut amounts = [0.0; INPUTS];
        amounts.iter_mut().zip(inputs).for_each(|(amount, count)| *amount = count.cast_signed() as f32);
        // Without the barrier, the compiler gives the levels the narrow vectors that suit their sum.
        (100.0 * output(&black_box(self.levels(&amounts)))) as i32
    }
}

/// The log-odds that units at these levels give.
#[inline(always)]
pub fn output(levels: &[f32; UNITS]) -> f32 {
    // Four sums at a time fit a vector, and their order is fixed, so every machine gets the same answer.
    let mut sums = [0.0; 4];
    for unit in 0..UNITS / 2 {
        sums[unit % 4] += levels[unit].max(0.0) - levels[UNITS / 2 + unit].max(0.0);
    }
    sums.iter().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn units_add_or_take_away_only_above_zero() {
        let mut numbers = [[0.0_f32; UNITS]; 1 + INPUTS];
        (numbers[0][0], numbers[1][0], numbers[INPUTS][UNITS - 1]) = (-1.0, 0.5, 0.25);
        let file: Vec<_> = numbers.as_flattened().iter().flat_map(|number| number.to_le_bytes()).collect();
        let correction = |first, last| {
            let mut inputs = [0; INPUTS];
            (inputs[0], inputs[INPUTS - 1]) = (first, last);
            Network::read(&file).correction(&inputs)
        };
        assert_eq!([correction(1, 0), correction(5, 0), correction(5, 2), correction(0, 2)], [0, 150, 100, -50]);
    }
}
