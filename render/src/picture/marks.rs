//! Each mark has a shape of its own, so that none depends on its colour. Lengths are in cells.

use std::f32::consts::TAU;

use super::Look;
use crate::{
    cast::float,
    mark::Mark,
    paint::{Colour, Painter, Point, Shape},
};

const ORIGIN: Point = (0.0, 0.0);
const CORNERS: [Point; 4] = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];

/// The steps to half of a square's neighbours, so that each pair is linked once.
pub const LINKS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

pub fn paint(painter: &mut Painter, look: Look, mark: Mark) {
    let colours = look.colours();
    let weight = 0.012 + 2.8 * look.hairline();
    let seat = look.seat_radius();
    let mut pen = Pen { painter, look };
    match mark {
        // An arrow shows this.
        Mark::Vacated => {}
        Mark::Captured => pen.line(&Shape::cross(0.19), weight * 1.5, colours.last_turn),
        Mark::Moved => pen.line(&Shape::circle(ORIGIN, seat), weight * 0.9, colours.last_turn),
        Mark::Placed => pen.line(&Shape::circle(ORIGIN, seat * 0.4), weight, colours.last_turn),
        Mark::Flipped => pen.line(&Shape::polar(4, |_| 0.26), weight * 0.8, colours.last_turn),
        Mark::Deciding => {
            pen.painter.fill(&Shape::circle(ORIGIN, seat + 0.03 + look.hairline()), colours.table);
            pen.painter.fill(&Shape::circle(ORIGIN, seat + 0.03), colours.victory);
        }
        Mark::Threatened => warning(pen.painter, look),
        Mark::Reply => pen.solid(&Shape::circle((0.0, 0.0), seat * 0.3), colours.last_turn),
        Mark::Played => {
            for (x, y) in CORNERS.into_iter().chain([ORIGIN]) {
                pen.solid(&Shape::circle((x * seat * 0.42, y * seat * 0.42), weight * 1.1), colours.played);
            }
        }
        Mark::Suggested => pen.line(&broken_ring(seat), weight, colours.hint),
        Mark::Target => pen.solid(&Shape::circle(ORIGIN, 0.07 + weight * 1.3), colours.choice),
        Mark::CapturingTarget => {
            pen.solid(&Shape::polar(16, |angle| seat * (0.76 + 0.22 * (8.0 * angle).cos())), colours.choice);
        }
        Mark::Selected => {
            let (near, far) = (seat * 0.5, look.piece_radius() * 0.5 + 0.28);
            let brackets = CORNERS.map(|(x, y)| [(near * x, far * y), (far * x, far * y), (far * x, near * y)]);
            pen.line(&Shape::lines(brackets), weight * 1.4, colours.choice);
        }
    }
}

/// Paints the band that joins a piece of a row to the next one, at `to`.
pub fn paint_link(painter: &mut Painter, look: Look, to: Point) {
    let band = Shape::line(ORIGIN, to);
    painter.stroke(&band, 0.2 + 2.0 * look.hairline(), look.colours().table);
    painter.stroke(&band, 0.2, look.colours().victory);
}

/// A warning triangle on a piece's shoulder, where it hides neither the piece's colour nor an arrow.
fn warning(painter: &mut Painter, look: Look) {
    let (colours, shoulder) = (look.colours(), 0.17);
    painter.at((shoulder, -shoulder), 0.17 + 3.0 * look.hairline(), |painter| {
        let triangle = Shape::polygon([(0.0, -0.95), (0.95, 0.7), (-0.95, 0.7)]);
        painter.stroke(&triangle, 0.36, colours.table);
        painter.fill(&triangle, colours.victory);
        painter.stroke(&Shape::line((0.0, -0.35), (0.0, 0.06)), 0.26, colours.table);
        painter.fill(&Shape::circle((0.0, 0.44), 0.15), colours.table);
    });
}

fn broken_ring(radius: f32) -> Shape {
    const DASHES: u8 = 8;
    Shape::lines((0..DASHES).map(|dash| {
        [-0.2, -0.1, 0.0, 0.1, 0.2].map(|along| {
            let angle = TAU * (float(dash) + 0.5 + along) / float(DASHES);
            (radius * angle.cos(), radius * angle.sin())
        })
    }))
}

/// Draws with a halo.
pub struct Pen<'a> {
    pub painter: &'a mut Painter,
    pub look: Look,
}

impl Pen<'_> {
    pub fn line(&mut self, shape: &Shape, width: f32, colour: Colour) {
        self.halo(shape, width);
        self.painter.stroke(shape, width, colour);
    }

    pub fn solid(&mut self, shape: &Shape, colour: Colour) {
        self.halo(shape, 0.0);
        self.painter.fill(shape, colour);
    }

    fn halo(&mut self, shape: &Shape, width: f32) {
        self.painter.stroke(shape, width + 2.0 * self.look.hairline(), self.look.colours().halo);
    }
}
