//! The status bar: a plate for each side's counts, and between them the turn or the result.
//!
//! Lengths are in units of which the bar is `WIDTH` wide, whatever its pixels.

use custodian_rules::Side;

use super::{Kit, Look, Stamp, stone};
use crate::{
    Scene,
    cast::float,
    indexed::{Canvas, Palette, Sprite},
    paint::{Align, Colour, Painter, Point, Shape, text_width},
};

const WIDTH: f32 = 720.0;
const MIDDLE: f32 = 48.0;
const PLATE: Point = (176.0, 72.0);
const INSET: f32 = 12.0;

/// What a piece of text is for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Lettering {
    Headline,
    Detail,
    Count,
    Hand,
}

impl Lettering {
    const fn size(self) -> f32 {
        match self {
            Self::Headline => 33.0,
            Self::Detail => 23.0,
            Self::Count => 36.0,
            Self::Hand => 18.5,
        }
    }

    fn colour(self, look: Look) -> Colour {
        match self {
            Self::Headline | Self::Detail => look.colours().on_table,
            Self::Count | Self::Hand => look.ground().ink,
        }
    }

    pub fn sprite(self, palette: &Palette, look: Look, symbol: char) -> Sprite {
        let (text, size) = (symbol.to_string(), self.size());
        let corners = [(-2.0, -0.6 * size), (text_width(&text, size) + 2.0, 0.7 * size)];
        Sprite::new(palette, corners, unit(look), |painter| {
            painter.fill(&Shape::text(&text, size, Align::Left, (0.0, 0.0)), self.colour(look));
        })
    }
}

fn unit(look: Look) -> f32 {
    float(look.layout.width()) / WIDTH
}

/// The place that lies so far `inwards` from a side's end of the bar.
const fn from_end(side: Side, inwards: f32) -> f32 {
    match side {
        Side::Black => inwards,
        Side::White => WIDTH - inwards,
    }
}

pub fn paint_backdrop(painter: &mut Painter, look: Look) {
    let layout = look.layout;
    painter.at((0.0, float(layout.width())), unit(look), |painter| {
        painter.fill(&Shape::rectangle((0.0, 0.0), (WIDTH, 3.0 * MIDDLE), 0.0), look.colours().table);
        for side in Side::BOTH {
            let x = from_end(side, INSET + PLATE.0 / 2.0);
            let plate = Shape::rectangle((x - PLATE.0 / 2.0, INSET), (x + PLATE.0 / 2.0, INSET + PLATE.1), 18.0);
            painter.fill(&plate, look.ground().base);
            painter.at((from_end(side, INSET + 30.0), MIDDLE), layout.cell() / unit(look), |painter| {
                stone::paint(painter, look, side, stone::Cut::Round, 21.0 * unit(look) / layout.cell());
            });
        }
    });
}

/// The triangle that points at the plate of the side to move.
pub fn pointer(palette: &Palette, look: Look, side: Side) -> Sprite {
    let tip = if side == Side::Black { -8.0 } else { 8.0 };
    Sprite::new(palette, [(-10.0, -16.0), (10.0, 16.0)], unit(look), |painter| {
        painter.fill(&Shape::polygon([(tip, 0.0), (-tip, -14.0), (-tip, 14.0)]), look.colours().victory);
    })
}

pub fn draw(canvas: &mut Canvas, kit: &Kit, scene: &Scene) {
    let (unit, top) = (unit(kit.look), float(kit.look.layout.width()));
    let mut stamp = |stamp, (x, y): Point| kit.stamp(canvas, stamp, (x * unit, top + y * unit));
    if let Some(side) = scene.status.to_move {
        stamp(Stamp::Pointer(side), (from_end(side, INSET + PLATE.0 + 14.0), MIDDLE));
    }

    let mut write = |x, first: (Lettering, &str), second: Option<(Lettering, &str)>| {
        let lines = match second {
            Some(second) => vec![(first, MIDDLE - 14.0), (second, MIDDLE + 19.0)],
            None => vec![(first, MIDDLE)],
        };
        for ((lettering, text), y) in lines {
            for (symbol, left) in Align::Centre.set(text, lettering.size(), x) {
                stamp(Stamp::Glyph(lettering, symbol), (left, y));
            }
        }
    };
    let detail = scene.status.detail.map(|detail| (Lettering::Detail, detail));
    // Whoever is to move, the words after the name keep their place, so that a replay does not jitter.
    let name_width = |side: Side| text_width(side.name(), Lettering::Headline.size());
    let shift = scene.status.to_move.map_or(0.0, |side| (name_width(Side::White) - name_width(side)) / 2.0);
    write(WIDTH / 2.0 + shift, (Lettering::Headline, &scene.status.headline), detail);
    for side in Side::BOTH {
        let hand = format!("{} in hand", scene.in_hand[side]);
        let hand = (scene.in_hand[side] > 0).then_some((Lettering::Hand, hand.as_str()));
        write(from_end(side, INSET + 112.0), (Lettering::Count, &scene.pieces[side].to_string()), hand);
    }
}
