//! Fills in the status bar, in English or in symbols.

use custodian_rules::Side;

use super::{
    Look,
    bar::{self, INSET, Lettering, MIDDLE, PLATE, WIDTH, from_end},
    icon::Icon,
    layer::{Layer, SpriteId},
};
use crate::{
    Scene,
    cast::float,
    paint::{Align, Point, text_width},
    status::Status,
};

/// Where two lines lie, in place of one in the middle.
const UPPER: f32 = MIDDLE - 14.0;
const LOWER: f32 = MIDDLE + 19.0;

pub fn add(layers: &mut Vec<Layer>, look: Look, scene: &Scene) {
    let mut bar = Bar { layers, look };
    if let Some(side) = scene.status.to_move() {
        bar.place(SpriteId::Pointer(side), (from_end(side, INSET + PLATE.0 + 14.0), MIDDLE));
    }
    if scene.wordless {
        bar.symbols(scene.status);
    } else {
        bar.words(scene.status);
    }
    for side in Side::BOTH {
        let (x, in_hand) = (from_end(side, INSET + 112.0), scene.in_hand[side]);
        bar.write(Lettering::Count, &scene.pieces[side].to_string(), (x, if in_hand > 0 { UPPER } else { MIDDLE }));
        if in_hand > 0 && scene.wordless {
            bar.place(SpriteId::Icon(Icon::Hand), (x - 22.0, LOWER));
            bar.write(Lettering::Held, &in_hand.to_string(), (x + 16.0, LOWER));
        } else if in_hand > 0 {
            bar.write(Lettering::Hand, &format!("{in_hand} in hand"), (x, LOWER));
        }
    }
}

struct Bar<'a> {
    layers: &'a mut Vec<Layer>,
    look: Look,
}

impl Bar<'_> {
    fn words(&mut self, status: Status) {
        // Whoever is to move, the words after the name keep their place, so that a replay does not jitter.
        let name_width = |side: Side| text_width(side.name(), Lettering::Headline.size());
        let shift = status.to_move().map_or(0.0, |side| (name_width(Side::White) - name_width(side)) / 2.0);
        let (x, detail) = (WIDTH / 2.0 + shift, status.detail());
        self.write(Lettering::Headline, &status.headline(), (x, if detail.is_some() { UPPER } else { MIDDLE }));
        self.write(Lettering::Detail, detail.unwrap_or_default(), (x, LOWER));
    }

    fn symbols(&mut self, status: Status) {
        let icons = Icon::telling(status);
        let first = (WIDTH - Icon::PITCH * float(icons.len() - 1)) / 2.0;
        for (index, icon) in icons.into_iter().enumerate() {
            self.place(SpriteId::Icon(icon), (first + Icon::PITCH * float(index), MIDDLE));
        }
    }

    fn write(&mut self, lettering: Lettering, text: &str, (x, y): Point) {
        for (symbol, left) in Align::Centre.set(text, lettering.size(), x) {
            self.place(SpriteId::Glyph(lettering, symbol), (left, y));
        }
    }

    fn place(&mut self, sprite: SpriteId, (x, y): Point) {
        let (unit, top) = (bar::unit(self.look), float(self.look.layout.width()));
        self.layers.push(Layer::new(sprite, (x * unit, top + y * unit)));
    }
}
