use std::{iter, sync::Arc};

use image::{GrayImage, RgbaImage, imageops};

use super::{Palette, Sprite, TRANSPARENT};
use crate::RenderError;

/// An opaque image whose pixels are indices into its palette.
#[derive(Clone)]
pub struct Canvas {
    pixels: GrayImage,
    palette: Arc<Palette>,
}

impl Canvas {
    pub fn new(image: &RgbaImage, palette: Palette) -> Self {
        Self { pixels: imageops::index_colors(image, &palette), palette: Arc::new(palette) }
    }

    pub fn into_pixels(self) -> GrayImage {
        self.pixels
    }

    pub fn palette(&self) -> &Palette {
        &self.palette
    }

    /// Draws as much of `sprite` as fits, with its origin at a pixel.
    pub fn blit(&mut self, sprite: &Sprite, (x, y): (i32, i32)) {
        let (left, top) = (x + sprite.corner.0, y + sprite.corner.1);
        // Along each axis, how many pixels to skip of the canvas and of the sprite.
        let [across, down] =
            [left, top].map(|start| [start, -start].map(|skipped| usize::try_from(skipped).unwrap_or(0)));
        let width = self.pixels.width() as usize;
        for (row, opaque) in
            iter::zip(self.pixels.chunks_exact_mut(width).skip(down[0]), rows(&sprite.opaque).skip(down[1]))
        {
            let (Some(row), Some(opaque)) = (row.get_mut(across[0]..), opaque.get(across[1]..)) else { return };
            for (under, &over) in iter::zip(row, opaque) {
                // Always storing lets the loop be vectorised.
                *under = if over == TRANSPARENT { *under } else { over };
            }
        }
        for &(x, y, over) in &sprite.translucent {
            // A place before the edge wraps round to one far past the other.
            let (x, y) = (x.wrapping_add_signed(left), y.wrapping_add_signed(top));
            if let Some(under) = self.pixels.get_pixel_mut_checked(x, y) {
                under[0] = self.palette.blend(over, under[0]);
            }
        }
    }

    /// This calls `image`'s codec directly, since `image` itself cannot write a palette.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.pixels.width(), self.pixels.height());
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(self.palette.to_bytes());
        // Level 1 is two thirds larger. Level 4 takes half as long again, to save an eighth.
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        // Filters predict a pixel's value from its neighbours', which means nothing for indices.
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&self.pixels)?;
            writer.finish()
        });
        written.map_err(RenderError::encoding)?;
        Ok(bytes)
    }
}

fn rows(pixels: &GrayImage) -> impl Iterator<Item = &[u8]> {
    pixels.chunks_exact(pixels.width().max(1) as usize)
}
