//! The empty board, its coordinates and the bare status bar.

use custodian_rules::Kind;
use image::RgbaImage;

use super::{Look, bar, texture};
use crate::{
    cast::float,
    paint::{Align, Painter, Shape, glow, slope},
};

pub fn paint(look: Look) -> RgbaImage {
    let mut painter = texture::ground(look);
    match look.kind {
        Kind::MingMang => grid(&mut painter, look),
        Kind::Seega3 => {
            grooves(&mut painter, look);
            hollows(&mut painter, look);
        }
        Kind::Seega => {
            hollows(&mut painter, look);
            let middle = look.layout.line(look.layout.size() / 2);
            painter.at((middle, middle), look.layout.cell(), |painter| paint_centre(painter, look));
        }
    }
    coordinates(&mut painter, look);
    bar::paint_backdrop(&mut painter, look);
    painter.finish()
}

/// The first and the last of the lines through the squares' centres.
fn outer_lines(look: Look) -> (f32, f32) {
    (look.layout.line(0), look.layout.line(look.layout.size() - 1))
}

fn ranks_and_files(look: Look) -> impl Iterator<Item = [(f32, f32); 2]> {
    let (first, last) = outer_lines(look);
    let lines = (0..look.layout.size()).map(move |index| look.layout.line(index));
    lines.flat_map(move |at| [[(first, at), (last, at)], [(at, first), (at, last)]])
}

fn grid(painter: &mut Painter, look: Look) {
    let (first, last) = outer_lines(look);
    let width = if look.layout.cell() > 70.0 { 4.0 } else { 2.0 };
    painter.stroke(&Shape::lines(ranks_and_files(look)), width, look.ground().line);
    painter.stroke(&Shape::rectangle((first, first), (last, last), 0.0), width + 2.0, look.ground().line);
}

/// The lines along which pieces step on 3×3.
fn grooves(painter: &mut Painter, look: Look) {
    let ((first, last), ground) = (outer_lines(look), look.ground());
    let diagonals = [[(first, first), (last, last)], [(first, last), (last, first)]];
    let lines = Shape::lines(ranks_and_files(look).chain(diagonals));
    painter.at((1.0, 3.0), 1.0, |painter| painter.stroke(&lines, 12.0, ground.light));
    painter.stroke(&lines, 10.0, ground.base.mix(ground.shade, 0.75));
}

fn hollows(painter: &mut Painter, look: Look) {
    let layout = look.layout;
    for (column, row) in
        (0..look.layout.size()).flat_map(|column| (0..look.layout.size()).map(move |row| (column, row)))
    {
        painter.at((layout.line(column), layout.line(row)), layout.cell(), |painter| hollow(painter, look));
    }
}

fn hollow(painter: &mut Painter, look: Look) {
    let ground = look.ground();
    let radius = look.seat_radius();
    let dip = |depth| ground.base.mix(ground.shade, depth).alpha(1.0);
    if look.colours().flat {
        // A round outline would be taken for a white piece, and a dot for a target.
        if look.kind != Kind::Seega3 {
            painter.stroke(&Shape::rectangle((-0.5, -0.5), (0.5, 0.5), 0.0), 2.0 / look.layout.cell(), ground.shade);
        }
        return;
    }
    let lip = slope((-0.2, -0.35), (0.2, 0.35), &[(0.0, dip(0.12)), (1.0, ground.light.alpha(1.0))]);
    painter.fill(&Shape::circle((0.0, 0.0), radius + 0.03), lip);
    let bowl = glow((0.1, 0.16), (0.05, 0.09), radius * 1.25, &[(0.0, dip(0.12)), (0.6, dip(0.25)), (1.0, dip(0.8))]);
    painter.fill(&Shape::circle((0.0, 0.0), radius), bowl);
}

/// The traditional cross, and a frame that still shows round a piece.
pub fn paint_centre(painter: &mut Painter, look: Look) {
    let colour = look.ground().line;
    painter.stroke(&Shape::rectangle((-0.49, -0.49), (0.49, 0.49), 0.08), 0.045, colour);
    painter.stroke(&Shape::lines([[(-0.2, 0.0), (0.2, 0.0)], [(0.0, -0.2), (0.0, 0.2)]]), 0.045, colour);
}

fn coordinates(painter: &mut Painter, look: Look) {
    let layout = look.layout;
    // Two digits must fit in the margin.
    let size = (layout.margin() * if layout.size() > 9 { 0.54 } else { 0.66 }).min(layout.cell() * 0.82);
    let inset = layout.margin() * 0.52;
    for (index, file) in (0..look.layout.size()).zip('a'..) {
        let (at, rank) = (layout.line(index), (look.layout.size() - index).to_string());
        for edge in [inset, float(layout.width()) - inset] {
            // Small letters sit lower than the capitals that text is centred by.
            painter.fill(
                &Shape::text(&file.to_string(), size, Align::Centre, (at, edge - size * 0.06)),
                look.ground().ink,
            );
            painter.fill(&Shape::text(&rank, size, Align::Centre, (edge, at)), look.ground().ink);
        }
    }
}
