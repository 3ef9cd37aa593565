//! Anti-aliased shapes and text in full colour.

mod colour;
mod font;
mod painter;
mod shape;

pub use self::{
    colour::Colour,
    font::{Align, text_width},
    painter::{Painter, glow, slope},
    shape::{Point, Shape},
};
