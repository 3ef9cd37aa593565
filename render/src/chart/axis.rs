use crate::cast::{float, round};

/// Maps a range of values to a range of pixels.
#[derive(Clone, Copy)]
pub struct Axis {
    pub values: (f32, f32),
    pub pixels: (f32, f32),
}

impl Axis {
    pub fn pixel(self, value: f32) -> f32 {
        let (low, high) = self.values;
        let share = if high > low { (value - low) / (high - low) } else { 0.5 };
        self.pixels.0 + share * (self.pixels.1 - self.pixels.0)
    }

    /// A few round, whole values to label, each with its pixel.
    pub fn ticks(self) -> impl Iterator<Item = (String, f32)> {
        let (low, high) = self.values;
        let rough = ((high - low) / 6.0).max(1.0);
        let decade = 10_f32.powf(rough.log10().floor());
        let step = decade * [1.0, 2.0, 5.0].into_iter().find(|factor| factor * decade >= rough).unwrap_or(10.0);
        let values = (round((low / step).ceil())..=round((high / step).floor())).map(move |tick| float(tick) * step);
        values.map(move |value| (format!("{value:.0}"), self.pixel(value)))
    }
}
