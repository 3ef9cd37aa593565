use custodian_rules::Square;

use crate::{cast::float, paint::Point};

/// What a picture is for, which sets its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Still,
    /// Smaller, since a replay has hundreds.
    Frame,
}

/// Where things lie in a picture, in pixels: a square board, and a status bar under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    size: u8,
    cell: u32,
    margin: u32,
}

impl Layout {
    pub fn new(size: u8, format: Format) -> Self {
        let filling = |pixels| pixels / u32::from(size);
        let (cell, margin) = match format {
            Format::Still => (40.clamp(filling(520), filling(850)), 60),
            Format::Frame => (filling(460), 40),
        };
        // An even side puts centres between pixels, which keeps lines sharp and sprites symmetric.
        Self { size, cell: cell & !1, margin }
    }

    pub const fn size(self) -> u8 {
        self.size
    }

    pub fn cell(self) -> f32 {
        float(self.cell)
    }

    /// The border that holds the coordinates.
    pub fn margin(self) -> f32 {
        float(self.margin)
    }

    pub fn width(self) -> u32 {
        u32::from(self.size) * self.cell + 2 * self.margin
    }

    pub fn height(self) -> u32 {
        self.width() + self.width() * 2 / 15
    }

    /// The middle of a file counted from the left, or of a rank counted from the top.
    pub fn line(self, index: u8) -> f32 {
        float(self.margin + u32::from(index) * self.cell + self.cell / 2)
    }

    pub fn centre(self, square: Square) -> Point {
        (self.line(square.file()), self.line(self.size - 1 - square.rank()))
    }
}
