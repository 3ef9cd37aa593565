mod axis;
mod plot;

use image::{
    DynamicImage,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::{RenderError, Theme};

/// Ratings are held within this, so that an axis can always be drawn.
const MOST_RATING: f32 = 99_999.0;

/// An advantage smaller than this is described as level.
const LEVEL: f32 = 0.05;

/// Alt text describes no more markers than this, to stay within Discord's limit.
const MOST_DESCRIBED: usize = 10;

/// A line graph. Values that are not finite are left out.
///
/// ```
/// use custodian_render::{Chart, Theme};
///
/// let chart = Chart::rating(&[1500.0, 1662.0, 1580.0]);
/// assert_eq!(chart.alt_text(), "Rating over 2 games: first 1500, latest 1580, lowest 1500, highest 1662.");
/// let png = chart.png(Theme::Dark)?;
/// # Ok::<(), custodian_render::RenderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Chart {
    subject: Subject,
    samples: Vec<Sample>,
}

#[derive(Clone, Debug)]
enum Subject {
    Rating,
    Advantage { markers: Vec<(usize, Sample)> },
}

/// A value after so many games or turns.
#[derive(Clone, Copy, Debug)]
struct Sample {
    after: usize,
    value: f32,
}

fn samples(values: &[f32], bound: f32) -> Vec<Sample> {
    let finite = values.iter().enumerate().filter(|(_, value)| value.is_finite());
    finite.map(|(after, value)| Sample { after, value: value.clamp(-bound, bound) }).collect()
}

/// The lowest and the highest.
fn extremes(samples: &[Sample]) -> Option<[Sample; 2]> {
    let by_value = |a: &&Sample, b: &&Sample| a.value.total_cmp(&b.value);
    Some([*samples.iter().min_by(by_value)?, *samples.iter().max_by(by_value)?])
}

impl Chart {
    /// A player's rating before their first game and after each, oldest first.
    pub fn rating(values: &[f32]) -> Self {
        Self { subject: Subject::Rating, samples: samples(values, MOST_RATING) }
    }

    /// Who was ahead, from 1 for Black to -1 for White. The value at index `n` is labelled turn `n`,
    /// so the first is the starting position. The `marked` indices are numbered 1, 2, 3 in the order given.
    ///
    /// ```
    /// use custodian_render::Chart;
    ///
    /// assert_eq!(
    ///     Chart::advantage(&[0.0, 0.4, -0.8], &[2]).alt_text(),
    ///     "Advantage over 2 turns, ending with White ahead by 80%. Marker 1, turn 2: White ahead by 80%."
    /// );
    /// ```
    pub fn advantage(values: &[f32], marked: &[usize]) -> Self {
        let samples = samples(values, 1.0);
        let find = |index| Some(samples[samples.binary_search_by_key(index, |sample| sample.after).ok()?]);
        let markers = (1..).zip(marked).filter_map(|(number, index)| Some((number, find(index)?))).collect();
        Self { subject: Subject::Advantage { markers }, samples }
    }

    /// The graph: opaque, and 900 pixels wide.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self, theme: Theme) -> Result<Vec<u8>, RenderError> {
        let image = DynamicImage::from(plot::paint(self, theme.colours())).into_rgb8();
        let mut bytes = Vec::new();
        let encoder = PngEncoder::new_with_quality(&mut bytes, CompressionType::Level(2), FilterType::Up);
        image.write_with_encoder(encoder).map_err(RenderError::encoding)?;
        Ok(bytes)
    }

    /// The graph in words, for a screen reader: at most 1,024 characters.
    pub fn alt_text(&self) -> String {
        let (Some(first), Some(last), Some([low, high])) =
            (self.samples.first(), self.samples.last(), extremes(&self.samples))
        else {
            return "An empty graph.".to_owned();
        };
        let over = |unit| format!("over {} {unit}{}", last.after, if last.after == 1 { "" } else { "s" });
        match &self.subject {
            Subject::Rating => format!(
                "Rating {}: first {:.0}, latest {:.0}, lowest {:.0}, highest {:.0}.",
                over("game"),
                first.value,
                last.value,
                low.value,
                high.value
            ),
            Subject::Advantage { markers } => {
                let mut sentences = vec![format!("Advantage {}, ending with {}.", over("turn"), lead(last.value))];
                for (number, sample) in markers.iter().take(MOST_DESCRIBED) {
                    sentences.push(format!("Marker {number}, turn {}: {}.", sample.after, lead(sample.value)));
                }
                sentences.join(" ")
            }
        }
    }
}

fn lead(advantage: f32) -> String {
    if advantage.abs() < LEVEL {
        return "the sides level".to_owned();
    }
    format!("{} ahead by {:.0}%", if advantage > 0.0 { "Black" } else { "White" }, advantage.abs() * 100.0)
}
