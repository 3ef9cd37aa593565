use image::{GrayImage, Luma, Rgba};

use super::{Palette, TRANSPARENT};
use crate::{
    cast::{float, round},
    paint::{Painter, Point},
};

/// A small picture, split into the pixels that can be copied and the few that must be blended.
pub struct Sprite {
    /// The top left corner, from the point that the sprite is stamped at.
    pub(super) corner: (i32, i32),
    pub(super) solid: GrayImage,
    pub(super) fringe: Box<[(u32, u32, Rgba<u8>)]>,
}

impl Sprite {
    /// Keeps what `paint` draws between two corners, at `scale` pixels to its unit.
    pub fn new(palette: &Palette, corners: [Point; 2], scale: f32, paint: impl FnOnce(&mut Painter)) -> Self {
        let [(left, top), (right, bottom)] = corners.map(|(x, y)| (round(x * scale), round(y * scale)));
        let (width, height) = (right.abs_diff(left), bottom.abs_diff(top));
        let mut painter = Painter::transparent(width, height);
        painter.at((-float(left), -float(top)), scale, paint);

        let mut solid = GrayImage::from_pixel(width, height, Luma([TRANSPARENT]));
        let mut fringe = Vec::new();
        for (x, y, &pixel) in painter.finish().enumerate_pixels() {
            match pixel[3] {
                0 => {}
                u8::MAX => solid.put_pixel(x, y, Luma([palette.blend(pixel, TRANSPARENT)])),
                _ => fringe.push((x, y, pixel)),
            }
        }
        Self { corner: (left, top), solid, fringe: fringe.into() }
    }
}
