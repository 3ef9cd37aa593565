use std::{
    array, iter,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use image::{Rgba, imageops::ColorMap};

use crate::{cast::float, paint::Colour};

/// The index that no colour has: see-through in sprites, and unchanged in a GIF's frames.
pub const TRANSPARENT: u8 = 0;

/// Colours that agree in this many high bits of each channel share an index.
const BITS: u32 = 6;
const IGNORED_BITS: u32 = u8::BITS - BITS;

/// At most 255 colours, and a quick way to the nearest.
pub struct Palette {
    colours: Vec<Colour>,
    /// Filled in as colours are met. Racing threads store the same answer.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    /// Each ramp is two colours, and the number of steps from one to the other.
    pub fn of_ramps(ramps: impl IntoIterator<Item = (Colour, Colour, u8)>) -> Self {
        let mut shades = Vec::new();
        for (from, to, steps) in ramps {
            for shade in (0..=steps).map(|step| from.mix(to, float(step) / float(steps))) {
                if !shades.contains(&shade) {
                    shades.push(shade);
                }
            }
        }
        debug_assert!(u8::try_from(shades.len()).is_ok(), "{} colours are too many", shades.len());
        Self {
            colours: iter::once(Colour::BLACK).chain(shades).collect(),
            nearest: iter::repeat_with(|| AtomicU8::new(TRANSPARENT)).take(1 << (3 * BITS)).collect(),
        }
    }

    /// Red, green and blue for each index, as PNG and GIF store them.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// The index for a premultiplied pixel laid over the colour at index `under`.
    pub fn blend(&self, Rgba(over): Rgba<u8>, under: u8) -> u8 {
        let Colour(under) = self.colours[usize::from(under)];
        let shown = u16::from(u8::MAX - over[3]) + 1;
        self.nearest(array::from_fn(|i| over[i].saturating_add((u16::from(under[i]) * shown).to_be_bytes()[0])))
    }

    fn nearest(&self, channels: [u8; 3]) -> u8 {
        let key = channels.iter().fold(0, |key, channel| key << BITS | usize::from(channel >> IGNORED_BITS));
        let mut index = self.nearest[key].load(Relaxed);
        if index == TRANSPARENT {
            index = self.search(channels);
            self.nearest[key].store(index, Relaxed);
        }
        index
    }

    #[cold]
    fn search(&self, channels: [u8; 3]) -> u8 {
        // Measured from one colour of those that share a key, so that it does not matter which is met first.
        let wanted = channels.map(|channel| channel >> IGNORED_BITS << IGNORED_BITS | channel >> BITS);
        let distance =
            |colour: &Colour| iter::zip(colour.0, wanted).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>();
        let opaque = iter::zip(0..=u8::MAX, &self.colours).skip(1);
        opaque.min_by_key(|(_, colour)| distance(colour)).map_or(TRANSPARENT, |(index, _)| index)
    }
}

impl ColorMap for Palette {
    type Color = Rgba<u8>;

    fn index_of(&self, &Rgba([red, green, blue, _]): &Rgba<u8>) -> usize {
        self.nearest([red, green, blue]).into()
    }

    fn map_color(&self, pixel: &mut Rgba<u8>) {
        let colour = self.colours[self.index_of(pixel)];
        pixel.0[..3].copy_from_slice(&colour.0);
    }
}
