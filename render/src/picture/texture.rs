//! Sand and wood. Noise in every pixel would multiply a PNG's size, so both keep to long runs of few tones.

use custodian_rules::Kind;

use super::Look;
use crate::{
    cast::{float, round},
    paint::{Colour, Painter, Shape},
    theme::Ground,
};

/// Starts a picture of bare ground.
pub fn ground(look: Look) -> Painter {
    let (width, height, ground) = (look.layout.width(), look.layout.height(), look.ground());
    if look.colours().flat {
        Painter::opaque(width, height, |_, _| ground.base)
    } else if look.kind == Kind::MingMang {
        // The grain runs along the rows, as a PNG's bytes do.
        let grain: Vec<_> = (0..height).map(|y| wood(ground, float(y))).collect();
        Painter::opaque(width, height, |_, y| grain[y as usize])
    } else {
        let mut painter = Painter::opaque(width, height, |_, _| ground.base);
        sand(&mut painter, ground, float(width), look.layout.cell());
        painter
    }
}

fn wood(ground: &Ground, y: f32) -> Colour {
    let tone = 0.45 * wave(y / 110.0) + 0.3 * wave(y / 13.0 + 100.0) + 0.15 * wave(y / 3.5 + 300.0);
    if tone > 0.0 { ground.base.mix(ground.light, tone * 0.8) } else { ground.base.mix(ground.shade, -tone * 0.3) }
}

/// Ripples left by the wind, and a scatter of coarse grains.
fn sand(painter: &mut Painter, ground: &Ground, side: f32, cell: f32) {
    // A ripple repeats every two squares, so that what lies on it compresses.
    let step = cell / 12.0;
    let ripples = Shape::lines((0..14).map(float).map(|ripple| {
        (0..=round(side / step) + 1).map(float).map(move |point| {
            let sway = 7.0 * (std::f32::consts::TAU * point / 24.0 + ripple * 0.7).sin() + 9.0 * wave(ripple * 17.0);
            (point * step, side * ripple / 13.0 + sway)
        })
    }));
    painter.stroke(&ripples, 16.0, ground.base.mix(ground.light, 1.0 / 6.0));
    for grain in 0..round(side * side / 600.0) {
        let [x, y] = [0, 1].map(|axis| (side * f32::midpoint(noise(2 * grain + axis), 1.0)).round());
        let tone = if grain % 3 == 0 { ground.light } else { ground.base.mix(ground.shade, 0.22) };
        painter.fill(&Shape::rectangle((x, y), (x + 2.0, y + 2.0), 0.0), tone);
    }
}

/// Wanders smoothly between -1 and 1, turning about once in each unit of `at`.
fn wave(at: f32) -> f32 {
    let (knot, part) = (round(at.floor()), at - at.floor());
    let eased = part * part * (3.0 - 2.0 * part);
    noise(knot) * (1.0 - eased) + noise(knot + 1) * eased
}

/// A fixed, random-looking number from -1 to 1.
fn noise(seed: i32) -> f32 {
    let hash = (0..3).fold(seed.cast_unsigned() + 1, |hash, _| (hash ^ hash >> 15).wrapping_mul(0x9e37_79b1));
    float(hash >> 16) / 32_768.0 - 1.0
}
