//! The sprites that can lie on a board, and where they lie.

use custodian_rules::Side;

use super::{
    Look,
    arrow::Arrow,
    backdrop,
    bar::{self, Lettering},
    barrier,
    icon::Icon,
    marks,
    stone::{self, Cut},
};
use crate::{
    cast::round,
    indexed::{Palette, Sprite},
    mark::Mark,
    paint::Point,
};

/// A sprite, and the pixel at which its origin is drawn.
pub struct Layer {
    pub sprite: SpriteId,
    pub at: (i32, i32),
}

impl Layer {
    pub fn new(sprite: SpriteId, (x, y): Point) -> Self {
        Self { sprite, at: (round(x), round(y)) }
    }
}

/// Everything but the [`Look`] that decides a sprite's pixels.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SpriteId {
    Piece(Side, Cut),
    Mark(Mark),
    /// The band to the square so many files and ranks away.
    Link((i8, i8)),
    SafeGround(Side),
    Centre,
    /// The wall that faces the square so many files and ranks away.
    Wall(Side, (i8, i8)),
    Glyph(Lettering, char),
    Icon(Icon),
    Pointer(Side),
    Arrow(Arrow),
}

impl SpriteId {
    pub fn paint(self, palette: &Palette, look: Look) -> Sprite {
        /// One square, with room for shadows and halos.
        const SQUARE: [Point; 2] = [(-0.65, -0.65), (0.65, 0.65)];
        let cell = look.layout.cell();
        match self {
            Self::Piece(side, cut) => Sprite::new(palette, SQUARE, cell, |painter| {
                stone::paint(painter, look, side, cut, look.piece_radius());
            }),
            Self::Mark(mark) => Sprite::new(palette, SQUARE, cell, |painter| marks::paint(painter, look, mark)),
            Self::Link((files, ranks)) => {
                let (x, y) = (f32::from(files), -f32::from(ranks));
                let corners = [(-0.2, y.min(0.0) - 0.2), (x + 0.2, y.max(0.0) + 0.2)];
                Sprite::new(palette, corners, cell, |painter| marks::paint_link(painter, look, (x, y)))
            }
            Self::SafeGround(side) => Sprite::new(palette, [(-0.5, -0.5), (0.5, 0.5)], cell, |painter| {
                barrier::paint_ground(painter, look, side);
            }),
            Self::Centre => Sprite::new(palette, SQUARE, cell, |painter| backdrop::paint_centre(painter, look)),
            Self::Wall(side, (files, ranks)) => Sprite::new(palette, SQUARE, cell, |painter| {
                barrier::paint_wall(painter, look, side, (f32::from(files), -f32::from(ranks)));
            }),
            Self::Glyph(lettering, symbol) => lettering.sprite(palette, look, symbol),
            Self::Icon(icon) => {
                Sprite::new(palette, icon.corners(), bar::unit(look), |painter| icon.paint(painter, look))
            }
            Self::Pointer(side) => bar::pointer(palette, look, side),
            Self::Arrow(arrow) => arrow.sprite(palette, look),
        }
    }
}
