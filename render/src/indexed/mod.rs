//! Images of one byte a pixel. Compressing is most of a picture's cost, and a palette cuts the bytes to a third.

mod canvas;
mod palette;
mod sprite;

pub use self::{
    canvas::Canvas,
    palette::{Palette, TRANSPARENT},
    sprite::Sprite,
};
