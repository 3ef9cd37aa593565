use image::{GenericImageView, GrayImage, Luma, Rgba, RgbaImage, imageops, math::Rect};

use super::{Palette, TRANSPARENT};
use crate::{
    cast::{byte, float, round},
    paint::{Painter, Point},
};

/// A small picture, split into the opaque pixels, which are copied, and the few that must be blended.
pub struct Sprite {
    /// Its top left corner, measured from its origin.
    pub(super) corner: (i32, i32),
    pub(super) opaque: GrayImage,
    /// Edges and shadows, each with its column and row.
    pub(super) translucent: Box<[(u32, u32, Rgba<u8>)]>,
}

impl Sprite {
    /// Keeps what `paint` draws between two corners, at `scale` pixels to its unit.
    pub fn new(palette: &Palette, corners: [Point; 2], scale: f32, paint: impl FnOnce(&mut Painter)) -> Self {
        let [(left, top), (right, bottom)] = corners.map(|(x, y)| (round(x * scale), round(y * scale)));
        let mut painter = Painter::transparent(right.abs_diff(left), bottom.abs_diff(top));
        painter.at((-float(left), -float(top)), scale, paint);
        let image = painter.finish();

        let Rect { x, y, width, height } = painted_area(&image);
        let corner = (left + x.cast_signed(), top + y.cast_signed());
        let mut opaque = GrayImage::from_pixel(width, height, Luma([TRANSPARENT]));
        let mut translucent = Vec::new();
        for (x, y, pixel) in imageops::crop_imm(&image, x, y, width, height).pixels() {
            let pixel = coarsened(pixel);
            match pixel[3] {
                0 => {}
                u8::MAX => opaque[(x, y)] = Luma([palette.blend(pixel, TRANSPARENT)]),
                _ => translucent.push((x, y, pixel)),
            }
        }
        Self { corner, opaque, translucent: translucent.into() }
    }

    /// The memory that it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.opaque.len() + size_of_val(&*self.translucent)
    }
}

/// Rounds a premultiplied pixel's opacity to one of a few steps. Edges then repeat, and so compress.
fn coarsened(pixel: Rgba<u8>) -> Rgba<u8> {
    const STEP: f32 = 255.0 / 8.0;
    let opacity = f32::from(pixel[3]).max(1.0);
    let scale = (opacity / STEP).round() * STEP / opacity;
    Rgba(pixel.0.map(|channel| byte(f32::from(channel) * scale)))
}

/// The smallest rectangle outside which `image` is transparent.
fn painted_area(image: &RgbaImage) -> Rect {
    let painted = image.enumerate_pixels().filter(|(_, _, pixel)| pixel[3] > 0);
    let [left, top, right, bottom] = painted
        .map(|(x, y, _)| [x, y, x + 1, y + 1])
        .reduce(|all, dot| [all[0].min(dot[0]), all[1], all[2].max(dot[2]), dot[3]])
        .unwrap_or_default();
    Rect { x: left, y: top, width: right - left, height: bottom - top }
}
