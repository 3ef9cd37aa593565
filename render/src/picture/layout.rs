use custodian_rules::Square;

use crate::{cast::float, paint::Point};

/// The border that holds the coordinates, in pixels.
pub const MARGIN: u32 = 60;

/// The side of a square in pixels, unless the squares together would fall outside `GRID`.
const CELL: u32 = 46;
const GRID: (u32, u32) = (600, 850);

/// Where things lie in a picture, in pixels: a square board, and a status bar under it.
#[derive(Clone, Copy)]
pub struct Layout {
    size: u8,
    cell: u32,
}

impl Layout {
    pub fn new(size: u8) -> Self {
        let cell = CELL.clamp(GRID.0 / u32::from(size), GRID.1 / u32::from(size));
        // An even side puts centres between pixels, which keeps lines sharp and sprites symmetric.
        Self { size, cell: cell & !1 }
    }

    pub fn cell(self) -> f32 {
        float(self.cell)
    }

    pub fn width(self) -> u32 {
        u32::from(self.size) * self.cell + 2 * MARGIN
    }

    pub fn height(self) -> u32 {
        self.width() + self.width() * 2 / 15
    }

    /// The middle of a file counted from the left, or of a rank counted from the top.
    pub fn line(self, index: u8) -> f32 {
        float(MARGIN + u32::from(index) * self.cell + self.cell / 2)
    }

    pub fn centre(self, square: Square) -> Point {
        (self.line(square.file()), self.line(self.size - 1 - square.rank()))
    }
}
