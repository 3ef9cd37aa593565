use custodian_rules::{Kind, Side, Square, Variant};

use super::{layout::Layout, stone::Cut};
use crate::{
    Theme,
    indexed::Palette,
    paint::Colour,
    theme::{Colours, Ground},
};

/// All that decides how an empty board and its pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub kind: Kind,
    pub size: u8,
    theme: Theme,
}

impl Look {
    pub const fn new(variant: Variant, theme: Theme) -> Self {
        Self { kind: variant.kind(), size: variant.size(), theme }
    }

    pub fn layout(self) -> Layout {
        Layout::new(self.size)
    }

    pub const fn colours(self) -> &'static Colours {
        self.theme.colours()
    }

    pub fn ground(self) -> &'static Ground {
        self.colours().ground(self.kind)
    }

    /// The outline of a piece on `square`.
    pub fn cut(self, square: Square) -> Cut {
        if self.kind == Kind::MingMang || self.colours().flat { Cut::Round } else { Cut::pebble(square) }
    }

    /// A width in cells for outlines, which must be relatively heavier on small cells to show at all.
    pub fn hairline(self) -> f32 {
        0.008 + 1.0 / self.layout().cell()
    }

    /// A ramp for each gradient, and for each pair of colours that meet at an edge.
    pub fn palette(self) -> Palette {
        let (colours, ground) = (self.colours(), self.ground());
        let [black, white] = Side::BOTH.map(|side| colours.stone(side));
        let mut ramps = vec![
            (ground.base, ground.light, 6),
            (ground.base, ground.shade, 16),
            (ground.shade, Colour::BLACK, 6),
            (ground.base, ground.line, 6),
            (ground.base, ground.ink, 5),
            (ground.base, white.body, 4),
            (ground.base, colours.table, 4),
            (colours.table, colours.on_table, 7),
            (black.body, white.body, 7),
        ];
        for stone in [black, white] {
            ramps.extend([(stone.shine, stone.body, 12), (stone.body, stone.shade, 10), (stone.shade, stone.rim, 3)]);
        }
        for accent in [colours.last_turn, colours.choice, colours.hint, colours.victory] {
            ramps.extend([colours.halo, ground.base, black.body, white.body].map(|other| (accent, other, 5)));
        }
        Palette::of_ramps(ramps)
    }
}
