use custodian_rules::{Kind, Side, Variant};

use super::layout::{Format, Layout};
use crate::{
    Theme,
    indexed::Palette,
    paint::Colour,
    theme::{Colours, Ground},
};

/// All that decides how an empty board and its pieces look.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Look {
    pub kind: Kind,
    pub layout: Layout,
    theme: Theme,
}

impl Look {
    pub fn new(variant: Variant, theme: Theme, format: Format) -> Self {
        Self { kind: variant.kind(), layout: Layout::new(variant.size(), format), theme }
    }

    pub const fn colours(self) -> &'static Colours {
        self.theme.colours()
    }

    pub fn ground(self) -> &'static Ground {
        self.colours().ground(self.kind)
    }

    /// The radius of a piece, in cells.
    pub fn piece_radius(self) -> f32 {
        match self.kind {
            Kind::MingMang => 0.455,
            Kind::Seega3 => 0.27,
            Kind::Seega => 0.355,
        }
    }

    /// The radius of the hollow that a piece lies in, and of rings round it, in cells.
    pub fn seat_radius(self) -> f32 {
        (self.piece_radius() * 1.21).min(0.45)
    }

    /// A width in cells for outlines, which must be relatively heavier on small cells to show at all.
    pub fn hairline(self) -> f32 {
        0.008 + 1.0 / self.layout.cell().max(36.0)
    }

    /// The colours of the ground behind a side's barrier, and of the pattern on it.
    pub fn safe_ground(self, side: Side) -> [Colour; 2] {
        let (ground, stone) = (self.ground(), self.colours().stone(side));
        match side {
            Side::Black => [0.4, 0.62].map(|depth| ground.base.mix(stone.body, depth)),
            // The ground is as white as the pieces already.
            Side::White if self.colours().flat => [ground.base.mix(ground.shade, 0.25), ground.shade],
            Side::White => [ground.base.mix(stone.body, 0.5), ground.base.mix(ground.shade, 0.6)],
        }
    }

    /// A ramp for each gradient, and for each pair of colours that meet at an edge.
    pub fn palette(self) -> Palette {
        let (colours, ground) = (self.colours(), self.ground());
        let [black, white] = Side::BOTH.map(|side| colours.stone(side));
        let mut ramps = vec![
            (ground.base, ground.light, 6),
            (ground.base, ground.shade, 14),
            (ground.shade, Colour::BLACK, 6),
            (ground.base, ground.line, 6),
            (ground.base, ground.ink, 5),
            (ground.base, white.body, 4),
            (ground.base, colours.table, 4),
            (colours.table, colours.on_table, 7),
            (black.body, white.body, 7),
        ];
        for stone in [black, white] {
            ramps.extend([(stone.shine, stone.body, 10), (stone.body, stone.shade, 8), (stone.shade, stone.rim, 3)]);
        }
        for [safe, pattern] in Side::BOTH.map(|side| self.safe_ground(side)) {
            ramps.extend([(safe, pattern, 2), (safe, safe.mix(Colour::BLACK, 0.6), 4)]);
        }
        for accent in [colours.last_turn, colours.choice, colours.hint, colours.played, colours.victory] {
            ramps.extend([colours.halo, ground.base, black.body, white.body].map(|other| (accent, other, 5)));
        }
        Palette::of_ramps(ramps)
    }
}
